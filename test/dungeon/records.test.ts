import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { encode } from '../../src/core/codec.ts';
import { MAX_WATCHERS, saveRun } from '../../src/dungeon/index.ts';
import { slay } from '../../src/dungeon/rules/harm.ts';
import { regroup } from '../../src/dungeon/rules/party.ts';
import { command } from '../../src/dungeon/wire/messages.ts';
import { DAY_SECONDS, today } from '../../src/server/dungeon/daily.ts';
import { prune } from '../../src/server/dungeon/pruning.ts';
import { Caller, host, PASSWORD, skipAhead, UNLIMITED } from '../accounts/support.ts';
import { describeOnBothDatabases } from '../support/databases.ts';
import { carryOut, delve, goBelow } from '../support/dungeon.ts';
import { newFolder, startServer, until } from '../support/server.ts';

const [RUNS, DAILY, RECORDS] = ['dungeon/runs', 'dungeon/daily', 'dungeon/records'];
const open = (database = {}) => host({ ARENA_DATA_DIR: newFolder(), ...database });
const guest = (arena) => arena.caller({ cookies: true });
const roomOf = (arena, { run }) => [...arena.hub.rooms].find(({ about }) => about.run === run.id);
const recordsOf = async (caller) => (await caller.ok(RECORDS)).records;
const boardOf = async (caller, query = '') =>
  (await caller.ok(DAILY + query)).leaderboard.map(({ place, name }) => `${place} ${name}`);

/** Tomorrow's noon, so that no test meets a midnight. */
const atNoon = () => skipAhead(1.5 * DAY_SECONDS - ((Date.now() / 1000) % DAY_SECONDS));

const fixTodaysSeed = ({ store }) => store.insertInto('dungeon_days').values({ day: today(), seed: 7 }).execute();

/** The hero slays some monsters of the first floor, falls to another if `dies`, and their player goes away. */
async function play(arena, admission, { kills = 0, dies = true } = {}) {
  const player = await delve(arena, admission);
  await goBelow(player);
  await carryOut(player, (client) => client.wait());
  const { world } = roomOf(arena, admission).game.run;
  const hero = world.heroes.find(({ id }) => id === player.client.heroId);
  const { floor } = hero;
  const [killer, ...others] = [...floor.things.values()].filter(({ side }) => side === 'monsters');
  world.actor = hero;
  for (const victim of others.slice(0, kills)) slay(world, floor, victim, hero);
  Object.assign(killer, { x: hero.x, y: hero.y });
  if (dies) slay(world, floor, hero, killer);
  regroup(world);
  const version = () =>
    arena.store.selectFrom('dungeon_runs').select('state').where('id', '=', admission.run.id).execute();
  const state = saveRun(roomOf(arena, admission).game.run);
  player.socket.close(1000);
  await until(async () => (await version())[0].state === state);
  return { killer: killer.row, victims: others.slice(0, kills).map(({ row }) => row), seed: world.seed };
}

