import { Server } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ROOM_NAME } from './packing.mjs';
import { ShooterRoom } from './room.mjs';

// Every view of a patch is encoded into this one buffer, and an overflow means encoding a view again.
Encoder.BUFFER_SIZE = 256 * 1024;

const [host, port, seed] = process.argv.slice(2);
const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define(ROOM_NAME, ShooterRoom, { seed: Number(seed) });
await server.listen(Number(port), host);
