import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import * as shooter from '../src/shooter/index.ts';
import { brawl } from './support/brawl.js';
import { CHROMIUM_FLAGS, findChromium, findProgram } from './support/programs.ts';

const SEED = 3;
const PAGE = `<script type="module">
  const report = (body) => fetch('/checksum', { method: 'POST', body });
  const [shooter, { brawl }] = await Promise.all([import('/dist/lib/shooter.js'), import('/test/support/brawl.js')]);
  report(shooter.checksumOf(brawl(shooter, ${SEED})));
</script>`;

/** Serves the built library and the brawl to a browser that `open` starts, and returns the checksum that it reaches. */
async function checksumIn(open) {
  const server = createServer(async (request, response) => {
    if (request.url === '/checksum') server.emit('checksum', await text(request));
    const isScript = /^\/(dist\/lib|test\/support)\/[\w-]+\.js$/.test(request.url);
    response.setHeader('Content-Type', isScript ? 'text/javascript' : 'text/html');
    response.end(isScript ? readFileSync(`.${request.url}`) : request.url === '/' ? PAGE : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const reported = once(server, 'checksum');
  await open(server.address().port);
  return (await reported)[0];
}

async function openChromium(port) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  onTestFinished(() => browser.close());
  await (await browser.newPage()).goto(`http://127.0.0.1:${port}/`);
}

function openFirefox(port) {
  const profile = mkdtempSync(join(tmpdir(), 'arena-firefox-'));
  // With the test's own server as its proxy, nothing that Firefox does by itself leaves loopback.
  const proxy = {
    type: 1,
    http: '127.0.0.1',
    http_port: port,
    ssl: '127.0.0.1',
    ssl_port: port,
    failover_direct: false,
    allow_bypass: false,
  };
  const preferences = {
    ...Object.fromEntries(Object.entries(proxy).map(([name, value]) => [`network.proxy.${name}`, value])),
    'network.dns.disabled': true,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
  };
  const lines = Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const flags = ['--headless', '--no-remote', '--profile', profile, `http://127.0.0.1:${port}/`];
  const browser = spawn(findProgram('firefox-esr', 'firefox'), flags, { stdio: 'ignore', detached: true });
  const exited = once(browser, 'exit');
  onTestFinished(async () => {
    process.kill(-browser.pid, 'SIGKILL');
    await exited;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
}

const inNode = shooter.checksumOf(brawl(shooter, SEED));

test.skipIf(!findChromium())('Chromium reaches the checksum that Node does', async () => {
  expect(await checksumIn(openChromium)).toBe(inNode);
});

test.skipIf(!findProgram('firefox-esr', 'firefox'))('Firefox reaches the checksum that Node does', async () => {
  expect(await checksumIn(openFirefox)).toBe(inNode);
});
