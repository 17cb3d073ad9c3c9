import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { beginLogin, MAX_LOGINS } from '../../src/server/accounts/logins.ts';
import { Passwords } from '../../src/server/accounts/passwords.ts';
import { setEmail } from '../../src/server/accounts/records.ts';
import { logAction, THE_SERVER } from '../../src/server/moderation/actions.ts';
import { entryOf } from '../../src/server/stats/entry.ts';
import { MAX_WAITING } from '../../src/server/store/sqlite.ts';
import { newFolder, until } from '../support/server.ts';
import { play } from '../support/socket-player.ts';
import { host, matchOf, PASSWORD, part, skipAhead, startMailbox } from './support.ts';

const newSettings = () => ({ ARENA_DATA_DIR: newFolder() });

export function safeguardTests(newDatabase) {
  test.for([
    ['change-password', { new_password: 'the late one' }],
    ['change-email', { email: 'late@example.org' }],
    ['delete-account', {}],
  ])('%s is refused if the password changed while it waited', async ([path, more]) => {
    const server = await host(await newDatabase());
    const alice = await server.user('Alice');
    const verify = vi.spyOn(Passwords.prototype, 'verify').mockImplementationOnce(async () => {
      await alice.ok('change-password', { password: PASSWORD, new_password: 'another one' });
      return true;
    });
    const status = await alice.status(path, { password: PASSWORD, ...more }).finally(() => verify.mockRestore());
    expect(status).toBe(401);
    await alice.logIn('Alice', 'another one');
    expect((await alice.ok('me')).email).toBe('');
  });

  test('a name that could pass for an account or for the named admin cannot be registered', async () => {
    const { user, anyone } = await host({ ...(await newDatabase()), ARENA_ADMIN_USERNAME: 'Boss' });
    await user('William_0');
    const register = (username) => anyone.call('register', { username, password: PASSWORD });
    for (const name of ['WiIIiam_0', 'Wi11iam_O', 'VVilliarn_0', 'B0ss']) {
      expect(await register(name), name).toMatchObject({
        status: 409,
        body: { error: expect.stringContaining('looks too much') },
      });
    }
    expect((await register('william_0')).body.error).toBe('That username is taken.');
    const rivals = await Promise.all(['Olive', '0live', 'OIive'].map(register));
    expect(rivals.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  });

  test('of those who take one email address at once, one gets it and the others are told why not', async () => {
    const { user, store } = await host(await newDatabase());
    const users = await Promise.all(['Ann', 'Bob', 'Cat'].map((name) => user(name)));
    const outcomes = await Promise.allSettled(
      users.map(({ id }) =>
        store.transaction().execute(async (trx) => {
          await setEmail(trx, id, 'one@example.org');
          // Long enough for the others to have looked, where they can run meanwhile.
          await sleep(50);
        }),
      ),
    );
    expect(outcomes.map(({ reason }) => reason?.statusCode ?? reason).sort()).toEqual([409, 409, undefined]);
  });

  test('after a year the staff log, closed reports and ended sanctions go, and what is open stays', async () => {
    const database = await newDatabase();
    const { user, store } = await host(database);
    const [mod, { id }] = [await user('Mod', { role: 'moderator' }), await user('Alice')];
    for (const reason of ['closed', 'open']) await mod.ok('report', { target_id: id, reason });
    await mod.ok('mod/close-report', { report_id: 1 });
    await mod.ok('mod/ban', { account_id: id, reason: 'lifted' });
    await mod.ok('mod/unban', { account_id: id });
    const days = (count) => count * 24 * 3600;
    const lengths = { over: days(1), lately: days(300), 'for good': 0 };
    for (const [reason, duration_seconds] of Object.entries(lengths)) {
      await mod.ok('mod/sanction', { kind: 'mute', account_id: id, reason, duration_seconds });
    }
    await store.transaction().execute(async (trx) => {
      for (let n = 0; n < 600; n++) await logAction(trx, THE_SERVER, 'kick', { name: 'long ago' });
    });
    skipAhead(days(370));
    await logAction(store, THE_SERVER, 'kick', { name: 'today' });

    await host(database);
    const all = async (table, column) =>
      (await store.selectFrom(table).select(column).execute()).map((row) => row[column]).sort();
    await until(async () => (await all('staff_log', 'id')).length === 1);
    expect(await all('staff_log', 'target_name')).toEqual(['today']);
    expect(await all('reports', 'reason')).toEqual(['open']);
    expect(await all('sanctions', 'reason')).toEqual(['for good', 'lately']);
    expect(await all('logins', 'family')).toEqual([]);
  });

  test('an account keeps only its newest logins', async () => {
    const { user, store } = await host(await newDatabase());
    const alice = await user('Alice');
    skipAhead(5);
    await store.transaction().execute(async (trx) => {
      for (let n = 0; n < MAX_LOGINS; n++) await beginLogin(trx, alice.id, 600);
    });
    expect((await alice.ok('export')).logins).toHaveLength(MAX_LOGINS);
    expect(await alice.status('refresh', { refresh_token: alice.refresh_token })).toBe(401);
  });

  test('an export has what staff did, and deletion keeps only the sanctions in force', async () => {
    const server = await host(await newDatabase());
    const [mod, alice] = [await server.user('Mod', { role: 'moderator' }), await server.user('Alice')];
    const account_id = alice.id;
    await mod.ok('report', { target_id: account_id, reason: 'told by Mod' });
    await mod.ok('mod/ban', { account_id, reason: 'lifted' });
    await mod.ok('mod/unban', { account_id });
    await mod.ok('mod/ban', { account_id, reason: 'over', duration_seconds: 10 });
    await mod.ok('mod/sanction', { kind: 'mute', account_id, reason: 'in force' });
    skipAhead(20);

    const exported = await alice.ok('export');
    expect(exported).toMatchObject({
      account: { browser: expect.any(String) },
      reports_received: [{ status: 'open' }],
    });
    expect(exported.staff_actions_received.map(({ action }) => action).sort()).toEqual(['ban', 'ban', 'mute', 'unban']);
    expect(JSON.stringify(exported)).not.toContain('Mod');
    await alice.ok('delete-account', { password: PASSWORD });
    expect((await mod.ok('mod/sanctions')).sanctions).toMatchObject([{ reason: 'in force' }]);
  });

  test('a ban spares the address of a proxy on this machine, though the moderator did not come through it', async () => {
    const server = await host(await newDatabase());
    const mod = await server.user('Mod', { role: 'moderator', address: '192.0.2.9' });
    for (const address of ['127.0.0.1', '::1']) {
      await server.caller({ address }).ok('join', {});
      const [{ seat, shares_your_address }] = (await mod.ok('mod/rooms')).rooms.flatMap(({ seats }) => seats);
      await mod.ok('mod/sanction', { kind: 'ban', seat, reason: 'rude' });
      expect(shares_your_address).toBe(true);
    }
    expect((await mod.ok('mod/sanctions')).sanctions).toMatchObject([{ by_address: false }, { by_address: false }]);
  });

  test('an open report follows a guest who registers, and outlasts the deletion of that account', async () => {
    const server = await host(await newDatabase());
    const mod = await server.user('Mod', { role: 'moderator' });
    const troll = server.caller({ cookies: true });
    const { token } = await mod.ok('join', {});
    const { client } = await play(server, { ticket: await troll.ok('join', {}) });
    await mod.ok('report-seat', { seat_token: token, seat_id: client.id, reason: 'rude' });
    await troll.register('Troll');
    expect((await mod.ok('mod/reports')).reports).toMatchObject([{ target_id: troll.id }]);
    await troll.ok('delete-account', { password: PASSWORD });
    const { reports } = await mod.ok('mod/reports');
    expect(reports).toMatchObject([{ target_id: 0, target_name: 'a deleted account' }]);
    await mod.ok('mod/sanction', { kind: 'ban', report_id: reports[0].id, reason: 'rude' });
    expect(await troll.status('join', {})).toBe(403);
  });

  test('a seat that has outlasted its account can still be kicked and banned', async () => {
    const server = await host(await newDatabase());
    const [mod, ghost] = [await server.user('Mod', { role: 'moderator' }), await server.user('Ghost')];
    await ghost.ok('join', {});
    await ghost.ok('join', {});
    await server.store.deleteFrom('accounts').where('id', '=', ghost.id).execute();
    const [first, second] = (await mod.ok('mod/rooms')).rooms.flatMap(({ seats }) => seats);
    await mod.ok('mod/kick', { seat: first.seat });
    await mod.ok('mod/sanction', { kind: 'ban', seat: second.seat, reason: 'rude' });
    expect([...server.hub.sessions].length).toBe(0);
  });
}

export function boundTests() {
  test('a match with a great many rejoins is summed up by reading each part a few times', () => {
    let reads = 0;
    const counted = (each) => new Proxy(each, { get: (target, key) => ++reads && target[key] });
    const parts = Array.from({ length: 4000 }, (_, n) =>
      counted(part({ id: n % 2 ? 1 : n + 2, name: 'any' }, { kills: 1, playedSeconds: 0.01, left: true })),
    );
    const { players } = entryOf(matchOf(parts));
    expect(players.find(({ accountId }) => accountId === 1).career.kills).toBe(2000);
    expect(reads).toBeLessThan(100 * parts.length);
  });

  test('a long line for SQLite is refused, and served again once it has gone', async () => {
    const { store, anyone } = await host(newSettings());
    const ask = () => store.selectFrom('accounts').select('id').execute();
    const outcomes = await Promise.allSettled(Array.from({ length: MAX_WAITING + 1 }, ask));
    expect([outcomes[0].status, outcomes.at(-1).reason?.statusCode]).toEqual(['fulfilled', 503]);
    expect(await anyone.status('leaderboard')).toBe(200);
  });

  test('the oldest filed mail makes way for new', async () => {
    const settings = newSettings();
    const folder = join(settings.ARENA_DATA_DIR, 'mail');
    mkdirSync(folder);
    for (let n = 0; n < 1000; n++) writeFileSync(join(folder, `${1000 + n}.eml`), '');
    const server = await host(settings);
    await server.user('Alice', { email: 'alice@example.org' });
    await until(() => server.logs.some((line) => line.includes('written to a file')));
    const names = readdirSync(folder).sort();
    expect([names.length, names[0]]).toEqual([1000, '1001.eml']);
  });

  // Elsewhere, 127.0.0.2 is not part of the loopback.
  test.runIf(process.platform === 'linux')('the SMTP password goes in the clear only on request', async () => {
    const mailbox = await startMailbox({ address: '127.0.0.2' });
    const strict = await host({ ...newSettings(), ...mailbox.settings });
    await strict.user('Alice', { email: 'alice@example.org' });
    await until(() => strict.logs.some((line) => line.includes('STARTTLS')));
    const lax = await host({ ...newSettings(), ARENA_SMTP_URL: `${mailbox.settings.ARENA_SMTP_URL}?requireTLS=false` });
    await lax.user('Bob', { email: 'bob@example.org' });
    expect((await mailbox.next()).to).toBe('bob@example.org');
  });

  test('a GET through an HTTPS proxy keeps the cookie secure, and a malformed address gets the usual error', async () => {
    const server = await host(newSettings());
    const alice = await server.user('Alice', { headers: { 'X-Forwarded-Proto': 'https' } });
    expect((await alice.call('me')).headers.getSetCookie()).toEqual([expect.stringContaining('Secure')]);
    const { status, body } = await alice.call('players/%zz/stats');
    expect([status, body]).toEqual([400, { error: 'The address is malformed.' }]);
  });
}
