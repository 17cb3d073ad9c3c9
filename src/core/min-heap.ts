/** A priority queue of numbers. */
export class MinHeap {
  readonly #values: number[] = [];
  readonly #priorities: number[] = [];
  size = 0;

  clear(): void {
    this.size = 0;
  }

  push(value: number, priority: number): void {
    let at = this.size++;
    // Filling the new place first keeps the arrays free of holes.
    this.#put(at, value, priority);
    for (let parent = (at - 1) >> 1; at > 0 && this.#priorities[parent] > priority; parent = (at - 1) >> 1) {
      this.#put(at, this.#values[parent], this.#priorities[parent]);
      at = parent;
    }
    this.#put(at, value, priority);
  }

  /** Removes and returns the value with the lowest priority. The heap must not be empty. */
  pop(): number {
    const priorities = this.#priorities;
    const lowest = this.#values[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      this.#put(at, this.#values[child], priorities[child]);
      at = child;
    }
    this.#put(at, this.#values[last], priorities[last]);
    return lowest;
  }

  #put(at: number, value: number, priority: number): void {
    this.#values[at] = value;
    this.#priorities[at] = priority;
  }
}
