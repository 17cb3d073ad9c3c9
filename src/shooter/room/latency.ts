const GAIN = 1 / 16;
const DEVIATIONS = 4;

/** The server's own measure of a round trip: ticks from sending a frame to hearing that it arrived. */
export class Latency {
  #mean = Number.NaN;
  #deviation = 1;

  /** Ticks within which nearly every round trip ends. */
  get bound(): number {
    return (this.#mean || 0) + DEVIATIONS * this.#deviation;
  }

  sample(ticks: number): void {
    if (Number.isNaN(this.#mean)) this.#mean = ticks;
    this.#deviation += GAIN * (Math.abs(ticks - this.#mean) - this.#deviation);
    this.#mean += GAIN * (ticks - this.#mean);
  }
}
