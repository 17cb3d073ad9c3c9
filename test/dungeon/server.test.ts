import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/server/settings.ts';
import { openStore } from '../../src/server/store/open.ts';
import { Caller, PASSWORD, UNLIMITED } from '../accounts/support.ts';
import { describeOnBothDatabases } from '../support/databases.ts';
import { carryOut, delve } from '../support/dungeon.ts';
import { newFolder, runArena, startServer, until } from '../support/server.ts';

const RUNS = 'dungeon/runs';
const browser = (server) => new Caller(server, { cookies: true });
const stateOf = ({ client }) => ({ at: [client.hero.x, client.hero.y], sheet: client.sheet, pack: client.inventory });
const logged = (server, text) => server.logs().filter(({ msg }) => msg === text).length;
const dropDagger = (client) => client.handle(client.inventory[0].id, 'drop');

/** Goes on in the same browser, with another server. */
function moveTo(server, ...callers) {
  for (const caller of callers) caller.url = server.url;
  return server;
}

describeOnBothDatabases('a dungeon run', (newDatabase) => {
  test('two guests play by invite, and go on after kill -9 and after a clean restart', async () => {
    const settings = { ...UNLIMITED, ...(await newDatabase()) };
    let server = await startServer(settings);
    const [ann, bob] = [browser(server), browser(server)];
    const started = await ann.ok(RUNS, { name: 'Ann', seed: 7 });
    const { id, invite } = started.run;
    let first = await delve(server, started);
    await carryOut(first, (client) => client.explore());
    expect(await bob.ok(`dungeon/invites/${invite}`)).toMatchObject({ heroes: [{ name: 'Ann' }] });
    let second = await delve(server, await bob.ok(`dungeon/invites/${invite}`, { name: 'Bob' }));
    await until(() => first.client.party[1]?.online);
    await carryOut(first, dropDagger);

    await carryOut(second, (client) => client.handle(client.inventory[1].id, 'drop'));
    await carryOut(first, (client) => client.handle(client.inventory[1].id, 'drop'));
    // Nothing but its own timer writes those last actions.
    const store = await openStore(readSettings(settings));
    await until(async () => {
      const { state } = await store.selectFrom('dungeon_runs').select('state').executeTakeFirstOrThrow();
      return JSON.parse(state).heroes[0].items.length === first.client.inventory.length;
    });
    await store.destroy();
    const before = [first, second].map(stateOf);

    server.run.child.kill('SIGKILL');
    await first.closed;
    server = moveTo(await startServer(settings), ann, bob);
    first = await delve(server, await ann.ok(`${RUNS}/${id}/seat`, {}));
    second = await delve(server, await bob.ok(`dungeon/invites/${invite}`, {}));
    expect([first, second].map(stateOf)).toEqual(before);
    expect(first.client.party.map(({ name }) => name)).toEqual(['Ann', 'Bob']);

    await carryOut(first, dropDagger);
    const last = stateOf(first);
    server.run.child.kill('SIGTERM');
    expect(await server.run.exited).toBe(0);
    server = moveTo(await startServer(settings), ann);
    expect(stateOf(await delve(server, await ann.ok(`${RUNS}/${id}/seat`, {})))).toEqual(last);
  });

  test('a server that has lost a run to another cannot write over it', async () => {
    const settings = { ...UNLIMITED, ...(await newDatabase()) };
    const old = await startServer(settings);
    const next = await startServer(settings);
    const ann = browser(old);
    const started = await ann.ok(RUNS, { seed: 7 });
    const seat = `${RUNS}/${started.run.id}/seat`;
    const stale = await delve(old, started);
    const current = await delve(moveTo(next, ann), await ann.ok(seat, {}));
    await carryOut(current, (client) => client.handle(client.inventory[1].id, 'drop'));
    const kept = stateOf(current);
    current.socket.close(1000);
    await until(() => logged(next, 'room closed'));
    await carryOut(stale, dropDagger);
    expect(await stale.closed).toBe('4006 replaced');
    expect(stateOf(await delve(moveTo(old, ann), await ann.ok(seat, {})))).toEqual(kept);
  });

  test("a guest's runs go to their account, into its export, and with it when it is deleted", async () => {
    const server = await startServer({ ...UNLIMITED, ...(await newDatabase()) });
    const [ann, bob] = [browser(server), browser(server)];
    const alone = (await ann.ok(RUNS, { name: 'Annette' })).run;
    const shared = (await ann.ok(RUNS, { name: 'Annette' })).run;
    const friend = await delve(server, await bob.ok(`dungeon/invites/${shared.invite}`, { name: 'Bob' }));
    await ann.register('ann');

    const elsewhere = await browser(server).logIn('ann');
    expect((await elsewhere.ok(RUNS)).runs.map(({ id }) => id).sort()).toEqual([alone.id, shared.id].sort());
    await delve(server, await elsewhere.ok(`${RUNS}/${shared.id}/seat`, {}));
    const exported = JSON.stringify(await elsewhere.ok('export'));
    expect(exported).toContain(alone.id);
    expect(exported).toContain('dagger');
    expect(exported).not.toMatch(/Bob|terrain/);

    await elsewhere.ok('delete-account', { password: PASSWORD });
    await until(() => friend.client.party[0].state === 'left');
    expect(await bob.status(`dungeon/invites/${alone.invite}`)).toBe(404);
    expect((await bob.ok(RUNS)).runs).toMatchObject([{ heroes: [{ name: 'Bob' }] }]);
    const again = await delve(server, await bob.ok(`${RUNS}/${shared.id}/seat`, {}));
    expect(JSON.stringify(again.client.party)).not.toContain('Annette');
  });

  test('a player whose place a newcomer has taken is no longer kept in the run', async () => {
    const server = await startServer({ ...UNLIMITED, ...(await newDatabase()) });
    const [ann, ...friends] = [1, 2, 3, 4, 5].map(() => browser(server));
    const started = await ann.ok(RUNS, { seed: 7 });
    const first = await delve(server, started);
    const invite = `dungeon/invites/${started.run.invite}`;
    for (const friend of friends.slice(1)) await friend.ok(invite, {});
    const road = [...first.client.scene.entities.values()].find(({ offers }) => offers.includes('retire'));
    await carryOut(first, (client) => client.tap(road.x, road.y, { offer: 'retire', target: road }));
    expect((await ann.ok(RUNS)).runs).toHaveLength(1);
    await friends[0].ok(invite, {});
    expect((await ann.ok(RUNS)).runs).toEqual([]);
    for (const friend of friends) expect((await friend.ok(RUNS)).runs[0].heroes).toHaveLength(4);
  });

  test('a run that ends as it is loaded is stored as ended, and long after that it is deleted', async () => {
    const settings = { ...UNLIMITED, ...(await newDatabase()) };
    const first = await startServer(settings);
    const [ann, bob] = [browser(first), browser(first)];
    const { id, invite } = (await ann.ok(RUNS, {})).run;
    await bob.ok(`dungeon/invites/${invite}`, {});
    const unfinished = (await ann.ok(RUNS, {})).run;
    first.run.child.kill('SIGKILL');
    await first.run.exited;
    const store = await openStore(readSettings(settings));
    const stored = () => store.selectFrom('dungeon_runs').selectAll().where('id', '=', id).executeTakeFirst();
    const state = JSON.parse((await stored()).state);
    Object.assign(state.heroes[0], { state: 'fallen', hp: 0 });
    await store
      .updateTable('dungeon_runs')
      .set({ state: JSON.stringify(state) })
      .where('id', '=', id)
      .execute();

    moveTo(await startServer(settings), ann, bob);
    await bob.ok(`${RUNS}/${id}/abandon`, {});
    expect((await ann.ok(`${RUNS}/${id}/seat`, {})).run.outcome).toBeDefined();
    await until(async () => (await stored()).ended);

    await store.updateTable('dungeon_runs').set({ kept_until: 1 }).where('id', '=', id).execute();
    const latest = (await ann.ok(RUNS, {})).run;
    await until(async () => !(await stored()));
    expect((await ann.ok(RUNS)).runs.map((run) => run.id)).toEqual([latest.id, unfinished.id]);
    await store.destroy();
  });
});

