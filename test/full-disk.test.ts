import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { LEAVE_CODE } from '../src/core/room.ts';
import { AutoHero } from '../src/dungeon/index.ts';
import { Caller, linkIn, PASSWORD, UNLIMITED } from './accounts/support.ts';
import { delve } from './support/dungeon.ts';
import { newFolder, runArena, until } from './support/server.ts';
import { canMount, mountSmallDisk } from './support/small-disk.ts';
import { play } from './support/socket-player.ts';

const TOKEN = 'a-token-for-the-metrics';
const SETTINGS = {
  ...UNLIMITED,
  ARENA_ADDR: '127.0.0.1:0',
  ARENA_PPROF_ADDR: 'off',
  ARENA_MAX_BUSY_PERCENT: '100',
  ARENA_MATCH_DURATION: '5s',
  ARENA_METRICS_TOKEN: TOKEN,
};
const SAYS_FULL = /^1 arena: .*disk is full.*$/;

async function serveFrom(disk) {
  const run = disk.run(['serve'], SETTINGS, 'log');
  const [url] = await until(() => /http:\S+(?=\n)/.exec(run.stderr));
  const metrics = async () => (await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${TOKEN}` } })).text();
  return { run, url, shows: (line) => until(async () => (await metrics()).includes(`\n${line}\n`)) };
}

const stateOf = ({ client: { hero, sheet } }) => ({ x: hero.x, y: hero.y, sheet });

/** Plays until the hero stands somewhere else. */
async function wander(delver) {
  const { client } = delver;
  const [auto, { x, y }] = [new AutoHero(client), client.hero];
  await until(() => client.hero.x !== x || client.hero.y !== y || auto.act());
  client.cancel();
  await until(() => !client.busy);
  return stateOf(delver);
}

function accountsIn(backup) {
  const database = new Database(backup, { readonly: true });
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
  const names = database.prepare('select name from accounts order by id').pluck().all();
  database.close();
  return names;
}

test.skipIf(!canMount)(
  'on a full disk play goes on, all are told, and nothing is lost',
  { timeout: 120_000 },
  async () => {
    const [disk, elsewhere] = [await mountSmallDisk(), newFolder()];
    const admin = (...args) => disk.run(['admin', ...args]).outcome;
    const mail = () => readdirSync(disk.pathOf('data/mail')).sort();
    let server = await serveFrom(disk);
    const ann = await new Caller(server).register('Ann', { email: 'ann@example.org' });
    const admission = await ann.ok('dungeon/runs', { seed: 1 });
    const delver = await delve(server, admission);
    await until(() => statSync(disk.pathOf('data/reserve'), { throwIfNoEntry: false })?.size === 8 * 2 ** 20);
    await until(() => existsSync(disk.pathOf('data/mail')) && mail()[0]?.endsWith('.eml'));
    const player = await play(server, { ticket: await ann.ok('join', {}), controls: { moveX: 1 } });
    await until(() => readdirSync(disk.pathOf('data/replays')).length > 0);

    disk.fill();
    const whistle = new Promise((heard) =>
      player.socket.on('message', () => player.client.scoreboard.playing || heard(player.client.scoreboard.recording)),
    );
    const guest = new Caller(server);
    const bob = { username: 'Bob', password: PASSWORD };
    for (const { status, body } of [await guest.call('register', bob), await guest.call('dungeon/runs', {})]) {
      expect([status, body.error]).toEqual([503, expect.stringContaining('disk is full')]);
    }
    await guest.ok('request-password-reset', { email: 'ann@example.org' });
    await wander(delver);
    // Enough for their lines to overflow the log's last block.
    for (let n = 0; n < 20; n++) (await play(server, { name: `guest ${n}` })).socket.close(LEAVE_CODE);
    const match = await whistle;
    player.socket.close(LEAVE_CODE);
    await server.shows('arena_disk_low 1');
    await server.shows('arena_waiting_results 1');
    const running = join(elsewhere, 'running.db');
    expect(await admin('backup', running)).toBe('0');
    const refusals = await Promise.all([admin('backup', join(disk.folder, 'copy.db')), admin('restore', running)]);
    expect(refusals).toEqual([expect.stringMatching(SAYS_FULL), expect.stringMatching(SAYS_FULL)]);
    expect([accountsIn(running), readdirSync(disk.pathOf('')).sort()]).toEqual([['Ann'], ['data', 'filler', 'log']]);

    disk.makeRoom();
    await server.shows('arena_waiting_results 0');
    expect((await ann.ok(`players/${ann.id}/matches`)).matches).toMatchObject([{ replay: `replay?id=${match}` }]);
    await guest.ok('register', bob);
    await until(() => mail()[1]?.endsWith('.eml'));
    const { token } = linkIn(readFileSync(disk.pathOf(`data/mail/${mail()[1]}`), 'utf8'));
    await guest.ok('reset-password', { token, password: 'another one' });
    const recording = disk.pathOf(`data/replays/${match}.arena-replay`);
    await until(() => existsSync(recording));
    writeFileSync(join(elsewhere, 'match'), readFileSync(recording));
    const verifier = runArena(['replay', join(elsewhere, 'match')]);
    expect([await verifier.exited, verifier.stderr]).toEqual([0, '']);
    const log = await until(() => /^.*room again.*?\n/s.exec(readFileSync(disk.pathOf('log'), 'utf8'))?.[0]);
    const lines = log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.filter(({ msg }) => msg === 'player joined')).toHaveLength(22);
    expect(lines.filter(({ msg }) => msg.startsWith('the disk is full'))).toMatchObject([{ level: 'error' }]);

    // The host's first thought is a restart.
    disk.fill();
    const state = await wander(delver);
    server.run.child.kill('SIGTERM');
    expect(await server.run.outcome).toMatch(/^0 /);
    disk.fill();
    expect(await disk.run(['serve'], SETTINGS).outcome).toMatch(SAYS_FULL);
    expect(await disk.run(['serve'], { ...SETTINGS, ARENA_DATA_DIR: join(disk.folder, 'new') }).outcome).toMatch(
      SAYS_FULL,
    );
    expect(await admin('backup', join(elsewhere, 'stopped.db'))).toBe('0');
    expect(accountsIn(join(elsewhere, 'stopped.db'))).toEqual(['Ann', 'Bob']);

    disk.makeRoom();
    server = await serveFrom(disk);
    ann.url = server.url;
    expect(stateOf(await delve(server, await ann.ok(`dungeon/runs/${admission.run.id}/seat`, {})))).toEqual(state);
  },
);
