import type { AnyAction } from './action.ts';

/** The steps that one kind of action has taken in tick `tick`. A running action holds on to it, to save a look-up. */
export interface Meter {
  tick: number;
  steps: number;
}

/** Caps the work of a tick. It counts steps and not milliseconds, so that a capped run still replays exactly. */
export class Budget {
  readonly #stepsPerTick: number;
  readonly #stepsPerAction: number;
  readonly #meters = new WeakMap<AnyAction, Meter>();
  /** Only ever rises, even when a save turns the clock back, so an old count is never taken for this tick's. */
  #tick = 0;
  #steps = 0;

  constructor(stepsPerTick: number, stepsPerAction: number) {
    this.#stepsPerTick = stepsPerTick;
    this.#stepsPerAction = stepsPerAction;
  }

  get spent(): boolean {
    return this.#steps >= this.#stepsPerTick;
  }

  renew(): void {
    this.#tick++;
    this.#steps = 0;
  }

  meterOf(action: AnyAction): Meter {
    let meter = this.#meters.get(action);
    if (!meter) {
      meter = { tick: this.#tick, steps: 0 };
      this.#meters.set(action, meter);
    }
    return meter;
  }

  allows(meter: Meter): boolean {
    return !this.spent && (meter.tick !== this.#tick || meter.steps < this.#stepsPerAction);
  }

  charge(meter: Meter): void {
    meter.steps = meter.tick === this.#tick ? meter.steps + 1 : 1;
    meter.tick = this.#tick;
    this.#steps++;
  }
}
