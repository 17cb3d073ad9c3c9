import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const PROGRAM = resolve(import.meta.dirname, '../../dist/arena.js');

/** A folder with these files, and ways to run `arena names` in it. Arguments are parted by spaces. */
export function namesFolder(files: Record<string, string | Buffer> = {}, variables = {}, program = PROGRAM) {
  const home = mkdtempSync(join(tmpdir(), 'arena-names-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const cwd = join(home, 'work');
  const progress = join(home, 'arena/progress');
  for (const made of [cwd, progress]) mkdirSync(made, { recursive: true });
  const write = (name: string, content: string | Buffer): void => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const read = (name: string): string => readFileSync(join(cwd, name), 'utf8');
  const env = { XDG_STATE_HOME: home, LANG: 'en_GB.UTF-8', ...variables };

  const run = (args: string, input: string | Buffer = '', LANG = env.LANG) =>
    spawnSync(process.execPath, [program, 'names', ...args.split(' ')], {
      cwd,
      input,
      encoding: 'utf8',
      env: { ...env, LANG },
    });
  const json = (args: string, input?: string) =>
    run(args, input)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  /** Runs with an output that nobody reads, as after `| head`, and gives the exit code. */
  const runUnread = async (args: string): Promise<number> => {
    const child = spawn(process.execPath, [program, 'names', ...args.split(' ')], { cwd, env });
    child.stdout.destroy();
    return (await once(child, 'close'))[0];
  };
  const start = (args: string, nodeFlags: string[] = []) => {
    const child = spawn(process.execPath, [...nodeFlags, program, 'names', ...args.split(' ')], {
      cwd,
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let errors = '';
    child.stderr.on('data', (text) => {
      errors += text;
    });
    return { child, ended: once(child, 'close'), errors: () => errors };
  };
  /** Every file in the folder, with its content. */
  const snapshot = (): Record<string, string> =>
    Object.fromEntries(
      readdirSync(cwd, { recursive: true, encoding: 'utf8' })
        .filter((name) => statSync(join(cwd, name)).isFile())
        .map((name) => [name, read(name)]),
    );
  /** The files that hold saved progress. */
  const journals = (): string[] => readdirSync(progress).map((name) => join(progress, name));
  return { cwd, run, runUnread, json, start, read, write, snapshot, journals };
}
