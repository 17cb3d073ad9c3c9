import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { PING } from '../src/shooter/wire/input-packet.ts';
import { startServer, until } from './support/server.ts';
import { namesSeenBy, openSocket, play } from './support/socket-player.ts';

const times = (count, action) => Array.from({ length: count }, action);

/** What each does once seated, and how the server ends it. */
const OFFENCES = {
  garbled: [({ socket }) => socket.send(Uint8Array.of(254, 255, 255)), '4000 garbled'],
  text: [({ socket }) => socket.send('{"move":"left"}'), '4000 garbled'],
  empty: [({ socket }) => socket.send(new Uint8Array()), '4000 garbled'],
  oversized: [({ socket }) => socket.send(new Uint8Array(1_000_000)), '1009'],
  unmasked: [({ socket }) => socket.send(PING, { mask: false }), '1002'],
  fragments: [({ socket }) => times(50, () => socket.send(new Uint8Array(), { fin: false })), '1008'],
  flooding: [({ socket }) => times(5000, () => socket.send(PING)), '4001 flooding'],
  pinging: [({ socket }) => times(5000, () => socket.ping()), '4001 flooding'],
  silent: [(player) => Object.assign(player, { mute: true }), '4002 silent'],
};

test('each kind of bad client is dropped with its reason, and a good one notices nothing', async () => {
  const server = await startServer({ ARENA_BOT_FILL: '0' });
  const witness = await play(server, { name: 'witness', controls: { moveX: 1 } });
  const speechless = await openSocket(server);
  const stranger = await openSocket(server);
  stranger.socket.send('not a token');

  const endings = {};
  for (const [name, [offend]] of Object.entries(OFFENCES)) {
    const player = await play(server, { name });
    offend(player);
    endings[name] = await player.closed;
  }
  expect(endings).toEqual(Object.fromEntries(Object.entries(OFFENCES).map(([name, [, ending]]) => [name, ending])));
  expect([await speechless.closed, await stranger.closed]).toEqual(['4002 silent', '4005 noSeat']);

  // Silence may be a bad link, so that seat alone is kept.
  await until(() => namesSeenBy(witness).length === 2);
  expect(namesSeenBy(witness)).toEqual(['witness', 'silent']);
  expect(witness.socket.readyState).toBe(witness.socket.OPEN);
  await until(() => server.logs().some(({ player, cause }) => player === 'silent' && cause));
  const causes = Object.fromEntries(server.logs().map(({ player, cause }) => [player, cause]));
  expect(causes).toMatchObject({ garbled: 'garbled', oversized: 'oversized', flooding: 'flooding', silent: 'silent' });
  expect(server.logs().filter(({ level }) => level === 'error')).toEqual([]);
});

test('a connection that piles up requests is cut, and one that waits for each answer is served', async () => {
  const server = await startServer();
  const socket = connect(server.port, '127.0.0.1').on('error', () => {});
  let answers = '';
  socket.on('data', (bytes) => {
    answers += bytes;
  });
  socket.end('GET /healthz HTTP/1.1\r\nHost: arena.test\r\n\r\n'.repeat(1000));
  await until(() => socket.closed);
  expect(answers.split('HTTP/1.1 ').length).toBeLessThan(200);

  for (let asked = 0; asked < 250; asked++) expect(await (await fetch(`${server.url}/healthz`)).text()).toBe('ok');
});

test('a player who touches nothing loses their seat', async () => {
  const server = await startServer({ ARENA_IDLE_TIMEOUT: '1s' });
  expect(await (await play(server)).closed).toBe('4004 idle');
});
