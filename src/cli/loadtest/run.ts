import { setTimeout as sleep } from 'node:timers/promises';
import { showProgress } from '../progress-line.ts';
import { loadInProcess } from './in-process.ts';
import type { Load, LoadOptions } from './load.ts';
import { type Report, Tally } from './tally.ts';

type Outcome = Report & { readonly checksum: string | undefined };

export async function runLoadtest(options: LoadOptions, json: boolean): Promise<void> {
  const report = await measureLoad(options);
  console.log(json ? JSON.stringify(report) : describe(report));
}

async function measureLoad(options: LoadOptions): Promise<Outcome> {
  const tally = new Tally();
  const load = options.url
    ? await (await import('./over-sockets.ts')).loadOverSockets(options.url, options, tally)
    : await loadInProcess(options, tally);
  try {
    await playFor(load, options.warmup, 'warming up');
    tally.restart();
    await playFor(load, options.duration, 'measuring');
  } catch (error) {
    await load.stop();
    throw error;
  }
  return { ...tally.report(), checksum: await load.stop() };
}

async function playFor(load: Load, seconds: number, activity: string): Promise<void> {
  const endsAt = performance.now() + seconds * 1000;
  try {
    for (let left = seconds * 1000; left > 0; left = endsAt - performance.now()) {
      showProgress(`${activity}: ${Math.ceil(left / 1000)} s left`);
      await Promise.race([load.failed, sleep(Math.min(left, 1000))]);
    }
  } finally {
    showProgress('');
  }
}

function describe(report: Outcome): string {
  const { tickMs } = report;
  const one = (value: number) => value.toFixed(1);
  const rows = [
    ['Bots', `${report.bots} for ${one(report.seconds)} s`],
    tickMs && [
      'Room tick',
      Object.entries(tickMs)
        .map(([name, ms]) => `${name} ${ms.toFixed(2)} ms`)
        .join(', '),
    ],
    [
      'Down per client',
      `${(report.downBytesPerSecond / 1024).toFixed(2)} KiB/s, ${one(report.snapshotsPerSecond)} snapshots/s`,
    ],
    ['Up per client', `${Math.round(report.upBytesPerSecond)} B/s, ${one(report.inputPacketsPerSecond)} packets/s`],
    [
      'In view',
      `${one(report.playersInView)} players and ${one(report.projectilesInView)} projectiles; at most ${report.mostEntitiesInView}`,
    ],
    ['Deaths', `${one(report.deathsPerSecond)} a second`],
    ['Corrections', String(report.corrections)],
    report.checksum !== undefined && ['Checksum', report.checksum],
  ];
  return rows.flatMap((row) => (row ? `${row[0].padEnd(17)}${row[1]}` : [])).join('\n');
}
