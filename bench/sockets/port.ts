import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export const LOOPBACK = '127.0.0.1';
const RETRY_MS = 50;
const START_TIMEOUT_MS = 30_000;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function untilListening(port: number, serverEnded: AbortSignal): Promise<void> {
  for (let waited = 0; waited < START_TIMEOUT_MS; waited += RETRY_MS) {
    serverEnded.throwIfAborted();
    const socket = connect(port, LOOPBACK);
    try {
      await once(socket, 'connect');
      return;
    } catch {
      await sleep(RETRY_MS);
    } finally {
      socket.destroy();
    }
  }
  throw new Error(`the server did not listen on port ${port}`);
}
