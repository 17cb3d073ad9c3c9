const TURN_MS = 17;
/** Serving a page takes many turns of the loop, so there is no rest for this long after an HTTP request. */
const AWAKE_MS = 100;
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
  /** So far. The event loop takes this time for work. */
  restedMs = 0;
  readonly #nextTickAt: () => number;
  readonly #afterReads: (() => void)[] = [];
  #restPlanned = false;
  #restedAt = 0;
  #awakeUntil = 0;

  constructor(nextTickAt: () => number) {
    this.#nextTickAt = nextTickAt;
  }

  stayAwake(): void {
    this.#awakeUntil = performance.now() + AWAKE_MS;
  }

  packetRead(): void {
    if (this.#restPlanned || this.sockets < LEAST_SOCKETS) return;
    this.#restPlanned = true;
    setImmediate(this.#rest);
  }

  /** Runs a task when this turn's packets have all been read, or if none are being gathered, as soon as it can. */
  afterReads(task: () => void): void {
    if (this.#restPlanned) this.#afterReads.push(task);
    else process.nextTick(task);
  }

  readonly #rest = (): void => {
    for (let task = this.#afterReads.pop(); task; task = this.#afterReads.pop()) task();
    const now = performance.now();
    const restMs = Math.min(this.#restedAt + TURN_MS, this.#nextTickAt()) - now;
    if (restMs > 0 && now > this.#awakeUntil) Atomics.wait(neverSignalled, 0, 0, restMs);
    this.#restedAt = performance.now();
    this.restedMs += this.#restedAt - now;
    this.#restPlanned = false;
  };
}
