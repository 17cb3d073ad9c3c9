import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../bench/sockets/port.ts';
import { findProgram } from './support/programs.ts';
import { startServer, until } from './support/server.ts';
import { namesSeenBy, play, requestSeat } from './support/socket-player.ts';

const nginx = findProgram('nginx');

/** Runs the very `location` block that the docs give. */
async function startProxy(server) {
  const [, location] = /```nginx\n([^`]+)```/.exec(readFileSync('docs/settings.md', 'utf8'));
  const folder = mkdtempSync(join(tmpdir(), 'arena-nginx-'));
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`);
  const site = `server { listen 127.0.0.1:${port}; ${location.replace(':8080', `:${server.port}`)} }`;
  const config = `daemon off; master_process off; pid pid; events {} http { access_log off; ${temporary.join(' ')} ${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true });
  });
  const url = `http://127.0.0.1:${port}/games/arena`;
  await until(() => fetch(`${url}/healthz`).catch(() => undefined));
  return { url };
}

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
});
