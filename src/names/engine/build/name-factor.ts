import type { Spelling } from '../../spelling.ts';
import type { Blueprint } from './blueprint.ts';
import { COMMON_CHARACTERS } from './common-characters.ts';

/** The settings that turn a name's information content into a factor on its stats. */
export interface FactorRule {
  /** How far a name may fall short before it gets a bonus: 4 in a plain fight, 6 under `!test!`. */
  readonly rq: 4 | 6;
  /** Long names are penalised in full. Only a certain kind of seed asks for this. */
  readonly strict: boolean;
}

const DIGIT = 0;
const LOWER = 1;
const UPPER = 2;
const SYMBOL = 3;
const COMMON = 4;
const RARE = 5;
/** The information in one character of each class. */
const BITS = [4, 5, 6, 8, 11, 15];
const FREE_LENGTH = 8;
const SPACE = 0x20;

function classOf(char: string): number {
  if (char >= '\x80') return COMMON_CHARACTERS.includes(char) ? COMMON : RARE;
  if (char === '-' || (char >= '0' && char <= '9')) return DIGIT;
  if (char >= 'a' && char <= 'z') return LOWER;
  return char >= 'A' && char <= 'Z' ? UPPER : SYMBOL;
}

const counts = new Int32Array(BITS.length);

/** How hard the text would be to find by search, in bits. It is read in UTF-16 units. */
function information(text: Spelling): number {
  counts.fill(0);
  let spaces = 0;
  let runs = 0;
  for (let index = 0, previous = -1; index < text.length; index++) {
    if (text.units[index] === SPACE) {
      spaces++;
      continue;
    }
    const kind = classOf(String.fromCharCode(text.units[index]));
    counts[kind] += kind === RARE && counts[RARE] > 0 ? 2 : 1;
    if (kind !== previous) runs++;
    previous = kind;
  }
  if (spaces > 2) counts[DIGIT] += spaces;

  // Changes of class and excess length each promote a character: the cheapest are traded for dearer ones.
  const switches = Math.max(runs - 2, 0);
  const excess = Math.max(text.length - spaces - FREE_LENGTH, 0);
  counts[COMMON] += excess;
  counts[SYMBOL] += excess;
  counts[counts[RARE] > 0 ? RARE : counts[COMMON] > 0 ? COMMON : SYMBOL] += switches;
  for (let kind = DIGIT, owed = switches + 2 * excess; kind <= RARE; kind++) {
    const paid = Math.min(counts[kind], owed);
    counts[kind] -= paid;
    owed -= paid;
  }
  if (counts[COMMON] === 1) {
    counts[COMMON] = 0;
    counts[RARE]++;
  }
  let bits = 0;
  for (let kind = DIGIT; kind <= RARE; kind++) bits += counts[kind] * BITS[kind];
  return bits;
}

function textFactor(text: Spelling, { rq, strict }: FactorRule): number {
  const nats = Math.log(2 ** information(text));
  const excess = (nats > 48 ? Math.min(nats, 80) * 0.5 + 24 : nats < 24 ? nats * 0.5 + 12 : nats) - 32;
  if (excess > 0) return excess / (strict ? 1 : 29_268);
  return excess < -rq ? (excess + rq) / (rq - 3) : 0;
}

/** Sets the name factor. It is negative for a short, plain name, whose stats it raises. */
export function deriveFactor(blueprint: Blueprint): void {
  const { name, team, rule } = blueprint;
  blueprint.factor = Math.max(textFactor(name, rule), textFactor(team, rule) - 6);
}