test('a dropped connection resumes, a second tab takes the hero over, and strangers and a fifth hero stay out', async () => {
  const server = await startServer(UNLIMITED);
  const ann = browser(server);
  const started = await ann.ok(RUNS, { name: '<b>{A}[a|b]', seed: 7 });
  const { id, invite } = started.run;
  const dropped = await delve(server, started);
  await carryOut(dropped, dropDagger);
  dropped.socket.terminate();
  const resumed = await delve(server, started);
  expect(stateOf(resumed)).toEqual(stateOf(dropped));
  expect(resumed.client.scene.terrain).toEqual(dropped.client.scene.terrain);
  const tab = await delve(server, await ann.ok(`${RUNS}/${id}/seat`, {}));
  expect(await resumed.closed).toBe('4006 replaced');

  const stranger = browser(server);
  expect(await stranger.status(`${RUNS}/${id}/seat`, {})).toBe(404);
  expect(await stranger.status(`${RUNS}/${id}/abandon`, {})).toBe(404);
  expect(await stranger.status(`dungeon/invites/${id}`, {})).toBe(404);
  expect((await stranger.call(RUNS, { seed: -1 })).body.error).toMatch(/A seed is a whole number/);
  expect((await stranger.call(RUNS, { theme: 'easy' })).body.error).toMatch(/normal, gold, items/);
  const joins = await Promise.all([1, 2, 3, 4].map(() => browser(server).call(`dungeon/invites/${invite}`, {})));
  expect(joins.map(({ status }) => status).sort()).toEqual([200, 200, 200, 409]);

  const friend = await delve(server, joins.find(({ status }) => status === 200).body);
  await carryOut(tab, dropDagger);
  await until(() => friend.client.log.some(({ text }) => text === '<b>{A}[a|b] drops the leather jerkin.'));
  friend.socket.send(Buffer.from([255, 255, 255]));
  expect(await friend.closed).toBe('4000 garbled');
  await carryOut(tab, (client) => client.wait());
});

