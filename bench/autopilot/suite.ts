/** The same patrol on the autopilot, Yuka and mistreevous. docs/autopilot.md gives the method. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Measurement } from './measure.ts';

const OURS = { title: 'Autopilot', file: 'ours', name: 'sleeping' };
const POLLING = { title: 'Autopilot, walk without sleep', file: 'ours', name: 'polling' };
const GOALS = { title: 'Yuka, goals', file: 'yuka', name: 'goals' };
const MACHINE = { title: 'Yuka, state machine', file: 'yuka', name: 'stateMachine' };
const TREE = { title: 'mistreevous', file: 'mistreevous', name: 'tree' };

/** Sleep saves less when ticks are fewer, so the closest rivals meet again at half the rate. Ours goes first. */
const HEATS = [
  { tickRate: 60, contestants: [OURS, POLLING, GOALS, MACHINE, TREE] },
  { tickRate: 30, contestants: [OURS, GOALS, MACHINE] },
];
const CROWDS = [
  { guards: 1000, secondsPerSample: 60 },
  { guards: 100_000, secondsPerSample: 2 },
];
/** How far a contestant's count of finished actions may be from ours. */
const WORK_TOLERANCE = 0.1;

const pathTo = (file: string) => fileURLToPath(new URL(file, import.meta.url));

export async function run(): Promise<void> {
  execFileSync(process.execPath, [pathTo('../../scripts/install.mjs'), pathTo('.')], { stdio: ['ignore', 2, 2] });

  const columns = CROWDS.map(({ guards }) => `ns, ${guards.toLocaleString('en')} guards | Ours ÷ this`);
  console.log(`| One guard, one tick | Hz | ${columns.join(' | ')} | Growth |`);
  console.log(`|---|${'---:|'.repeat(2 * CROWDS.length + 2)}`);
  for (const { tickRate, contestants } of HEATS) {
    let ours: Measurement[] | undefined;
    for (const { title, file, name } of contestants) {
      const results = CROWDS.map(({ guards, secondsPerSample }) =>
        measure([file, name, guards, tickRate, secondsPerSample].map(String)),
      );
      ours ??= results;
      console.log(`| ${title} | ${tickRate} | ${compare(title, results, ours)} |`);
    }
  }
}

function compare(title: string, results: readonly Measurement[], ours: readonly Measurement[]): string {
  const cells = results.map(({ nanoseconds, actions }, crowd) => {
    if (Math.abs(actions / ours[crowd].actions - 1) > WORK_TOLERANCE) {
      throw new Error(`${title} finished ${actions} actions for each guard, and the autopilot ${ours[crowd].actions}`);
    }
    return `${nanoseconds.toFixed(1)} | ${(ours[crowd].nanoseconds / nanoseconds).toFixed(2)}`;
  });
  return [...cells, (results[1].nanoseconds / results[0].nanoseconds).toFixed(1)].join(' | ');
}

function measure(args: readonly string[]): Measurement {
  // 100,000 behaviour trees can outgrow the default heap.
  const flags = ['--max-old-space-size=4096', '--import', 'tsx'];
  return JSON.parse(execFileSync(process.execPath, [...flags, pathTo('measure.ts'), ...args], { encoding: 'utf8' }));
}
