/** The built program, run as a host runs it. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { ARENA, SCRATCH } from './shooter/program.ts';
import { NODE } from './sockets/child.ts';

export const PROGRAM = resolve(ARENA);

/** Nothing else is inherited, so that no variable of the caller's shell changes a result. */
type Variables = Readonly<Record<string, string>>;

export const newFolder = (): string => mkdtempSync(join(SCRATCH, 'folder-'));

/** The milliseconds that Node takes with these arguments. */
export function timeNode(args: readonly string[], variables: Variables = {}, input?: string): number {
  const env = { XDG_STATE_HOME: SCRATCH, ...variables };
  const start = performance.now();
  execFileSync(NODE, args, { cwd: SCRATCH, env, input, stdio: 'pipe', maxBuffer: Infinity });
  return performance.now() - start;
}

/** The times of each job. They take turns, so that a drift of the machine falls on all alike. */
export async function inTurns(rounds: number, jobs: readonly (() => number | Promise<number>)[]): Promise<number[][]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, job] of jobs.entries()) times[at].push(await job());
  }
  return times;
}

export async function whileServing<Result>(variables: Variables, work: (url: string) => Promise<Result>) {
  const env = { ARENA_ADDR: '127.0.0.1:0', ARENA_PPROF_ADDR: 'off', ARENA_DATA_DIR: newFolder(), ...variables };
  const server = spawn(NODE, [PROGRAM, 'serve'], { cwd: SCRATCH, env });
  const ended = once(server, 'close');
  try {
    for await (const line of createInterface(server.stdout)) {
      const { msg, url } = JSON.parse(line);
      if (msg === 'listening') return await work(url);
    }
    throw new Error(`the server did not start: ${server.stderr.read()}`);
  } finally {
    server.stdout.resume();
    server.kill('SIGINT');
    await ended;
  }
}
