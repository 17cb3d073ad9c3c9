import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Link } from '../../core/room.ts';
import { FALLBACK_PARAMETER, MAX_SIGNAL_BYTES, RELAY_ONLY_CODE } from '../../core/signalling.ts';
import { SocketRouter } from '../fleet/socket-router.ts';
import { Gate, type Pass, Refusal } from '../limits/gate.ts';
import type { Services } from '../services.ts';
import { closeSocket } from './close-socket.ts';
import type { ReadCoalescer } from './coalescing.ts';
import { FAREWELL_MS, MAX_MESSAGE_BYTES } from './connection.ts';
import { DirectSocket } from './direct-socket.ts';
import { Outbox } from './outbox.ts';
import { Handshake, type RtcTransport } from './rtc/handshake.ts';
import { checkIceSettings } from './rtc/ice.ts';
import { PeerProcess } from './rtc/peer-process.ts';
import { SocketLink } from './socket-link.ts';

/** Fragments are not messages, so the message allowance would not stop an endless run of empty ones. */
const MAX_FRAGMENTS = 8;

/** Accepts game sockets at `/ws` and signalling at `/rtc`. Returns a function that drops all that are still open. */
export function acceptSockets(services: Services, coalescer: ReadCoalescer): () => void {
  const {
    app: { server },
    hub,
    fleet,
    door,
    tracing,
    log,
  } = services;
  const settings = withOwnUdpPort(services);
  checkIceSettings(settings);
  const gate = new Gate(settings);
  const transport: RtcTransport = {
    hub,
    settings,
    outbox: new Outbox(coalescer),
    coalescer,
    peers: new PeerProcess(log),
    pending: new Map(),
  };
  const clients = new Set<Pick<Link, 'drop'>>();
  const games = upgraderAt('/ws', MAX_MESSAGE_BYTES);
  const signals = upgraderAt('/rtc', MAX_SIGNAL_BYTES);

  const transportFor = (request: IncomingMessage, address: string): RtcTransport =>
    tracing ? { ...transport, join: tracing.joining(request, address) } : transport;

  function acceptGame(request: IncomingMessage, accepted: Socket, head: Buffer, { address, release }: Pass): void {
    accepted.once('close', release);
    const stream = new DirectSocket(accepted);
    games.handleUpgrade(request, stream, head, (socket) => {
      if (settings.forceRelay && new URLSearchParams(request.url?.split('?')[1]).has(FALLBACK_PARAMETER)) {
        // Nothing that it sends is read.
        socket.on('error', () => {}).pause();
        closeSocket(socket, RELAY_ONLY_CODE, 'relayOnly');
        stream.end();
        return;
      }
      const link = new SocketLink(socket, stream, transportFor(request, address), log.child({ address }));
      clients.add(link);
      socket.once('close', () => clients.delete(link));
    });
  }

  function acceptSignals(request: IncomingMessage, stream: Duplex, head: Buffer, { address, release }: Pass): void {
    stream.once('close', release);
    signals.handleUpgrade(request, stream, head, async (socket) => {
      // The peer outlives its socket, and counts against the address for as long.
      stream.off('close', release);
      const own = transportFor(request, address);
      const handshake = new Handshake(socket, address, own, log.child({ address }));
      clients.add(handshake);
      await handshake.ended;
      own.join?.ended('abandoned');
      clients.delete(handshake);
      release();
    });
  }

  function turnAway(stream: Duplex, err: unknown): void {
    if (!(err instanceof Refusal)) log.error({ err }, 'upgrade failed');
    refuse(stream, err instanceof Refusal ? door.count(err) : new Refusal(500, 'The server failed.'));
  }

  const router = new SocketRouter(fleet, gate, settings, (request, stream, head) => {
    try {
      if (stream.destroyed) return;
      (games.shouldHandle(request) ? acceptGame : acceptSignals)(request, stream, head, gate.admit(request));
    } catch (err) {
      turnAway(stream, err);
    }
  });

  server.on('request', () => coalescer.stayAwake());
  server.on('upgrade', (request: IncomingMessage, stream: Socket, head: Buffer) => {
    // The HTTP server no longer listens for this stream's errors, and an unheard one would end the process.
    stream.on('error', () => stream.destroy());
    if (games.shouldHandle(request) || signals.shouldHandle(request)) {
      router.route(request, stream, head).catch((err) => turnAway(stream, err));
    } else {
      refuse(stream, new Refusal(404, 'Game sockets open at /ws, and signalling at /rtc.'));
    }
  });

  return () => {
    router.close();
    games.close();
    signals.close();
    for (const client of clients) client.drop('shutdown');
    transport.peers.close(FAREWELL_MS);
  };
}

/** Workers cannot share a UDP port, so theirs follow one another. */
function withOwnUdpPort({ settings, fleet }: Services): Services['settings'] {
  const { rtcAddress } = settings;
  return rtcAddress?.port
    ? { ...settings, rtcAddress: { ...rtcAddress, port: rtcAddress.port + fleet.berth.slot } }
    : settings;
}

function upgraderAt(path: string, maxPayload: number): WebSocketServer {
  // A link answers pings itself, within the client's allowance.
  const options = { noServer: true, clientTracking: false, autoPong: false, maxFragments: MAX_FRAGMENTS };
  return new WebSocketServer({ ...options, path, maxPayload });
}

function refuse(stream: Duplex, { statusCode, headers, message }: Refusal): void {
  const body = JSON.stringify({ error: message });
  const fields = {
    ...headers,
    Connection: 'close',
    'Content-Type': 'application/json',
    'Content-Length': Buffer.byteLength(body),
  };
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
  stream.end(`HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode]}\r\n${lines.join('')}\r\n${body}`, () =>
    stream.destroy(),
  );
}
