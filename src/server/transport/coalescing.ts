const TURN_MS = 8;
/** With fewer sockets, packets are too far apart to be gathered. */
const LEAST_SOCKETS = 16;

const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

/**
 * Does for the event loop what interrupt moderation does for a network card. Waking up for one 14-byte packet costs
 * more than reading it, so after a turn that read any, the thread rests until `TURN_MS` after its previous rest and
 * then reads all that came meanwhile. It never rests past a tick, so no input is applied later for it, and a loop
 * that is busy does not rest at all.
 */
export class ReadCoalescer {
  sockets = 0;
  readonly #nextTickAt: () => number;
  #restPlanned = false;
  #restedAt = 0;

  constructor(nextTickAt: () => number) {
    this.#nextTickAt = nextTickAt;
  }

  packetRead(): void {
    if (this.#restPlanned || this.sockets < LEAST_SOCKETS) return;
    this.#restPlanned = true;
    setImmediate(this.#rest);
  }

  readonly #rest = (): void => {
    const restMs = Math.min(this.#restedAt + TURN_MS, this.#nextTickAt()) - performance.now();
    if (restMs > 0) Atomics.wait(neverSignalled, 0, 0, restMs);
    this.#restedAt = performance.now();
    this.#restPlanned = false;
  };
}
