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
  /** The page's own folder in `src/web`. */
  area: string;
}

/** Shows a page in the chosen language, and again, with its state kept, whenever another is chosen. */
export function mount(App: ComponentType, { title, area }: Page): void {
  async function show(wanted: Language) {
    const loaded = wanted === 'en' ? { default: {} } : await CATALOGUES[area][wanted]().catch(() => undefined);
    if (wanted !== chosenLanguage.value) return;
    // Without its catalogue, the page goes on in the language that it has.
    if (loaded) speak(wanted, loaded.default);
    document.documentElement.lang = language();
    document.title = `${t(title)} · Arena`;
    render(<App />, document.getElementById('app') as HTMLElement);
  }
  chosenLanguage.subscribe(show);
  show(chosenLanguage.value);
}
