import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MODE_IDS } from '../src/shooter/modes/index.ts';
import { Recording } from '../src/shooter/replay/recording.ts';
import { verify } from '../src/shooter/replay/verify.ts';
import { newFolder, runArena, startServer, until } from './support/server.ts';
import { play, requestSeat } from './support/socket-player.ts';

async function arena(args, files) {
  const run = runArena(args, {}, files);
  const code = await run.exited;
  return { code, lastWord: run.stdout.trim().split(/\s/).at(-1), stdout: run.stdout, stderr: run.stderr };
}

describe('arena replay', () => {
  const STORED = resolve('test/recordings/format-1-ctf.arena-replay');

  test('gives the checksum that the load test printed, in every mode', async () => {
    const folder = newFolder();
    const checksums = await Promise.all(
      MODE_IDS.map(async (mode) => {
        const file = join(folder, mode);
        const made = await arena(['loadtest', '--bots', '20', '--duration', '2s', '--mode', mode, '--replay', file]);
        expect(await arena(['replay', file])).toMatchObject({ code: 0, lastWord: made.lastWord });
        return made.lastWord;
      }),
    );
    expect(checksums).toEqual(MODE_IDS.map(() => expect.stringMatching(/^[\da-f]{16}$/)));
  });

  test('--verify passes on that checksum however it is typed, fails on another, and refuses what is none', async () => {
    const { checksum, ticks } = JSON.parse((await arena(['replay', STORED, '--json'])).stdout);
    const codes = [`0x${checksum.toUpperCase()}`, '1234', 'xyz'].map(
      async (hex) => (await arena(['replay', STORED, '--verify', hex])).code,
    );
    expect([ticks, ...(await Promise.all(codes))]).toEqual([900, 0, 1, 2]);
  });

  test('plays a cut file up to the cut, and names what is wrong with any other', async () => {
    const files = { cut: readFileSync(STORED).subarray(0, 15_000), text: 'hello' };
    expect(await arena(['replay', 'cut'], files)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/ticks \(1\d\.0 s\) match the recording/),
      stderr: expect.stringMatching(/^arena: cut: The recording is cut short after 1\d\.0 s \(tick \d+\)\.\n$/),
    });
    expect(await arena(['replay', 'text'], files)).toMatchObject({
      code: 1,
      stderr: 'arena: text: This is not an Arena recording.\n',
    });
    expect(await arena(['replay', 'absent'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^arena: cannot read absent.*\n$/),
    });
    expect(await arena(['loadtest', '--bots', '2', '--replay', 'no/such/folder'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^arena: cannot record to no\/such\/folder.*\n$/),
    });
  });
});

describe('a server', () => {
  const filesIn = (data) => readdirSync(join(data, 'replays'));
  const fetchReplay = (server, id) => fetch(`${server.url}/api/replays/${id}`);

  test('hands a recording out from the whistle on, and lists only those of public rooms', async () => {
    const data = newFolder();
    const server = await startServer({ ARENA_DATA_DIR: data, ARENA_MATCH_DURATION: '5s' });
    const first = await play(server, { controls: { fire: true, moveX: 1 } });
    const [file] = await until(() => filesIn(data).length > 0 && filesIn(data));
    const early = await fetchReplay(server, file.split('.')[0]);
    if (first.client.secondsLeft > 1) expect(early.status).toBe(404);
    const second = await play(server, { ticket: await requestSeat(server, { mode: 'ctf' }, {}, 'rooms') });

    const ids = [];
    for (const { client } of [first, second]) {
      ids.push(await until(() => client.scoreboard.recording));
      const recording = new Recording(new Uint8Array(await (await fetchReplay(server, ids.at(-1))).arrayBuffer()));
      expect([recording.header.setting.mode.id, verify(recording).problem]).toEqual([
        client.scoreboard.mode.id,
        undefined,
      ]);
    }
    expect((await (await fetch(`${server.url}/api/replays`)).json()).replays).toMatchObject([
      { id: ids[0], mode: 'ffa' },
    ]);
    expect(statSync(join(data, 'replays', `${ids[0]}.arena-replay`)).mode & 0o077).toBe(0);
    expect((await fetch(`${server.url}/api/replays/${ids[0]}`, { method: 'HEAD' })).ok).toBe(false);
    expect((await fetchReplay(server, '..%2Farena.db')).status).toBe(404);
  });

  test('deletes the oldest recordings to keep its budget, and nothing else', async () => {
    const data = newFolder();
    mkdirSync(join(data, 'replays'));
    const names = ['b', 'a', 'c'].map((digit) => `${digit.repeat(32)}.arena-replay`);
    for (const [age, name] of ['mine.arena-replay', ...names].entries()) {
      writeFileSync(join(data, 'replays', name), Buffer.alloc(400_000));
      utimesSync(join(data, 'replays', name), 1000 + age, 1000 + age);
    }
    await play(await startServer({ ARENA_DATA_DIR: data, ARENA_REPLAY_BUDGET_MIB: '1' }));
    await until(() => !filesIn(data).includes(names[0]));
    expect(filesIn(data)).toEqual(expect.arrayContaining(['mine.arena-replay', names[1], names[2]]));
  });

  test('ended by SIGTERM or SIGKILL leaves a recording that plays', async () => {
    async function verdictAfter(signal) {
      const data = newFolder();
      const server = await startServer({ ARENA_DATA_DIR: data });
      const { client } = await play(server);
      await until(() => client.tick > 180);
      server.run.child.kill(signal);
      await server.run.exited;
      const { reached, problem } = verify(new Recording(readFileSync(join(data, 'replays', filesIn(data)[0]))));
      return [reached.tick >= 150, problem];
    }
    expect(await Promise.all(['SIGTERM', 'SIGKILL'].map(verdictAfter))).toEqual([
      [true, undefined],
      [true, expect.stringContaining('cut short')],
    ]);
  });
});
