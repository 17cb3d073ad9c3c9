import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DROP_REASONS, LEAVE_CODE } from '../../src/core/room.ts';
import { startEmptyServer } from '../browser/support/browser.ts';
import { Visitor } from '../browser/support/visitor.ts';
import { CHROMIUM_FLAGS, findChromium } from '../support/programs.ts';
import { until } from '../support/server.ts';
import { namesSeenBy, openSocket, play } from '../support/socket-player.ts';
import { freeUdpPort, RELAY_ADDRESS, startCoturn, TURNSERVER, udpListener } from './coturn.ts';

const executablePath = findChromium();
const WEBRTC_FLAGS = [
  '--allow-loopback-in-peer-connection',
  // The address bar's two would cost each new window as much as the page under test.
  '--disable-features=WebRtcHideLocalIpsWithMdns,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
const SECRET = { flags: ['--use-auth-secret', '--static-auth-secret=shh'], env: { ARENA_TURN_SECRET: 'shh' } };
const PAIR = {
  flags: ['--lt-cred-mech', '--user=arena:p@ss/w+rd$&'],
  env: { ARENA_TURN_USER: 'arena', ARENA_TURN_PASS: 'p@ss/w+rd$&' },
};
let browser;

/** A visitor whose peers, sockets and scripts are noted. `prepare` runs in the page before its own scripts. */
async function watchedVisitor(prepare = () => {}) {
  const context = await browser.newContext({ viewport: { width: 480, height: 320 } });
  const page = await context.newPage();
  const visitor = new Visitor(page);
  const sockets = [];
  const requests = [];
  page.on('websocket', (socket) => sockets.push(new URL(socket.url()).pathname));
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      channels = [];
      createDataChannel(...args) {
        window.peer = this;
        this.channels.push(super.createDataChannel(...args));
        return this.channels.at(-1);
      }
    };
  });
  await page.addInitScript(prepare);
  onTestFinished(async () => {
    await context.close();
    expect(visitor.exceptions).toEqual([]);
  });
  return Object.assign(visitor, { sockets, requests });
}

const overRtc = ({ url }) => `${url}/?transport=webrtc`;
const logged = (server, message) => server.logs().filter(({ msg }) => msg === message);
const transportOf = ({ page }) => page.evaluate(() => match.link.transport.value);

/** The two ends of the path in use, and the messages that each channel has brought. */
const pathOf = ({ page }) =>
  page.evaluate(async () => {
    const stats = await peer.getStats();
    const ofType = (wanted) => [...stats.values()].filter(({ type }) => type === wanted);
    const pair = stats.get(ofType('transport')[0].selectedCandidatePairId);
    const received = Object.fromEntries(ofType('data-channel').map((each) => [each.label, each.messagesReceived]));
    return { local: stats.get(pair.localCandidateId), remote: stats.get(pair.remoteCandidateId), received };
  });

/** Passes when the server has moved the player as the keys said, which takes both directions of the link. */
async function walks(visitor, witness) {
  const { id } = await visitor.look();
  const seen = () => witness.client.world.players.find((player) => player.id === id)?.pose;
  const { x, y } = await until(seen);
  // A wall can be in the way of one of the two at most.
  for (const key of ['KeyD', 'KeyS']) await visitor.page.keyboard.down(key);
  await until(() => seen().x > x || seen().y > y);
}

async function serverWithWitness(env = {}) {
  const server = await startEmptyServer({ ARENA_AOI_RADIUS: '0', ...env });
  return { server, witness: await play(server, { name: 'witness' }) };
}

