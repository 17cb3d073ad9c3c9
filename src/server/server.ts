import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Game } from '../core/room.ts';
import { HostError } from './host-error.ts';
import { createApp } from './http/app.ts';
import type { Log } from './log.ts';
import { Hub } from './rooms/hub.ts';
import type { ListenAddress } from './setting-types.ts';
import type { Settings } from './settings.ts';
import { acceptSockets } from './transport/socket-server.ts';

export interface RunningServer {
  /** Where to play on this machine. */
  readonly url: string;
  /** Where to play from others on the same network. */
  readonly lanUrls: readonly string[];
  /** Stops accepting, tells every player why, and resolves when the last connection has gone. */
  close(): Promise<void>;
}

export async function startServer(game: Game, settings: Settings, log: Log): Promise<RunningServer> {
  const hub = new Hub(game, settings, log);
  const app = await createApp(hub, settings, log);
  const { server } = app;
  const dropSockets = acceptSockets(server, hub, settings, log);
  const { address, family, port } = await listen(server, settings.address);
  server.on('error', (err) => log.error({ err }, 'cannot accept a connection'));

  const everywhere = address === '::' || address === '0.0.0.0';
  const host = family === 'IPv6' ? `[${address}]` : address;
  return {
    url: `http://${everywhere ? 'localhost' : host}:${port}`,
    lanUrls: everywhere ? lanAddresses().map((lan) => `http://${lan}:${port}`) : [],
    async close() {
      const closed = once(server, 'close');
      server.close();
      server.closeAllConnections();
      hub.close();
      dropSockets();
      await closed;
      await app.close();
    },
  };
}

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'the port is already in use',
  EACCES: 'this user may not use that port',
  EADDRNOTAVAIL: 'this machine has no such address',
};

async function listen(server: Server, { host, port }: ListenAddress): Promise<AddressInfo> {
  try {
    await once(server.listen({ host, port }), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new HostError(
      `cannot listen on ${host ?? ''}:${port}: ${LISTEN_FAULTS[code] ?? message}. Change ARENA_ADDR.`,
    );
  }
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
