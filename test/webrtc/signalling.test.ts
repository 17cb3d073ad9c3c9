import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { runArena, startServer, until } from '../support/server.ts';
import { openSocket, play, requestSeat } from '../support/socket-player.ts';
import { udpListener } from './coturn.ts';
import { offerWith } from './offer.ts';

/** Opens `/rtc` for a seat, or for none, and waits for the config. */
async function signal({ url }, seat) {
  const socket = new WebSocket(`${url}/rtc`, seat?.token).on('error', () => {});
  onTestFinished(() => socket.terminate());
  const signals = [];
  socket.on('message', (text) => signals.push(JSON.parse(text)));
  const closed = new Promise((done) => socket.on('close', (code, reason) => done(`${code} ${reason}`.trim())));
  const offer = (sdp = offerWith()) => socket.send(JSON.stringify({ kind: 'offer', sdp }));
  return { socket, closed, offer, config: await until(() => signals[0]), answer: () => until(() => signals[1]) };
}

test('only a seat gets credentials and a peer, one at a time, and a bad signal costs only its sender', async () => {
  const relay = `127.0.0.1:${(await udpListener()).port}`;
  const server = await startServer({
    ARENA_TURN: `TURN:${relay}, turn:${relay}?transport=tcp,`,
    ARENA_TURN_SECRET: 'shh',
    ARENA_TURN_USER: 'fixed',
    ARENA_TURN_PASS: 'never shown',
    ARENA_RTC_PUBLIC_IP: '127.0.0.9',
  });
  for (const seat of [undefined, { token: 'guessed' }]) {
    const stranger = await signal(server, seat);
    stranger.offer();
    expect(stranger.config).toEqual({ kind: 'config', iceServers: [], forceRelay: false });
    expect(await stranger.closed).toBe('4005 noSeat');
  }

  const seat = await requestSeat(server);
  const OFFENCES = [
    [({ socket }) => socket.send('{"kind":'), '4101 unreadable'],
    [({ socket }) => socket.send('{"kind":"answer","sdp":""}'), '4101 unreadable'],
    [({ offer }) => offer('v=0'), '4101 unreadable'],
    [({ offer }) => offer(offerWith().padEnd(64 * 1024)), '1009'],
    [({ socket }) => Array.from({ length: 100 }, () => socket.ping()), '4001 flooding'],
    [() => signal(server, seat), '4006 replaced'],
  ];
  for (const [offend, ending] of OFFENCES) {
    const client = await signal(server, seat);
    await offend(client);
    expect(await client.closed).toBe(ending);
  }
  expect(server.run.stdout).not.toContain('WebRTC process started');

  const client = await signal(server, await requestSeat(server));
  const [{ urls, username }] = client.config.iceServers;
  expect(urls).toEqual([`turn:${relay}`, `turn:${relay}?transport=tcp`]);
  expect(Number.parseInt(username, 10) - Date.now() / 1000).toBeLessThanOrEqual(600);
  client.offer(offerWith().padEnd(60 * 1024));
  const answer = await client.answer();
  expect(answer).toEqual({ kind: 'answer', sdp: expect.stringMatching(/ 127\.0\.0\.9 \d+ typ host/) });
  expect(answer.sdp).not.toMatch(/^[ac]=.*127\.0\.0\.1/m);
});

test("the peer process outlasts a terminal's signals, since it must still tell the players", async () => {
  const server = await startServer();
  const first = await signal(server, await requestSeat(server));
  first.offer();
  await first.answer();
  const { pid } = await until(() => server.logs().find(({ msg }) => msg === 'WebRTC process started'));
  for (const name of ['SIGINT', 'SIGHUP']) process.kill(pid, name);
  const second = await signal(server, await requestSeat(server));
  second.offer();
  await second.answer();
  expect(first.socket.readyState).toBe(WebSocket.OPEN);
});

test("the server answers without its STUN server, and sends nothing to an offer's private candidate", async () => {
  const [stun, neighbour] = [await udpListener(), await udpListener()];
  const server = await startServer({ ARENA_STUN: `stun:127.0.0.1:${stun.port}` });
  const client = await signal(server, await requestSeat(server));
  expect(client.config.iceServers).toEqual([{ urls: [`stun:127.0.0.1:${stun.port}`] }]);
  client.offer(offerWith(...['host', 'relay'].map((type) => `udp 2113937151 127.0.0.1 ${neighbour.port} typ ${type}`)));
  await client.answer();
  // Checks would have begun with the first request to the STUN server, which has been repeated since.
  await until(() => stun.packets.length > 1);
  expect(neighbour.packets).toEqual([]);
});

test('/rtc has the origin check, and shares the limits of /ws for as long as its peer lives', async () => {
  const server = await startServer({
    ARENA_JOIN_MAX_PER_IP: '2',
    ARENA_JOIN_RATE_BURST: '5',
    ARENA_JOIN_RATE_WINDOW: '1h',
  });
  expect(await openSocket(server, { path: 'rtc', headers: { Origin: 'http://other.test' } })).toEqual({ status: 403 });
  await play(server);
  const client = await signal(server, await requestSeat(server));
  client.offer();
  await client.answer();
  client.socket.close(1000);
  await client.closed;
  for (const path of ['ws', 'rtc', 'ws']) expect(await openSocket(server, { path })).toEqual({ status: 429 });
  expect(await openSocket(server, { path: 'rtc' })).toEqual({ status: 429, retryAfter: expect.any(String) });
});

test('a UDP port that is taken fails the peer and is logged', async () => {
  const server = await startServer({ ARENA_RTC_ADDR: `127.0.0.1:${(await udpListener()).port}` });
  const client = await signal(server, await requestSeat(server));
  client.offer();
  expect(await client.closed).toBe('4101 failed');
  expect(await until(() => server.logs().find(({ fault }) => fault))).toMatchObject({ level: 'warn' });
});

test('without node-datachannel an offer is turned down, the log says why, and WebSocket still plays', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'arena-'));
  for (const part of ['package.json', 'dist']) cpSync(part, join(cwd, part), { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  for (const name of readdirSync('node_modules').filter((name) => name !== 'node-datachannel')) {
    symlinkSync(resolve('node_modules', name), join(cwd, 'node_modules', name));
  }
  const env = { ARENA_ADDR: '127.0.0.1:0', ARENA_PPROF_ADDR: 'off' };
  const child = spawn(process.execPath, ['dist/arena.js', 'serve'], { cwd, env });
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(cwd, { recursive: true });
  });
  let log = '';
  child.stdout.on('data', (text) => {
    log += text;
  });
  const server = { url: await until(() => /"url":"(.+?)"/.exec(log)?.[1]) };

  const ticket = await requestSeat(server);
  for (const ending of ['4101 failed', '4101 unavailable']) {
    const client = await signal(server, ticket);
    client.offer();
    expect(await client.closed).toBe(ending);
  }
  await until(() => log.includes('is node-datachannel installed?'));
  expect((await play(server, { ticket })).client.world.self).toBeDefined();
});

test('a relay without a login stops start-up', async () => {
  const run = runArena(['serve'], { ARENA_ADDR: '127.0.0.1:0', ARENA_TURN: 'turn:127.0.0.1' });
  expect(await run.exited).toBe(1);
  expect(run.stderr).toMatch(/^arena: ARENA_TURN needs ARENA_TURN_SECRET/);
});