describeOnBothDatabases("the dungeon's records", (newDatabase) => {
  test("a guest's summary and bestiary are written once, go to their account and its export, and are deleted with it", async () => {
    const arena = await open(await newDatabase());
    const ann = guest(arena);
    const started = await ann.ok(RUNS, { seed: 7, class: 'mage', theme: 'gold' });
    const { killer, victims } = await play(arena, started, { kills: 2 });
    const summary = { outcome: 'lost', class: 'mage', theme: 'gold', depth: 1, kills: 2, score: 20, party: [] };
    expect(await recordsOf(ann)).toMatchObject([{ ...summary, bane: `the ${killer.name}` }]);

    // Neither looking at the ending again nor clearing the run away is a second one.
    (await delve(arena, await ann.ok(`${RUNS}/${started.run.id}/seat`, {}))).socket.close(1000);
    await ann.ok(`${RUNS}/${started.run.id}/abandon`, {});
    await play(arena, await ann.ok(RUNS, { seed: 7, theme: 'gold' }), { kills: 1, dies: false });
    const { id } = await ann.register('ann');
    const elsewhere = await guest(arena).logIn('ann');
    expect(await recordsOf(elsewhere)).toMatchObject([summary]);
    expect((await arena.anyone.ok(`players/${id}/dungeon-records`)).records).toMatchObject([summary]);

    const { beasts } = await elsewhere.ok('dungeon/bestiary');
    const known = beasts.flatMap((beast) => beast.known ?? []);
    expect(known.reduce((sum, { slain }) => sum + slain, 0)).toBe(3);
    expect(known).toContainEqual(expect.objectContaining({ name: victims[0].name, hp: victims[0].hp }));
    expect(Object.keys(beasts.at(-1))).toEqual(['look', 'depth']);
    expect(JSON.stringify(await guest(arena).ok('dungeon/bestiary'))).not.toContain('known');

    expect(JSON.stringify(await elsewhere.ok('export'))).toMatch(
      new RegExp(`"class":"mage".*"${victims[0].id}":[1-3]`),
    );
    await elsewhere.ok('delete-account', { password: PASSWORD });
    for (const table of ['dungeon_runs', 'dungeon_records', 'dungeon_bestiary'])
      expect(await arena.store.selectFrom(table).selectAll().execute()).toEqual([]);
  });

  test('one who gives up has a summary too, which names the party until an account is deleted', async () => {
    const arena = await open(await newDatabase());
    const [ann, bob] = [await arena.user('ann', { cookies: true }), guest(arena)];
    const { run } = await ann.ok(RUNS, {});
    await bob.ok(`dungeon/invites/${run.invite}`, { name: 'Bob', class: 'priest' });
    await Promise.all([1, 2].map(() => bob.call(`${RUNS}/${run.id}/abandon`, {})));
    expect(await recordsOf(bob)).toMatchObject([{ outcome: 'abandoned', class: 'priest', party: ['ann'] }]);
    await ann.ok('delete-account', { password: PASSWORD });
    expect(await recordsOf(bob)).toMatchObject([{ party: [''] }]);
  });

  test('the daily dungeon has one seed, one attempt each, and ranks accounts that are not banned', async () => {
    atNoon();
    const arena = await open(await newDatabase());
    await fixTodaysSeed(arena);
    const [ann, bob, cat] = await Promise.all(['ann', 'bob', 'cat'].map((name) => arena.user(name, { cookies: true })));
    const starts = await Promise.all([1, 2, 3].map(() => ann.call(DAILY, {})));
    const started = starts.filter(({ status }) => status === 200).map(({ body }) => body.run);
    expect(new Set(started.map(({ id }) => id)).size).toBe(1);
    expect(started[0]).toMatchObject({ day: today(), invite: '' });
    const { invite } = await arena.store.selectFrom('dungeon_runs').select('invite').executeTakeFirstOrThrow();
    expect(await bob.status(`dungeon/invites/${invite}`, {})).toBe(404);

    const visitor = guest(arena);
    const seeds = [];
    for (const [caller, kills] of [
      [ann, 1],
      [bob, 2],
      [cat, 1],
      [visitor, 3],
    ])
      seeds.push((await play(arena, await caller.ok(DAILY, {}), { kills })).seed);
    expect(seeds).toEqual([7, 7, 7, 7]);
    expect(await boardOf(ann)).toEqual(['1 bob', '2 ann', '2 cat']);
    expect((await cat.ok(DAILY)).attempt).toEqual({ over: true, score: 10, place: 2, ranked: true });
    expect((await visitor.ok(DAILY)).attempt).toEqual({ over: true, score: 30, place: 1, ranked: false });

    // Neither another browser nor another name in the same browser is a second attempt.
    await arena.user('dan');
    const scout = await Object.assign(guest(arena), { jar: new Map(visitor.jar) }).logIn('dan');
    await visitor.register('eve');
    for (const caller of [ann, await guest(arena).logIn('ann'), scout, await guest(arena).logIn('eve')])
      expect(await caller.status(DAILY, {})).toBe(409);
    const boss = await arena.user('boss', { role: 'admin' });
    await boss.ok('mod/ban', { account_id: bob.id, reason: 'cheating' });
    expect(await boardOf(ann)).toEqual(['1 eve', '2 ann', '2 cat']);
    expect(await ann.status(`${DAILY}?day=2030-02-31`)).toBe(400);
  });

  test('a daily run is ranked on its own day if it ends soon after it, and not later', async () => {
    atNoon();
    const arena = await open({ ...(await newDatabase()), ARENA_ACCESS_TTL: '24h' });
    await fixTodaysSeed(arena);
    const [ann, bob] = await Promise.all(['ann', 'bob'].map((name) => arena.user(name, { cookies: true })));
    const day = today();
    const [early, late] = [await ann.ok(DAILY, {}), await bob.ok(DAILY, {})];
    skipAhead(13 * 3600);
    const { seed } = await play(arena, early);
    skipAhead(6 * 3600);
    await play(arena, late, { kills: 2 });
    expect([await boardOf(ann, `?day=${day}`), await boardOf(ann)]).toEqual([['1 ann'], []]);
    expect(await recordsOf(bob)).toMatchObject([{ day, score: 20 }]);
    expect((await play(arena, await ann.ok(DAILY, {}))).seed).not.toBe(seed);
  });

  test("runs that were hardly begun go after a month, and a guest's after their cookie; an account's stay", async () => {
    const arena = await open(await newDatabase());
    const [ann, bob] = [await arena.user('ann', { cookies: true }), guest(arena)];
    const kept = await ann.ok(RUNS, { seed: 7 });
    for (const started of [kept, await bob.ok(RUNS, { seed: 7 })])
      await play(arena, started, { kills: 1, dies: false });
    await ann.ok(RUNS, {});
    const countsAfter = async (days) => {
      skipAhead(days * DAY_SECONDS);
      await prune(arena.store);
      const tables = ['dungeon_runs', 'dungeon_records', 'dungeon_bestiary'];
      const guests = (table) => arena.store.selectFrom(table).selectAll().where('owner', 'like', 'guest:%').execute();
      const runs = await arena.store.selectFrom(tables[0]).select('id').execute();
      return [runs.length, (await guests(tables[1])).length, (await guests(tables[2])).length > 0];
    };
    expect(await countsAfter(29)).toEqual([3, 0, true]);
    expect(await countsAfter(2)).toEqual([2, 0, true]);
    expect(await countsAfter(370)).toEqual([1, 1, true]);
    expect(await countsAfter(401)).toEqual([1, 0, false]);
    expect(await arena.store.selectFrom('dungeon_runs').select('id').execute()).toEqual([{ id: kept.run.id }]);
  });
});

