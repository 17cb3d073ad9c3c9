import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { findProgram } from './programs.ts';
import { newFolder } from './server.ts';

const PROGRAM = fileURLToPath(new URL('../../dist/arena.js', import.meta.url));
const MIB = 64;
const OWN_MOUNTS = ['--user', '--map-root-user', '--mount'];

const [unshare, nsenter] = [findProgram('unshare'), findProgram('nsenter')];
/** Some systems and containers let nobody make a namespace. */
export const canMount = unshare && nsenter && spawnSync(unshare, [...OWN_MOUNTS, 'true']).status === 0;

/** A file system of the test's own, which only the programs that it runs there see at `folder`. */
export async function mountSmallDisk() {
  const folder = newFolder();
  const script = `mount -t tmpfs -o size=${MIB}m tmpfs "$0" && echo mounted && exec cat`;
  const holder = spawn(unshare, [...OWN_MOUNTS, 'sh', '-c', script, folder], { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, 'data');
  /** Where the test itself finds a file of that disk. */
  const pathOf = (name) => join(`/proc/${holder.pid}/root`, folder, name);

  return {
    folder,
    pathOf,
    fill: () => expect(() => appendFileSync(pathOf('filler'), Buffer.alloc(MIB * 2 ** 20))).toThrow('ENOSPC'),
    makeRoom: () => rmSync(pathOf('filler')),
    /** The built program, with its data on this disk, and its standard output too if `log` names a file. */
    run(args, settings = {}, log = undefined) {
      const entering = ['--target', holder.pid, '--user', '--mount', '--preserve-credentials'];
      const child = spawn(nsenter, [...entering, process.execPath, PROGRAM, ...args], {
        env: { ARENA_DATA_DIR: join(folder, 'data'), ...settings },
        stdio: ['ignore', log ? openSync(pathOf(log), 'a') : 'ignore', 'pipe'],
      });
      const run = { child, stderr: '' };
      child.stderr.on('data', (text) => {
        run.stderr += text;
      });
      onTestFinished(() => void child.kill('SIGKILL'));
      return Object.assign(run, { outcome: once(child, 'close').then(([code]) => `${code} ${run.stderr}`.trim()) });
    },
  };
}
