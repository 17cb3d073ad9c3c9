/** Puts what the server says of things, which is in English, into the page's language. */
import { phrase, t } from '../shell/language.ts';

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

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

/** A name that begins a line. A sharpened weapon's ends in its bonus. */
export const titleOf = (name: string): string => capitalised(nameOf(name));
export const nameOf = (name: string): string => name.replace(/^.*?(?=( \+\d+)?$)/, (plain) => t(plain));

export function factWords(fact: string): string {
  let count = 0;
  const pattern = fact.replace(NUMBER, () => `{${count++}}`);
  return COUNTED.includes(pattern) ? t(pattern, Object.fromEntries(Object.entries(fact.match(NUMBER) ?? []))) : t(fact);
}
