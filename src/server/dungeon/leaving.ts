import type { Owner } from '../accounts/holdings.ts';
import type { Store } from '../store/tables.ts';
import type { Progress } from './progress.ts';
import { record } from './records.ts';

/**
 * Takes a player out of their runs, or out of one, and records how far they had come. No save is opened for it: their
 * heroes leave when the runs are next loaded.
 */
export async function forget(trx: Store, owner: Owner, id?: string): Promise<void> {
  const parts = trx
    .selectFrom('dungeon_heroes')
    .select('run_id')
    .where('owner', '=', owner)
    .$if(id !== undefined, (query) => query.where('run_id', '=', id ?? ''));
  // Runs are locked before their heroes, as in a save, so that the two cannot wait for each other.
  const runs = await trx
    .updateTable('dungeon_runs')
    .set((row) => ({ ended: row.ref('ended') }))
    .where('id', 'in', parts)
    .returning(['id', 'day', 'progress'])
    .execute();
  for (const run of runs) {
    const own = trx.deleteFrom('dungeon_heroes').where('run_id', '=', run.id).where('owner', '=', owner);
    const part = await own.returningAll().executeTakeFirst();
    const progress: Progress = JSON.parse(run.progress);
    const standing = progress.heroes.find((hero) => hero.id === part?.hero_id)?.standing;
    if (part && standing) await record(trx, part, { outcome: 'abandoned', standing, day: run.day, progress });
    const members = trx.selectFrom('dungeon_heroes').select('run_id').where('run_id', '=', run.id);
    await trx.deleteFrom('dungeon_runs').where('id', '=', run.id).where('id', 'not in', members).execute();
  }
}
