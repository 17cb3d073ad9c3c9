import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { build } from 'tsdown';
import { SCRATCH } from '../shooter/program.ts';
import type { Program } from './child.ts';
import { LOOPBACK } from './port.ts';

const fromRoot = (path: string) => resolve(import.meta.dirname, '../..', path);

export interface Contestant {
  readonly name: string;
  /** Whether its clients can play as bots that chase and aim. */
  readonly canFight?: boolean;
  /** The URL of a module that exports `startClients`. */
  readonly clients: string;
  prepare?(): Promise<void>;
  server(room: { port: number; players: number; seed: number }): Program;
}

export interface ArenaOptions {
  /** `ARENA_*` variables, over the benchmark's own. */
  readonly settings?: Readonly<Record<string, string>>;
  /** Plain JavaScript to run in place of the program, with the same argument and settings. From the root. */
  readonly entry?: string;
}

export function arena({ settings, entry = 'dist/arena.js' }: ArenaOptions = {}): Contestant {
  return {
    name: 'Arena',
    canFight: true,
    clients: import.meta.resolve('./arena-clients.ts'),
    server: ({ port, players, seed }) => ({
      script: fromRoot(entry),
      args: ['serve'],
      variables: {
        ARENA_ADDR: `${LOOPBACK}:${port}`,
        ARENA_DATA_DIR: `${SCRATCH}/${port}`,
        ARENA_MAP: 'classic',
        ARENA_MAX_PLAYERS: String(players),
        ARENA_JOIN_MAX_PER_IP: '0',
        ARENA_JOIN_RATE_BURST: '0',
        ARENA_BOT_FILL: '0',
        ARENA_SEED: String(seed),
        ...settings,
      },
    }),
  };
}

export const colyseus: Contestant = {
  name: 'Colyseus',
  clients: import.meta.resolve('../colyseus/clients.mjs'),
  async prepare() {
    // Standard output is left to the results.
    execFileSync(process.execPath, ['scripts/install.mjs', 'bench/colyseus'], {
      cwd: fromRoot('.'),
      stdio: ['ignore', process.stderr, process.stderr],
    });
    // The room searches with Arena's own index, which the library does not export and a server cannot load as TypeScript.
    await build({
      config: false,
      entry: fromRoot('src/core/point-index.ts'),
      outDir: fromRoot('bench/colyseus/dist'),
      dts: false,
      logLevel: 'error',
    });
  },
  server: ({ port, seed }) => ({
    script: fromRoot('bench/colyseus/server.mjs'),
    args: [LOOPBACK, String(port), String(seed)],
  }),
};

/** Seconds. For the first 16 or so, the compiler's threads add up to half to a game server's time. */
export const GAME_WARMUP = 20;

/** Seconds. It has little code to compile, and no match that must get under way. */
export const FLOOR_WARMUP = 4;

export const floor: Contestant = {
  name: 'Bare ws',
  clients: import.meta.resolve('./floor-clients.ts'),
  server: ({ port }) => ({ script: fromRoot('bench/sockets/floor-server.mjs'), args: [LOOPBACK, String(port)] }),
};
