import { type ChildProcess, fork, type Serializable } from 'node:child_process';
import { once } from 'node:events';

/** The Node that every server and every client runs on. */
export const NODE = process.env.BENCH_NODE || process.execPath;

const ANSWER_TIMEOUT_MS = 120_000;
const EXIT_GRACE_MS = 5000;
const KEPT_ERROR_CHARACTERS = 2000;

export interface Program {
  readonly script: string;
  readonly args?: readonly string[];
  readonly nodeFlags?: readonly string[];
  /** Nothing else is inherited, so that no variable of the caller's shell changes a result. */
  readonly variables?: Readonly<Record<string, string>>;
}

/** A process that answers each message with one message, and exits when its channel closes. */
export class Child {
  readonly #ending = new AbortController();
  /** Aborted when the process ends or stops answering. The reason holds the last of its standard error. */
  readonly ended = this.#ending.signal;
  readonly #name: string;
  readonly #process: ChildProcess;

  constructor(name: string, { script, args = [], nodeFlags = [], variables }: Program) {
    this.#name = name;
    this.#process = fork(script, args, {
      execPath: NODE,
      execArgv: [...nodeFlags],
      env: { NODE_ENV: 'production', ...variables },
      // Away from the repository's root, where a host's .env may lie.
      cwd: import.meta.dirname,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let errors = '';
    this.#process.stderr?.on('data', (text) => {
      errors = `${errors}${text}`.slice(-KEPT_ERROR_CHARACTERS);
    });
    this.#process.on('error', ({ message }) => {
      errors += message;
    });
    this.#process.on('close', (code, signal) => {
      this.#ending.abort(new Error(`${name} ended early (${signal ?? code}): ${errors.trim()}`));
    });
  }

  async ask<Answer>(question: Serializable): Promise<Answer> {
    const silence = () => this.#ending.abort(new Error(`${this.#name} did not answer`));
    const deadline = setTimeout(silence, ANSWER_TIMEOUT_MS);
    try {
      this.#process.send(question);
      const [answer] = await once(this.#process, 'message', { signal: this.ended });
      return answer;
    } catch (error) {
      throw this.ended.reason ?? error;
    } finally {
      clearTimeout(deadline);
    }
  }

  /** Lets it exit by itself first, since a profile is written only then. */
  async end(): Promise<void> {
    const child = this.#process;
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    const deadline = setTimeout(() => child.kill('SIGKILL'), EXIT_GRACE_MS);
    if (child.connected) child.disconnect();
    await once(child, 'exit');
    clearTimeout(deadline);
  }
}
