import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MODES } from '../src/shooter/modes/index.ts';
import { startServer, until } from './support/server.ts';
import { play } from './support/socket-player.ts';

function snippetOf(page, index = 0) {
  const snippets = [...readFileSync(page, 'utf8').matchAll(/^```[jt]s\n(.+?)^```/gms)];
  return ['--input-type=module', '-e', snippets[index][1]];
}
const outputOf = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });

test('the modes of the guide are gun game as shipped, and one that works', () => {
  const [, , source] = snippetOf('docs/modes.md');
  const describe = 'console.log(JSON.stringify({ ...gunGame, weapons: [0, 1, 5].map(gunGame.weaponAt) }))';
  const { weaponAt, ...facts } = MODES.gungame;
  expect(JSON.parse(outputOf('--input-type=module', '-e', source + describe))).toEqual({
    ...facts,
    weapons: [0, 1, 5].map(weaponAt),
  });
  expect(outputOf(...snippetOf('docs/modes.md', 1))).toBe('1\n');
});

test('the program of the replays page reads a recording', () => {
  const file = 'test/recordings/format-1-team.arena-replay';
  expect(outputOf(...snippetOf('docs/replays.md'), 'script', file)).toMatch(/^[1-6] [\da-f]{16}\n$/);
});

test('the world of the architecture page runs on the built library', () => {
  expect(outputOf(...snippetOf('docs/architecture.md'))).toMatch(/^[\da-f]{16}\n$/);
});

test('the client of the protocol page joins a server and fires', async () => {
  const server = await startServer({ ARENA_BOT_FILL: '0', ARENA_AOI_RADIUS: '0' });
  const { client } = await play(server);
  const child = spawn(process.execPath, [...snippetOf('docs/protocol.md'), 'script', server.url], { stdio: 'inherit' });
  onTestFinished(() => child.kill());
  const shot = await until(() => [...client.world.projectiles.values()].find(({ shooter }) => shooter));
  expect(shot.shooter.id).toBe(1);
});

test('every link between pages leads to a file, and to a heading in it', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => join('docs', name)),
  ];
  const links = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].map(([, file, anchor]) => ({
      file: file ? join(dirname(page), file) : page,
      anchor,
    })),
  );
  const anchorsIn = (file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  expect(links.length).toBeGreaterThan(10);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor))),
  ).toEqual([]);
});
