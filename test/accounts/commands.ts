import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { newFolder, runArena, startServer } from '../support/server.ts';
import { Caller, PASSWORD, UNLIMITED } from './support.ts';

async function admin(settings, args, input = '') {
  const run = runArena(['admin', ...args], settings);
  run.child.stdin.end(input);
  return `${await run.exited} ${run.stderr}`.trim();
}

export function commandTests() {
  test('arena admin makes an admin, backs up and restores while the server runs and writes', async () => {
    const [data, elsewhere] = [newFolder(), newFolder()];
    const settings = { ...UNLIMITED, ARENA_DATA_DIR: data, ARENA_ADMIN_USERNAME: 'Boss' };
    const server = await startServer(settings);
    const canLogIn = async (username) =>
      (await new Caller(server).status('login', { username, password: PASSWORD })) === 200;
    expect(await admin(settings, ['create', 'Boss'], `\ufeff${PASSWORD}\r\n`)).toBe('0');
    const boss = await new Caller(server).logIn('Boss');
    expect((await boss.ok('me')).role).toBe('admin');

    let writing = true;
    const writer = (async () => {
      while (writing) await boss.ok('mod/unban', { account_id: 99 });
    })();
    const file = join(elsewhere, 'copy.db');
    expect(await admin(settings, ['backup', file])).toBe('0');
    const late = await new Caller(server).register('Late');
    expect(await admin(settings, ['restore', file])).toBe('0');
    writing = false;
    await writer;
    expect([await canLogIn('Boss'), await canLogIn('Late')]).toEqual([true, false]);
    expect((await new Caller(server).register('Heir')).id).toBe(late.id);
    expect(await late.status('me')).toBe(401);

    const replaced = join(
      data,
      readdirSync(data).find((name) => name.includes('replaced')),
    );
    for (const path of [file, ...readdirSync(data).map((name) => join(data, name))])
      expect(statSync(path).mode & 0o077, path).toBe(0);
    expect(readdirSync(elsewhere)).toEqual(['copy.db']);

    server.run.child.kill();
    await server.run.exited;
    writeFileSync(join(data, 'arena.db'), 'damaged '.repeat(1000));
    expect(await admin(settings, ['restore', replaced])).toBe('0');
    await new Caller(await startServer(settings)).logIn('Late');
  });

  test('arena admin refuses what would lose or damage data, in one line', async () => {
    const folder = newFolder();
    const settings = { ARENA_DATA_DIR: folder };
    const [live, newer, text] = ['arena.db', 'newer.db', 'notes.txt'].map((name) => join(folder, name));
    expect(await admin(settings, ['create', 'Boss'], PASSWORD)).toBe('0');
    writeFileSync(text, 'my notes');
    new Database(live).exec(`vacuum into '${newer}'`).close();
    new Database(newer).exec("insert into migrations values ('accounts-99')").close();
    const before = [live, newer, text].map((file) => readFileSync(file));

    const outcomes = await Promise.all([
      admin(settings, ['create', 'BOSS'], PASSWORD),
      admin(settings, ['create', 'Other']),
      admin(settings, ['backup', text]),
      admin(settings, ['backup', join(folder, 'missing/copy.db')]),
      admin(settings, ['backup', folder]),
      admin(settings, ['restore', folder]),
      admin(settings, ['restore', text]),
      admin(settings, ['restore', newer]),
      admin({ ...settings, ARENA_DB_DSN: newer }, ['create', 'Other'], PASSWORD),
      admin({ ARENA_DB_DRIVER: 'postgres' }, ['backup', 'x']),
      admin({ ARENA_DB_DSN: 'mysql://root:hunter2@localhost/arena' }, ['create', 'Other'], PASSWORD),
    ]);
    const causes = [
      'taken.*ARENA_ADMIN_USERNAME',
      'no password',
      'already exists',
      'no folder',
      'is a folder',
      'no file',
      'not a database',
      'newer release',
      'newer release',
      'pg_dump',
      'the path of a file',
    ];
    expect(outcomes).toEqual(causes.map((cause) => expect.stringMatching(new RegExp(`^1 arena: .*${cause}.*$`))));
    expect([live, newer, text].map((file, at) => readFileSync(file).equals(before[at]))).toEqual([true, true, true]);
  });
}
