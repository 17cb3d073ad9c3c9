import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve, sep } from 'node:path';
import cookies from '@fastify/cookie';
import helmet from '@fastify/helmet';
import staticFiles from '@fastify/static';
import { type FastifyError, type FastifyInstance, type FastifyReply, fastify } from 'fastify';
import { HostError } from '../host-error.ts';
import { forwardedAddressOf } from '../limits/client-address.ts';
import { Refusal } from '../limits/gate.ts';
import { limitHttp } from '../limits/http-limits.ts';
import { TokenBuckets } from '../limits/token-buckets.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { StoreUnavailable } from '../store/unavailable.ts';
import { Http1Request } from './http1-request.ts';

const MAX_BODY_BYTES = 4096;
const REQUEST_TIMEOUT_MS = 10_000;
const TIMEOUT_CHECK_MS = 1000;
const OUTAGE_NOTE_SECONDS = 30;
/** As people type it. Served there, a page's relative links would break. */
const PAGE_WITH_SLASH = /^\/([a-z]+)\/(\?.*)?$/;

/** Zod checks every request. Given no compilers, Fastify would load its own, which are larger than the rest of it. */
const noCompiler = (): never => {
  throw new Error('declare the route through Api, with Zod schemas');
};

export async function createApp(settings: Settings, log: Log): Promise<FastifyInstance> {
  const app = fastify({
    http: {
      IncomingMessage: Http1Request,
      // Node would swap its own 60 s for this with the shorter limit on the whole request, and look only every 30 s.
      headersTimeout: REQUEST_TIMEOUT_MS,
      connectionsCheckingInterval: TIMEOUT_CHECK_MS,
    },
    schemaController: { compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler } },
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    // A connection that sends nothing at all is not yet a request, so it needs a limit of its own.
    connectionTimeout: REQUEST_TIMEOUT_MS,
    frameworkErrors: (_error, _request, reply: FastifyReply) =>
      reply.code(400).send({ error: 'The address is malformed.' }),
  });
  limitHttp(app, settings);

  const outageNotes = new TokenBuckets(1, OUTAGE_NOTE_SECONDS);
  app.setErrorHandler((err: FastifyError | Refusal, request, reply) => {
    if (err instanceof StoreUnavailable && outageNotes.take('database') === 0) {
      log.error({ err: err.cause }, 'requests are refused, as the database is unavailable');
    }
    if (err instanceof Refusal) return reply.code(err.statusCode).headers(err.headers).send({ error: err.message });
    if (err.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
      return reply
        .code(413)
        .send({ error: `The body is too large: the limit is ${request.routeOptions.bodyLimit} bytes.` });
    }
    if (err.statusCode && err.statusCode < 500) return reply.code(err.statusCode).send({ error: err.message });
    log.error({ err }, 'request failed');
    return reply.code(500).send({ error: 'The server failed.' });
  });
  app.setNotFoundHandler(({ url }, reply) => {
    const [, page, query = ''] = PAGE_WITH_SLASH.exec(url) ?? [];
    return page
      ? reply.redirect(`../${page}${query}`)
      : reply.code(404).send({ error: 'There is nothing at this address.' });
  });
  warnOfProxy(app, settings, log);

  // `curl -d` calls its JSON a form. Other sites are kept out by their origin, not by the type of a body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    const malformed = () => new Refusal(400, 'The body is not valid JSON in UTF-8.');
    if (bytes.length === 0) done(null, undefined);
    else if (!isUtf8(bytes)) done(malformed());
    else parseJson(request, `${bytes}`, (error, body) => done(error && malformed(), body));
  });

  await app.register(cookies);
  // What is turned off here needs HTTPS, and the game must work over plain HTTP on a LAN.
  await app.register(helmet, {
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: null, styleSrc: ["'self'"], fontSrc: ["'self'"] } },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  const root = webFolderOf(settings);
  const assets = join(root, 'assets') + sep;
  await app.register(staticFiles, {
    root,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
    extensions: ['html'],
    // The build names each asset by its content, so only the pages that link to them can go stale.
    setHeaders: (reply, file) => {
      reply.header('Cache-Control', file.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  app.get('/healthz', () => 'ok');
  return app;
}

/** Nothing else would tell a host who left the header out or misspelt it, until the seventeenth player is refused or a ban hits everybody. */
function warnOfProxy({ server }: FastifyInstance, { addressHeader }: Settings, log: Log): void {
  server.on('request', function look(request) {
    if (!request.headers['x-forwarded-for'] || forwardedAddressOf(request, addressHeader)) return;
    log.warn('if a proxy is in front, all players share its limits: set ARENA_JOIN_RATE_IP_HEADER=X-Forwarded-For');
    server.off('request', look);
  });
}

function webFolderOf({ webFolder }: Settings): string {
  const packageFile = createRequire(import.meta.url).resolve('arena-games/package.json');
  const folder = resolve(webFolder ?? join(packageFile, '../dist/web'));
  if (existsSync(join(folder, 'index.html'))) return folder;
  const remedy = webFolder ? 'check ARENA_WEB_DIR' : 'run npm run build';
  throw new HostError(`there is no index.html in ${folder}: ${remedy}`);
}
