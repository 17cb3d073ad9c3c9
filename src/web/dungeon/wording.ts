/** Puts what the server says of things, which is in English, into the page's language. */
import { capitalised } from '../../dungeon/wire/lines.ts';
import { phrase, t } from '../shell/language.ts';

const NUMBER = /[+-]?\d+/g;
/** The facts and names that have numbers in them. */
const COUNTED = [
  phrase('Hit points {0} of {1}'),
  phrase('Attack {0}, defence {1}'),
  phrase('Attack {0}'),
  phrase('Defence {0}'),
  phrase('Costs {0} gold'),
  phrase('Turns left: {0}'),
  phrase('There are {0}'),
];
const LISTS = [phrase('Proof against: {harms}'), phrase('Resists: {harms}'), phrase('Weak to: {harms}')];

/** A name that begins a line. A sharpened weapon's ends in its bonus. */
export const titleOf = (name: string): string => capitalised(nameOf(name));
export const nameOf = (name: string): string => name.replace(/^.*?(?=( \+\d+)?$)/, (plain) => t(plain));

export function factWords(fact: string): string {
  const numbers = Object.fromEntries(Object.entries(fact.match(NUMBER) ?? []));
  let count = 0;
  const pattern = fact.replace(NUMBER, () => `{${count++}}`);
  if (COUNTED.includes(pattern)) return t(pattern, numbers);
  const [, verb, item] = /^(Wields|Wears) the (.+)$/.exec(fact) ?? [];
  if (verb)
    return t(verb === 'Wields' ? phrase('Wields the {item}') : phrase('Wears the {item}'), { item: nameOf(item) });
  const [, name, text] = /^(.+?): (.+)$/.exec(fact) ?? [];
  const list = LISTS.find((english) => english === `${name}: {harms}`);
  if (list) return t(list, { harms: text.split(', ').map(nameOf).join(', ') });
  if (!name) return t(fact);
  // A skill's name has a capital of its own, and an effect's was given one.
  return `${t(name) === name ? titleOf(name.toLowerCase()) : t(name)}: ${t(text)}`;
}
