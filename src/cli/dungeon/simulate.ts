import type { Trial } from '../../dungeon/auto/simulation.ts';
import { type Summary, summarise } from '../../dungeon/auto/summary.ts';
import type { Theme } from '../../dungeon/wire/routes.ts';
import { HostError } from '../../server/host-error.ts';
import { type Means, playAll } from './playing.ts';

export interface SimulateOptions extends Omit<Means, 'content'> {
  readonly runs: number;
  readonly seed: number;
  readonly heroes: number;
  readonly class?: string;
  readonly player?: Trial['player'];
  readonly theme: Theme;
  readonly json?: boolean;
}

const SHOWN_CAUSES = 8;
/** More rows than this that never occurred are only counted. */
const SHOWN_ROWS = 12;

export async function simulate(options: SimulateOptions & Means): Promise<void> {
  const { runs, seed, heroes, player = 'auto', theme, content } = options;
  const heroClass = options.class?.toLowerCase();
  if (heroClass !== undefined && !content.classes.has(heroClass)) {
    const ids = content.classes.rows.map(({ id }) => id).join(', ');
    throw new HostError(`there is no class "${options.class}". Choose from: ${ids}`);
  }
  const trials = Array.from({ length: runs }, (_, run) => ({
    seed: (seed + run) >>> 0,
    heroes,
    heroClass,
    player,
    theme,
  }));
  const summary = summarise(await playAll(trials, options), content);
  if (options.json) console.log(JSON.stringify({ ...summary, seed, heroes, player, theme }));
  else for (const [label, value] of linesOf(summary)) console.log(`${label.padEnd(18)}${value}`);
}

function linesOf(summary: Summary): [string, string | number][] {
  const { runs, wins, stuck, byClass } = summary;
  const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;
  const listOf = (entries: [string, string | number][]) =>
    entries.map(([name, value]) => `${name}: ${value}`).join(', ') || 'none';
  const causes = Object.entries(summary.deathsByCause).sort(([, a], [, b]) => b - a);
  const never = Object.entries(summary.neverOccurred).filter(([, ids]) => ids.length > 0);
  return [
    ['Runs', runs],
    ['Wins', `${wins} (${share(wins, runs)})`],
    ['Wins by class', listOf(Object.entries(byClass).map(([id, of]) => [id, share(of.wins, of.runs)]))],
    ['Deaths by floor', listOf(Object.entries(summary.deathsByFloor))],
    ['Commonest causes', listOf(causes.slice(0, SHOWN_CAUSES))],
    [
      'Never occurred',
      listOf(never.map(([table, ids]) => [table, ids.length > SHOWN_ROWS ? ids.length : ids.join(' ')])),
    ],
    ['Stuck', stuck > 0 ? `${stuck}, with the seeds ${summary.stuckSeeds.join(', ')}` : 0],
    ['Actions', summary.actions],
    ['Checksum', summary.checksum],
  ];
}
