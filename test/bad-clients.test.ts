import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { PING } from '../src/shooter/wire/input-packet.ts';
import { startServer, until } from './support/server.ts';
import { namesSeenBy, openSocket, play } from './support/socket-player.ts';

const times = (count, action) => Array.from({ length: count }, action);

function talkTo({ port }) {
  const talk = { socket: connect(port, '127.0.0.1').on('error', () => {}), heard: '' };
  talk.socket.on('data', (bytes) => {
    talk.heard += bytes;
  });
  return talk;
}

/** Never silent, and never done. */
function dawdle(server, start) {
  const talk = talkTo(server);
  talk.socket.write(start);
  const dripping = setInterval(() => talk.socket.write('1'), 700);
  talk.socket.once('close', () => clearInterval(dripping));
  return talk;
}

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
  const dawdlers = [
    dawdle(server, 'GET / HTTP/1.1\r\nHost: arena.test\r\nX-Slow: '),
    dawdle(server, 'POST /api/login HTTP/1.1\r\nHost: arena.test\r\nContent-Length: 4000\r\n\r\n'),
  ];

  const endings = {};
  for (const [name, [offend]] of Object.entries(OFFENCES)) {
    const player = await play(server, { name });
    offend(player);
    endings[name] = await player.closed;
  }
  expect(endings).toEqual(Object.fromEntries(Object.entries(OFFENCES).map(([name, [, ending]]) => [name, ending])));
  expect([await speechless.closed, await stranger.closed]).toEqual(['4002 silent', '4005 noSeat']);
  await until(() => dawdlers.every(({ socket }) => socket.closed));
  expect(dawdlers.map(({ heard }) => heard.split('\r')[0])).toEqual(times(2, () => 'HTTP/1.1 408 Request Timeout'));

  // Silence may be a bad link, so that seat alone is kept.
  await until(() => namesSeenBy(witness).length === 2);
  expect(namesSeenBy(witness)).toEqual(['witness', 'silent']);
  expect(witness.socket.readyState).toBe(witness.socket.OPEN);
  await until(() => server.logs().some(({ player, cause }) => player === 'silent' && cause));
  const causes = Object.fromEntries(server.logs().map(({ player, cause }) => [player, cause]));
  expect(causes).toMatchObject({ garbled: 'garbled', oversized: 'oversized', flooding: 'flooding', silent: 'silent' });
  expect(server.logs().filter(({ level }) => level === 'error')).toEqual([]);
});

test('an address is held to its connections, and a connection that piles requests up is cut', async () => {
  const server = await startServer();
  const request = (path) => `GET ${path} HTTP/1.1\r\nHost: arena.test\r\n\r\n`;
  const hasty = talkTo(server);
  hasty.socket.write(request('/healthz').repeat(20_000));
  await until(() => hasty.socket.closed);
  expect(hasty.heard.split('HTTP/1.1 ').length).toBeLessThan(10);

  // A game socket is not among the connections.
  await play(server);
  const crowd = [];
  while (crowd.length < 520) {
    const talk = talkTo(server);
    talk.socket.write(request('/healthz'));
    await new Promise((settled) => talk.socket.once('data', settled).once('close', settled));
    crowd.push(talk);
  }
  const served = crowd.filter(({ heard }) => heard.endsWith('ok'));
  // The player's own request may have left one open.
  expect([511, 512]).toContain(served.length);
  for (const { socket } of served) socket.destroy();
  await until(() => fetch(`${server.url}/healthz`).catch(() => false));
  expect(server.logs().filter(({ level }) => level === 'error')).toEqual([]);
});

test('past its allowance an address is refused all but the probes, and others behind the proxy are served', async () => {
  const { url, port } = await startServer({ ARENA_JOIN_RATE_IP_HEADER: 'X-Forwarded-For' });
  const ask = (address, path) => fetch(url + path, { headers: { 'X-Forwarded-For': address } });
  let served = 0;
  const askUntilRefused = async () => {
    const socket = connect(port, '127.0.0.1');
    for (; served < 30_000; served++) {
      socket.write('GET /api/catalogue HTTP/1.1\r\nHost: arena.test\r\nX-Forwarded-For: 10.0.0.1\r\n\r\n');
      const answer = String(await once(socket, 'data'));
      if (answer.startsWith('HTTP/1.1 429')) return socket.destroy() && answer;
    }
  };
  const refusals = await Promise.all(times(50, askUntilRefused));
  expect(served).toBeGreaterThanOrEqual(6000);
  expect(refusals).toEqual(times(50, () => expect.stringMatching(/retry-after: 1\r.*Try again in 1 s/is)));
  expect([(await ask('10.0.0.1', '/healthz')).status, (await ask('10.0.0.2', '/')).status]).toEqual([200, 200]);
});

test('a player who touches nothing loses their seat', async () => {
  const server = await startServer({ ARENA_IDLE_TIMEOUT: '1s' });
  expect(await (await play(server)).closed).toBe('4004 idle');
});
