import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from '../../bench/sockets/port.ts';
import { findProgram } from './programs.ts';
import { until } from './server.ts';

export const nginx = findProgram('nginx');

/** Runs the very `location` block that the docs give, dealing requests to the servers in turn. */
export async function startProxy(...servers) {
  const [, location] = /```nginx\n([^`]+)```/.exec(readFileSync('docs/deployment.md', 'utf8'));
  const folder = mkdtempSync(join(tmpdir(), 'arena-nginx-'));
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`);
  const upstream = `upstream arena { ${servers.map((server) => `server 127.0.0.1:${server.port};`).join(' ')} }`;
  const site = `${upstream} server { listen 127.0.0.1:${port}; ${location.replace('127.0.0.1:8080', 'arena')} }`;
  const config = `daemon off; error_log errors.log; master_process off; pid pid; events {} http { access_log off; ${temporary.join(' ')} ${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'errors.log'], { stdio: 'inherit' });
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
