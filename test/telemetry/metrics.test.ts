import { once } from 'node:events';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { BitWriter } from '../../src/core/bits.ts';
import { InputPacket } from '../../src/shooter/wire/input-packet.ts';
import { UNLIMITED } from '../accounts/support.ts';
import { stranger } from '../fleet/support.ts';
import { delve } from '../support/dungeon.ts';
import { runArena, startServer, until } from '../support/server.ts';
import { openSocket, play, requestSeat } from '../support/socket-player.ts';
import { askPublicly, MEASURED, privateUrlOf, scrape, scrapeUntil } from './support.ts';

const isCount = (series) => /_(total|bucket|count|sum)\b/.test(series);
const fallen = (before, after) => Object.keys(before).filter((key) => isCount(key) && !(after[key] >= before[key]));

test('gauges are totals over the rooms, bytes are those that players get, and no count falls as rooms close', async () => {
  const server = await startServer({ ...MEASURED, ...UNLIMITED, ARENA_BOT_FILL: '3' });
  const players = [await play(server), await play(server, { ticket: await requestSeat(server, { mode: 'ctf' }) })];
  const hero = await delve(server, await stranger(server).ok('dungeon/runs', { name: 'Ada' }));
  const busy = await scrapeUntil(
    server,
    (now) => now.arena_connected_players === 6 && now.arena_client_latency_seconds_count > 9,
  );
  expect(busy).toMatchObject({
    arena_active_bots: 4,
    'arena_rooms{game="shooter"}': 2,
    'arena_rooms{game="dungeon"}': 1,
    'arena_seats{game="shooter"}': 2,
    'arena_seats{game="dungeon"}': 1,
    arena_waiting_results: 0,
  });
  const boundsOf = (name) =>
    Object.keys(busy)
      .flatMap((key) => key.match(`^${name}_bucket.le="(.+)"`)?.[1] ?? [])
      .join(' ');
  expect(boundsOf('arena_tick_duration_seconds')).toBe('0.0005 0.001 0.002 0.004 0.008 0.015 0.02 0.03 0.05 0.1 +Inf');
  expect(boundsOf('arena_entities_per_snapshot')).toBe('1 2 4 8 16 32 48 64 96 128 192 255 +Inf');
  expect(busy.arena_entities_per_snapshot_sum).toBeGreaterThan(0);

  for (const { socket } of [...players, hero]) socket.close(1000);
  const idle = await scrapeUntil(
    server,
    (now) => now['arena_rooms{game="shooter"}'] + now['arena_rooms{game="dungeon"}'] === 0,
  );
  expect([idle.arena_connected_players, idle.arena_active_bots, fallen(busy, idle)]).toEqual([0, 0, []]);

  const ticket = await requestSeat(server);
  const { socket, closed } = await openSocket(server, { path: ticket.url });
  const sizes = [];
  socket.on('message', (bytes) => sizes.push(bytes.length)).send(ticket.token);
  await until(() => sizes.length > 5);
  // It is dropped for this, after all that was sent before.
  socket.send(Buffer.alloc(500, 255));
  await closed;
  const last = await scrape(server);
  const frames = sizes.slice(1);
  expect(last.arena_entities_per_snapshot_count - idle.arena_entities_per_snapshot_count).toBe(frames.length);
  expect(last.arena_snapshot_bytes_total - idle.arena_snapshot_bytes_total).toBe(frames.reduce((a, b) => a + b));
});

test('refused joins and sockets are counted by their limit, and forged inputs by their kind', async () => {
  const limits = { ARENA_JOIN_MAX_PER_IP: '1', ARENA_JOIN_RATE_BURST: '2', ARENA_JOIN_RATE_WINDOW: '1h' };
  const server = await startServer({ ...MEASURED, ...limits });
  const ticket = await requestSeat(server);
  const { socket, closed } = await openSocket(server, { path: ticket.url });
  socket.send(ticket.token);
  await once(socket, 'message');
  for (let more = 0; more < 3; more++) await Promise.all([requestSeat(server), openSocket(server)]);
  const writer = new BitWriter();
  Object.assign(new InputPacket(), { ticksSeen: 100_000 }).write(writer);
  socket.send(writer.buffer.subarray(0, writer.byteLength));
  await closed;
  expect(await scrape(server)).toMatchObject({
    'arena_join_rejected_total{reason="concurrent"}': 2,
    'arena_join_rejected_total{reason="rate"}': 4,
    'arena_anticheat_events_total{kind="rewind_future"}': 1,
    'arena_anticheat_events_total{kind="rewind_stale"}': 0,
  });
});