test("a place far down a crowded day's leaderboard is not counted out", async () => {
  atNoon();
  const arena = await open();
  await fixTodaysSeed(arena);
  const ann = await arena.user('ann', { cookies: true });
  await play(arena, await ann.ok(DAILY, {}));
  await sql`
    with recursive each (n) as (select 1 union all select n + 1 from each where n < 1000)
    insert into dungeon_records (run_id, hero_id, owner, account_id, name, outcome, score, ranked_day, ended_at, details)
    select n, 1, 'other', account_id, name, outcome, n, ranked_day, ended_at, details from each, dungeon_records`.execute(
    arena.store,
  );
  const { leaderboard, attempt } = await ann.ok(`${DAILY}?limit=3`);
  expect([leaderboard.map(({ place }) => place), attempt]).toEqual([[1, 2, 3], { over: true, score: 0, ranked: true }]);
});

test('a watcher follows any hero, changes nothing, and leaves with the last player', async () => {
  const arena = await open();
  const [ann, bob, eve] = [guest(arena), guest(arena), guest(arena)];
  const started = await ann.ok(RUNS, { name: 'Ann', seed: 7 });
  const { id, invite, watch } = started.run;
  const first = await delve(arena, started);
  const second = await delve(arena, await bob.ok(`dungeon/invites/${invite}`, { class: 'mage' }));
  const admitted = await eve.ok(`dungeon/watch/${watch}`, {});
  expect(JSON.stringify(admitted)).not.toContain(invite);
  for (const path of [`invites/${watch}`, `runs/${id}/seat`, `watch/${invite}`, `watch/${id}${'0'.repeat(32)}`])
    expect(await eve.status(`dungeon/${path}`, {})).toBe(404);

  const watcher = await delve(arena, admitted);
  const sceneOf = ({ client }) => ({ hero: client.hero, pack: client.inventory, foes: client.foes });
  await carryOut(first, (client) => client.handle(client.inventory[0].id, 'drop'));
  await expect.poll(() => sceneOf(watcher)).toEqual(sceneOf(first));
  watcher.client.follow(second.client.heroId);
  await expect.poll(() => sceneOf(watcher)).toEqual(sceneOf(second));

  const { run } = roomOf(arena, started).game;
  const before = saveRun(run);
  watcher.socket.send(encode(command, { kind: 'linger' }));
  watcher.socket.send(encode(command, { kind: 'act', alarms: 0, action: { kind: 'wait' } }));
  await until(() => watcher.events.some(({ kind }) => kind === 'refused'));
  expect(saveRun(run)).toBe(before);
  second.socket.close(1000);
  await until(() => !watcher.client.party[1].online);

  const crowd = await Promise.all(
    Array.from({ length: MAX_WATCHERS }, () => guest(arena).status(`dungeon/watch/${watch}`, {})),
  );
  expect(crowd.filter((status) => status !== 200)).toEqual([409]);
  first.socket.close(1000);
  expect(await watcher.closed).toBe('4009 deserted');
  expect((await eve.call(`dungeon/watch/${watch}`, {})).body.error).toMatch(/Nobody is playing/);
  expect(arena.hub.rooms.size).toBe(0);
});