describe.skipIf(!executablePath)('a page that asks for WebRTC', () => {
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: [...CHROMIUM_FLAGS, ...WEBRTC_FLAGS] });
  });
  afterAll(() => browser.close());

  test('plays on the fixed port, outlives the death of the peer process, and leaves at once', async () => {
    const port = await freeUdpPort();
    const { server, witness } = await serverWithWitness({ ARENA_RTC_ADDR: `127.0.0.1:${port}` });
    expect(logged(server, 'WebRTC process started')).toEqual([]);
    const visitor = await watchedVisitor();
    await visitor.join(overRtc(server), 'Direct');
    await walks(visitor, witness);
    const { id } = await visitor.sees(({ inputsMade }) => inputsMade > 60);
    const { remote, received } = await pathOf(visitor);
    expect(remote).toMatchObject({ port, protocol: 'udp' });
    expect(received.state).toBeGreaterThan(received.game);
    const channels = () => peer.channels.map(({ label, ordered, maxRetransmits }) => [label, ordered, maxRetransmits]);
    expect(await visitor.page.evaluate(channels)).toEqual([
      ['game', true, null],
      ['state', false, 0],
    ]);

    process.kill(logged(server, 'WebRTC process started')[0].pid, 'SIGKILL');
    await until(() => logged(server, 'player resumed').length > 0);
    const { tick } = witness.client.world;
    expect((await visitor.sees((look) => look.tick > tick)).id).toBe(id);
    expect(visitor.sockets).toEqual(['/rtc', '/rtc']);
    expect(logged(server, 'player disconnected')).toMatchObject([{ player: 'Direct', cause: 'lost' }]);

    await visitor.page.evaluate(() => match.link.leave());
    await until(() => namesSeenBy(witness).length === 1);
  });

  test('plays on when a third of its datagrams are lost, and is told when the server stops', async () => {
    const { server, witness } = await serverWithWitness();
    const visitor = await watchedVisitor(() => {
      const { send } = RTCDataChannel.prototype;
      let sent = 0;
      RTCDataChannel.prototype.send = function (packet) {
        if (this.label === 'game' || sent++ % 3 > 0) send.call(this, packet);
      };
    });
    await visitor.join(overRtc(server), 'Lossy');
    await walks(visitor, witness);
    server.run.child.kill('SIGTERM');
    expect(await visitor.notice()).toBe(DROP_REASONS.shutdown.text);
    expect(await server.run.exited).toBe(0);
    expect(visitor.sockets).toEqual(['/rtc']);
    expect(server.logs().filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('falls back with a notice when UDP goes unanswered, even if its address may hold only one socket', async () => {
    const wall = await udpListener();
    const server = await startEmptyServer({ ARENA_JOIN_MAX_PER_IP: '1' });
    const visitor = await watchedVisitor(`{
      const { setRemoteDescription } = RTCPeerConnection.prototype;
      RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
        return setRemoteDescription.call(this, { type, sdp: sdp.replace(/\\d+ typ host/g, '${wall.port} typ host') });
      };
    }`);
    await visitor.join(overRtc(server), 'Walled');
    expect(await visitor.page.getByRole('alert').innerText()).toContain('playing over WebSocket');
    expect(await transportOf(visitor)).toBe('websocket');
    expect(wall.packets).not.toEqual([]);
    await visitor.page.getByRole('button', { name: 'Dismiss' }).click();
    expect(await visitor.page.getByRole('alert').count()).toBe(0);
  });

  test('falls back when the browser has no WebRTC, and a page that does not ask loads none of it', async () => {
    const server = await startEmptyServer();
    const visitor = await watchedVisitor(() => delete window.RTCPeerConnection);
    const loaded = () => visitor.requests.some((url) => url.includes('rtc-line'));
    await visitor.join(server.url, 'Plain');
    expect([loaded(), await visitor.page.getByRole('alert').count()]).toEqual([false, 0]);
    await visitor.page.goto(overRtc(server));
    await visitor.page.getByRole('alert').waitFor();
    expect([loaded(), visitor.sockets]).toEqual([true, ['/ws', '/rtc', '/ws']]);
  });

  describe.skipIf(!TURNSERVER)('with coturn', () => {
    async function relayedServer({ flags, env }, more = {}) {
      const turn = await startCoturn(...flags);
      const ice = { ARENA_TURN: `turn:${turn}`, ARENA_STUN: `stun:${turn}`, ARENA_RTC_ADDR: '127.0.0.1:0' };
      return serverWithWitness({ ...ice, ARENA_FORCE_RELAY: 'true', ...env, ...more });
    }

    test.each([
      ['a secret', SECRET],
      ['a fixed login', PAIR],
    ])('goes from relay to relay when forced, with %s', async (_, login) => {
      const { server, witness } = await relayedServer(login);
      const visitor = await watchedVisitor();
      await visitor.join(overRtc(server), 'Relayed');
      await walks(visitor, witness);
      const relay = { candidateType: 'relay', address: RELAY_ADDRESS };
      expect(await pathOf(visitor)).toMatchObject({ local: relay, remote: relay });
    });

    test('reaches the shared port through the relay when it has no other way', async () => {
      const { server, witness } = await relayedServer(SECRET, { ARENA_FORCE_RELAY: 'false' });
      const visitor = await watchedVisitor(() => {
        window.RTCPeerConnection = class extends RTCPeerConnection {
          constructor(config) {
            super({ ...config, iceTransportPolicy: 'relay' });
          }
        };
      });
      await visitor.join(overRtc(server), 'Firewalled');
      await walks(visitor, witness);
      expect(await pathOf(visitor)).toMatchObject({
        local: { candidateType: 'relay' },
        remote: { candidateType: 'host' },
      });
    });

    test('never falls back under forced relay, even if it could not learn of that at /rtc', async () => {
      const { server } = await relayedServer(SECRET, { ARENA_TURN_SECRET: 'not what the relay has' });
      const visitor = await watchedVisitor(() => {
        let opened = 0;
        window.WebSocket = class extends WebSocket {
          constructor(url, protocol) {
            super(opened++ === 0 ? url.replace('/rtc', '/blocked') : url, protocol);
          }
        };
      });
      await visitor.askToJoin(overRtc(server), 'Stranded');
      await until(() => visitor.sockets.length >= 3);
      expect(logged(server, 'player joined')).toMatchObject([{ player: 'witness' }]);

      // Giving the seat up from outside saves waiting for its reservation to end.
      const ticket = await visitor.page.evaluate(() => JSON.parse(sessionStorage.getItem('arena.ticket')));
      const { socket } = await openSocket(server);
      socket.send(ticket?.token ?? '');
      socket.close(LEAVE_CODE);
      expect(await visitor.notice()).toContain('only through its relay');
      expect(visitor.sockets.slice(0, 2)).toEqual(['/blocked', '/ws']);
      expect(new Set(visitor.sockets.slice(2))).toEqual(new Set(['/rtc']));
    });
  });
});
