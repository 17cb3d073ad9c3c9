import { sql } from 'kysely';
import { createAccount } from '../../src/server/accounts/records.ts';
import { dailyOf, today } from '../../src/server/dungeon/daily.ts';
import { IN_MEMORY, openSqlite } from '../../src/server/store/sqlite.ts';
import { median } from '../figures.ts';

const ROUNDS = 200;
const LISTED = 20;

/** The time to answer the player with the worst of a day's attempts, of which half are by guests. */
export async function boardMilliseconds(attempts: number): Promise<number> {
  const store = await openSqlite(IN_MEMORY);
  const day = today();
  const { id } = await createAccount(store, { name: 'player', passwordHash: '' });
  await sql`
    with recursive each (n) as (select 1 union all select n + 1 from each where n < ${attempts})
    insert into dungeon_records (run_id, hero_id, owner, account_id, name, outcome, score, ranked_day, ended_at, details)
    select 'run' || n, 1, 'guest:' || n, case n % 2 when 0 then ${id} end, '', 'lost', n, ${day}, 0, '{}' from each
  `.execute(store);
  await store.insertInto('dungeon_attempts').values({ day, owner: 'guest:1', run_id: 'run1' }).execute();
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await dailyOf(store, day, ['guest:1'], LISTED);
    times.push(performance.now() - start);
  }
  await store.destroy();
  return median(times);
}
