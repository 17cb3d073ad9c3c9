import { setImmediate } from 'node:timers/promises';
import type { Delegate } from '../../../names/work.ts';
import { tuneCompiler } from '../compiler.ts';
import type { ThreadOptions } from '../options.ts';
import { outputTaken } from '../output.ts';
import type { Outworkers } from '../queue/outworkers.ts';
import { type Bundle, type Errand, freshOf, isUnclaimed, ordersOf } from './bundle.ts';
import { Helpers } from './helpers.ts';
import { checkOf, type Journal } from './journal.ts';
import { threadsOf } from './pool.ts';

/** Pieces are done in bundles of about this many microseconds, against which sending one to a thread is nothing. */
export const BUNDLE_COST = 20_000;
/** What any piece costs in bookkeeping, even one that is recalled. */
const PIECE_COST = 20;
/** How far the work may run ahead of its oldest unfinished bundle, which takes ten times as long on a new thread. */
const BUNDLES_PER_THREAD = 32;
/** Bundles go to other machines in parcels of about this many microseconds. */
const PARCEL_COST = 100_000;

/**
 * Does pieces of work on this thread and, once the job turns out to be long, on others. They are taken and answered in
 * the order in which they were asked for, whatever the threads do, which is what lets a journal stand in for them.
 * Other machines are never waited for: a thread with nothing else to do takes back what they have not answered.
 */
export class Crew {
  readonly #helpers: Helpers;
  readonly #outworkers: Outworkers | null;
  readonly #journal: Journal | null;
  readonly #errands = new Set<Errand>();
  /** Those that have pieces left to begin. */
  #waiting: Errand[] = [];
  readonly #begun: Bundle[] = [];
  #isWorking = false;

  private constructor(threads: number, outworkers: Outworkers | null, journal: Journal | null) {
    this.#outworkers = outworkers;
    this.#helpers = new Helpers(threads - 1);
    this.#journal = journal;
  }

  /** The journal is deleted if `work` succeeds, so that should include writing the results. */
  static async lend<Result>(options: ThreadOptions, journal: Journal | null, work: (crew: Crew) => Promise<Result>) {
    tuneCompiler();
    const { redis } = options;
    const outworkers =
      redis === undefined ? null : await (await import('../queue/outworkers.ts')).Outworkers.join(redis);
    const crew = new Crew(threadsOf(options), outworkers, journal);
    try {
      const result = await work(crew);
      journal?.finish();
      return result;
    } finally {
      crew.#waiting = [];
      await Promise.all([crew.#helpers.dismiss(), outworkers?.dismiss()]);
    }
  }

  /** Those at work now. */
  get threads(): number {
    return this.#helpers.count + 1 + (this.#outworkers?.threads ?? 0);
  }

  /** How many bundles it takes to keep them all busy. */
  get capacity(): number {
    return this.threads > 1 ? this.threads * BUNDLES_PER_THREAD : 1;
  }

  readonly delegate: Delegate = (step, inputs, take) =>
    new Promise((resolve, reject) => {
      const errand = { step, inputs: inputs[Symbol.iterator](), take, resolve, reject } as Errand;
      this.#errands.add(errand);
      this.#waiting.push(errand);
      if (!this.#isWorking) void this.#work();
    });

  async #work(): Promise<void> {
    this.#isWorking = true;
    try {
      do await this.#turn();
      while (this.#waiting.length > 0 || this.#begun.length > 0);
    } catch (error) {
      for (const { reject } of this.#errands) reject(error);
      this.#errands.clear();
      this.#waiting = [];
      this.#begun.length = 0;
    }
    this.#isWorking = false;
  }

  async #turn(): Promise<void> {
    // Lets callers ask for more, threads answer, and a slow or closed pipe be noticed.
    await setImmediate();
    await outputTaken();
    if (this.#hasWork()) await this.#helpers.startIfDue();
    const begun = this.#begun;
    while (this.#hasWork() && this.#helpers.wantWork()) this.#begin(true);
    // This thread's share is set aside first, so that it need not take back what it has only just sent.
    const own = !Array.isArray(begun[0]?.outputs) && this.#hasRoom() ? this.#nextBundle() : undefined;
    while (this.#hasRoom() && this.#outworkers?.wantWork()) this.#send(this.#outworkers);
    if (!Array.isArray(begun[0]?.outputs)) {
      if (this.#hasWork()) this.#begin(false, own);
      else await begun[0]?.outputs;
    }
    while (Array.isArray(begun[0]?.outputs)) {
      this.#answer(begun[0], begun[0].outputs);
      begun.shift();
    }
    this.#journal?.saveIfDue();
  }

  #hasRoom(): boolean {
    return this.#waiting.length > 0 && this.#begun.length < this.capacity;
  }

  #hasWork(): boolean {
    return this.#hasRoom() || this.#begun.some(isUnclaimed);
  }

  #send(outworkers: Outworkers): void {
    const bundles: Bundle[] = [];
    for (let cost = 0; cost < PARCEL_COST && this.#hasRoom(); ) {
      const bundle = this.#nextBundle();
      cost += bundle.cost;
      if (freshOf(bundle).length > 0) bundles.push(bundle);
      else bundle.outputs = [];
    }
    if (bundles.length === 0) return;
    const takeBack = outworkers.send(bundles.map(ordersOf), (index, outputs) => {
      bundles[index].outputs = outputs;
    });
    for (const [index, bundle] of bundles.entries()) bundle.takeBack = () => takeBack(index);
  }

  /** A new bundle, or else the last that was sent, which other machines are the least likely to have begun. */
  #claim(): Bundle {
    const bundle = this.#hasRoom() ? undefined : this.#begun.findLast(isUnclaimed);
    if (bundle === undefined) return this.#nextBundle();
    bundle.takeBack?.();
    return bundle;
  }

  #begin(onHelper: boolean, bundle = this.#claim()): void {
    const fresh = freshOf(bundle);
    if (!onHelper || fresh.length === 0) {
      bundle.outputs = fresh.map(({ errand, input }) => errand.step.run(input));
      return;
    }
    bundle.outputs = this.#helpers.run(ordersOf(bundle)).then((outputs) => {
      bundle.outputs = outputs;
    });
    // A failure is thrown when its turn comes.
    bundle.outputs.catch(() => {});
  }

  #nextBundle(): Bundle {
    const bundle: Bundle = { pieces: [], ending: [], cost: 0, outputs: null };
    while (bundle.cost < BUNDLE_COST && bundle.ending.length < this.#waiting.length) {
      const errand = this.#waiting[bundle.ending.length];
      const { done, value: input } = errand.inputs.next();
      if (done) {
        bundle.ending.push(errand);
        continue;
      }
      const check = this.#journal === null ? 0 : checkOf(errand.step.name, input);
      const recalled = this.#journal?.recall(check);
      bundle.pieces.push({ errand, input, check, recalled });
      bundle.cost += PIECE_COST + (recalled === undefined ? errand.step.cost(input) : 0);
    }
    this.#waiting.splice(0, bundle.ending.length);
    this.#begun.push(bundle);
    return bundle;
  }

  #answer({ pieces, ending }: Bundle, outputs: readonly unknown[]): void {
    let next = 0;
    for (const { errand, input, check, recalled } of pieces) {
      const output = recalled ?? outputs[next++];
      if (recalled === undefined) this.#journal?.add(check, output);
      errand.take(output, input);
    }
    for (const errand of ending) {
      this.#errands.delete(errand);
      errand.resolve();
    }
  }
}
