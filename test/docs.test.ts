import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer, until } from './support/server.ts';
import { play } from './support/socket-player.ts';

const snippetOf = (page) => ['--input-type=module', '-e', /```[jt]s\n([^`]+)```/.exec(readFileSync(page, 'utf8'))[1]];

test('the world of the architecture page runs on the built library', () => {
  expect(execFileSync(process.execPath, snippetOf('docs/architecture.md'), { encoding: 'utf8' })).toMatch(
    /^[\da-f]{16}\n$/,
  );
});

test('the client of the protocol page joins a server and fires', async () => {
  const server = await startServer({ ARENA_BOT_FILL: '0', ARENA_AOI_RADIUS: '0' });
  const { client } = await play(server);
  const child = spawn(process.execPath, [...snippetOf('docs/protocol.md'), 'script', server.url], { stdio: 'inherit' });
  onTestFinished(() => child.kill());
  const shot = await until(() => [...client.world.projectiles.values()].find(({ shooter }) => shooter));
  expect(shot.shooter.id).toBe(1);
});

test('every link between pages leads to a file', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => join('docs', name)),
  ];
  const targets = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(targets.length).toBeGreaterThan(10);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
