import { InputError } from '../../../names/input/errors.ts';
import type { Orders } from './names-worker.ts';
import { type Pool, startPool } from './pool.ts';

/** Until then, compiling the rules takes the other cores; and a shorter job is over before a thread has warmed up. */
const START_AFTER_MS = 250;
/** A thread must have enough to do while the main one is busy with a bundle of its own. */
const BUNDLES_IN_HAND = 3;

/** The threads beside the main one. They start in the background, and are given work only once they are ready. */
export class Helpers {
  /** Those that are ready. */
  count = 0;
  readonly #wanted: number;
  readonly #startAt = performance.now() + START_AFTER_MS;
  #starting: Promise<Pool> | null = null;
  #pool: Pool | null = null;
  #inHand = 0;

  constructor(wanted: number) {
    this.#wanted = wanted;
  }

  /** It takes a dozen turns of the event loop, each of which would wait for a bundle if the caller went on working. */
  async startIfDue(): Promise<void> {
    if (this.#wanted > 0 && performance.now() >= this.#startAt) this.#starting ??= this.#start();
    await this.#starting;
  }

  wantWork(): boolean {
    return this.#inHand < this.count * BUNDLES_IN_HAND;
  }

  async run(orders: Orders): Promise<unknown[]> {
    this.#inHand++;
    const outputs = (await this.#pool?.run(orders)) ?? [];
    this.#inHand--;
    if ('code' in outputs) throw new InputError(outputs.code, outputs.reason, outputs.line);
    return outputs;
  }

  async dismiss(): Promise<void> {
    await (await this.#starting)?.destroy();
  }

  async #start(): Promise<Pool> {
    const pool = await startPool(this.#wanted, BUNDLES_IN_HAND);
    const onReady = (): void => {
      this.#pool = pool;
      this.count = this.#wanted;
    };
    // It fails if the job ends first.
    pool.run([]).then(onReady, () => {});
    return pool;
  }
}
