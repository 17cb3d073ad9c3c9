/** What plain HTTP may cost, for each address and for each turn of the event loop. Counted in each process. */
import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance, onRequestHookHandler } from 'fastify';
import { DECLARATIONS, type Settings } from '../settings.ts';
import { clientAddressOf, subscriberOf } from './client-address.ts';
import { tooManyAttempts } from './gate.ts';
import { TokenBuckets } from './token-buckets.ts';

/** A first visit to every page takes under 100 requests, and a browser opens up to 6 connections. */
const REQUESTS_A_MINUTE_PER_JOIN = 200;
const CONNECTIONS_PER_SEAT = 32;
/** No browser or proxy asks before it has its answer, and Node would begin all that were sent at once. */
const MAX_UNANSWERED = 4;
const REQUESTS_PER_TURN = 32;
const PROBES = ['/healthz', '/readyz'];

export function limitHttp(app: FastifyInstance, settings: Settings): void {
  // A host who lets more players in from one address lets their browsers in too.
  const { joinBurst, maxPerAddress, addressHeader } = settings;
  const requests = joinBurst && REQUESTS_A_MINUTE_PER_JOIN * Math.max(joinBurst, DECLARATIONS.joinBurst.fallback);
  const connections =
    maxPerAddress && CONNECTIONS_PER_SEAT * Math.max(maxPerAddress, DECLARATIONS.maxPerAddress.fallback);
  // Behind a proxy, every connection is the proxy's.
  if (connections > 0 && !addressHeader) limitConnections(app.server, connections);
  limitPipelining(app.server);

  const allowance = new TokenBuckets(requests, 60);
  app.addHook('onRequest', takingTurns());
  app.addHook('onRequest', ({ raw, url }, _reply, next) => {
    const wait = PROBES.includes(url) ? 0 : allowance.take(clientAddressOf(raw, addressHeader));
    next(wait > 0 ? tooManyAttempts(wait) : undefined);
  });
}

function limitConnections(server: Server, limit: number): void {
  const open = new Map<string, Set<Socket>>();
  const releases = new WeakMap<object, () => void>();
  server.on('connection', (socket: Socket) => {
    const address = subscriberOf(socket.remoteAddress);
    const sockets = open.get(address) ?? new Set();
    if (sockets.size >= limit) return void socket.destroy();
    open.set(address, sockets.add(socket));
    const release = () => {
      if (sockets.delete(socket) && sockets.size === 0) open.delete(address);
    };
    releases.set(socket.once('close', release), release);
  });
  // From here on the gate counts it, and against its player if another node passed it on.
  server.on('upgrade', (_request, socket) => releases.get(socket)?.());
}

function limitPipelining(server: Server): void {
  const unanswered = new WeakMap<Socket, number>();
  const count = (socket: Socket, change: number) => {
    const now = (unanswered.get(socket) ?? 0) + change;
    unanswered.set(socket, now);
    if (now > MAX_UNANSWERED) socket.destroy();
  };
  server.prependListener('request', ({ socket }: IncomingMessage, response) => {
    count(socket, 1);
    response.once('finish', () => count(socket, -1));
  });
}

/** Begins a few requests in each turn of the event loop, so that a tick never waits behind a crowd of them. */
function takingTurns(): onRequestHookHandler {
  const waiting: (() => void)[] = [];
  let begun = 0;
  const nextTurn = () => {
    const batch = waiting.splice(0, REQUESTS_PER_TURN);
    begun = batch.length;
    if (begun > 0) setImmediate(nextTurn);
    for (const begin of batch) begin();
  };
  return ({ raw }, _reply, next) => {
    if (begun === 0) setImmediate(nextTurn);
    if (begun++ < REQUESTS_PER_TURN) next();
    else waiting.push(() => raw.socket.destroyed || next());
  };
}
