/** Every route that reads, found in the server's own description, on a usual server and on one ten times as full. */
import { Agent, createServer, get } from 'node:http';
import { finished } from 'node:stream/promises';
import { loadOverSockets } from '../../src/cli/loadtest/over-sockets.ts';
import { Tally } from '../../src/cli/loadtest/tally.ts';
import { median, printTable } from '../figures.ts';
import { dataFolderWith } from '../inputs.ts';
import { inTurns, PROGRAM, timeNode, whileServing } from '../product.ts';
import { freePort, LOOPBACK } from '../sockets/port.ts';

const USUAL_ACCOUNTS = 4000;
const WARMUP_REQUESTS = 50;
const REQUESTS = 200;
const ADMIN = { username: 'keeper', password: 'a long enough password' };
/** A route with any other parameter names a secret, and is left out. */
const PARAMETERS: Record<string, string> = { '{id}': '7', '{name}': 'citadel' };
const SETTINGS = {
  ARENA_MAX_PLAYERS: '1',
  ARENA_BOT_FILL: '0',
  ARENA_AUTH_RATE_BURST: '0',
  ARENA_JOIN_RATE_BURST: '0',
};

interface Site {
  readonly url: string;
  readonly token: string;
}

const agent = new Agent({ keepAlive: true });

/** NaN unless the request succeeds. */
function timeRequest({ url, token }: Site, path: string): Promise<number> {
  const start = performance.now();
  return new Promise((resolve, reject) => {
    get(new URL(path, url), { agent, headers: { authorization: `Bearer ${token}` } }, async (response) => {
      await finished(response.resume());
      resolve(response.statusCode === 200 ? performance.now() - start : Number.NaN);
    }).on('error', reject);
  });
}

/** Each step of `scale` is one room in play and 4,000 accounts. */
async function withSite(scale: number, work: (site: Site) => Promise<void>): Promise<void> {
  const ARENA_DATA_DIR = await dataFolderWith(scale * USUAL_ACCOUNTS);
  timeNode([PROGRAM, 'admin', 'create', ADMIN.username], { ARENA_DATA_DIR }, ADMIN.password);
  await whileServing({ ARENA_DATA_DIR, ...SETTINGS }, async (url) => {
    const login = await fetch(new URL('api/login', url), { method: 'POST', body: JSON.stringify(ADMIN) });
    const { token } = (await login.json()) as Site;
    const load = await loadOverSockets(url, { bots: scale, seed: 1 }, new Tally());
    load.failed.catch(() => {});
    await work({ url, token }).finally(load.stop);
  });
}

async function compare(sites: readonly Site[]): Promise<void> {
  const described = await (await fetch(new URL('api/openapi.json', sites[1].url))).json();
  const routes = Object.entries((described as { paths: Record<string, object> }).paths);
  const rows = [];
  for (const [route] of routes.filter(([, methods]) => 'get' in methods)) {
    const path = route.replace(/\{\w+\}/g, (name) => PARAMETERS[name] ?? name);
    const jobs = sites.map((site) => () => timeRequest(site, path));
    if ((await inTurns(WARMUP_REQUESTS, jobs)).flat().some(Number.isNaN)) continue;
    const [bare, usual, tenfold] = (await inTurns(REQUESTS, jobs)).map(median);
    rows.push([`\`${route}\``, ...[usual, usual / bare, tenfold / usual].map((figure) => figure.toFixed(2))]);
  }
  printTable(['GET', 'Median ms', '÷ bare `node:http`', 'Ten times the data ÷ usual'], rows);
}

export async function run(): Promise<void> {
  const port = await freePort();
  const bare = createServer((_, response) => response.end('{}')).listen(port, LOOPBACK);
  const floor = { url: `http://${LOOPBACK}:${port}`, token: '' };
  try {
    await withSite(1, (usual) => withSite(10, (tenfold) => compare([floor, usual, tenfold])));
  } finally {
    agent.destroy();
    bare.close();
  }
}
