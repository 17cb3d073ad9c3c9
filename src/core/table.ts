/**
 * Rows of integers in one block of memory. A tick starts with cold caches, so state that is read for every player in
 * turn is cheaper here, where it can be prefetched, than in a small array of each player's own.
 */
export class Table {
  cells: Int32Array;
  width: number;
  readonly #rows: number;

  constructor(rows: number, width: number) {
    this.#rows = rows;
    this.width = width;
    this.cells = new Int32Array(rows * width);
  }

  /** Where a row begins in `cells`. */
  startOf(row: number): number {
    return row * this.width;
  }

  fillRow(row: number, value: number): void {
    this.cells.fill(value, this.startOf(row), this.startOf(row + 1));
  }

  /** Adds columns of zeroes, if there are fewer than `width`. */
  widen(width: number): void {
    if (width <= this.width) return;
    const cells = new Int32Array(this.#rows * width);
    for (let row = 0; row < this.#rows; row++) {
      cells.set(this.cells.subarray(this.startOf(row), this.startOf(row + 1)), row * width);
    }
    this.cells = cells;
    this.width = width;
  }
}
