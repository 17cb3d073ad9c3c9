/** The summaries of runs that are over. */
import type { RunRecord, Standing } from '../../dungeon/wire/routes.ts';
import type { Owner } from '../accounts/holdings.ts';
import { type Store, unixNow } from '../store/tables.ts';
import { isOpen } from './daily.ts';
import { accountIdOf } from './owners.ts';
import type { Progress } from './progress.ts';
import type { DungeonTables } from './tables.ts';

export interface Finish {
  readonly outcome: RunRecord['outcome'];
  readonly standing: Standing;
  readonly day: string | null;
  readonly progress: Progress;
}

/** The party is kept by its heroes' ids, so that a name goes when its account does. */
export interface Details extends Pick<RunRecord, 'theme' | 'day'> {
  readonly standing: Standing;
  readonly party: readonly number[];
}

/** Does nothing if that hero has one already. */
export async function record(trx: Store, part: DungeonTables['dungeon_heroes'], finish: Finish): Promise<void> {
  const { outcome, standing, day, progress } = finish;
  const party = progress.heroes.map(({ id }) => id).filter((id) => id !== part.hero_id);
  const details: Details = { standing, theme: progress.theme, day: day ?? undefined, party };
  await trx
    .insertInto('dungeon_records')
    .values({
      ...part,
      account_id: accountIdOf(part.owner),
      outcome,
      score: standing.score,
      ranked_day: day && isOpen(day) ? day : null,
      ended_at: unixNow(),
      details: JSON.stringify(details),
    })
    .onConflict((conflict) => conflict.columns(['run_id', 'hero_id']).doNothing())
    .execute();
}

export interface Page {
  readonly limit: number;
  /** Only those before the one with this id. */
  readonly before?: number;
}

/** Latest first. It reads one stretch of an index for each owner. */
export async function recordsOf(store: Store, owners: readonly Owner[], { limit, before }: Page): Promise<RunRecord[]> {
  const latest = store
    .selectFrom('dungeon_records')
    .select(['id', 'run_id', 'outcome', 'ended_at', 'details'])
    .where('id', '<', before ?? Number.MAX_SAFE_INTEGER)
    .orderBy('id', 'desc')
    .limit(limit);
  const owned = await Promise.all(owners.map((owner) => latest.where('owner', '=', owner).execute()));
  const rows = owned.flat().sort((a, b) => b.id - a.id);
  if (rows.length === 0) return [];
  const runIds = rows.map(({ run_id }) => run_id);
  const namesIn = (table: 'dungeon_heroes' | 'dungeon_records') =>
    store.selectFrom(table).select(['run_id', 'hero_id', 'name']).where('run_id', 'in', runIds);
  const named = await namesIn('dungeon_heroes').unionAll(namesIn('dungeon_records')).execute();
  const names = new Map(named.map(({ run_id, hero_id, name }) => [`${run_id} ${hero_id}`, name]));
  return rows.slice(0, limit).map(({ id, run_id, outcome, ended_at, details }) => {
    const { standing, party, ...rest }: Details = JSON.parse(details);
    const others = party.map((heroId) => names.get(`${run_id} ${heroId}`) ?? '');
    return { id, outcome, ...standing, ...rest, party: others, endedAt: ended_at };
  });
}
