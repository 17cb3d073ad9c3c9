import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log.ts';

/** How long a shutdown waits for a chore. */
const FINISH_MS = 2000;

/** Background work that never overlaps itself, and is tried again until it succeeds. A run of failures is logged once. */
export class Chore {
  readonly #work: () => Promise<void>;
  readonly #retryMs: number;
  readonly #log: Log;
  #timer: NodeJS.Timeout | undefined;
  #last: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  #failing = false;
  #finished = false;

  constructor(name: string, work: () => Promise<void>, retryMs: number, log: Log) {
    this.#work = work;
    this.#retryMs = retryMs;
    this.#log = log.child({ chore: name });
  }

  /** Does nothing if a run is already planned. */
  runIn(ms: number): void {
    if (!this.#finished) this.#timer ??= setTimeout(() => this.run(), ms).unref();
  }

  /** Resolves when a run that began after this call has ended, well or badly. */
  run(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#next ??= this.#last.then(() => {
      this.#last = this.#attempt();
      this.#next = undefined;
      return this.#last;
    });
    return this.#next;
  }

  /** Runs it for the last time. */
  finish(): Promise<void> {
    void this.run();
    return this.stop();
  }

  /** Plans no more runs, and waits for those that were asked for. */
  async stop(): Promise<void> {
    this.#finished = true;
    clearTimeout(this.#timer);
    await Promise.race([this.#next ?? this.#last, sleep(FINISH_MS, undefined, { ref: false })]);
  }

  async #attempt(): Promise<void> {
    try {
      await this.#work();
      if (this.#failing) this.#log.info('a chore works again');
      this.#failing = false;
    } catch (err) {
      if (!this.#failing) this.#log.error({ err }, 'a chore failed and will be tried again');
      this.#failing = true;
      this.runIn(this.#retryMs);
    }
  }
}
