/** A crowd plays both games over a bad network. The server's memory must stay flat, and nothing may be lost. */
import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/arguments.ts';
import { Random } from '../../src/core/random.ts';
import { MAX_HEROES } from '../../src/dungeon/wire/views.ts';
import { megabytes, printTable } from '../figures.ts';
import { Journal } from './journal.ts';
import { Party } from './party.ts';
import { keepVisiting, Person, pause } from './person.ts';
import { type Sample, Server } from './server.ts';
import { Shooters } from './shooter.ts';
import { auditResults, growthOf } from './verdict.ts';

const DUNGEON_SHARE = 0.35;
/** Of the time. The server is then emptied and measured, to be compared with the end. */
const WARM_UP_SHARE = 0.25;
const SAMPLE_MS = 5000;
const PRINT_EVERY = 12;
const ARRIVAL_MS = 60;
const MAX_EMPTYING_MS = 180_000;
const SHOWN_FAULTS = 20;

const { minutes, clients, seed } = new Command('soak')
  .option('--minutes <count>', 'how long the crowd plays', wholeNumber(2, 1440), 30)
  .option('--clients <count>', 'how many play at once', wholeNumber(20, 5000), 500)
  .option('--seed <number>', 'decides what each of them does', wholeNumber(0, 2 ** 32 - 1), 1)
  .parse()
  .opts<{ minutes: number; clients: number; seed: number }>();

const folder = mkdtempSync(join(tmpdir(), 'arena-soak-'));
const journal = new Journal();
let server = await Server.start(folder, journal);
const stage = { url: server.url, journal };

const people = Array.from({ length: clients }, (_, at) => new Person(`soak${at}`, new Random(seed, at + 1), stage));
const parties: Party[] = [];
while (people.length > clients * (1 - DUNGEON_SHARE)) {
  parties.push(new Party(people.splice(0, people[0].random.between(1, MAX_HEROES))));
}
const shooters = new Shooters();
const visitors = [
  ...people.map((person) => (stop: AbortSignal) => shooters.visit(person, stop)),
  ...parties.map((party) => (stop: AbortSignal) => party.outing(stop)),
];

function report(state: string, { residentBytes, heapBytes, handles, rooms, seats }: Sample): void {
  const memory = `${megabytes(residentBytes)} MB resident, ${(heapBytes / 1e6).toFixed(1)} MB heap`;
  const counts = `${handles} handles, ${rooms} rooms, ${seats} seats, ${journal.faults.length} faults`;
  console.error(`${(performance.now() / 60_000).toFixed(1).padStart(5)} min, ${state}: ${memory}, ${counts}`);
}

/** Resolves with the samples from when all had arrived. */
async function play(ms: number): Promise<Sample[]> {
  const stop = AbortSignal.timeout(ms);
  setMaxListeners(0, stop);
  const visiting = visitors.map(async (visit, at) => {
    await pause(at * ARRIVAL_MS, stop);
    await keepVisiting(() => visit(stop), stop);
  });
  const samples: Sample[] = [];
  for (await pause(visitors.length * ARRIVAL_MS + SAMPLE_MS, stop); !stop.aborted; await pause(SAMPLE_MS, stop)) {
    const sample = await server.sample();
    if (samples.push(sample) % PRINT_EVERY === 1) report('playing', sample);
  }
  await Promise.all(visiting);
  return samples;
}

/** Waits until the server has let go of every seat, room and dungeon, and has stored every result. */
async function empty(): Promise<Sample> {
  for (const end = performance.now() + MAX_EMPTYING_MS; ; await sleep(1000)) {
    const sample = await server.sample();
    const held = sample.rooms + sample.seats + sample.unstored;
    if (held > 0 && performance.now() < end) continue;
    if (held > 0) journal.fault(`with everyone gone, the server still holds ${JSON.stringify(sample)}`);
    report('empty', sample);
    return sample;
  }
}

await play(minutes * 60_000 * WARM_UP_SHARE);
const rested = await empty();
const loaded = await play(minutes * 60_000 * (1 - WARM_UP_SHARE));
const growths = growthOf(loaded, [rested, await empty()]);

await server.kill();
auditResults(join(folder, 'arena.db'), shooters.whistles, journal);
server = await Server.start(folder, journal);
stage.url = server.url;
await Promise.all(parties.map((party) => party.audit()));
await server.kill();

for (const { what, early, late, allowed } of growths) if (!(late - early <= allowed)) journal.fault(`${what} grew`);
for (const proof of ['results found once, as seen', 'saves compared after the kill']) {
  if (!journal.counts.has(proof)) journal.fault(`there are no ${proof}`);
}

console.log(`${clients} clients for ${minutes} minutes, seed ${seed}\n`);
printTable(
  ['The server', 'Early', 'Late', 'May rise by'],
  growths.map(({ what, early, late, allowed }) => [what, ...[early, late, allowed].map((each) => +each.toFixed(1))]),
);
printTable(['The clients', 'Count'], [...journal.counts].sort());
if (journal.faults.length === 0) {
  console.log('Passed: memory is flat, and no result or save was lost or doubled.');
  rmSync(folder, { recursive: true });
} else {
  console.log(journal.faults.slice(0, SHOWN_FAULTS).join('\n'));
  console.log(`\nFailed with ${journal.faults.length} faults. The server's data is kept in ${folder}.`);
  process.exitCode = 1;
}
