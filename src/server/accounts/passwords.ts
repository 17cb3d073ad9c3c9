import { availableParallelism } from 'node:os';
import { Refusal } from '../limits/gate.ts';
import { Thread } from '../threads/thread.ts';
import type { PasswordTasks } from './password-worker.ts';

/** Each takes 64 MiB while it hashes. */
const MAX_THREADS = 4;
const MAX_WAITING_PER_THREAD = 256;
/** On a busy machine, a caller is told to try again before they would give up. */
const MAX_WAIT_NS = 7_000_000_000n;
const IDLE_SECONDS = 30;
const RETRY_SECONDS = 5;

/** Hashes on threads of low priority, and always leaves one core alone. */
export class Passwords {
  readonly #threads = Array.from(
    { length: Math.max(1, Math.min(availableParallelism() - 1, MAX_THREADS)) },
    () => new Thread<PasswordTasks>('password', { idleSeconds: IDLE_SECONDS }),
  );

  hash(password: string): Promise<string> {
    return this.#run((thread, deadline) => thread.call('hash', deadline, password));
  }

  /** With no hash it takes just as long to say no. */
  verify(password: string, hash: string | undefined): Promise<boolean> {
    return this.#run((thread, deadline) => thread.call('verify', deadline, password, hash));
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.stop()));
  }

  async #run<T>(task: (thread: Thread<PasswordTasks>, deadline: bigint) => Promise<T | undefined>): Promise<T> {
    const thread = this.#threads.reduce((best, other) => (other.load < best.load ? other : best));
    const deadline = process.hrtime.bigint() + MAX_WAIT_NS;
    const result = thread.load < MAX_WAITING_PER_THREAD ? await task(thread, deadline) : undefined;
    if (result !== undefined) return result;
    throw new Refusal(503, 'Too many people are logging in at once. Try again in a moment.', RETRY_SECONDS);
  }
}
