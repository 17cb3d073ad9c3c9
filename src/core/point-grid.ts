import { clamp } from './geometry.ts';

/** x, y and id. */
const STRIDE = 3;

/**
 * Finds the points inside a square. It is refilled each tick (`clear`, `add`, `index`) and allocates only to grow.
 * Points are sorted by cell, row after row, so a search reads one unbroken run of memory for each row.
 */
export class PointGrid {
  /** The ids that the last `search` found. */
  found = new Int32Array(64);

  readonly #cellBits: number;
  readonly #columns: number;
  readonly #rows: number;
  /** Where each cell's points begin in `#sorted`. */
  readonly #cellStarts: Int32Array;
  #added = new Int32Array(64 * STRIDE);
  #sorted = new Int32Array(64 * STRIDE);
  #used = 0;

  /** `cellSize` is a power of two. Points outside the area are kept in its border cells. */
  constructor(width: number, height: number, cellSize: number) {
    this.#cellBits = 31 - Math.clz32(cellSize);
    this.#columns = Math.ceil(width / cellSize);
    this.#rows = Math.ceil(height / cellSize);
    this.#cellStarts = new Int32Array(this.#columns * this.#rows + 1);
  }

  clear(): void {
    this.#used = 0;
  }

  add(id: number, x: number, y: number): void {
    if (this.#used === this.#added.length) this.#grow();
    const added = this.#added;
    added[this.#used] = x;
    added[this.#used + 1] = y;
    added[this.#used + 2] = id;
    this.#used += STRIDE;
  }

  /** A counting sort. Within a cell, points keep the order in which they were added. */
  index(): void {
    const added = this.#added;
    const sorted = this.#sorted;
    const starts = this.#cellStarts;
    starts.fill(0);
    for (let at = 0; at < this.#used; at += STRIDE) starts[this.#cellOf(added[at], added[at + 1])] += STRIDE;
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let at = this.#used - STRIDE; at >= 0; at -= STRIDE) {
      const cell = this.#cellOf(added[at], added[at + 1]);
      const to = starts[cell] - STRIDE;
      starts[cell] = to;
      sorted[to] = added[at];
      sorted[to + 1] = added[at + 1];
      sorted[to + 2] = added[at + 2];
    }
  }

  /** Fills `found` with the points at most `reach` from (x, y) on each axis, and returns how many there are. */
  search(x: number, y: number, reach: number): number {
    const sorted = this.#sorted;
    const starts = this.#cellStarts;
    const found = this.found;
    const minX = x - reach;
    const maxX = x + reach;
    const minY = y - reach;
    const maxY = y + reach;
    const firstColumn = this.#columnOf(minX);
    const lastColumn = this.#columnOf(maxX);
    const lastRow = this.#rowOf(maxY);
    let count = 0;
    for (let row = this.#rowOf(minY); row <= lastRow; row++) {
      const end = starts[row * this.#columns + lastColumn + 1];
      for (let at = starts[row * this.#columns + firstColumn]; at < end; at += STRIDE) {
        const pointX = sorted[at];
        const pointY = sorted[at + 1];
        // The sign bit says "outside". A branch here would be mispredicted for every third point.
        const outside = ((pointX - minX) | (maxX - pointX) | (pointY - minY) | (maxY - pointY)) >>> 31;
        found[count] = sorted[at + 2];
        count += 1 - outside;
      }
    }
    return count;
  }

  #columnOf(x: number): number {
    return clamp(x >> this.#cellBits, 0, this.#columns - 1);
  }

  #rowOf(y: number): number {
    return clamp(y >> this.#cellBits, 0, this.#rows - 1);
  }

  #cellOf(x: number, y: number): number {
    return this.#rowOf(y) * this.#columns + this.#columnOf(x);
  }

  #grow(): void {
    const added = new Int32Array(this.#added.length * 2);
    added.set(this.#added);
    this.#added = added;
    this.#sorted = new Int32Array(added.length);
    this.found = new Int32Array(added.length / STRIDE);
  }
}
