import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { HostError } from './host-error.ts';
import type { ListenAddress } from './settings/types.ts';

export interface ServerUrls {
  /** Where to play on this machine. */
  readonly url: string;
  /** Where to play from others on the same network. */
  readonly lanUrls: readonly string[];
}

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'the port is already in use',
  EACCES: 'this user may not use that port',
  EADDRNOTAVAIL: 'this machine has no such address',
};

/** `remedy` ends the message of a failure. */
export async function listen(server: Server, { host, port }: ListenAddress, remedy: string): Promise<void> {
  try {
    await once(server.listen({ host, port }), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new HostError(`cannot listen on ${host ?? ''}:${port}: ${LISTEN_FAULTS[code] ?? message}. ${remedy}`);
  }
}

/** Of a server that is listening. */
export function urlsOf(server: Server): ServerUrls {
  const { address, family, port } = server.address() as AddressInfo;
  const everywhere = address === '::' || address === '0.0.0.0';
  const host = family === 'IPv6' ? `[${address}]` : address;
  return {
    url: `http://${everywhere ? 'localhost' : host}:${port}`,
    lanUrls: everywhere ? lanAddresses().map((lan) => `http://${lan}:${port}`) : [],
  };
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
