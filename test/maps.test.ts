import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder, runArena, startServer, until } from './support/server.ts';
import { play } from './support/socket-player.ts';

const EXAMPLE = readFileSync('examples/maps/crossroads.tmj', 'utf8');
/** Moves a pickup into the block of houses beside it. */
const FAULTY = EXAMPLE.replace('"x": 960, "y": 336', '"x": 700, "y": 336');
const FAULT = 'pickup "north street" (id 23) at (700, 336) is inside a wall.';

function dataFolderWith(map) {
  const folder = newFolder();
  mkdirSync(join(folder, 'maps'));
  writeFileSync(join(folder, 'maps', 'Crossroads.tmj'), map);
  return folder;
}

test("a server plays a host's map, and its bots go for the flags there", async () => {
  const settings = { ARENA_MAP: 'crossroads', ARENA_MODE: 'ctf', ARENA_BOT_LEVEL: 'hard' };
  const { client } = await play(await startServer({ ...settings, ARENA_DATA_DIR: dataFolderWith(EXAMPLE) }));
  expect(client.map).toMatchObject({ name: 'crossroads', width: 1920 });
  await until(() => client.scoreboard.objectives.some(({ state }) => state === 'held'), 60_000);
}, 90_000);

test('a faulty map stops the server with one line that names the file and the object', async () => {
  const folder = dataFolderWith(FAULTY);
  const run = runArena(['serve'], { ARENA_ADDR: '127.0.0.1:0', ARENA_DATA_DIR: folder });
  expect(await run.exited).toBe(1);
  expect(run.stderr).toBe(`arena: ${join(folder, 'maps', 'Crossroads.tmj')}: ${FAULT}\n`);
});

test('`arena map check` describes a good map and fails on a bad one', async () => {
  const run = runArena(['map', 'check', 'good.tmj', 'bad.json'], {}, { 'good.tmj': EXAMPLE, 'bad.json': FAULTY });
  expect(await run.exited).toBe(1);
  expect(run.stdout).toBe('good: 1920 by 1280; walls 12, pickups 2, spawn areas 4, hills 1, zones 3, bases 2\n');
  expect(run.stderr).toBe(`arena: bad.json: ${FAULT}\n`);
});

test("`arena loadtest` plays bots on a map's file, in the modes that it can host", async () => {
  const files = { 'Town.tmj': EXAMPLE, 'bare.tmj': JSON.stringify({ ...JSON.parse(EXAMPLE), layers: [] }) };
  const [town, bare] = Object.keys(files).map((file) =>
    runArena(['loadtest', '--map', file, '--mode', 'ctf', '--bots', '4', '--duration', '1s'], {}, files),
  );
  expect([await town.exited, await bare.exited]).toEqual([0, 1]);
  expect(bare.stderr).toBe('arena: bare lacks the objectives of Capture the Flag\n');
});
