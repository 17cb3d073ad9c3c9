/** A seeded generator (sfc32). It uses 32-bit integer steps only, so every engine draws the same numbers. */
export class Random {
  readonly #state = new Int32Array(4);

  /** Generators with one `seed` and different `stream`s are independent. Both are taken modulo 2³². */
  constructor(seed: number, stream = 0) {
    this.#state.set([0x9e3779b9, seed, stream, 1]);
    // Neighbouring seeds give related output until the state has been stirred.
    for (let round = 0; round < 15; round++) this.#draw();
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    return this.#draw() / 2 ** 30;
  }

  /** An integer from 0 to `bound` − 1. */
  below(bound: number): number {
    return ((this.#draw() / 2 ** 30) * bound) | 0;
  }

  /** An integer from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  save(): number[] {
    return [...this.#state];
  }

  restore(saved: readonly number[]): void {
    this.#state.set(saved);
  }

  /** 30 bits: the widest integer that no engine boxes. */
  #draw(): number {
    const state = this.#state;
    const b = state[1];
    const c = state[2];
    const sum = (state[0] + b + state[3]) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + sum;
    state[3]++;
    return sum >>> 2;
  }
}
