/** What each player has met, over all their runs. */
import { sql } from 'kysely';
import type { Owner } from '../accounts/holdings.ts';
import type { Store } from '../store/tables.ts';
import type { Save } from './saves.ts';

/** Owners are looked up here, since one may have registered or left meanwhile. Rows are locked in one order. */
export async function addToBestiaries(trx: Store, saves: readonly Save[]): Promise<void> {
  const rows = saves.flatMap(({ claim, snapshot }) =>
    snapshot.news.flatMap(({ heroId, foes }) =>
      foes.map(
        ([monster, slain]) => sql`(${claim.id}, cast(${heroId} as bigint), ${monster}, cast(${slain} as bigint))`,
      ),
    ),
  );
  if (rows.length === 0) return;
  await sql`
    with news (run, hero, kind, more) as (values ${sql.join(rows)})
    insert into dungeon_bestiary (owner, monster, slain)
    select owner, kind, sum(more) from news join dungeon_heroes on run_id = run and hero_id = hero
    group by owner, kind order by owner, kind
    on conflict (owner, monster) do update set slain = dungeon_bestiary.slain + excluded.slain`.execute(trx);
}

/** How many were slain, by the id of each kind that was met. */
export async function foesOf(store: Store, owners: readonly Owner[]): Promise<Map<string, number>> {
  const foes = new Map<string, number>();
  const rows = await store.selectFrom('dungeon_bestiary').selectAll().where('owner', 'in', owners).execute();
  for (const { monster, slain } of rows) foes.set(monster, (foes.get(monster) ?? 0) + slain);
  return foes;
}
