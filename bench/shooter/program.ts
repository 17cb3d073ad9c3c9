import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'tsdown';
import type { Report } from '../../src/cli/loadtest/tally.ts';
import { NODE } from '../sockets/child.ts';

export const ARENA = 'dist/arena.js';

/** For what a measured program writes. It is removed when the benchmark ends. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'arena-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Builds a script of this folder, so that it is timed as the product is: bundled, and without a loader. */
export async function bundled(name: string): Promise<string> {
  const outDir = `bench/shooter/dist/${name}`;
  await build({ config: false, entry: `bench/shooter/${name}.ts`, outDir, dts: false, logLevel: 'error' });
  return `${outDir}/${name}.mjs`;
}

export async function jsonFrom<Output>(...args: string[]): Promise<Output> {
  return JSON.parse((await promisify(execFile)(NODE, args)).stdout);
}

export function loadtest(
  program: string,
  bots: number,
  seconds: number,
  ...flags: string[]
): Promise<Required<Report>> {
  return jsonFrom(program, 'loadtest', '--json', `--bots=${bots}`, '--warmup=7s', `--duration=${seconds}s`, ...flags);
}
