/** The dungeon's balance. It times nothing: the same release prints the same tables on any machine. */
import { playAll } from '../../src/cli/dungeon/playing.ts';
import type { Played, Trial } from '../../src/dungeon/auto/simulation.ts';
import { summarise } from '../../src/dungeon/auto/summary.ts';
import { baseContent } from '../../src/dungeon/index.ts';
import { printTable } from '../figures.ts';

/** The numbers in the rows were chosen on lower seeds than this. */
const FIRST_SEED = 1_000_000;
const RUNS = { alone: 200, pair: 60, four: 40, random: 100 };

const percent = (part: number, whole: number) => `${Math.round((100 * part) / (whole || 1))}%`;

export async function run(): Promise<void> {
  const content = baseContent();
  const groups: [name: string, runs: number, trial: Omit<Trial, 'seed'>][] = [
    ...content.classes.rows.map(({ id, name }): (typeof groups)[number] => [
      `A ${name}`,
      RUNS.alone,
      { heroClass: id },
    ]),
    ['Two heroes', RUNS.pair, { heroes: 2 }],
    ['Four heroes', RUNS.four, { heroes: 4 }],
    ['A random player', RUNS.random, { player: 'random' }],
  ];
  let seed = FIRST_SEED;
  const trials = groups.flatMap(([, runs, trial]) => Array.from({ length: runs }, () => ({ ...trial, seed: seed++ })));
  const played = await playAll(trials, { content });

  const left = [...played];
  const rowOf = (name: string, runs: Played[]) => {
    const { wins, deaths, stuck, deathsByFloor } = summarise(runs, content);
    const [floor, most] = Object.entries(deathsByFloor).reduce((a, b) => (b[1] > a[1] ? b : a), ['none', 0]);
    return [name, runs.length, percent(wins, runs.length), stuck, `${floor} (${percent(most, deaths)})`];
  };
  printTable(
    ['Who plays', 'Runs', 'Won', 'Stuck', 'Deadliest floor, and its share of the deaths'],
    groups.map(([name, runs]) => rowOf(name, left.splice(0, runs))),
  );

  const { deaths, deathsByFloor } = summarise(played.slice(0, RUNS.alone * content.classes.rows.length), content);
  const depths = content.floors.map((_, at) => String(at + 1));
  printTable(
    ['Floor', ...depths],
    [['Deaths of lone heroes', ...depths.map((depth) => percent(deathsByFloor[depth] ?? 0, deaths))]],
  );

  const { neverOccurred, checksum } = summarise(played, content);
  for (const table of ['monsters', 'items', 'skills'] as const) {
    const [all, never] = [content[table].rows.length, neverOccurred[table]];
    console.log(
      `${all - never.length} of ${all} ${table} occurred${never.length > 0 ? `, but not ${never.join(', ')}` : ''}.`,
    );
  }
  console.log(`Checksum ${checksum}`);
}