test('with several workers, all share the seed, and a daily run is watched only by those who have had theirs', async () => {
  const server = await startServer({ ...UNLIMITED, ARENA_WORKERS: '2', ARENA_DATA_DIR: newFolder() });
  const [ann, bob] = [1, 2].map(() => new Caller(server, { cookies: true, headers: { Connection: 'close' } }));
  const started = await ann.ok(DAILY, {});
  const first = await delve(server, started);
  const watch = `dungeon/watch/${started.run.watch}`;
  expect(await bob.status(watch, {})).toBe(409);
  const own = await bob.ok(DAILY, {});
  const second = await delve(server, own);
  await Promise.all([first, second].map(goBelow));
  if (own.run.day === started.run.day) expect(second.client.scene.terrain).toEqual(first.client.scene.terrain);
  expect(await bob.status(watch, {})).toBe(409);
  await bob.ok(`${RUNS}/${own.run.id}/abandon`, {});
  for (let tries = 0; tries < 3; tries++)
    expect((await delve(server, await bob.ok(watch, {}))).client.hero).toEqual(first.client.hero);
});

test('a run whose pack has gone is refused with the reason, and goes on when the pack is back', async () => {
  const folder = newFolder();
  const pack = join(newFolder(), 'bard.json');
  const bard = { id: 'bard', name: 'bard', hp: 20, attack: 3, defence: 0, growth: { hp: 3, attack: 1, defence: 0 } };
  writeFileSync(pack, JSON.stringify({ classes: [bard] }));
  const withPack = { ARENA_DATA_DIR: folder, ARENA_DUNGEON_PACKS: pack };
  const first = await open(withPack);
  const ann = guest(first);
  expect((await ann.ok('dungeon/classes')).classes.at(-1).id).toBe('bard');
  const { run } = await ann.ok(RUNS, { class: 'bard' });
  await first.close();

  const answers = [];
  for (const settings of [{ ARENA_DATA_DIR: folder }, withPack]) {
    const arena = await open(settings);
    ann.url = arena.url;
    answers.push(await ann.call(`${RUNS}/${run.id}/seat`, {}));
    await arena.close();
  }
  expect(answers).toMatchObject([{ status: 409, body: { error: expect.stringContaining('"bard"') } }, { status: 200 }]);
});
