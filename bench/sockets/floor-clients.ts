import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { StartClients } from './clients-process.ts';
import { startPeerClients } from './peer-clients.ts';

const INPUT_PACKET = Buffer.alloc(7);

export const startClients: StartClients = ({ url, bots }) =>
  startPeerClients(bots, async (_index, tally, fail) => {
    const socket = new WebSocket(url);
    socket.on('message', () => tally.received());
    socket.on('error', fail);
    socket.on('close', (code) => fail(new Error(`a client was disconnected: ${code}`)));
    await once(socket, 'open');
    return () => socket.send(INPUT_PACKET);
  });
