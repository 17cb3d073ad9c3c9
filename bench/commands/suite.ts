/** Every command as a whole process: its least job, a usual one, and ten times that. */
import { randomInt } from 'node:crypto';
import { join, resolve } from 'node:path';
import { median, printTable } from '../figures.ts';
import { dataFolderWith, fileOf, monsterSheet, tiledMap } from '../inputs.ts';
import { freshName } from '../names/line-ups.ts';
import { inTurns, newFolder, PROGRAM, timeNode, whileServing } from '../product.ts';

const ROUNDS = 3;
const LOADTEST_MS = 1000;

type Job = () => number | Promise<number>;

interface Command {
  readonly label: string;
  readonly sizes: readonly number[];
  jobOf(size: number): Job | Promise<Job>;
}

function arena(...args: (string | number)[]): () => number {
  return () => timeNode([PROGRAM, ...args.map(String)]);
}

const namesFile = (lines: number): string =>
  fileOf('names.txt', Array.from({ length: lines }, () => `${freshName()}@marsh`).join('\n'));

async function startOfServer(accounts: number): Promise<Job> {
  const ARENA_DATA_DIR = await dataFolderWith(accounts);
  return () => {
    const start = performance.now();
    return whileServing({ ARENA_DATA_DIR }, async (url) => {
      await (await fetch(url)).text();
      return performance.now() - start;
    });
  };
}

async function backup(accounts: number): Promise<Job> {
  const ARENA_DATA_DIR = await dataFolderWith(accounts);
  return () => timeNode([PROGRAM, 'admin', 'backup', join(newFolder(), 'copy.db')], { ARENA_DATA_DIR });
}

function loadtest(bots: number): Job {
  const job = arena('loadtest', '--bots', bots, '--duration', `${LOADTEST_MS}ms`);
  return () => job() - LOADTEST_MS;
}

const COMMANDS: readonly Command[] = [
  { label: '`serve`, to its first page; accounts', sizes: [8, 4000, 40_000], jobOf: startOfServer },
  { label: '`admin backup`; accounts', sizes: [8, 4000, 40_000], jobOf: backup },
  { label: '`loadtest`, beyond its duration; bots', sizes: [1, 20, 200], jobOf: loadtest },
  {
    label: '`replay`; a short match',
    sizes: [1],
    jobOf: () => arena('replay', resolve('test/recordings/format-1-ffa.arena-replay')),
  },
  {
    label: '`map check`; walls',
    sizes: [1, 200, 2000],
    jobOf: (walls) => arena('map', 'check', fileOf('pillars.tmj', tiledMap(walls))),
  },
  {
    label: '`dungeon check`; rows',
    sizes: [1, 200, 2000],
    jobOf: (rows) => arena('dungeon', 'check', fileOf('monsters.csv', monsterSheet(rows))),
  },
  {
    label: '`dungeon simulate`; runs',
    sizes: [1, 3, 30],
    jobOf: (runs) => arena('dungeon', 'simulate', '--runs', runs, '--seed', randomInt(2 ** 24)),
  },
  {
    label: '`names fight`; players',
    sizes: [2, 20, 200],
    jobOf: (players) => arena('names', 'fight', '-f', namesFile(players)),
  },
  {
    label: '`names namer-pf -n 100`; names',
    sizes: [1, 100, 1000],
    jobOf: (lines) => arena('names', 'namer-pf', '-n', 100, '--mode', 'pp', '-f', namesFile(lines)),
  },
  {
    label: '`names to-diy`; names',
    sizes: [1, 1000, 10_000],
    jobOf: (lines) => arena('names', 'to-diy', '-f', namesFile(lines)),
  },
  {
    label: '`names icon b64`; names',
    sizes: [1, 100, 1000],
    jobOf: (count) => arena('names', 'icon', 'b64', ...Array.from({ length: count }, freshName)),
  },
];

export async function run(): Promise<void> {
  const rows = [];
  for (const { label, sizes, jobOf } of COMMANDS) {
    const jobs: Job[] = [() => timeNode(['-e', '0'])];
    for (const size of sizes) jobs.push(await jobOf(size));
    const [empty, ...times] = (await inTurns(ROUNDS, jobs)).map(median);
    const [least, usual = '', tenfold = ''] = times.map((time, at) => `${time.toFixed(0)} (${sizes[at]})`);
    rows.push([label, least, (times[0] / empty).toFixed(1), usual, tenfold]);
  }
  printTable(['Whole command, ms (size)', 'Least', '÷ empty Node', 'Usual', 'Ten times'], rows);
}
