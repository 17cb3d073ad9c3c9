import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Sender, WebSocket, WebSocketServer } from 'ws';
import { createLog } from '../log.ts';
import { ReadCoalescer } from './coalescing.ts';
import { DirectSocket } from './direct-socket.ts';
import { Outbox } from './outbox.ts';
import { SocketLink } from './socket-link.ts';

/** A real client, and the server's link to it. `heard` is what reached the link. */
async function connect() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => client.terminate());
  const [request, accepted, head] = await once(server, 'upgrade');
  server.close();
  const stream = new DirectSocket(accepted);
  const socket = await new Promise((resolve) =>
    new WebSocketServer({ noServer: true }).handleUpgrade(request, stream, head, resolve),
  );
  const heard = [];
  const seat = { message: (bytes) => heard.push(Uint8Array.from(bytes)) };
  const hub = { sessionOf: () => ({ room: { game: {} }, connect: () => seat, linkClosed() {} }) };
  const coalescer = new ReadCoalescer(() => 0);
  const transport = { hub, outbox: new Outbox(coalescer), coalescer };
  const link = new SocketLink(socket, stream, transport, createLog('silent'));
  await once(client, 'open');
  return { server, client, socket, stream, link, heard };
}

test.each(['send', 'ping'])('a client that is already dropped is read no further once it floods by %s', async (way) => {
  const { client, socket, link } = await connect();
  link.drop('garbled');

  for (let sent = 0; sent < 1000; sent++) client[way]('');
  await once(socket, 'close');
  expect(socket.isPaused).toBe(true);
});

test('however the frames are mixed and the bytes are cut, each message arrives once and in order', async () => {
  const [BINARY, PING] = [2, 9];
  const frameOf = ([payload, opcode]) => Sender.frame(Buffer.from(payload), { fin: true, mask: true, opcode });
  const message = fc.oneof(
    { weight: 12, arbitrary: fc.tuple(fc.uint8Array({ maxLength: 125 }), fc.constant(BINARY)) },
    { weight: 1, arbitrary: fc.tuple(fc.uint8Array({ minLength: 126, maxLength: 300 }), fc.constant(BINARY)) },
    { weight: 1, arbitrary: fc.tuple(fc.uint8Array({ maxLength: 4 }), fc.constant(PING)) },
  );
  const cuts = fc.array(fc.integer({ min: 1, max: 60 }), { maxLength: 3 });
  const property = fc.asyncProperty(fc.array(message), cuts, async (sent, cuts) => {
    const { client, stream, heard } = await connect();
    let rest = Buffer.concat([['token', BINARY], ...sent].flatMap(frameOf));
    for (const cut of [...cuts, rest.length]) {
      const piece = rest.subarray(0, cut);
      rest = rest.subarray(cut);
      const total = stream.bytesRead + piece.length;
      client._socket.write(piece);
      while (stream.bytesRead < total) await new Promise(setImmediate);
    }
    expect(heard).toEqual(sent.filter(([, opcode]) => opcode === BINARY).map(([payload]) => payload));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('messages of every size keep their order, also while the client does not read', async () => {
  const { client, socket, link } = await connect();
  const [sent, received] = [[], []];
  client.on('message', (bytes) => received.push(bytes)).pause();
  const sendEverySize = () => {
    for (const length of [0, 1, 125, 126, 30_000, 65_532, 65_533, 70_000, 7]) {
      sent.push(Buffer.alloc(length, sent.length));
      link.send(sent.at(-1), length);
    }
  };
  while (socket.bufferedAmount === 0) sendEverySize();
  client.resume();
  sendEverySize();

  await expect.poll(() => received.length, { timeout: 20_000 }).toBe(sent.length);
  expect(sent.findIndex((bytes, at) => !bytes.equals(received[at]))).toBe(-1);
});

test('the server counts a connection until it has closed', async () => {
  const { server, client } = await connect();
  const count = () => new Promise((resolve) => server.getConnections((_, count) => resolve(count)));
  expect(await count()).toBe(1);
  client.close();
  await once(server, 'close');
  expect(await count()).toBe(0);
});

test('what is sent to a client that has vanished reaches nobody, though its descriptor is used again', async () => {
  const gone = await connect();
  gone.client._socket.resetAndDestroy();
  gone.link.send(Buffer.from('too late'), 8);
  await once(gone.socket, 'close');

  const next = await connect();
  gone.stream.writeNow(Buffer.from('stray'), 0, 5);
  next.link.send(Buffer.from('yours'), 5);
  expect(String((await once(next.client, 'message'))[0])).toBe('yours');
});
