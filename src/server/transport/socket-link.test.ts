import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { createLog } from '../log.ts';
import { ReadCoalescer } from './coalescing.ts';
import { Outbox } from './outbox.ts';
import { SocketLink } from './socket-link.ts';

test.each(['send', 'ping'])('a client that is already dropped is read no further once it floods by %s', async (way) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  const transport = { outbox: new Outbox(), coalescer: new ReadCoalescer(() => 0) };
  new SocketLink(socket, request.socket, transport, createLog('silent')).drop('garbled');

  for (let sent = 0; sent < 1000; sent++) client[way]('');
  await once(socket, 'close');
  expect(socket.isPaused).toBe(true);
});
