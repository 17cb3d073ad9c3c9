/** After a longer stall than this the lost ticks are given up, since running them all would be a second stall. */
const MAX_CATCH_UP_MS = 250;

/** Calls `tick` `rate` times a second without drifting, from its making until `stop`. */
export class TickClock {
  /** When the next tick is due, on the clock of `performance.now()`. */
  dueAt: number;
  readonly #period: number;
  readonly #tick: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(rate: number, tick: () => void) {
    this.#period = 1000 / rate;
    this.#tick = tick;
    this.dueAt = performance.now();
    this.#planNext();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #planNext(): void {
    const now = performance.now();
    this.dueAt = Math.max(this.dueAt + this.#period, now - MAX_CATCH_UP_MS);
    // Between a timer and an immediate, the event loop reads its sockets, so a tick has every input that has arrived.
    this.#timer = setTimeout(() => setImmediate(this.#run), Math.max(1, Math.round(this.dueAt - now)));
  }

  readonly #run = (): void => {
    if (this.#timer) this.#tick();
    if (this.#timer) this.#planNext();
  };
}
