import { median, printTable, spreadOf } from '../figures.ts';
import { ARENA, bundled, jsonFrom, loadtest } from './program.ts';

const RUNS = 3;
/** As its authors publish them, from another processor. */
const GO_ORIGINAL_MS = { p50: 1.3, p99: 2.5 };

export async function run(): Promise<void> {
  const reports: Awaited<ReturnType<typeof loadtest>>[] = [];
  while (reports.length < RUNS) reports.push(await loadtest(ARENA, 200, 20));
  const rows = (['p50', 'p99'] as const).map((percentile) => {
    const times = reports.map(({ tickMs }) => tickMs[percentile]);
    return [
      percentile,
      spreadOf(times),
      GO_ORIGINAL_MS[percentile],
      (median(times) / GO_ORIGINAL_MS[percentile]).toFixed(2),
    ];
  });
  printTable(['Room tick, 200 bots', 'Arena, ms', 'Go original, ms', 'Ratio'], rows);

  const flags = ['--expose-gc', '--min-semi-space-size=128', '--max-semi-space-size=128'];
  const rounds = await jsonFrom<{ microseconds: number; bytes: number }[]>(...flags, await bundled('bare-world'));
  printTable(
    ['Simulation alone', 'µs a tick', 'Bytes allocated a tick'],
    [
      [
        '200 players, every weapon',
        median(rounds.map((r) => r.microseconds)).toFixed(0),
        median(rounds.map((r) => r.bytes)).toFixed(1),
      ],
    ],
  );
}
