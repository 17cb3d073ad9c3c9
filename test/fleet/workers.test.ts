import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Recording } from '../../src/shooter/replay/recording.ts';
import { PASSWORD, UNLIMITED } from '../accounts/support.ts';
import { delve } from '../support/dungeon.ts';
import { newFolder, runArena, startServer, until } from '../support/server.ts';
import { namesSeenBy, openSocket, play } from '../support/socket-player.ts';
import { placeOf, stranger, times } from './support.ts';

const TWO = { ARENA_WORKERS: '2', ARENA_BOT_FILL: '0' };
const join = (server, wish = {}) => stranger(server).ok('join', wish);
const endingOf = async ({ run }, player) => ({
  closed: await player.closed,
  playing: player.client.scoreboard.playing,
  exited: await run.exited,
});

test('people who come at once share a room, full rooms spread over the workers, and each socket finds its own', async () => {
  const server = await startServer({ ...TWO, ...UNLIMITED, ARENA_MAX_PLAYERS: '4', ARENA_MAX_ROOMS: '3' });
  const tickets = await times(4, (at) => join(server, { name: `p${at}` }));
  const players = await Promise.all(tickets.map((ticket) => play(server, { ticket })));
  await until(() => players.every((player) => namesSeenBy(player).length === 4));

  for (let more = 0; more < 8; more++) tickets.push(await join(server));
  const places = tickets.map(placeOf);
  expect([new Set(places.map(({ room }) => room)).size, new Set(places.map(({ worker }) => worker)).size]).toEqual([
    3, 2,
  ]);
  expect(await stranger(server).status('join', {})).toBe(503);
  for (const { rooms } of await times(4, () => stranger(server).ok('rooms'))) expect(rooms).toHaveLength(3);

  for (let round = 0; round < 3; round++) {
    players[0].socket.terminate();
    players[0] = await play(server, { ticket: tickets[0] });
    expect(namesSeenBy(players[0]).sort()).toEqual(['p0', 'p1', 'p2', 'p3']);
  }
});

test('the limits of an address are those of one server, and not of each worker', async () => {
  const server = await startServer({
    ...TWO,
    ARENA_MAX_PLAYERS: '2',
    ARENA_JOIN_MAX_PER_IP: '7',
    ARENA_JOIN_RATE_BURST: '12',
    ARENA_JOIN_RATE_WINDOW: '1h',
  });
  const answers = [];
  for (let at = 0; at < 13; at++) answers.push(await stranger(server).call(at < 3 ? 'rooms' : 'join', {}));
  expect(answers.map(({ status }) => status)).toEqual([
    200, 200, 429, 200, 200, 200, 200, 200, 429, 429, 429, 429, 429,
  ]);
  expect(answers.map(({ headers }) => headers.has('retry-after')).indexOf(true)).toBe(12);
});

test('invites, dungeons, replays, reports and staff work whichever worker is asked', async () => {
  const data = { ARENA_DATA_DIR: newFolder() };
  const made = runArena(['admin', 'create', 'boss'], data);
  made.child.stdin.end(`${PASSWORD}\n`);
  const server = await startServer({ ...TWO, ...UNLIMITED, ...data, ARENA_MATCH_DURATION: '5s' });

  const ticket = await stranger(server).ok('rooms', { name: 'maker' });
  const invited = await times(4, () => join(server, { invite: ticket.invite }));
  expect(invited.map(({ url }) => url)).toEqual(Array(4).fill(ticket.url));
  const [maker, guest] = [await play(server, { ticket }), await play(server, { ticket: invited[0] })];

  const { run, ticket: first } = await stranger(server).ok('dungeon/runs', {});
  const party = await times(3, () => stranger(server).ok(`dungeon/invites/${run.invite}`, {}));
  expect(party.map(({ ticket }) => ticket.url)).toEqual(Array(3).fill(first.url));
  await delve(server, party[0]);

  const id = await until(() => maker.client.scoreboard.recording);
  const files = await times(4, async () =>
    (await fetch(`${server.url}/api/replays/${id}`, { headers: { Connection: 'close' } })).arrayBuffer(),
  );
  expect(files.map((file) => new Recording(new Uint8Array(file)).damage)).toEqual(Array(4).fill(undefined));

  const report = { seat_token: guest.ticket.token, seat_id: maker.client.id, reason: 'rude' };
  expect(await times(4, () => stranger(server).status('report-seat', report))).toEqual(Array(4).fill(201));
  expect(await made.exited).toBe(0);
  const boss = await stranger(server).logIn('boss');
  const { rooms } = await boss.ok('mod/rooms');
  expect(rooms.map(({ about }) => about.game).sort()).toEqual(['dungeon', 'shooter']);
  await boss.ok('mod/kick', { seat: rooms.flatMap(({ seats }) => seats).find(({ name }) => name === 'maker').seat });
  expect(await maker.closed).toBe('4007 kicked');
});

