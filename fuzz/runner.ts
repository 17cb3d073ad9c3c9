import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Answer, Order } from './child.ts';
import type { TargetName } from './targets.ts';

const HEAP_MIB = 512;
/** By the wall clock, so it is far above the child's own limit on CPU time. */
const HANG_SECONDS = 45;

export interface Finding {
  readonly number: number;
  readonly fault: string;
  readonly changes: readonly string[];
  /** How many inputs failed in the same way. */
  count: number;
}

export interface Result {
  readonly inputs: number;
  readonly accepted: number;
  readonly findings: readonly Finding[];
}

/** Has a child process try inputs, and starts another whenever one dies. */
export class Runner {
  #child: ChildProcess | undefined;
  #lastWords = '';

  /** An input follows from its target and its number. */
  async run(target: TargetName, from: number, goesOn: (inputs: number) => boolean): Promise<Result> {
    const findings = new Map<string, Finding>();
    let [inputs, accepted] = [0, 0];
    for (; goesOn(inputs); inputs++) {
      const number = from + inputs;
      const answer = await this.#ask({ target, number });
      if (answer.accepted) accepted++;
      if (!answer.fault) continue;
      const kind = /\n +at .*/.exec(answer.fault)?.[0] ?? answer.fault.split('\n')[0];
      const known = findings.get(kind);
      if (known) known.count++;
      else {
        const { changes } = this.#child ? answer : await this.#ask({ target, number, dry: true });
        findings.set(kind, { number, fault: answer.fault, changes, count: 1 });
      }
    }
    return { inputs, accepted, findings: [...findings.values()] };
  }

  close(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }

  async #ask(order: Order): Promise<Answer> {
    const child = this.#child ?? (await this.#start());
    this.#lastWords = '';
    child.send(order);
    return new Promise((resolve) => {
      const settle = (answer: Answer) => {
        clearTimeout(timer);
        child.off('message', settle).off('close', died);
        resolve(answer);
      };
      const fail = (fault: string) => {
        this.close();
        settle({ fault, changes: [] });
      };
      const died = () => fail(`the process died\n${this.#lastWords}`);
      const timer = setTimeout(() => fail(`no answer in ${HANG_SECONDS} s`), HANG_SECONDS * 1000);
      child.on('message', settle).on('close', died);
    });
  }

  async #start(): Promise<ChildProcess> {
    const child = fork(new URL('child.ts', import.meta.url), {
      execArgv: ['--import=tsx', `--max-old-space-size=${HEAP_MIB}`],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    child.stderr?.on('data', (text) => {
      this.#lastWords = `${this.#lastWords}${text}`.slice(0, 2000);
    });
    const [ready] = await Promise.race([once(child, 'message'), once(child, 'close')]);
    if (typeof ready !== 'object' || !ready) throw new Error(`The child did not start:\n${this.#lastWords}`);
    this.#child = child;
    return child;
  }
}
