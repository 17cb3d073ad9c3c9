/** The log and the endings, in the page's language. */
import type { Ending, LogLine } from '../../dungeon/client/index.ts';
import { textOf, type Wording } from '../../dungeon/wire/lines.ts';
import { baneWords } from '../account/dungeon-words.ts';
import { language, t, translated } from '../shell/language.ts';

/**
 * A name has no known gender and comes only in its dictionary form. So a Russian template keeps to the present tense,
 * which has no gender, and where another case would be due it gives the name a clause of its own or sets it after a colon.
 */
const SPOKEN: Omit<Wording, 'template'> = {
  value: translated,
  mention({ is, name }) {
    if (is === 'hero') return name;
    if (is === 'thing') return t('the {name}', { name: t(name) });
    return is === 'you' ? t('you') : t('something');
  },
};

/** `<x|y>` is to the object of a line what `[x|y]` is to its subject. */
const OBJECTS_VERB = /<(.+?)\|(.+?)>/g;

export function lineWords(line: LogLine): string {
  const template = (english: string) =>
    translated(english).replace(OBJECTS_VERB, line.object?.is === 'you' ? '$1' : '$2');
  return textOf(line, { ...SPOKEN, template });
}

export function endingWords({ outcome, text, depth, bane }: Ending): string {
  if (language() === 'en') return text;
  if (outcome === 'won') return t('The crown is yours. The deep fires gutter out, and the way home lies open.');
  if (outcome === 'escaped') return t('You went home from floor {depth}, alive and without the crown.', { depth });
  if (!bane) return t('You gave up on floor {depth}.', { depth });
  return t('You fell on floor {depth}, to {bane}.', { depth, bane: baneWords(bane) });
}
