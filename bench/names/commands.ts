import { median, printTable } from '../figures.ts';
import { fileOf } from '../inputs.ts';
import { inTurns, PROGRAM, timeNode } from '../product.ts';
import { freshName, side } from './line-ups.ts';

const race = (rounds: number, ...commands: (readonly string[])[]): Promise<number[][]> =>
  inTurns(
    rounds,
    commands.map((args) => () => timeNode(args)),
  );

const names = (...args: (string | number)[]): string[] => [PROGRAM, 'names', ...args.map(String)];
const team = (size: number): string => side(size).replaceAll('\n', '+');
const winRate = (size: number): string[] => names('bench', 'win-rate', '-r', `${team(size)}\n${team(size)}`);
const ratio = (a: number[], b: number[]): string => (median(a) / median(b)).toFixed(2);

export async function printShortJobs(): Promise<void> {
  const counts = [1, 1000, 10_000, 100_000];
  const jobs = { '1v1': winRate(1), '2v2': winRate(2), Score: names('namer-pf', '-r', freshName(), '--mode', 'pp') };
  const rows = [];
  for (const [name, job] of Object.entries(jobs)) {
    const times = await race(3, ...counts.map((count) => [...job, '-t', '1', '-n', String(count)]));
    rows.push([name, ...times.map((time) => median(time).toFixed(0))]);
  }
  printTable(['Whole command on one thread, ms', ...counts.map((count) => `-n ${count}`)], rows);
}

export async function printThreads(): Promise<void> {
  const list = (lines: number, size = 1): string =>
    fileOf('names.txt', Array.from({ length: lines }, () => team(size)).join('\n'));
  const pairs = ['-l', list(8, 2), '-p', list(10), '--teammate-list', list(10), '--head', 3];
  const jobs: [string, number, string[]][] = [
    ['`bench win-rate`, 1v1', 2_000_000, [...winRate(1), '-n', '2000000']],
    ['`namer-pf`, 15 names', 600_000, names('namer-pf', '-f', list(15))],
    [
      '`bench batch-rate`, 100 × 20',
      2_000_000,
      names('bench', 'batch-rate', '-p', list(100), '-l', list(20), '-n', 1000),
    ],
    ['`bench pair`, 10 × 10 × 8', 800_000, names('bench', 'pair', ...pairs, '-n', 1000)],
  ];
  const rows = [];
  for (const [name, fights, job] of jobs) {
    const [one, two] = await race(1, [...job, '-t', '1'], [...job, '-t', '2']);
    rows.push([name, ...[one, two].map((time) => ((median(time) * 1000) / fights).toFixed(1)), ratio(one, two)]);
  }
  printTable(['Whole command, µs a fight', 'One thread', 'Two threads', 'Gain'], rows);
}