test('any worker answers for the whole node, each can be profiled, and no count falls when one is replaced', async () => {
  const server = await startServer({
    ...MEASURED,
    ...UNLIMITED,
    ARENA_WORKERS: '2',
    ARENA_MAX_PLAYERS: '1',
    ARENA_MAX_ROOMS: '2',
  });
  await play(server);
  await play(server);
  for (let round = 0; round < 4; round++) {
    expect(await scrape(server)).toMatchObject({ arena_workers: 2, arena_connected_players: 2 });
  }
  const profiles = `${privateUrlOf(server)}/debug/pprof`;
  const cpu = await fetch(`${profiles}/profile?seconds=0.2&worker=1`);
  expect([cpu.headers.get('content-disposition'), (await cpu.json()).samples.length > 0]).toEqual([
    'attachment; filename="arena-1.cpuprofile"',
    true,
  ]);

  const before = await scrape(server);
  process.kill(server.logs().find(({ msg, worker }) => msg === 'worker started' && worker === 1).pid, 'SIGKILL');
  await until(() => server.logs().some(({ msg, worker }) => msg === 'worker started' && worker === 2));
  for (const after of [await scrape(server), await scrape(server)]) {
    expect([after.arena_workers, after.arena_connected_players, fallen(before, after)]).toEqual([2, 1, []]);
  }
  const gone = await fetch(`${profiles}/heap?worker=1`);
  expect([gone.status, await gone.text()]).toEqual([404, 'There is no such worker. There are: 0, 2.\n']);
  server.run.child.kill('SIGTERM');
  expect(await server.run.exited).toBe(0);
});

test('the public port has metrics only for the token, and never profiles', async () => {
  const [open, guarded] = await Promise.all([startServer({ ARENA_PPROF_ADDR: 'OFF' }), startServer(MEASURED)]);
  const answers = [
    askPublicly(open),
    askPublicly(guarded, 'wrong'),
    fetch(`${guarded.url}/metrics`),
    fetch(`${guarded.url}/debug/pprof/heap`),
    askPublicly(guarded),
  ];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([404, 401, 401, 404, 200]);
  expect(open.logs().filter(({ msg }) => msg.startsWith('metrics'))).toEqual([]);
});

test('the private listener serves programs of this machine, and no web page or proxy', async () => {
  const server = await startServer(MEASURED);
  const url = privateUrlOf(server);
  const statusOf = async (path, headers = {}) =>
    (await once(get(url + path, { headers }), 'response'))[0].resume().statusCode;
  expect(await statusOf('/metrics', { Host: 'localhost:1', 'Sec-Fetch-Site': 'none' })).toBe(200);
  const outsiders = [
    { Host: '127.0.0.1.example.org' },
    { 'Sec-Fetch-Site': 'cross-site' },
    { 'X-Forwarded-For': '192.0.2.1' },
  ];
  for (const headers of outsiders) expect(await statusOf('/metrics', headers)).toBe(403);
  for (const seconds of ['0', 'soon', '601'])
    expect(await statusOf(`/debug/pprof/profile?seconds=${seconds}`)).toBe(400);
  expect((await (await fetch(`${url}/debug/pprof/heap?seconds=0.1`)).json()).head.callFrame.functionName).toBe(
    '(root)',
  );

  const abandon = new AbortController();
  const long = () => fetch(`${url}/debug/pprof/profile?seconds=600`, { signal: abandon.signal }).catch(() => {});
  expect((await Promise.race([long(), long()])).status).toBe(409);
  abandon.abort();
  await until(async () => (await statusOf('/debug/pprof/profile?seconds=0.1')) === 200);
});

test('a private port that is taken stops start-up only if the host chose it', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const run = runArena(['serve'], { ARENA_ADDR: '127.0.0.1:0', ARENA_PPROF_ADDR: `127.0.0.1:${taken.address().port}` });
  expect([await run.exited, run.stderr]).toEqual([1, expect.stringMatching(/^arena: .*ARENA_PPROF_ADDR.*\n$/)]);

  const both = [await startServer(), await startServer()];
  expect(both.flatMap(({ logs }) => logs())).toContainEqual(
    expect.objectContaining({ level: 'warn', cause: expect.stringContaining('127.0.0.1:6060') }),
  );
});

test.each([
  ['ARENA_METRICS_TOKEN', 'too-short'],
  ['ARENA_OTEL_ENDPOINT', 'grpc://user:too-short@localhost'],
])('a bad %s is named and not repeated', async (variable, value) => {
  const run = runArena(['serve'], { ARENA_ADDR: '127.0.0.1:0', ARENA_OTEL_ENABLED: 'true', [variable]: value });
  expect([await run.exited, run.stderr]).toEqual([1, expect.stringMatching(`^arena: ${variable} must`)]);
  expect(run.stderr).not.toContain('too-short');
});
