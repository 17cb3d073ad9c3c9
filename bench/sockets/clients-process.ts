/** The process that holds every client of one run. */
import { type Traffic, trafficSoFar } from './traffic.ts';
import type { Work } from './work.ts';

export interface ClientOptions {
  readonly url: string;
  readonly bots: number;
  readonly seed: number;
  readonly fight: boolean;
}

export interface Clients {
  /** Rejects if a client loses its connection. */
  readonly failed: Promise<never>;
  readonly tally: { restart(): void; report(): Work };
}

/** What a contestant's client module exports as `startClients`. It resolves when all have joined. */
export type StartClients = (options: ClientOptions) => Promise<Clients>;

export type Request = { kind: 'join'; module: string; options: ClientOptions } | { kind: 'restart' | 'report' };

export interface Answer extends Traffic {
  readonly work: Work;
}

let clients: Clients;

function fail({ message }: Error): never {
  console.error(message);
  process.exit(1);
}

async function answer(request: Request): Promise<Answer> {
  if (request.kind === 'join') {
    const { startClients }: { startClients: StartClients } = await import(request.module);
    clients = await startClients(request.options);
    clients.failed.catch(fail);
  }
  if (request.kind === 'restart') clients.tally.restart();
  return { ...trafficSoFar(), work: clients.tally.report() };
}

process.on('message', (request: Request) => answer(request).then((answer) => process.send?.(answer), fail));
process.on('disconnect', () => process.exit());
