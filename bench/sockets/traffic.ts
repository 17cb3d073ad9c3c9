/** Counts all that crosses the TCP sockets which this process opens, so WebSocket framing and pings too. */
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

export interface Traffic {
  readonly bytesDown: number;
  readonly bytesUp: number;
}

/** A socket keeps its counts after it has closed. */
const sockets: Socket[] = [];
subscribe('net.client.socket', (message) => sockets.push((message as { socket: Socket }).socket));

export function trafficSoFar(): Traffic {
  const total = (count: 'bytesRead' | 'bytesWritten') => sockets.reduce((sum, socket) => sum + socket[count], 0);
  return { bytesDown: total('bytesRead'), bytesUp: total('bytesWritten') };
}
