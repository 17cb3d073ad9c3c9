import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { nginx, startProxy } from './support/nginx.ts';
import { startServer } from './support/server.ts';
import { namesSeenBy, play, requestSeat } from './support/socket-player.ts';

const warningsOf = ({ logs }) => logs().filter(({ msg }) => msg.includes('ARENA_JOIN_RATE_IP_HEADER'));

test.skipIf(!nginx)('under a sub-path, the page loads, players join, and limits apply to the real client', async () => {
  const server = await startServer({ ARENA_JOIN_RATE_IP_HEADER: 'X-Forwarded-For', ARENA_JOIN_MAX_PER_IP: '2' });
  const proxy = await startProxy(server);
  const page = await (await fetch(`${proxy.url}/`)).text();
  const script = new URL(/src="([^"]+)"/.exec(page)[1], `${proxy.url}/`);
  expect((await fetch(script)).status).toBe(200);

  const ticket = await requestSeat(proxy, { name: 'proxied' }, { Origin: new URL(proxy.url).origin });
  expect(namesSeenBy(await play(proxy, { ticket }))).toContain('proxied');
  await play(proxy);
  expect((await requestSeat(proxy, {}, { 'X-Forwarded-For': '192.0.2.1' })).status).toBe(429);
  const fromElsewhere = request(`${proxy.url}/api/join`, { method: 'POST', localAddress: '127.0.0.2' }).end();
  expect((await once(fromElsewhere, 'response'))[0].resume().statusCode).toBe(200);
  expect(warningsOf(server)).toEqual([]);
});

test.skipIf(!nginx).each([{}, { ARENA_JOIN_RATE_IP_HEADER: 'X-Forward-For' }])(
  'a page is found with a slash after it, and a host who left the header out or misspelt it is told once: %j',
  async (settings) => {
    const server = await startServer(settings);
    const proxy = await startProxy(server);
    const { status, url } = await fetch(`${proxy.url}/admin/?tab=log`);
    expect([status, url]).toEqual([200, `${proxy.url}/admin?tab=log`]);
    await expect.poll(() => warningsOf(server), { timeout: 20_000 }).toHaveLength(1);
  },
);
