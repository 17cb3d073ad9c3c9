import { CATALOGUES } from 'virtual:catalogues';
import { type ComponentType, render } from 'preact';
import { LANGUAGES, type Language, language, speak, t } from './language.ts';
import { remembered } from './observable.ts';

const isLanguage = (tag: string): tag is Language => Object.hasOwn(LANGUAGES, tag);
const browserLanguage = navigator.languages.map((tag) => tag.split('-')[0]).find(isLanguage) ?? 'en';

export const chosenLanguage = remembered<Language>('language', browserLanguage);

interface Page {
  /** A `phrase`. */
  title: string;
  /** The folders of `src/web` whose words the page shows, besides those of `shell` and `account`. */
  areas: string[];
}

/** Shows a page in the chosen language, and again, with its state kept, whenever another is chosen. */
export function mount(App: ComponentType, { title, areas }: Page): void {
  async function show(wanted: Language) {
    const loading = ['shell', 'account', ...areas].map(async (area) => (await CATALOGUES[area]?.[wanted]?.())?.default);
    const catalogues = await Promise.all(loading).catch(() => undefined);
    if (wanted !== chosenLanguage.value) return;
    // Without its catalogues, the page goes on in the language that it has.
    if (catalogues)
      speak(
        wanted,
        catalogues.map((catalogue) => catalogue ?? {}),
      );
    document.documentElement.lang = language();
    document.title = `${t(title)} · Arena`;
    render(<App />, document.getElementById('app') as HTMLElement);
  }
  chosenLanguage.subscribe(show);
  show(chosenLanguage.value);
}
