import { kibibytes, megabytes, printTable } from '../figures.ts';
import { arena, FLOOR_WARMUP, floor, GAME_WARMUP } from '../sockets/contestants.ts';
import { measureServer } from '../sockets/measure.ts';
import { ARENA, bundled, loadtest } from './program.ts';

const SECONDS = 8;

export async function run(): Promise<void> {
  const scenarios = [
    { name: '1 with 7 bots', players: 1, perRoom: 8, bots: 7 },
    { name: '8 players', players: 8 },
    { name: '64 players', players: 64 },
    { name: '64 that fight', players: 64, fight: true },
    { name: '200 in one spot', players: 200, entry: await bundled('crowded-arena') },
    { name: '1,000 in rooms of 64', players: 1000, perRoom: 64 },
    { name: '1,000 in one room', players: 1000 },
  ];
  const rows = [];
  for (const { name, players, fight, entry = ARENA, perRoom = players, bots = 0 } of scenarios) {
    const window = { players, warmup: GAME_WARMUP, seconds: SECONDS };
    const settings = { ARENA_MAX_PLAYERS: String(perRoom), ARENA_BOT_FILL: String(bots && players + bots) };
    const ours = await measureServer(arena({ entry, settings }), { ...window, fight });
    const bare = await measureServer(floor, { ...window, warmup: FLOOR_WARMUP });
    const tick = perRoom === players && (await loadtest(entry, players, SECONDS, ...(fight ? ['--fight'] : []))).tickMs;
    rows.push([
      name,
      `${ours.work.playersInView.toFixed(0)} + ${ours.work.projectilesInView.toFixed(0)}`,
      `${ours.work.snapshotsPerSecond.toFixed(1)}, ${ours.work.inputPacketsPerSecond.toFixed(1)}`,
      kibibytes(ours.downBytesPerSecond),
      ours.upBytesPerSecond.toFixed(0),
      ours.cpuMsPerPlayerSecond.toFixed(2),
      (ours.cpuMsPerPlayerSecond / bare.cpuMsPerPlayerSecond).toFixed(2),
      megabytes(ours.residentBytes),
      tick ? `${tick.p50.toFixed(2)}, ${tick.p99.toFixed(2)}` : '',
    ]);
  }
  printTable(
    [
      'Load',
      'Players + projectiles in view',
      'Packets/s down, up',
      'Down KiB/s',
      'Up B/s',
      'CPU, ms per player-second',
      '÷ bare ws',
      'Resident MB',
      'Tick p50, p99 ms',
    ],
    rows,
  );
}
