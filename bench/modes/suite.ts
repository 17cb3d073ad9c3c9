import { rm } from 'node:fs/promises';
import { MODE_IDS } from '../../src/shooter/modes/index.ts';
import { kibibytes, median, printTable } from '../figures.ts';
import { ARENA, bundled, jsonFrom, loadtest, SCRATCH } from '../shooter/program.ts';
import { arena, colyseus, FLOOR_WARMUP, floor, GAME_WARMUP } from '../sockets/contestants.ts';
import { measureServer } from '../sockets/measure.ts';

const WINDOW = { players: 200, warmup: GAME_WARMUP, seconds: 6 };
const FLOOR_WINDOW = { ...WINDOW, warmup: FLOOR_WARMUP };

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** Each mode with recording on. The peers are measured between them, since the machine's speed drifts. */
export async function run(): Promise<void> {
  const peers: { colyseus: number[]; floor: number[] } = { colyseus: [], floor: [] };
  const bareWorld = await bundled('bare-world');
  const measured = [];
  for (const [at, mode] of MODE_IDS.entries()) {
    if (at % 3 === 1) peers.colyseus.push((await measureServer(colyseus, WINDOW)).cpuMsPerPlayerSecond);
    if (at % 3 === 2) peers.floor.push((await measureServer(floor, FLOOR_WINDOW)).cpuMsPerPlayerSecond);
    const teams = mode === 'domination';
    const settings = { ARENA_MODE: mode, ARENA_TEAM_MODE: String(teams) };
    const flags = [`--mode=${mode}`, `--replay=${SCRATCH}/${mode}`, ...(teams ? ['--teams'] : [])];
    const garbage = ['--expose-gc', '--min-semi-space-size=128', '--max-semi-space-size=128', bareWorld, mode];
    measured.push({
      ...(await measureServer(arena({ settings }), WINDOW)),
      label: teams ? `${mode}, in teams` : mode,
      tick: (await loadtest(ARENA, WINDOW.players, 5, ...flags)).tickMs,
      garbage: median((await jsonFrom<{ bytes: number }[]>(...garbage)).map(({ bytes }) => bytes)),
    });
    await rm(`${SCRATCH}/${mode}`);
  }
  printTable(
    [
      '200 players',
      'Down KiB/s',
      'Up B/s',
      'CPU, ms per player-second',
      'Colyseus ÷ this',
      '÷ bare ws',
      'Tick p50, p99 ms',
      'Bytes allocated a step',
    ],
    measured.map(({ label, downBytesPerSecond, upBytesPerSecond, cpuMsPerPlayerSecond: cpu, tick, garbage }) => [
      label,
      kibibytes(downBytesPerSecond),
      upBytesPerSecond.toFixed(0),
      cpu.toFixed(2),
      (mean(peers.colyseus) / cpu).toFixed(2),
      (cpu / mean(peers.floor)).toFixed(2),
      `${tick.p50.toFixed(2)}, ${tick.p99.toFixed(2)}`,
      garbage.toFixed(1),
    ]),
  );
}
