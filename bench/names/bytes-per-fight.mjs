/** Prints, for several batches of one series, how far the heap grew for each fight. */
import { Gauntlet, Matchup, tally } from 'arena-games/names';

const BATCHES = 7;
const FIGHTS = 1000;

const [warmUp, input, mode] = process.argv.slice(2);
const series = mode === undefined ? new Matchup(input) : new Gauntlet(input, { mode });
let played = tally(series, 0, Number(warmUp)).fights;

function growth(fights) {
  // A scavenge empties the young generation, which is too large to fill during one batch.
  globalThis.gc({ type: 'minor' });
  const before = process.memoryUsage().heapUsed;
  played += tally(series, played, played + fights).fights;
  return process.memoryUsage().heapUsed - before;
}

console.log(JSON.stringify(Array.from({ length: BATCHES }, () => (growth(FIGHTS) - growth(0)) / FIGHTS)));
