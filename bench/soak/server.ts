import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Journal } from './journal.ts';

const PROGRAM = fileURLToPath(import.meta.resolve('../../dist/arena.js'));
const METRICS_TOKEN = randomUUID();

/** The limits of an address stay on: each person comes from an address of their own. */
const SETTINGS = {
  ARENA_ADDR: '127.0.0.1:0',
  ARENA_PPROF_ADDR: 'off',
  ARENA_METRICS_TOKEN: METRICS_TOKEN,
  ARENA_JOIN_RATE_IP_HEADER: 'X-Forwarded-For',
  ARENA_MAX_BUSY_PERCENT: '100',
  ARENA_MAX_ROOMS: '128',
  ARENA_MAX_PLAYERS: '24',
  ARENA_BOT_FILL: '3',
  ARENA_MATCH_DURATION: '30s',
  ARENA_MAX_DUNGEONS: '1000',
  // Small enough to be used up, so that old recordings are deleted too.
  ARENA_REPLAY_BUDGET_MIB: '16',
};

export interface Sample {
  readonly residentBytes: number;
  /** After a full collection, with the buffers that it holds and without compiled code. */
  readonly heapBytes: number;
  /** Open files and sockets, and whatever keeps the event loop alive. */
  readonly handles: number;
  readonly rooms: number;
  readonly seats: number;
  /** Dungeons in memory, and results that are not yet in the database. */
  readonly unstored: number;
}

/** The built program, in a process of its own. Each error in its log is a fault. */
export class Server {
  readonly url: string;
  readonly #process: ChildProcess;

  static async start(dataFolder: string, journal: Journal): Promise<Server> {
    const child = fork(PROGRAM, ['serve'], {
      execArgv: ['--expose-gc', '--import', import.meta.resolve('./probe.mjs')],
      env: { ...SETTINGS, ARENA_DATA_DIR: dataFolder },
      cwd: dataFolder,
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    child.on('exit', (code, signal) => {
      if (!child.killed) throw new Error(`the server ended by itself (${signal ?? code})`);
    });
    const url = await new Promise<string>((listening) => {
      createInterface(child.stdout as Readable).on('line', (line) => {
        const { level, msg, url } = JSON.parse(line);
        if (msg === 'listening') listening(url);
        if (level === 'error') journal.fault(`the server logged ${line}`);
      });
    });
    return new Server(child, url);
  }

  private constructor(child: ChildProcess, url: string) {
    this.#process = child;
    this.url = url;
  }

  async sample(): Promise<Sample> {
    const answer = await fetch(`${this.url}/metrics`, { headers: { Authorization: `Bearer ${METRICS_TOKEN}` } });
    const metrics = await answer.text();
    const sumOf = (name: string) =>
      [...metrics.matchAll(new RegExp(`^arena_${name}\\b\\S* (\\d+)$`, 'gm'))].reduce((sum, [, n]) => sum + +n, 0);
    this.#process.send('sample');
    const [memory] = await once(this.#process, 'message');
    const unstored = sumOf('dungeon_runs') + sumOf('waiting_results');
    return { ...memory, rooms: sumOf('rooms'), seats: sumOf('seats'), unstored };
  }

  /** With no chance to save anything. */
  async kill(): Promise<void> {
    if (this.#process.kill('SIGKILL')) await once(this.#process, 'exit');
  }
}
