import { median, megabytes, printTable } from '../figures.ts';
import { arena } from '../sockets/contestants.ts';
import { measureServer } from '../sockets/measure.ts';

const MINUTES = 10;
const SAMPLES_A_MINUTE = 30;

export async function run(): Promise<void> {
  const options = { players: 200, warmup: 10, seconds: 60 * MINUTES, sampleEvery: 60 / SAMPLES_A_MINUTE };
  const { memory } = await measureServer(arena(), options);
  const minutes = Array.from({ length: MINUTES }, (_, at) =>
    memory.slice(at * SAMPLES_A_MINUTE, (at + 1) * SAMPLES_A_MINUTE),
  );
  printTable(
    ['200 players, minute', ...minutes.map((_, at) => String(at + 1))],
    [
      ['Resident MB, median', ...minutes.map((samples) => megabytes(median(samples.map((s) => s.residentBytes))))],
      ['Heap MB, least', ...minutes.map((samples) => megabytes(Math.min(...samples.map((s) => s.heapBytes))))],
    ],
  );
}