test('dungeons have their own limit, and an idle one is unloaded to make room', async () => {
  const server = await startServer({ ...UNLIMITED, ARENA_MAX_DUNGEONS: '1', ARENA_DUNGEON_IDLE_TIMEOUT: '2s' });
  const [ann, bob] = [browser(server), browser(server)];
  const started = await ann.ok(RUNS, {});
  const [refused, player] = await Promise.all([bob.call(RUNS, {}), delve(server, started)]);
  expect(refused).toMatchObject({ status: 503, body: { error: expect.stringMatching(/Every dungeon/) } });
  expect(await bob.status('join', {})).toBe(200);
  expect(await player.closed).toBe('4004 idle');
  await until(async () => (await bob.status(RUNS, {})) === 200);
});

test('a save that cannot be opened is refused with the reason, left whole, and can be given up', async () => {
  const settings = { ...UNLIMITED, ARENA_DATA_DIR: newFolder() };
  const first = await startServer(settings);
  const ann = browser(first);
  const { id } = (await ann.ok(RUNS, {})).run;
  first.run.child.kill('SIGKILL');
  await first.run.exited;
  const database = new Database(join(settings.ARENA_DATA_DIR, 'arena.db'));
  database.exec(`update dungeon_runs set state = replace(state, '"dagger"', '"ray-gun"')`);
  const stored = () => database.prepare('select state from dungeon_runs').pluck().all();
  const before = stored();

  moveTo(await startServer(settings), ann);
  const refused = await ann.call(`${RUNS}/${id}/seat`, {});
  expect(refused).toMatchObject({ status: 409, body: { error: expect.stringContaining('no item "ray-gun"') } });
  expect(stored()).toEqual(before);
  await ann.ok(`${RUNS}/${id}/abandon`, {});
  expect(stored()).toEqual([]);
  database.close();
});

test('simulate prints its figures, with one checksum for one seed', async () => {
  const simulate = async (...args) => {
    const run = runArena(['dungeon', 'simulate', ...args]);
    return { code: await run.exited, ...run };
  };
  const figures = async (seed) => JSON.parse((await simulate('--runs', '2', '--seed', seed, '--json')).stdout);
  const first = await figures('5');
  expect(first).toMatchObject({
    runs: 2,
    wins: expect.any(Number),
    stuck: 0,
    checksum: expect.stringMatching(/^[\da-f]{16}$/),
  });
  expect(first.actions).toBeGreaterThan(100);
  expect(await figures('5')).toEqual(first);
  expect((await figures('6')).checksum).not.toBe(first.checksum);
  for (const bad of ['--runs=0', '--runs=1.5', '--seed=-1', '--seed=x', '--seed=']) {
    expect(await simulate(bad)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(/from \d to/) });
  }
});

test("the engine page's programs run on the built library", () => {
  const snippets = [...readFileSync('docs/dungeon-engine.md', 'utf8').matchAll(/^```ts\n(.+?)^```/gms)];
  const outputs = snippets.map(([, code]) =>
    String(execFileSync(process.execPath, ['--input-type=module', '-e', code])),
  );
  expect(outputs).toEqual([
    expect.stringMatching(/^(The crown is yours|You fell)/),
    expect.stringMatching(/^(won|lost)\n$/),
  ]);
});
