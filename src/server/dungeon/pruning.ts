/** What the dungeon forgets, and when. An account loses only runs that are over or were hardly begun. */
import { type Store, unixNow } from '../store/tables.ts';
import { DAY_SECONDS, dayAt } from './daily.ts';
import { forget } from './leaving.ts';
import { accountIdOf } from './owners.ts';
import type { Progress } from './progress.ts';

const TRIFLE_DAYS = 30;
/** Longer than a guest's cookie lasts. */
const GUEST_DAYS = 400;
const ATTEMPT_DAYS = 7;
/** SQLite holds its thread for a whole statement. */
const BATCH = 50;

const daysFromNow = (days: number): number => unixNow() + days * DAY_SECONDS;

/** It is over, and its summaries say all that is worth knowing; or nothing has happened in it. */
const isTrifle = ({ outcome, depth, heroes }: Progress): boolean =>
  outcome !== undefined || (depth <= 1 && heroes.every(({ standing }) => standing.kills === 0));

/** For a run that is played now. */
export const keptUntil = (progress: Progress): number => daysFromNow(isTrifle(progress) ? TRIFLE_DAYS : GUEST_DAYS);

/** Deletes some of what is due. Returns whether there may be more. */
export async function prune(store: Store): Promise<boolean> {
  return [await pruneRuns(store), await pruneGuests(store), await pruneAttempts(store)].includes(BATCH);
}

async function pruneRuns(store: Store): Promise<number> {
  const due = await store
    .selectFrom('dungeon_runs')
    .select('id')
    .where('kept_until', '<', unixNow())
    .limit(BATCH)
    .execute();
  for (const { id } of due) {
    await store.transaction().execute(async (trx) => {
      const run = await trx
        .updateTable('dungeon_runs')
        .set({ kept_until: daysFromNow(GUEST_DAYS) })
        .where('id', '=', id)
        .where('kept_until', '<', unixNow())
        .returning('progress')
        .executeTakeFirst();
      if (!run) return;
      const parts = await trx.selectFrom('dungeon_heroes').select('owner').where('run_id', '=', id).execute();
      if (!isTrifle(JSON.parse(run.progress)) && parts.some(({ owner }) => accountIdOf(owner))) return;
      for (const { owner } of parts) await forget(trx, owner, id);
      await trx.deleteFrom('dungeon_runs').where('id', '=', id).execute();
    });
  }
  return due.length;
}

/** Every run leaves a summary, so a guest's bestiary can go with their last one. */
function pruneGuests(store: Store): Promise<number> {
  return store.transaction().execute(async (trx) => {
    const old = trx
      .selectFrom('dungeon_records')
      .select('id')
      .where('account_id', 'is', null)
      .where('ended_at', '<', daysFromNow(-GUEST_DAYS))
      .limit(BATCH);
    const deleted = await trx.deleteFrom('dungeon_records').where('id', 'in', old).returning('owner').execute();
    for (const { owner } of deleted) {
      const owned = (table: 'dungeon_records' | 'dungeon_heroes') =>
        trx.selectFrom(table).select('owner').where('owner', '=', owner);
      await trx
        .deleteFrom('dungeon_bestiary')
        .where('owner', '=', owner)
        .where(({ not, exists }) => not(exists(owned('dungeon_records').unionAll(owned('dungeon_heroes')))))
        .execute();
    }
    return deleted.length;
  });
}

async function pruneAttempts(store: Store): Promise<number> {
  const old = store
    .selectFrom('dungeon_attempts')
    .select(['owner', 'day'])
    .where('day', '<', dayAt(daysFromNow(-ATTEMPT_DAYS)))
    .limit(BATCH);
  const { numDeletedRows } = await store
    .deleteFrom('dungeon_attempts')
    .where((row) => row(row.refTuple('owner', 'day'), 'in', old.$asTuple('owner', 'day')))
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
