import { highestBit } from '../engine/arithmetic.ts';
import type { Candidate } from './candidate.ts';
import { Features, GROUPS } from './features.ts';
import { VALUE_COUNT } from './genes.ts';

// The engine's team bonus, for millions of pairs a second: a value rises to the mate's wherever the mate's previous one
// equals it, or for a name that is its team's, the one before that. Values have six bits, so four are compared at once.

const WORDS = VALUE_COUNT / 4;
/** A mate holds its values, the same moved on by one place and by two, and from here a mark on each that decides a figure. */
const DECIDING = 3 * WORDS;
const LOW_BITS = 0x7f7f7f7f;
const TOP_BIT = 0x80;
const TOP_BITS = ~LOW_BITS;
const NO_VALUE = 0x7f;
const FIRST_RAISED = [7, 5];

/** For each value, the parts of the features that depend on it. */
const PARTS = new Int32Array(VALUE_COUNT);
for (const { start, end, part } of GROUPS) PARTS.fill(part, start, end);
PARTS.fill(GROUPS[0].part, FIRST_RAISED[1], GROUPS[0].start);
/** Nothing depends on the words between these two. */
const ATTRIBUTE_WORDS_END = 8;
const SKILL_WORDS_START = 15;

/** The top bit of each byte in which `offered` equals `own`, and `mate` is greater. */
const raisesOf = (own: number, offered: number, mate: number): number =>
  ~((own ^ offered) + LOW_BITS) & (mate + (own ^ LOW_BITS)) & TOP_BITS;

const values = new Uint8Array(VALUE_COUNT);
const helped = new Features();

/** A name that is ready to be paired. */
export class Mate {
  readonly candidate: Candidate;
  readonly #words = new Int32Array(4 * WORDS);
  readonly #bytes = new Uint8Array(this.#words.buffer);
  readonly #isCaptain: boolean;

  /** A `captain` gets the extra bonus of a name that is its team's. */
  constructor(candidate: Candidate, captain = candidate.isCaptain) {
    const own = candidate.genes.values;
    const bytes = this.#bytes.fill(NO_VALUE);
    this.candidate = candidate;
    this.#isCaptain = captain;
    bytes.set(own);
    for (const [index, first] of FIRST_RAISED.entries()) {
      for (let at = first; at < VALUE_COUNT; at++) bytes[(index + 1) * VALUE_COUNT + at] = own[at - index - 1];
    }
    bytes.fill(TOP_BIT, DECIDING * 4, DECIDING * 4 + GROUPS[0].start);
    for (const { start, end, below } of GROUPS) {
      for (let at = start; at < end; at++) {
        let lower = 0;
        for (let other = start; other < end; other++) if (own[other] < own[at]) lower++;
        if (lower <= below) bytes[DECIDING * 4 + at] = TOP_BIT;
      }
    }
  }

  /** The name's features beside a team-mate: its own if it gains nothing, or else ones that last until the next call. */
  beside(mate: Mate): Features {
    const { genes, features } = this.candidate;
    const near = this.#raisedWords(mate, 1);
    const far = this.#isCaptain ? this.#raisedWords(mate, 2) : 0;
    if (!this.#decides(mate, 1, near) && !this.#decides(mate, 2, far)) return features;
    values.set(genes.values);
    return helped.vary(features, genes, values, this.#raise(mate, 1, near) | this.#raise(mate, 2, far));
  }

  /** A bit for each word in which a value rises. */
  #raisedWords(mate: Mate, shift: number): number {
    const own = this.#words;
    const other = mate.#words;
    const offered = shift * WORDS;
    let words = 0;
    for (let word = 1; word < ATTRIBUTE_WORDS_END; word++)
      words |= +(raisesOf(own[word], other[offered + word], other[word]) !== 0) << word;
    for (let word = SKILL_WORDS_START; word < WORDS; word++)
      words |= +(raisesOf(own[word], other[offered + word], other[word]) !== 0) << word;
    return words;
  }

  #decides(mate: Mate, shift: number, words: number): boolean {
    const own = this.#words;
    const other = mate.#words;
    for (let left = words; left !== 0; left ^= 1 << highestBit(left)) {
      const word = highestBit(left);
      if (raisesOf(own[word], other[shift * WORDS + word], other[word]) & own[DECIDING + word]) return true;
    }
    return false;
  }

  /** Raises `values`, and gives the parts of the features that may change. */
  #raise(mate: Mate, shift: number, words: number): number {
    const own = this.#bytes;
    const other = mate.#bytes;
    let parts = 0;
    for (let left = words; left !== 0; left ^= 1 << highestBit(left)) {
      for (let at = highestBit(left) * 4, end = at + 4; at < end; at++) {
        if (other[shift * VALUE_COUNT + at] !== own[at] || other[at] <= own[at]) continue;
        values[at] = other[at];
        parts |= PARTS[at];
      }
    }
    return parts;
  }
}
