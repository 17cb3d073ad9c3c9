/**
 * Every text of the pages is written in English, which is also its key in the `words.json` files.
 * - `{name}` stands for a value. Numbers are written as the language writes them.
 * - `{count:player|players}` picks a plural by that value; Russian has three, as in `{count:игрок|игрока|игроков}`.
 * - `Play##a recording` shows as "Play", and keeps two meanings of one English text apart.
 *
 * The language changes under an open page, so texts are translated as they are shown, and never as a module loads.
 */

export const LANGUAGES = { en: 'English', ru: 'Русский', zh: '中文', ja: '日本語' };
export type Language = keyof typeof LANGUAGES;
export type Catalogue = Record<string, string>;

const SLOT = /\{(\w+)(?::([^{}]*))?\}/;

/** Starts with words of its own, and has only plain slots. */
const TEMPLATE_SENTENCE = /^[A-Z][^{]*(\{\w+\}[^{]*)+$/;

const voiceOf = (language: Language, catalogue: Catalogue) => ({
  language,
  translations: new Map(Object.entries(catalogue)),
  plurals: new Intl.PluralRules(language),
  numbers: new Intl.NumberFormat(language),
});

let voice = voiceOf('en', {});

export const language = (): Language => voice.language;

export function speak(language: Language, catalogue: Catalogue): void {
  voice = voiceOf(language, catalogue);
}

/** Marks a text that is kept in a table, and given to `t` when it is shown. */
export const phrase = (english: string): string => english;

/** A text that no catalogue has stays in English. */
export const translated = (english: string): string => voice.translations.get(english) ?? english.split('##')[0];

function plural(count: number, forms: string[]): string {
  const category = voice.plurals.select(count);
  return forms[category === 'one' ? 0 : category === 'many' ? 2 : 1] ?? forms[forms.length - 1];
}

/** As `t`, for values that are elements. */
export function rich<Value>(english: string, values: Record<string, Value | string | number>): (Value | string)[] {
  const pieces = translated(english).split(SLOT);
  const parts: (Value | string)[] = [pieces[0]];
  for (let at = 1; at < pieces.length; at += 3) {
    const [name, forms, after] = pieces.slice(at, at + 3);
    const value = values[name] ?? `{${name}}`;
    if (typeof value !== 'number') parts.push(value, after);
    else parts.push(forms ? plural(value, forms.split('|')) : voice.numbers.format(value), after);
  }
  return parts;
}

export const t = (english: string, values?: Record<string, string | number>): string =>
  values ? rich<string>(english, values).join('') : translated(english);

/** A table of phrases, as it is shown. */
export const translateAll = <Key extends string>(phrases: Record<Key, string>) =>
  Object.fromEntries(Object.entries<string>(phrases).map(([key, english]) => [key, t(english)])) as Record<Key, string>;

/**
 * Translates a sentence that the server or an engine has already filled in, by the longest text that it fits. The
 * values in it, which may be a user's own words, stay as they are.
 */
export function retold(sentence: string): string {
  const templates = [...voice.translations.keys()].filter((english) => TEMPLATE_SENTENCE.test(english));
  for (const english of voice.translations.has(sentence) ? [] : templates.sort((a, b) => b.length - a.length)) {
    const pattern = english.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(/\{(\w+)\}/g, '(?<$1>.*?)');
    const values = new RegExp(`^${pattern}$`, 's').exec(sentence)?.groups;
    if (values) return t(english, values);
  }
  return voice.translations.get(sentence) ?? sentence;
}

export const formatNumber = (number: number, options?: Intl.NumberFormatOptions): string =>
  options ? number.toLocaleString(voice.language, options) : voice.numbers.format(number);

export const formatDate = (
  time: number | string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string => new Date(time).toLocaleString(voice.language, options);
