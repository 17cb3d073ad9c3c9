import type { Command } from '../rules/body.ts';
import { INPUT_RATE, inputsIn } from '../rules/units.ts';

/** How far a player may run ahead of server time, to make up for inputs that a stall held back. */
const CATCH_UP = inputsIn(0.25);
/** The most jitter that is smoothed away by keeping inputs waiting. */
const MAX_WAITING = inputsIn(0.13);
/** Inputs that waited through this long a time without ever being needed are only delay. */
const REVIEW_SECONDS = 2;
/** An honest client stops sending well before this many wait. */
const CAPACITY = inputsIn(4);

export interface QueuedInput {
  readonly command: Command;
  /** The moment on the player's screen, in subticks. Absent when they ask for no rewind. */
  readonly viewTime: number | undefined;
  readonly arrivedAt: number;
}

/**
 * Paces one player's inputs. It releases them evenly, so that others see steady movement on a jittery link, and never
 * faster than server time allows, so that sending more gains nothing.
 */
export class InputQueue {
  readonly #tickRate: number;
  readonly #waiting: QueuedInput[] = [];
  /** Inputs applied or discarded since `takeDone`. */
  #done = 0;
  #credit = CATCH_UP;
  #leastWaiting = 0;

  constructor(tickRate: number) {
    this.#tickRate = tickRate;
  }

  /** Returns false when the queue is full. */
  push(input: QueuedInput): boolean {
    return this.#waiting.length < CAPACITY && this.#waiting.push(input) > 0;
  }

  /**
   * Returns how many inputs to `shift` and apply before the step that follows `tick`, having discarded any beyond
   * the allowance. Those of the dead do nothing, so they cost nothing.
   */
  release(tick: number, alive: boolean): number {
    const waiting = this.#waiting;
    const due = this.#inputsBy(tick + 1) - this.#inputsBy(tick);
    this.#credit = Math.min(this.#credit, CATCH_UP) + due;

    const spare = Math.max(0, waiting.length - due);
    let surplus = spare > MAX_WAITING ? spare - (MAX_WAITING >> 1) : 0;
    this.#leastWaiting = Math.min(this.#leastWaiting, spare - surplus);
    if (tick % (REVIEW_SECONDS * this.#tickRate) === 0) {
      surplus += this.#leastWaiting;
      this.#leastWaiting = CAPACITY;
    }

    const wanted = waiting.length - spare + surplus;
    const allowed = Math.min(wanted, this.#credit);
    if (alive) this.#credit -= allowed;
    if (wanted > allowed) waiting.splice(0, wanted - allowed);
    this.#done += wanted;
    return allowed;
  }

  shift(): QueuedInput {
    return this.#waiting.shift() as QueuedInput;
  }

  takeDone(): number {
    const done = this.#done;
    this.#done = 0;
    return done;
  }

  #inputsBy(tick: number): number {
    return Math.floor((tick * INPUT_RATE) / this.#tickRate) | 0;
  }
}
