// Whole numbers within 30 bits. `Math.min` and `Math.max` compile to a branch, which a processor cannot
// predict for random operands; these have none. For the same reason the busiest loops count with `+(a < b)`,
// and they end a sum with `| 0` where that spares V8 a check for overflow.

export const min = (a: number, b: number): number => (b + ((a - b) & ((a - b) >> 31))) | 0;

export const max = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;

export const median = (a: number, b: number, c: number): number => max(min(a, b), min(max(a, b), c));

export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

const EACH_BYTE = 0x01010101;

/** Four comparisons at once: 1 in each byte of `word` that is below `bound`. The bytes are below 128. */
export const bytesBelow = (word: number, bound: number): number =>
  (~(word + Math.imul(128 - bound, EACH_BYTE)) >> 7) & EACH_BYTE;

/** For a field that is tested at every step: V8 tests a number at once, but a boolean against all that is falsy. */
export type Flag = 0 | 1;

/** Division that rounds toward zero. */
export const divide = (value: number, divisor: number): number => (value / divisor) | 0;
