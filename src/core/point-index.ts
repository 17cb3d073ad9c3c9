import { lowestId, wordsFor } from './bit-set.ts';
import { bitsFor } from './bits.ts';
import { clamp } from './geometry.ts';

const BAND_BITS = 7;
const BANDS = 1 << BAND_BITS;

/**
 * Finds the points inside a square, as a bit set. Each axis is cut into bands, and each border between bands holds the
 * set of points before it. Four borders then give a square with a few operations for every 32 points, and only points
 * in the bands of its edges are looked at singly. It is refilled each tick and allocates only to grow.
 */
export class PointIndex {
  /** How many words of the set that `select` returns are in use. */
  wordCount = 0;
  /** The ids that the last `search` found, ascending. */
  readonly found: number[] = [];
  readonly #bandShift: number;
  /** For each border, in turn, `wordCount` words. */
  #leftOf = new Int32Array(0);
  #above = new Int32Array(0);
  /** x and y in turn, by id. */
  #points = new Int32Array(0);
  #selected = new Int32Array(0);

  /** Points outside the area are kept in its outer bands. */
  constructor(width: number, height: number) {
    this.#bandShift = Math.max(0, bitsFor(Math.max(width, height) - 1) - BAND_BITS);
  }

  /** Empties the index and makes room for ids below `size`. */
  clear(size: number): void {
    this.wordCount = wordsFor(size);
    if (this.wordCount > this.#selected.length) {
      this.#leftOf = new Int32Array((BANDS + 1) * this.wordCount);
      this.#above = new Int32Array((BANDS + 1) * this.wordCount);
      this.#points = new Int32Array(2 * 32 * this.wordCount);
      this.#selected = new Int32Array(this.wordCount);
    }
    this.#leftOf.fill(0, 0, (BANDS + 1) * this.wordCount);
    this.#above.fill(0, 0, (BANDS + 1) * this.wordCount);
  }

  add(id: number, x: number, y: number): void {
    this.#points[2 * id] = x;
    this.#points[2 * id + 1] = y;
    this.#leftOf[this.#borderBefore(x) + this.wordCount + (id >> 5)] |= 1 << id;
    this.#above[this.#borderBefore(y) + this.wordCount + (id >> 5)] |= 1 << id;
  }

  /** Call after the last `add`. */
  seal(): void {
    const { wordCount } = this;
    const leftOf = this.#leftOf;
    const above = this.#above;
    for (let at = wordCount; at < (BANDS + 1) * wordCount; at++) {
      leftOf[at] |= leftOf[at - wordCount];
      above[at] |= above[at - wordCount];
    }
  }

  /** The points at most `reach` from (x, y) on each axis. The words are reused by the next call. */
  select(x: number, y: number, reach: number): Int32Array {
    const { wordCount } = this;
    const leftOf = this.#leftOf;
    const above = this.#above;
    const selected = this.#selected;
    const left = this.#borderBefore(x - reach);
    const right = this.#borderBefore(x + reach);
    const top = this.#borderBefore(y - reach);
    const bottom = this.#borderBefore(y + reach);
    for (let word = 0, next = wordCount; word < wordCount; word++, next++) {
      let bits = leftOf[right + next] & ~leftOf[left + word] & above[bottom + next] & ~above[top + word];
      if (bits !== 0) {
        const inner = leftOf[right + word] & ~leftOf[left + next] & above[bottom + word] & ~above[top + next];
        for (let edge = bits & ~inner; edge !== 0; edge &= edge - 1) {
          const id = lowestId(word, edge);
          // The sign bit says "outside". A branch here would be mispredicted every other time.
          bits ^= ((reach - this.#distanceTo(id, x, y)) >>> 31) << id;
        }
      }
      selected[word] = bits;
    }
    return selected;
  }

  /** As `select`, but lists the points in `found` and returns how many there are. Quicker when there are few. */
  search(x: number, y: number, reach: number): number {
    const { wordCount } = this;
    const leftOf = this.#leftOf;
    const above = this.#above;
    const left = this.#borderBefore(x - reach);
    const right = this.#borderBefore(x + reach) + wordCount;
    const top = this.#borderBefore(y - reach);
    const bottom = this.#borderBefore(y + reach) + wordCount;
    let count = 0;
    for (let word = 0; word < wordCount; word++) {
      const near = leftOf[right + word] & ~leftOf[left + word] & above[bottom + word] & ~above[top + word];
      for (let bits = near; bits !== 0; bits &= bits - 1) {
        const id = lowestId(word, bits);
        if (this.#distanceTo(id, x, y) <= reach) this.found[count++] = id;
      }
    }
    return count;
  }

  /** Along the axis on which it is further. */
  #distanceTo(id: number, x: number, y: number): number {
    return Math.max(Math.abs(this.#points[2 * id] - x), Math.abs(this.#points[2 * id + 1] - y));
  }

  /** Where the words of the border at the start of a coordinate's band begin. */
  #borderBefore(coordinate: number): number {
    return clamp(coordinate >> this.#bandShift, 0, BANDS - 1) * this.wordCount;
  }
}
