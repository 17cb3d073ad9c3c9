import { kibibytes, median, megabytes, printTable, spreadOf } from '../figures.ts';
import { type Comparison, compareServers } from '../sockets/compare.ts';
import { GAME_WARMUP } from '../sockets/contestants.ts';
import type { Measurement } from '../sockets/measure.ts';

/** A shared machine changes speed from minute to minute, so the three take turns and are compared within a round. */
const ROUNDS = 3;

export async function run(): Promise<void> {
  const rounds: Comparison[] = [];
  while (rounds.length < ROUNDS) rounds.push(await compareServers({ players: 200, warmup: GAME_WARMUP, seconds: 8 }));

  const rows = (['arena', 'colyseus', 'floor'] as const).map((server) => {
    const all = (figure: (measurement: Measurement) => number) => rounds.map((round) => figure(round[server]));
    const overArena = rounds.map((round) => round[server].cpuMsPerPlayerSecond / round.arena.cpuMsPerPlayerSecond);
    const overFloor = rounds.map((round) => round[server].cpuMsPerPlayerSecond / round.floor.cpuMsPerPlayerSecond);
    return [
      rounds[0][server].name,
      spreadOf(all(({ cpuMsPerPlayerSecond }) => cpuMsPerPlayerSecond)),
      server === 'arena' ? '1' : spreadOf(overArena),
      server === 'floor' ? '1' : spreadOf(overFloor),
      megabytes(median(all(({ residentBytes }) => residentBytes))),
      kibibytes(median(all(({ downBytesPerSecond }) => downBytesPerSecond))),
      median(all(({ upBytesPerSecond }) => upBytesPerSecond)).toFixed(0),
    ];
  });
  printTable(
    ['200 players', 'CPU, ms per player-second', '÷ Arena', '÷ bare ws', 'Resident MB', 'Down KiB/s', 'Up B/s'],
    rows,
  );
}
