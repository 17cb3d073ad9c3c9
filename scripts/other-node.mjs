import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { run } from './run.mjs';

/** What leans on Node's own interfaces, and what pins the engines' results. */
const SUITES = [
  'src/core',
  'src/server',
  'src/shooter/replay',
  'src/autopilot/actions',
  'test/program.test.ts',
  'test/joining.test.ts',
  'test/bad-clients.test.ts',
  'test/fleet/workers.test.ts',
  'test/telemetry/metrics.test.ts',
  'test/telemetry/tracing.test.ts',
  'test/dungeon/rules.test.ts',
  'test/names-library.test.ts',
];
/** The one addon that is tied to a release of Node. */
const ADDON = 'better-sqlite3';

/** Copies the built checkout to `cwd`, for the Node at `node`. Resolves with a function that runs the suites there. */
export async function prepareOtherNode(node, cwd) {
  const tracked = (await run('git', ['ls-files', '-z'])).split('\0').filter(Boolean);
  for (const path of [...tracked, 'dist']) cpSync(path, join(cwd, path), { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  for (const name of readdirSync('node_modules')) {
    const [from, to] = [resolve('node_modules', name), join(cwd, 'node_modules', name)];
    if (name === ADDON) cpSync(from, to, { recursive: true });
    else if (!name.startsWith('.')) symlinkSync(from, to);
  }

  const prefix = dirname(dirname(node));
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  const nodeGyp = join(prefix, 'lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js');
  // Unoptimised, SQLite compiles several times sooner.
  await run(node, [nodeGyp, 'rebuild', '--release'], {
    cwd: join(cwd, 'node_modules', ADDON),
    env: { ...env, npm_config_nodedir: prefix, CFLAGS: '-O0', CXXFLAGS: '-O0' },
  });

  return async () => {
    console.log(`On Node ${(await run(node, ['--version'])).trim()}:`);
    const vitest = spawnSync(node, ['node_modules/vitest/vitest.mjs', 'run', ...SUITES], {
      cwd,
      env,
      stdio: 'inherit',
    });
    if (vitest.status !== 0) throw new Error('the tests failed on the other Node');
  };
}
