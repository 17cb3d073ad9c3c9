import { timingSafeEqual } from 'node:crypto';
import { bearerTokenOf } from '../accounts/access-tokens.ts';
import { digestOf } from '../accounts/secrets.ts';
import { HostError } from '../host-error.ts';
import type { Services } from '../services.ts';
import { METRICS_TYPE } from './overview.ts';

const TOKEN = /^[!-~]{16,}$/;

/** Without a token there is no such route. */
export function addMetricsRoute({ app, settings: { metricsToken } }: Services, scrape: () => Promise<string>): void {
  if (metricsToken === undefined) return;
  if (!TOKEN.test(metricsToken)) {
    throw new HostError('ARENA_METRICS_TOKEN must be 16 or more ASCII characters, with no space among them');
  }
  const expected = Buffer.from(digestOf(metricsToken));
  app.get('/metrics', async (request, reply) => {
    const given = bearerTokenOf(request) ?? '';
    reply.header('Cache-Control', 'no-store');
    if (timingSafeEqual(Buffer.from(digestOf(given)), expected)) return reply.type(METRICS_TYPE).send(await scrape());
    return reply.code(401).header('WWW-Authenticate', 'Bearer').send({ error: 'Send the metrics token.' });
  });
}
