import { CATALOGUES } from 'virtual:catalogues';
import { type ComponentType, render } from 'preact';
import { LANGUAGES, type Language, speak, t } from './language.ts';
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
  async function show(language: Language) {
    const loading = ['shell', 'account', ...areas].map(
      async (area) => (await CATALOGUES[area]?.[language]?.())?.default,
    );
    const catalogues = await Promise.all(loading).catch(() => undefined);
    if (language !== chosenLanguage.value) return;
    // A page in English is of more use than none.
    const spoken = catalogues ? language : 'en';
    speak(spoken, catalogues?.map((catalogue) => catalogue ?? {}) ?? []);
    document.documentElement.lang = spoken;
    document.title = `${t(title)} · Arena`;
    render(<App />, document.getElementById('app') as HTMLElement);
  }
  chosenLanguage.subscribe(show);
  show(chosenLanguage.value);
}
