import { build } from 'tsdown';
import { DEFAULT_ROOM_OPTIONS } from '../../src/shooter/room/options.ts';
import { printTable } from '../figures.ts';
import { jsonFrom, SCRATCH } from '../shooter/program.ts';
import type { Figures } from './in-process.ts';
import { type Cost, type Load, Trial } from './over-sockets.ts';
import { boardMilliseconds } from './records.ts';
import { recordScript, type Script } from './scripts.ts';

const SCRIPTS = 20;
/** Until the compiler has seen whole runs, it takes a quarter of the process's time. */
const WARM_UP: Load = { players: 150, actionsPerSecond: 60, seconds: 15 };
/** One that covers whole runs, and one at a walk's pace, where saves weigh most. */
const LOADS: readonly Load[] = [
  { players: 100, actionsPerSecond: 50, seconds: 18 },
  { players: 200, actionsPerSecond: 9, seconds: 18 },
];
const IDLE_SECONDS = 10;

function longScripts(): Script[] {
  const needed = Math.max(...[WARM_UP, ...LOADS].map(({ actionsPerSecond, seconds }) => actionsPerSecond * seconds));
  const scripts: Script[] = [];
  for (let seed = 0; scripts.length < SCRIPTS; seed++) {
    const script = recordScript(seed, needed);
    if (script.messages.length >= needed) scripts.push(script);
  }
  return scripts;
}

async function costsOf(name: 'Arena' | 'echo', scripts: readonly Script[]) {
  const trial = await Trial.start(name);
  try {
    await trial.play(scripts, name === 'echo' ? { ...WARM_UP, seconds: 4 } : WARM_UP);
    const costs: Cost[] = [];
    for (const load of LOADS) costs.push(await trial.play(scripts, load));
    return { costs, idle: await trial.idle(IDLE_SECONDS) };
  } finally {
    await trial.end();
  }
}

export async function run(): Promise<void> {
  const scripts = longScripts();
  const ours = await costsOf('Arena', scripts);
  const echo = await costsOf('echo', scripts);
  printTable(
    ['Server CPU, saves included', 'µs an action', 'µs a bare echo', 'Ratio', 'Bytes down'],
    LOADS.map(({ players, actionsPerSecond }, at) => {
      const [action, echoed] = [ours, echo].map(({ costs }) => costs[at].microsecondsPerAction);
      const label = `${players} runs, ${actionsPerSecond} actions a second each`;
      return [
        label,
        action.toFixed(1),
        echoed.toFixed(1),
        (action / echoed).toFixed(2),
        ours.costs[at].bytesPerAction.toFixed(0),
      ];
    }),
  );

  await build({
    config: false,
    entry: 'bench/dungeon/in-process.ts',
    outDir: SCRATCH,
    noExternal: ['zod'],
    clean: false,
    dts: false,
    logLevel: 'error',
  });
  const { usual, large, firstFloorMs, idleBytes } = await jsonFrom<Figures>('--expose-gc', `${SCRATCH}/in-process.mjs`);
  const compared = (label: string, a: number, b: number) => [label, a.toFixed(2), b.toFixed(2), (b / a).toFixed(2)];
  printTable(
    ['In one process', 'Usual floors', 'Ten times the cells', 'Ratio'],
    [
      compared('An action on a floor, from bytes to bytes, µs', usual.actionMicroseconds, large.actionMicroseconds),
      compared('Taking a save, µs', usual.saveMicroseconds, large.saveMicroseconds),
      compared('Generating a floor, median of 300, ms', usual.floorMs.median, large.floorMs.median),
      compared('Generating a floor, worst of 300, ms', usual.floorMs.worst, large.floorMs.worst),
    ],
  );
  const [few, many] = [await boardMilliseconds(2000), await boardMilliseconds(1_000_000)];
  printTable(
    ['In SQLite', '2,000 attempts that day', 'A million', 'Ratio'],
    [compared("The daily leaderboard and the last player's place, ms", few, many)],
  );
  printTable(
    ['Figure', 'Value'],
    [
      ['The first floor that a process generates, ms', firstFloorMs.toFixed(1)],
      ["A shooter tick's budget, ms", (1000 / DEFAULT_ROOM_OPTIONS.tickRate).toFixed(1)],
      ['Memory of an idle run with its client, kB', (idleBytes / 1000).toFixed(0)],
      ['CPU for an idle player’s keep-alive, µs a second', ours.idle.toFixed(0)],
      ['The same messages to the bare echo, µs a second', echo.idle.toFixed(0)],
    ],
  );
}
