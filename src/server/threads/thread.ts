import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Answer, Question, Tasks } from './answer.ts';
import { keepNurserySmall } from './nursery.ts';

/** Our threads keep next to nothing between tasks, and V8's usual nursery would double their memory. */
const NURSERY_MB = 1;

interface Options {
  /** The thread's `workerData`. */
  readonly data?: unknown;
  /** The thread ends, and gives its memory back, after this long without a task. Absent: it stays. */
  readonly idleSeconds?: number;
}

/** The tasks of `NAME-worker.ts`, kept off the thread that ticks. The thread starts when it is first called. */
export class Thread<T extends Tasks> {
  readonly #file: string;
  readonly #options: Options;
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;
  #asked = 0;

  constructor(name: string, options: Options = {}) {
    this.#file = join(createRequire(import.meta.url).resolve('arena-games/package.json'), `../dist/${name}-worker.js`);
    this.#options = options;
  }

  /** How many tasks are not yet answered. */
  get load(): number {
    return this.#waiting.size;
  }

  call<Task extends keyof T & string>(task: Task, ...args: Parameters<T[Task]>): Promise<Awaited<ReturnType<T[Task]>>> {
    clearTimeout(this.#idle);
    return new Promise((resolve, reject) => {
      const id = this.#asked++;
      this.#worker ??= this.#start();
      this.#worker.ref();
      this.#worker.postMessage({ id, task, args } satisfies Question);
      this.#waiting.set(id, { resolve: resolve as (value: unknown) => void, reject });
    });
  }

  /** Unanswered tasks fail. A later call starts another thread. */
  async stop(cause = new Error('the thread was stopped')): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    clearTimeout(this.#idle);
    for (const { reject } of this.#waiting.values()) reject(cause);
    this.#waiting.clear();
    await worker?.terminate();
  }

  #start(): Worker {
    const worker = new Worker(this.#file, {
      workerData: this.#options.data,
      resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    });
    worker.once('online', keepNurserySmall);
    worker.on('error', (error) => worker === this.#worker && this.stop(error));
    return worker.on('message', (answer: Answer) => worker === this.#worker && this.#settle(answer));
  }

  #settle({ id, value, failure }: Answer): void {
    const caller = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (failure) caller?.reject(Object.assign(new Error(failure.message), { code: failure.code }));
    else caller?.resolve(value);
    if (this.load > 0) return;
    // A thread with nothing to do must not keep the process from ending.
    this.#worker?.unref();
    const { idleSeconds } = this.#options;
    if (idleSeconds) this.#idle = setTimeout(() => this.stop(), idleSeconds * 1000).unref();
  }
}
