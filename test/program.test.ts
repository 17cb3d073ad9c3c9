import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { runArena, startServer, until } from './support/server.ts';
import { namesSeenBy, openSocket, play } from './support/socket-player.ts';

async function outcomeOf(...command) {
  const run = runArena(...command);
  return { code: await run.exited, stdout: run.stdout, stderr: run.stderr };
}

describe('arena serve', () => {
  test('prints its address, and serves a health check, the page and nothing else', async () => {
    const server = await startServer();
    await until(() => server.run.stderr.includes(`Play here:     ${server.url}`));
    const health = await fetch(`${server.url}/healthz`);
    expect([health.status, await health.text()]).toEqual([200, 'ok']);

    const page = await fetch(server.url);
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(page.headers.get('content-security-policy')).toContain("script-src 'self'");
    const script = await fetch(`${server.url}/${/src="\.\/(assets[^"]+)/.exec(await page.text())[1]}`);
    expect(script.headers.get('cache-control')).toContain('immutable');
    expect(script.headers.get('content-encoding')).toMatch(/gzip|br/);

    for (const path of ['missing', '..%2farena.js', 'ws']) {
      const answer = await fetch(`${server.url}/${path}`);
      expect([answer.status >= 400 && answer.status < 500, await answer.json()]).toEqual([
        true,
        { error: expect.any(String) },
      ]);
    }
    expect((await openSocket(server, { path: 'elsewhere' })).status).toBe(404);
  });

  test('answers in HTTP/1.1 a client that offers HTTP/2, as Java and curl --http2 do', async () => {
    const server = await startServer();
    const headers = { Connection: 'Upgrade', Upgrade: 'h2c', 'Content-Type': 'application/json' };
    const asked = request(`${server.url}/api/join`, { method: 'POST', headers }).end('{"name":"Duke"}');
    const ticket = await json((await once(asked, 'response'))[0]);
    expect(ticket).toHaveProperty('token');
    expect(namesSeenBy(await play(server, { ticket }))).toContain('Duke');
  });

  test.each(['SIGINT', 'SIGHUP', 'SIGTERM'])('on %s tells its players, closes and exits cleanly', async (signal) => {
    const server = await startServer();
    const [player, dropped, waiting] = [await play(server), await play(server), await openSocket(server)];
    dropped.socket.terminate();
    server.run.child.kill(signal);
    expect([await player.closed, await waiting.closed, await server.run.exited]).toEqual([
      '1001 shutdown',
      '1001 shutdown',
      0,
    ]);
    expect(server.logs().at(-1).msg).toBe('stopped');
  });

  test('says in one line that the port is taken', async () => {
    const { port } = await startServer();
    expect(await outcomeOf(['serve'], { ARENA_ADDR: `127.0.0.1:${port}` })).toEqual({
      code: 1,
      stdout: '',
      stderr: `arena: cannot listen on 127.0.0.1:${port}: the port is already in use. Change ARENA_ADDR.\n`,
    });
  });

  test.each([
    ['ARENA_LOG_LEVEL', 'loud\nand clear'],
    ['ARENA_WEB_DIR', 'nowhere'],
  ])('names a malformed %s in one line', async (variable, value) => {
    const { code, stderr } = await outcomeOf(['serve'], { ARENA_ADDR: '127.0.0.1:0', [variable]: value });
    expect([code, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^arena: .*${variable}.*\n$`))]);
  });

  test('reads .env as an editor saves it, lets the environment win, and points out a misspelling', async () => {
    const file =
      '\ufeffARENA_TICK_RATE=20\r\n\r\n# a note\r\narena_aoi_radius = "300"\r\nARENA_MAX_ROOMS=x\r\nARENA_BOTFILL=2\r\n';
    const server = await startServer({ ARENA_MAX_ROOMS: '1', ARENA_SEED: '' }, { '.env': file });
    expect((await play(server)).client).toMatchObject({ tickRate: 20, aoiRadius: 300 });
    expect(server.logs()).toContainEqual(expect.objectContaining({ level: 'warn', variable: 'ARENA_BOTFILL' }));
  });
});

describe('arena loadtest', () => {
  test('measures a room in its own process', async () => {
    const { code, stdout } = await outcomeOf([
      'loadtest',
      '--bots',
      '200',
      '--duration',
      '3s',
      '--warmup',
      '1s',
      '--json',
    ]);
    const report = JSON.parse(stdout);
    expect([code, report.bots, report.corrections]).toEqual([0, 200, 0]);
    // Bytes for each packet, which unlike bytes a second do not depend on how busy this machine is.
    expect((20 * report.downBytesPerSecond) / report.snapshotsPerSecond).toBeLessThan(1536);
    expect((30 * report.upBytesPerSecond) / report.inputPacketsPerSecond).toBeLessThan(500);
    expect(report.playersInView).toBeGreaterThan(10);
    expect(report.tickMs.p99).toBeGreaterThanOrEqual(report.tickMs.p50);
  });

  test('plays a running server over sockets, and names the limit that stops it', async () => {
    const server = await startServer({ ARENA_JOIN_MAX_PER_IP: '20' });
    const passed = await outcomeOf(['loadtest', '--bots', '20', '--duration', '1s', '--fight', '--url', server.url]);
    expect([passed.code, passed.stdout]).toEqual([0, expect.stringMatching(/^Bots +20 for .*\nDown per client +\d/)]);
    await until(() => server.logs().filter(({ cause }) => cause === 'left').length === 20);
    const refused = await outcomeOf(['loadtest', '--bots', '21', '--duration', '1s', '--url', server.url]);
    expect([refused.code, refused.stderr]).toEqual([1, expect.stringMatching(/^arena: .*ARENA_JOIN_MAX_PER_IP.*\n$/)]);
    server.run.child.kill();
    await server.run.exited;
    expect((await outcomeOf(['loadtest', '--url', server.url])).stderr).toMatch(/^arena: cannot reach .*\n$/);
  });
});

test.each([
  [['--help'], 0],
  [['serve', '--help'], 0],
  [['loadtest', '--help'], 0],
  [[], 2],
  [['play'], 2],
  [['loadtest', '--bots', 'many'], 2],
  [['loadtest', '--duration', '20'], 2],
])('arena %j exits %i without a stack trace', async (args, expected) => {
  const { code, stdout, stderr } = await outcomeOf(args);
  expect([code, stdout + stderr]).toEqual([expected, expect.stringMatching(/usage/i)]);
  expect(stderr).not.toContain('    at ');
});
