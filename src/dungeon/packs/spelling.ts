import { distance } from 'fastest-levenshtein';

const MAX_QUOTED = 40;
/** With no near miss to offer, a message lists the choices if there are no more than this. */
const MAX_LISTED = 32;

/** A word without what makes no difference to it: letter case, spaces, hyphens and American spelling. */
export function fold(word: string): string {
  return word
    .toLowerCase()
    .replace(/[\s_-]+/g, '')
    .replace('defense', 'defence')
    .replace('armor', 'armour');
}

/** A host's text inside a message: short, on one line, and with nothing that a terminal would obey. */
export function quote(text: string): string {
  const shown = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return `"${printable(shown)}"`;
}

export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\p{Bidi_Control}]/gu, ' ');

/** Things by name, however the name is typed. */
export class Vocabulary<Value> {
  readonly names: readonly string[];
  readonly values: readonly Value[];
  readonly #entries = new Map<string, readonly [name: string, value: Value]>();

  constructor(
    entries: readonly (readonly [name: string, value: Value])[],
    synonyms: Readonly<Record<string, readonly string[]>> = {},
  ) {
    this.names = entries.map(([name]) => name);
    this.values = entries.map(([, value]) => value);
    for (const entry of entries) {
      if (Object.hasOwn(synonyms, entry[0]))
        for (const word of synonyms[entry[0]]) this.#entries.set(fold(word), entry);
    }
    for (const entry of entries) this.#entries.set(fold(entry[0]), entry);
  }

  get(word: string): Value | undefined {
    return this.#entries.get(fold(word))?.[1];
  }

  /** The name that a slip of the hand away from `word` gives. */
  nearest(word: string): string | undefined {
    const typed = fold(word);
    let best: string | undefined;
    let least = (typed.length < 4 ? 1 : typed.length < 10 ? 2 : 3) + 1;
    for (const [known, [name]] of this.#entries) {
      const begins = Math.min(typed.length, known.length) >= 4 && (known.startsWith(typed) || typed.startsWith(known));
      if (!begins && Math.abs(known.length - typed.length) >= least) continue;
      const slips = begins ? Math.min(2, Math.abs(known.length - typed.length)) : distance(typed, known);
      if (slips < least && slips < Math.min(typed.length, known.length)) [best, least] = [name, slips];
    }
    return best;
  }

  /** The sentence that follows a complaint about `word`, with a space before it. */
  hint(word: string): string {
    const near = this.nearest(word);
    if (near) return ` Did you mean "${near}"?`;
    return this.names.length <= MAX_LISTED ? ` Choose from: ${this.names.join(', ')}.` : '';
  }
}
