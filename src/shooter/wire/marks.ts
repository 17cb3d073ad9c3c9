/** A map from small ids to places in a list, emptied in constant time. Viewers are written in turn and share one. */
export class Marks {
  /** For each id: the round in which it was marked, and its place. */
  #entries = new Int32Array(0);
  #round = 0;

  /** Empties the map and makes room for ids below `size`. */
  clear(size: number): void {
    // A fresh array also lets the round start again before it outgrows a small integer.
    if (this.#entries.length < 2 * size || this.#round === 2 ** 30 - 1) {
      this.#entries = new Int32Array(4 * size);
      this.#round = 0;
    }
    this.#round++;
  }

  set(id: number, place: number): void {
    this.#entries[2 * id] = this.#round;
    this.#entries[2 * id + 1] = place;
  }

  has(id: number): boolean {
    return this.#entries[2 * id] === this.#round;
  }

  /** −1 for an id that is not marked. */
  placeOf(id: number): number {
    return this.has(id) ? this.#entries[2 * id + 1] : -1;
  }
}