test('a worker that crashes takes only its own rooms along, and is replaced', async () => {
  const server = await startServer({ ...TWO, ARENA_JOIN_MAX_PER_IP: '2' });
  const lost = await play(server, { ticket: await stranger(server).ok('rooms', { mode: 'hill' }) });
  const spared = await play(server, { ticket: await join(server) });
  const started = () => server.logs().filter(({ msg }) => msg === 'worker started');
  process.kill(started().find(({ worker }) => worker === placeOf(lost.ticket).worker).pid, 'SIGKILL');
  await lost.closed;
  await until(() => started().length === 3);

  const { socket, closed } = await openSocket(server, { path: lost.ticket.url });
  socket.send(lost.ticket.token);
  expect(await closed).toBe('4005 noSeat');
  const again = await play(server, { ticket: await join(server, { invite: lost.ticket.invite }) });
  expect([again.client.scoreboard.mode.id, placeOf(again.ticket).worker]).toEqual(['hill', 2]);
  const { tick } = spared.client;
  await until(() => spared.client.tick > tick + 10);
});

test('with one worker or two, SIGTERM seats nobody more and waits for the whistle', async () => {
  const patient = { ...TWO, ARENA_DRAIN_TIMEOUT: '1m', ARENA_MATCH_DURATION: '5s' };
  await times(2, async (more) => {
    const server = await startServer({ ...patient, ARENA_WORKERS: `${1 + more}` });
    const readiness = async () => (await fetch(`${server.url}/readyz`, { headers: { Connection: 'close' } })).status;
    const joining = () => stranger(server).status('join', {});
    const player = await play(server, { ticket: await join(server) });
    expect(await readiness()).toBe(200);
    server.run.child.kill('SIGTERM');
    for (const status of [readiness, joining]) await until(async () => (await status().catch(() => 0)) === 503);
    expect(await endingOf(server, player)).toEqual({ closed: '1001 shutdown', playing: false, exited: 0 });
  });
});

test('a deadline cuts a match short, and so does Ctrl-C', async () => {
  async function cutShort(timeout, ...signals) {
    const server = await startServer({ ...TWO, ARENA_DRAIN_TIMEOUT: timeout });
    const player = await play(server, { ticket: await join(server) });
    for (const signal of signals) server.run.child.kill(signal);
    expect(await endingOf(server, player)).toEqual({ closed: '1001 shutdown', playing: true, exited: 0 });
  }
  await Promise.all([cutShort('1s', 'SIGTERM'), cutShort('1h', 'SIGTERM', 'SIGINT')]);
});

test('a server with no headroom opens no room, and still fills those that it has', async () => {
  const server = await startServer({ ...UNLIMITED, ARENA_MAX_BUSY_PERCENT: '1', ARENA_BOT_FILL: '64' });
  await play(server);
  const refusal = await until(async () => {
    // Slowly, or the runs that are granted meanwhile would reach their own limit.
    await sleep(500);
    const { status, body } = await stranger(server).call('dungeon/runs', {});
    return status === 503 && body.error;
  });
  expect(refusal).toMatch('no capacity for a new room');
  expect([await stranger(server).status('rooms', {}), await stranger(server).status('join', {})]).toEqual([503, 200]);
});

test.each([
  [{ ARENA_WORKERS: '2', ARENA_MAP: 'moon' }, 'no map "moon"'],
  [{ ARENA_WORKERS: '2', ARENA_DB_DSN: ':memory:' }, 'processes can share'],
  [{ ARENA_REDIS_URL: 'redis://:hunter2@127.0.0.1:1' }, 'ARENA_DB_DRIVER=postgres'],
  [{ ARENA_REDIS_URL: 'redis://:hunter2@127.0.0.1:1', ARENA_DB_DRIVER: 'postgres' }, 'ARENA_AUTH_SECRET'],
])('%j stops start-up with one line', async (settings, cause) => {
  const run = runArena(['serve'], { ARENA_ADDR: '127.0.0.1:0', ...settings });
  expect([await run.exited, run.stderr]).toEqual([1, expect.stringMatching(new RegExp(`^arena: .*${cause}.*\n$`))]);
  expect(run.stderr).not.toContain('hunter2');
});
