/** A 64-bit digest of a sequence of 32-bit integers. It detects divergence; it does not resist forgery. */
export class Checksum {
  #high = 0x243f6a88;
  #low = 0x13198a2e;

  add(value: number): void {
    // Each step is a bijection of the state, so one changed value always changes the digest.
    const low = Math.imul(this.#low ^ value, 0x9e3779b1);
    this.#low = low ^ (low >>> 15);
    const high = Math.imul(this.#high + this.#low, 0x85ebca6b);
    this.#high = high ^ (high >>> 13);
  }

  addAll(values: Iterable<number>): void {
    for (const value of values) this.add(value);
  }

  hex(): string {
    return [this.#high, this.#low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
