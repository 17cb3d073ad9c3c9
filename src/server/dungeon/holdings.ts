import type { RunRecord } from '../../dungeon/wire/routes.ts';
import type { Holdings, Owner } from '../accounts/holdings.ts';
import type { Store } from '../store/tables.ts';
import { foesOf } from './bestiary.ts';
import { forget } from './leaving.ts';
import { exportedRunsOf } from './listing.ts';
import { accountIdOf } from './owners.ts';
import { recordsOf } from './records.ts';
import type { Seating } from './seating.ts';

const RECORDS_AT_ONCE = 500;

/** All that the dungeon keeps for a player, as registering, exporting and deleting an account need it. */
export const dungeonHoldings = (seating: Seating): Holdings => ({
  async adopt(trx, guest, owner) {
    await trx.updateTable('dungeon_heroes').set({ owner }).where('owner', '=', guest).execute();
    const account_id = accountIdOf(owner);
    await trx.updateTable('dungeon_records').set({ owner, account_id }).where('owner', '=', guest).execute();
    await trx.updateTable('dungeon_bestiary').set({ owner }).where('owner', '=', guest).execute();
    const attempts = await trx.selectFrom('dungeon_attempts').selectAll().where('owner', '=', guest).execute();
    for (const attempt of attempts)
      await trx
        .insertInto('dungeon_attempts')
        .values({ ...attempt, owner })
        .execute();
    await seating.rename(guest, owner);
  },

  async export(store, owner) {
    await seating.save(owner);
    return {
      runs: await exportedRunsOf(store, owner),
      records: await allRecordsOf(store, owner),
      bestiary: Object.fromEntries(await foesOf(store, [owner])),
    };
  },

  async erase(trx, owner) {
    await forget(trx, owner);
    for (const table of ['dungeon_records', 'dungeon_bestiary', 'dungeon_attempts'] as const)
      await trx.deleteFrom(table).where('owner', '=', owner).execute();
    await seating.dismiss(owner);
  },
});

/** Of the party, an export tells only the size. */
async function allRecordsOf(store: Store, owner: Owner): Promise<unknown[]> {
  const all: RunRecord[] = [];
  for (let count = RECORDS_AT_ONCE; count === RECORDS_AT_ONCE; ) {
    const page = await recordsOf(store, [owner], { limit: RECORDS_AT_ONCE, before: all.at(-1)?.id });
    all.push(...page);
    count = page.length;
  }
  return all.map(({ party, ...record }) => ({ ...record, heroes: party.length + 1 }));
}
