import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../limits/gate.ts';
import { listen, urlsOf } from '../listening.ts';
import type { Log } from '../log.ts';
import { DECLARATIONS, type Settings } from '../settings.ts';
import { METRICS_TYPE, type Overview } from './overview.ts';
import { PROFILES, type ProfileKind } from './profiler.ts';

const DEFAULT_SECONDS = 30;
const MAX_SECONDS = 600;
const LOOPBACK_PEER = /^(::1$|(::ffff:)?127\.)/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i;
const INDEX = `/metrics
/debug/pprof/profile?seconds=30&worker=0  where the CPU time goes
/debug/pprof/heap?seconds=30&worker=0     what is allocated meanwhile and still alive at the end
`;

/** Serves a node's metrics and profiles to its own machine. It never keeps the process alive. */
export async function openPrivateListener(settings: Settings, overview: Overview, log: Log): Promise<void> {
  const address = settings.privateAddress;
  if (!address) return;
  const server = createServer(async (request, response) => {
    response.setHeader('Content-Type', 'text/plain; charset=utf-8').setHeader('X-Content-Type-Options', 'nosniff');
    try {
      response.end(await answer(request, response, overview));
    } catch (err) {
      if (!(err instanceof Refusal)) log.error({ err }, 'a private request failed');
      const { statusCode, message } = err instanceof Refusal ? err : new Refusal(500, 'The server failed.');
      response.writeHead(statusCode).end(`${message}\n`);
    }
  });
  server.unref().on('connection', (socket) => socket.unref());
  try {
    await listen(server, address, 'Change ARENA_PPROF_ADDR, or set it to off.');
  } catch (error) {
    // Nobody chose the default, and a second server on one machine must still start.
    if (`${address.host}:${address.port}` !== DECLARATIONS.privateAddress.fallback) throw error;
    return log.warn({ cause: (error as Error).message }, 'metrics and profiles are not served');
  }
  server.on('error', (err) => log.error({ err }, 'cannot accept a private connection'));
  log.info({ url: urlsOf(server).url }, 'metrics and profiles');
}

async function answer(request: IncomingMessage, response: ServerResponse, overview: Overview): Promise<string> {
  if (!isLocal(request)) throw new Refusal(403, 'Only programs of this machine may ask, at localhost or 127.0.0.1.');
  const [path, query] = (request.url ?? '').split('?');
  if (path === '/metrics') {
    response.setHeader('Content-Type', METRICS_TYPE);
    return overview.scrape();
  }
  if (/^\/(debug\/pprof\/?)?$/.test(path)) return `${INDEX}\nWorkers: ${[...overview.workers.keys()].join(', ')}\n`;
  const kind = (Object.keys(PROFILES) as ProfileKind[]).find((each) => path === `/debug/pprof/${each}`);
  if (!kind) throw new Refusal(404, 'There is nothing at this address. See /debug/pprof/.');
  return profile(kind, new URLSearchParams(query), response, overview);
}

/**
 * A web page can make a browser on this machine ask, and can read the answer if its own name is made to resolve to
 * loopback. A proxy on this machine would let everybody in.
 */
function isLocal({ socket, headers }: IncomingMessage): boolean {
  const typedIn = (headers['sec-fetch-site'] ?? 'none') === 'none' && !headers.origin;
  const proxied = headers['x-forwarded-for'] ?? headers.forwarded;
  return (
    LOOPBACK_PEER.test(socket.remoteAddress ?? '') && LOOPBACK_HOST.test(headers.host ?? '') && typedIn && !proxied
  );
}

async function profile(kind: ProfileKind, query: URLSearchParams, response: ServerResponse, { workers }: Overview) {
  const seconds = Number(query.get('seconds') ?? DEFAULT_SECONDS);
  if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
    throw new Refusal(400, `seconds must be a number above 0, and at most ${MAX_SECONDS}.`);
  }
  const numbers = [...workers.keys()];
  const worker = Number(query.get('worker') ?? Math.min(...numbers));
  const probe = workers.get(worker);
  if (!probe) throw new Refusal(404, `There is no such worker. There are: ${numbers.join(', ')}.`);

  const abandoned = new AbortController();
  response.once('close', () => abandoned.abort());
  await probe.startProfile(kind).catch((error) => {
    // A worker that was too busy to answer still starts later, and would never be stopped.
    if (error.statusCode === 503) probe.stopProfile(kind).catch(() => {});
    throw error;
  });
  await sleep(1000 * seconds, undefined, { signal: abandoned.signal, ref: false }).catch(() => {});
  const text = await probe.stopProfile(kind);
  response.setHeader('Content-Type', 'application/json');
  response.setHeader('Content-Disposition', `attachment; filename="arena-${worker}.${PROFILES[kind].extension}"`);
  return text;
}
