import { Chore } from '../chore.ts';
import type { Services } from '../services.ts';
import { type Store, unixNow } from '../store/tables.ts';

/** The staff log, closed reports, and bans and mutes that have ended. */
const HISTORY_SECONDS = 365 * 24 * 3600;
/** Few enough that no other query waits long behind them. */
const ROWS_AT_ONCE = 500;
const EVERY_MS = 3_600_000;

/** Deletes what has outlived its use, at the start and then each hour. */
export function startPruning({ store, log }: Pick<Services, 'store' | 'log'>): Chore {
  const work = async () => chore.runIn((await pruneSome(store)) ? 0 : EVERY_MS);
  const chore: Chore = new Chore('pruning old records', work, EVERY_MS, log);
  chore.runIn(0);
  return chore;
}

/** Returns whether there may be more. */
async function pruneSome(store: Store): Promise<boolean> {
  const now = unixNow();
  const longAgo = now - HISTORY_SECONDS;
  const entries = store.selectFrom('staff_log').where('created_at', '<', longAgo);
  const reports = store.selectFrom('reports').where('status', '=', 'reviewed').where('created_at', '<', longAgo);
  const sanctions = store
    .selectFrom('sanctions')
    .where((eb) => eb('lifted_at', '<', longAgo).or(eb.between('expires_at', 1, longAgo)));
  const logins = store.selectFrom('logins').where('expires_at', '<', now);
  const links = store.selectFrom('mail_tokens').where('expires_at', '<', now);

  let more = false;
  for (const deletion of [
    store.deleteFrom('staff_log').where('id', 'in', entries.select('id').limit(ROWS_AT_ONCE)),
    store.deleteFrom('reports').where('id', 'in', reports.select('id').limit(ROWS_AT_ONCE)),
    store.deleteFrom('sanctions').where('id', 'in', sanctions.select('id').limit(ROWS_AT_ONCE)),
    store.deleteFrom('logins').where('family', 'in', logins.select('family').limit(ROWS_AT_ONCE)),
    store.deleteFrom('mail_tokens').where('token', 'in', links.select('token').limit(ROWS_AT_ONCE)),
  ]) {
    const { numDeletedRows } = await deletion.executeTakeFirstOrThrow();
    more ||= Number(numDeletedRows) === ROWS_AT_ONCE;
  }
  return more;
}
