import { describe, expect, test } from 'vitest';
import { angleOf } from '../src/core/angle.ts';
import { Random } from '../src/core/random.ts';
import { LEAVE_CODE } from '../src/core/room.ts';
import { classic, World } from '../src/shooter/index.ts';
import { units } from '../src/shooter/rules/units.ts';
import { healthOf } from '../src/shooter/wire/pose.ts';
import { startServer, until } from './support/server.ts';
import { namesSeenBy, openSocket, play, requestSeat } from './support/socket-player.ts';

const NO_BOTS = { ARENA_BOT_FILL: '0' };

test('a newcomer is in a match with seven bots, and a friend joins the same one in a bot’s place', async () => {
  const server = await startServer();
  const first = await play(server, { name: '  Zoë ' });
  await until(() => namesSeenBy(first).length === 8);
  const friend = await play(server);
  await until(() => namesSeenBy(friend).length === 8 && namesSeenBy(first).includes('player'));
  expect(namesSeenBy(friend).filter((name) => !name.startsWith('AI-'))).toEqual(['Zoë', 'player']);
  expect(friend.ticket.url).toMatch(/^ws\?node=\w+&worker=0&room=[\w.-]+$/);
  expect(friend.ticket.url).toBe(first.ticket.url);
});

test('a full room opens another, a full server says so, and an empty room closes', async () => {
  const server = await startServer({ ARENA_MAX_PLAYERS: '1', ARENA_MAX_ROOMS: '2' });
  const [first, second] = [await play(server), await play(server)];
  expect(first.ticket.url).not.toBe(second.ticket.url);
  expect(await requestSeat(server)).toMatchObject({ status: 503, error: expect.stringContaining('full') });
  first.socket.close(LEAVE_CODE);
  await until(() => server.logs().some(({ msg }) => msg === 'room closed'));
  expect(namesSeenBy(await play(server, { name: 'third' }))).toContain('third');
});

test('a bad request for a seat is told what is wrong, and a name stays text in the log', async () => {
  const server = await startServer();
  const answers = [];
  const bodies = [{ name: 'x'.repeat(17) }, { name: 'a\nb' }, { name: 'a\u202eb' }, { name: '\u200b' }, { name: 7 }];
  for (const body of [...bodies, { nick: 'a' }, '{', { name: 'x'.repeat(5000) }]) {
    const { status, error } = await requestSeat(server, body);
    answers.push(`${status} ${error}`);
  }
  const causes = ['16 characters', 'control', 'control', 'visible', 'text', 'nick', 'JSON'];
  expect(answers).toEqual(
    [...causes.map((cause) => `^400 .*${cause}`), '^413 '].map((pattern) => expect.stringMatching(pattern)),
  );

  const latin1 = await fetch(`${server.url}/api/join`, {
    method: 'POST',
    body: Buffer.from('{"name":"Zoë"}', 'latin1'),
  });
  expect([latin1.status, await latin1.text()]).toEqual([400, expect.stringContaining('JSON')]);

  for (const name of ['"},{"level":"x', '😀'.repeat(16), '名字']) {
    expect(namesSeenBy(await play(server, { name }))).toContain(name);
    await until(() => server.logs().some(({ player }) => player === name));
  }
});

/** One with which the first two players appear near each other, with no wall between them. */
function seedOfClearShot() {
  for (let seed = 0; ; seed++) {
    const world = new World({ map: classic, seed });
    // As a room seeds its world.
    world.random.restore(new Random(seed, seed).save());
    const first = world.join();
    // The first tick draws the pickups.
    world.step();
    const pair = [first, world.join()];
    if (pair.every(({ y }) => y < units(1300)) && Math.abs(pair[0].x - pair[1].x) < units(1000)) return seed;
  }
}

