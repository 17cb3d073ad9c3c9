import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { Gate, Refusal } from '../limits/gate.ts';
import type { Log } from '../log.ts';
import type { Hub } from '../rooms/hub.ts';
import type { Settings } from '../settings.ts';
import { ReadCoalescer } from './coalescing.ts';
import { Outbox } from './outbox.ts';
import { MAX_MESSAGE_BYTES, SocketLink } from './socket-link.ts';

/** Fragments are not messages, so the message allowance would not stop an endless run of empty ones. */
const MAX_FRAGMENTS = 8;

/** Accepts game sockets at `/ws`. Returns a function that drops every one that is still open. */
export function acceptSockets(server: Server, hub: Hub, settings: Settings, log: Log): () => void {
  const gate = new Gate(settings);
  const transport = { hub, outbox: new Outbox(), coalescer: new ReadCoalescer(() => hub.nextTickAt) };
  const links = new Set<SocketLink>();
  const upgrader = new WebSocketServer({
    noServer: true,
    path: '/ws',
    clientTracking: false,
    // The link answers pings itself, within the client's allowance.
    autoPong: false,
    maxPayload: MAX_MESSAGE_BYTES,
    maxFragments: MAX_FRAGMENTS,
  });

  server.on('request', () => transport.coalescer.stayAwake());
  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    try {
      if (!upgrader.shouldHandle(request)) throw new Refusal(404, 'Game sockets open at /ws.');
      const pass = gate.admit(request);
      stream.once('close', pass.release);
      upgrader.handleUpgrade(request, stream, head, (socket) => {
        const link = new SocketLink(socket, stream, transport, log.child({ address: pass.address }));
        links.add(link);
        socket.once('close', () => links.delete(link));
      });
    } catch (err) {
      if (!(err instanceof Refusal)) log.error({ err }, 'upgrade failed');
      refuse(stream, err instanceof Refusal ? err : new Refusal(500, 'The server failed.'));
    }
  });

  return () => {
    upgrader.close();
    for (const link of links) link.drop('shutdown');
  };
}

function refuse(stream: Duplex, { statusCode, headers, message }: Refusal): void {
  const body = JSON.stringify({ error: message });
  const fields = { ...headers, Connection: 'close', 'Content-Type': 'application/json', 'Content-Length': body.length };
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\r\n`);
  // The HTTP server no longer listens for this stream's errors, and an unheard one would end the process.
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode]}\r\n${lines.join('')}\r\n${body}`, () =>
    stream.destroy(),
  );
}
