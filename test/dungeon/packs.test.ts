import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { baseContent } from '../../src/dungeon/content/base/index.ts';
import { Caller, UNLIMITED } from '../accounts/support.ts';
import { delve } from '../support/dungeon.ts';
import { newFolder, runArena, startServer } from '../support/server.ts';

const EXAMPLES = resolve('examples/packs');

async function dungeon(args, files) {
  const run = runArena(['dungeon', ...args], {}, files);
  const code = await run.exited;
  return { code, stdout: run.stdout, stderr: run.stderr };
}

test("with no file, check counts the game's own content", async () => {
  const { monsters, items, skills } = baseContent();
  const counts = { monsters: monsters.rows.length, items: items.rows.length, skills: skills.rows.length };
  expect(JSON.parse((await dungeon(['check', '--json'])).stdout)).toMatchObject(counts);
});

test('the example pack is sound, counts once however often it is named, and changes the runs', async () => {
  expect(await dungeon(['check', EXAMPLES, `${EXAMPLES}/items.csv`])).toEqual({
    code: 0,
    stdout: 'No mistakes. This adds 3 monsters, 4 items, 1 skill.\n',
    stderr: '',
  });
  const simulate = (...args) => dungeon(['simulate', '--runs', '1', '--json', ...args]);
  const [ours, theirs] = await Promise.all([simulate(), simulate('--pack', EXAMPLES)]);
  expect(JSON.parse(theirs.stdout).checksum).not.toBe(JSON.parse(ours.stdout).checksum);
});

test('the mistakes of every file in a folder are listed, and litter is passed over', async () => {
  const files = {
    'a.csv': '\uFEFFname;hp;attack\r\n\r\nzz;many;1\r\n',
    'a.xlsx': 'PK',
    '~$a.csv': '\0',
    'b.csv': Buffer.from('name,attack\nÉpée,2\n', 'latin1'),
    'c.csv': Buffer.from('\uFEFFname,attack\n', 'utf16le'),
    'd.ods': 'PK',
  };
  const { code, stdout, stderr } = await dungeon(['check', '.', 'lost.json', '--json'], files);
  expect(code).toBe(1);
  expect(stderr.trimEnd().split('\n')).toEqual([
    "arena: the dungeon's packs have 5 mistakes:",
    'a.csv, row 3, column B (hp): "many" is not a whole number from 1 to 1000000.',
    expect.stringMatching(/^b\.csv: This is not UTF-8 text, from line 2\..*"CSV UTF-8"/),
    expect.stringMatching(/^c\.csv: This is not UTF-8 text/),
    expect.stringMatching(/^d\.ods: Arena reads CSV/),
    'lost.json: There is no such file or folder.',
  ]);
  expect(JSON.parse(stdout).mistakes[0]).toMatchObject({ file: 'a.csv', row: 3, column: 'B', heading: 'hp' });
});

test('a server plays with its packs, keeps a run while they are away, and does not start on a mistake', async () => {
  const settings = { ...UNLIMITED, ARENA_DATA_DIR: newFolder() };
  const withPacks = { ...settings, ARENA_DUNGEON_PACKS: `${EXAMPLES},classes.csv` };
  const files = { 'classes.csv': 'name,hp,attack,defence,growth,carries\ncook,30,3,0,5 1 0,iron ladle' };
  let server = await startServer(withPacks, files);
  const ann = new Caller(server, { cookies: true });
  const restart = async (...args) => {
    server.run.child.kill('SIGTERM');
    await server.run.exited;
    server = await startServer(...args);
    ann.url = server.url;
  };
  const seat = `dungeon/runs/${(await ann.ok('dungeon/runs', { class: 'cook' })).run.id}/seat`;

  await restart(settings);
  expect(await ann.call(seat, {})).toMatchObject({ status: 409, body: { error: expect.stringMatching(/not here/) } });
  await restart(withPacks, files);
  expect((await delve(server, await ann.ok(seat, {}))).client.inventory).toMatchObject([{ name: 'iron ladle' }]);

  const broken = runArena(
    ['serve'],
    { ARENA_ADDR: '127.0.0.1:0', ARENA_DUNGEON_PACKS: 'a.csv' },
    { 'a.csv': 'name,hp\nzz,1' },
  );
  expect(await broken.exited).toBe(1);
  expect(broken.stderr).toContain('a.csv, row 1: A sheet of monsters needs a column "attack".');
});
