import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { LAN_HOST } from './browser.ts';

const SUB_PATH = '/games/arena/';

/** Serves a server under a sub-path of an insecure origin, over a link that the test can measure and break. */
export async function startProxy(port: number) {
  const connections: Socket[] = [];
  const tunnels: Socket[] = [];
  const refusedAt: number[] = [];
  let refusals = 0;
  const pathOf = ({ url }) => (url.startsWith(SUB_PATH) ? url.slice(SUB_PATH.length - 1) : '/outside-the-sub-path');

  const server = createServer((incoming, response) => {
    const { method, headers } = incoming;
    const outgoing = request({ host: '127.0.0.1', port, path: pathOf(incoming), method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(outgoing).on('error', () => response.destroy());
  });
  server.on('connection', (socket) => connections.push(socket));
  server.on('upgrade', (incoming, near: Socket) => {
    if (refusedAt.length < refusals) {
      refusedAt.push(performance.now());
      near.destroy();
      return;
    }
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${pathOf(incoming)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    near.pipe(far).pipe(near);
    for (const end of [near, far]) tunnels.push(end.on('error', () => end.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of [...connections, ...tunnels]) socket.destroy();
    server.close();
  });

  return {
    url: `http://${LAN_HOST}:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    /** Everything sent to browsers so far, headers included. */
    bytesDown: () => connections.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0),
    socketsOpened: () => tunnels.length / 2,
    refusedAt,
    /** Ends every open game socket without a word, and refuses that many new ones. */
    cut(thenRefuse = 0) {
      refusals += thenRefuse;
      for (const end of tunnels) end.destroy();
    },
    /** Leaves every open game socket open, but lets nothing more through it. */
    stall() {
      for (const end of tunnels) end.unpipe();
    },
  };
}
