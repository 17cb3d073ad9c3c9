/** The figures of many simulated runs. */
import { Checksum } from '../../core/checksum.ts';
import type { Content } from '../content/content.ts';
import type { Played } from './simulation.ts';

export type Summary = ReturnType<typeof summarise>;

export function summarise(runs: readonly Played[], content: Content) {
  const ending = (outcome: Played['outcome']) => runs.filter((run) => run.outcome === outcome);
  const [won, stuck, lost] = [ending('won'), ending('stuck'), ending('lost')];
  const checksum = new Checksum();
  for (const run of runs)
    checksum.addAll([run.checksum.slice(0, 8), run.checksum.slice(8)].map((half) => Number.parseInt(half, 16)));
  const neverIn = (table: keyof Played['occurred']) => {
    const occurred = new Set(runs.flatMap((run) => run.occurred[table]));
    return content[table].rows.map(({ id }) => id).filter((id) => !occurred.has(id));
  };
  return {
    runs: runs.length,
    wins: won.length,
    deaths: lost.length,
    stuck: stuck.length,
    actions: runs.reduce((sum, { actions }) => sum + actions, 0),
    checksum: checksum.hex(),
    /** By the first hero's class. */
    byClass: Object.fromEntries(
      Object.entries(countBy(runs, 'heroClass')).map(([id, count]) => [
        id,
        { runs: count, wins: won.filter(({ heroClass }) => heroClass === id).length },
      ]),
    ),
    deathsByFloor: countBy(lost, 'depth'),
    deathsByCause: countBy(lost, 'bane'),
    stuckSeeds: stuck.map(({ seed }) => seed),
    /** The ids of the rows that no run had. */
    neverOccurred: { monsters: neverIn('monsters'), items: neverIn('items'), skills: neverIn('skills') },
  };
}

function countBy(runs: readonly Played[], field: 'heroClass' | 'depth' | 'bane'): Record<string, number> {
  const counts = new Map<string | number, number>();
  for (const run of runs) counts.set(run[field], (counts.get(run[field]) ?? 0) + 1);
  return Object.fromEntries(counts);
}