describe('resume', () => {
  test('keeps the seat and the score after the connection is cut', async () => {
    const field = { ARENA_MAP: 'classic', ARENA_AOI_RADIUS: '0', ARENA_SEED: `${seedOfClearShot()}` };
    const server = await startServer({ ...NO_BOTS, ...field });
    const [hunter, prey] = [await play(server, { name: 'hunter' }), await play(server, { name: 'prey' })];
    await until(() => {
      const [own, target] = hunter.client.world.players.map(({ pose }) => pose);
      if (target)
        Object.assign(hunter.controls, { aim: angleOf(target.x - own.x, target.y - own.y), weapon: 2, fire: true });
      return target && healthOf(target.status) === 0;
    });
    hunter.socket.terminate();
    await until(() => prey.client.scoreboard.members.get(hunter.client.id).away);

    const resumed = await play(server, { ticket: hunter.ticket });
    expect(resumed.client.id).toBe(hunter.client.id);
    expect(resumed.client.scoreboard.standings()[0]).toMatchObject({ name: 'hunter', kills: 1, away: false });
    expect(server.run.stdout).not.toContain(hunter.ticket.token);
  });

  test('takes the seat over from a socket that is still open', async () => {
    const server = await startServer(NO_BOTS);
    const old = await play(server, { name: 'only' });
    const resumed = await play(server, { ticket: old.ticket });
    expect(await old.closed).toBe('4006 replaced');
    const { tick } = resumed.client.world;
    await until(() => resumed.client.world.tick > tick + 10);
    expect([...resumed.client.scoreboard.members.values()]).toMatchObject([{ name: 'only', away: false }]);
  });

  test('is refused after leaving', async () => {
    const server = await startServer(NO_BOTS);
    const player = await play(server);
    player.socket.close(LEAVE_CODE);
    await until(() => server.logs().some(({ cause }) => cause === 'left'));
    const { socket, closed } = await openSocket(server);
    socket.send(player.ticket.token);
    expect(await closed).toBe('4005 noSeat');
  });
});

describe('for seats and for sockets alike', () => {
  /** The answers to a request for each, with each set of headers in turn. 101 is given as 200. */
  async function answersOf(server, headerSets) {
    const [seats, sockets] = [[], []];
    for (const headers of headerSets) {
      seats.push(await requestSeat(server, {}, headers));
      const { status, retryAfter } = await openSocket(server, { headers });
      sockets.push({ status: status === 101 ? 200 : status, retryAfter });
    }
    return [seats, sockets];
  }
  const statusesIn = (answers) => answers.map(({ status }) => status);
  const statusesOf = async (server, headerSets) => (await answersOf(server, headerSets)).map(statusesIn);
  const both = (statuses) => [statuses, statuses];

  test('only our own origin, or none, is let in by default', async () => {
    const server = await startServer({ ARENA_PUBLIC_URL: 'https://arena.test/games/' });
    const origins = [server.url, 'https://arena.test', 'http://other.test', 'http://127.0.0.1:1', 'null'];
    const statuses = await statusesOf(server, [{}, ...origins.map((Origin) => ({ Origin }))]);
    expect(statuses).toEqual(both([200, 200, 200, 403, 403, 403]));
    const open = await startServer({ ARENA_ALLOW_ALL_ORIGIN: 'TRUE' });
    expect(await statusesOf(open, [{ Origin: 'http://other.test' }])).toEqual(both([200]));
  });

  test('loopback too is held to 16 at once and 30 in a burst, whatever header it forges', async () => {
    const server = await startServer({ ARENA_JOIN_RATE_WINDOW: '1h' });
    const forged = Array.from({ length: 31 }, (_, n) => ({ 'X-Forwarded-For': `192.0.2.${n}` }));
    for (const answers of await answersOf(server, forged)) {
      expect(statusesIn(answers)).toEqual([...Array(16).fill(200), ...Array(15).fill(429)]);
      expect(answers.slice(16, 30).filter(({ retryAfter }) => retryAfter)).toEqual([]);
      expect(Number(answers[30].retryAfter)).toBeGreaterThan(100);
    }
  });

  test('a trusted header counts by its last entry, and IPv6 by its /64', async () => {
    const server = await startServer({ ARENA_JOIN_MAX_PER_IP: '1', ARENA_JOIN_RATE_IP_HEADER: 'X-Forwarded-For' });
    const cases = {
      '192.0.2.1': 200,
      '192.0.2.9, 192.0.2.1': 429,
      '::ffff:192.0.2.1': 429,
      '192.0.2.1:4711': 429,
      '192.0.2.1, 192.0.2.2': 200,
      '2001:db8::1': 200,
      '[2001:DB8:0:0:ffff::2]:4711': 429,
      '2001:db8:0:1::1': 200,
    };
    const headerSets = Object.keys(cases).map((value) => ({ 'X-Forwarded-For': value }));
    expect(await statusesOf(server, headerSets)).toEqual(both(Object.values(cases)));
  });
});

test('an address gets its allowance back when its player leaves', async () => {
  const server = await startServer({ ARENA_JOIN_MAX_PER_IP: '1' });
  for (let visit = 1; visit <= 3; visit++) {
    const player = await play(server);
    player.socket.close(LEAVE_CODE);
    await player.closed;
    await until(() => server.logs().filter(({ cause }) => cause === 'left').length === visit);
  }
  expect((await requestSeat(server)).status).toBe(200);
});
