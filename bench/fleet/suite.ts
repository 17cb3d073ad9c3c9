/** What a join and a finished match cost each part of a fleet. Linux only: the services' time is read from /proc. */
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { LEAVE_CODE } from '../../src/core/room.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { startRedis } from '../../test/support/redis.ts';
import { printTable } from '../figures.ts';
import { Child } from '../sockets/child.ts';
import { arena } from '../sockets/contestants.ts';
import { freePort, LOOPBACK, untilListening } from '../sockets/port.ts';

const NODES = 3;
const JOINS = 1500;
const AT_ONCE = 12;
const ACCOUNTS = 64;
const ROOM = 8;
const MATCH_SECONDS = 5;
const IDLE_SECONDS = 10;

/** Of a process and its children. */
function cpuMsOf(pid: number): number {
  const threads = readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
  const children = threads.flatMap((thread) => readFileSync(`${thread}/children`, 'utf8').split(' ').filter(Boolean));
  const own = threads.map((thread) => Number(readFileSync(`${thread}/schedstat`, 'utf8').split(' ')[0]) / 1e6);
  return [...own, ...children.map((child) => cpuMsOf(Number(child)))].reduce((sum, ms) => sum + ms);
}

export async function run(): Promise<void> {
  const [postgres, redis] = [await startPostgres(), await startRedis()];
  const nodes: { url: string; child: Child }[] = [];
  try {
    const settings = {
      ...(await postgres.newDatabase()),
      ARENA_REDIS_URL: redis.url,
      ARENA_AUTH_SECRET: 'a secret that the nodes of a benchmark share',
      ARENA_AUTH_RATE_BURST: '0',
      ARENA_JOIN_RATE_IP_HEADER: 'X-Forwarded-For',
      ARENA_JOIN_RATE_BURST: '30',
      ARENA_JOIN_MAX_PER_IP: '16',
      ARENA_MATCH_DURATION: `${MATCH_SECONDS}s`,
      ARENA_MAX_BUSY_PERCENT: '100',
    };
    while (nodes.length < NODES) {
      const port = await freePort();
      const child = new Child('a node', arena({ settings }).server({ port, players: ROOM, seed: 1 }));
      nodes.push({ url: `http://${LOOPBACK}:${port}`, child });
      await untilListening(port, child.ended);
    }
    printTable(
      ['CPU, ms', 'Redis', 'PostgreSQL'],
      await measure(
        nodes.map(({ url }) => url),
        [redis.pid, postgres.pid],
      ),
    );
  } finally {
    await Promise.all(nodes.map(({ child }) => child.end()));
    await Promise.all([postgres.remove(), redis.stop()]);
  }
}

async function measure(urls: string[], services: number[]): Promise<string[][]> {
  let visits = 0;
  async function post(path: string, body: object, token = '') {
    const headers = { 'X-Forwarded-For': `10.0.${++visits >> 8}.${visits & 255}`, Authorization: `Bearer ${token}` };
    const url = urls[visits % NODES];
    const response = await fetch(`${url}/api/${path}`, { method: 'POST', body: JSON.stringify(body), headers });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return { answer: (await response.json()) as { url: string; token: string }, url, headers };
  }
  async function join(token: string): Promise<() => void> {
    const { answer, url, headers } = await post('join', {}, token);
    const socket = new WebSocket(`${url}/${answer.url}`, { headers });
    await once(socket, 'open');
    socket.send(answer.token);
    await once(socket, 'message');
    return () => socket.close(LEAVE_CODE);
  }
  /** What `work` cost each service beyond `idle`, which is for each second, shared among `count`. */
  async function costOf(work: () => Promise<unknown>, count: number, idle = [0, 0]): Promise<number[]> {
    const [before, startedAt] = [services.map(cpuMsOf), performance.now()];
    await work();
    const seconds = (performance.now() - startedAt) / 1000;
    return services.map((pid, at) => (cpuMsOf(pid) - before[at] - idle[at] * seconds) / count);
  }

  const tokens: string[] = [];
  while (tokens.length < ACCOUNTS) {
    tokens.push((await post('register', { username: `bench${tokens.length}`, password: 'long enough' })).answer.token);
  }
  // What the services still do after start-up is not idling, and would be taken off every other figure.
  await sleep(1000 * IDLE_SECONDS);
  const idle = await costOf(() => sleep(1000 * IDLE_SECONDS), IDLE_SECONDS);

  // Each stays through the whistle and its results, and no longer than a silent client may.
  const match = async () => {
    const leaves = [];
    for (const token of tokens) leaves.push(await join(token));
    const cost = await costOf(() => sleep(1000 * (MATCH_SECONDS + 2)), ACCOUNTS, idle);
    for (const leave of leaves) leave();
    return cost;
  };
  await match();
  await sleep(1000);
  const results = await match();

  const churn = async (lane: number) => {
    for (let at = lane; at < JOINS; at += AT_ONCE) (await join(tokens[at % ACCOUNTS]))();
  };
  const joins = await costOf(() => Promise.all(Array.from({ length: AT_ONCE }, (_, lane) => churn(lane))), JOINS, idle);

  const row = (name: string, costs: number[]) => [name, ...costs.map((ms) => ms.toFixed(2))];
  return [
    row('An account joins by quick play, and leaves', joins),
    row("An account's part in a finished match of 8, with its recording", results),
    row(
      "A second of one idle process, with the service's own idling",
      idle.map((ms) => ms / NODES),
    ),
  ];
}
