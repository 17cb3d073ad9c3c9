/** The dungeon of the day: its seed, who has had their attempt, and the leaderboard. */
import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import { DAILY_GRACE_HOURS, type Daily, type DailyEntry } from '../../dungeon/wire/routes.ts';
import type { Owner } from '../accounts/holdings.ts';
import { Refusal } from '../limits/gate.ts';
import { inForce } from '../moderation/sanctions.ts';
import { type Store, unixNow } from '../store/tables.ts';
import type { Details } from './records.ts';

export const SEEDS = 2 ** 32;
export const DAY_SECONDS = 24 * 3600;
/** Finding a place means counting all who are ahead, so it is told only this far down. */
const LAST_PLACE_TOLD = 1000;

export const dayAt = (time: number): string => new Date(time * 1000).toISOString().slice(0, 10);
export const today = (): string => dayAt(unixNow());
const endOf = (day: string): number => Date.parse(day) / 1000 + DAY_SECONDS;

/** Whether a run of that day that ends now is ranked. */
export const isOpen = (day: string): boolean => unixNow() < endOf(day) + DAILY_GRACE_HOURS * 3600;

export const alreadyAttempted = (): Refusal =>
  new Refusal(409, "Today's attempt has been made, with this account or in this browser.");

/** It is drawn at random and lies only in the database, so nobody can work it out and every node has the same. */
export async function seedOf(store: Store, day: string): Promise<number> {
  const { seed } = await store
    .insertInto('dungeon_days')
    .values({ day, seed: randomInt(SEEDS) })
    .onConflict((conflict) => conflict.column('day').doUpdateSet({ day }))
    .returning('seed')
    .executeTakeFirstOrThrow();
  return seed;
}

/** The browser is entered as well as the account, or one could scout as a guest and then log in. */
export async function enterAttempt(trx: Store, day: string, owners: readonly Owner[], runId: string): Promise<void> {
  const entered = await trx
    .insertInto('dungeon_attempts')
    .values(owners.map((owner) => ({ day, owner, run_id: runId })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('owner')
    .execute();
  if (entered.length < owners.length) throw alreadyAttempted();
}

/** The account's, or else the browser's, which may be another account's. */
export async function attemptOf(store: Store, day: string, owners: readonly Owner[]) {
  const attempt = await store
    .selectFrom('dungeon_attempts as attempt')
    .leftJoin('dungeon_runs as run', 'run.id', 'attempt.run_id')
    .leftJoin('dungeon_records as record', 'record.run_id', 'attempt.run_id')
    .select(['attempt.run_id', 'ended', 'record.owner', 'score', 'ranked_day', 'account_id'])
    .where('attempt.owner', 'in', owners)
    .where('attempt.day', '=', day)
    .orderBy('attempt.owner')
    .executeTakeFirst();
  return attempt && { ...attempt, over: attempt.ended !== 0 || attempt.owner !== null };
}

/** Whether what they saw of that day's dungeon could still help them on to its leaderboard. */
export async function mayStillPlay(store: Store, day: string, owners: readonly Owner[]): Promise<boolean> {
  const attempt = await attemptOf(store, day, owners.slice(0, 1));
  return attempt ? !attempt.over && isOpen(day) : day === today();
}

/** Best first, straight from an index. A banned account is passed over for as long as its ban lasts. */
const ranking = (store: Store, day: string) =>
  store
    .selectFrom('dungeon_records')
    .where('ranked_day', '=', day)
    .where('dungeon_records.account_id', 'is not', null)
    .where(({ not, exists }) =>
      not(
        exists(
          store
            .selectFrom('sanctions')
            .select('kind')
            .where('kind', '=', 'ban')
            .where(inForce)
            .where('sanctions.account_id', '=', sql.ref<number>('dungeon_records.account_id')),
        ),
      ),
    )
    .orderBy('score', 'desc')
    .orderBy('id');

async function leaderboardOf(store: Store, day: string, limit: number): Promise<DailyEntry[]> {
  const best = ranking(store, day).select(['id', 'account_id', 'outcome', 'score', 'details']).limit(limit);
  const rows = await store
    .selectFrom(best.as('best'))
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .select(['accounts.id', 'name', 'outcome', 'score', 'details'])
    .orderBy('score', 'desc')
    .orderBy('best.id')
    .execute();
  return rows.map(({ id, name, outcome, score, details }) => ({
    place: 1 + rows.findIndex((row) => row.score === score),
    accountId: id,
    name,
    outcome,
    ...(JSON.parse(details) as Details).standing,
  }));
}

async function placeOf(store: Store, day: string, score: number): Promise<number | undefined> {
  const ahead = ranking(store, day).select('id').where('score', '>', score).limit(LAST_PLACE_TOLD);
  const { count } = await store
    .selectFrom(ahead.as('ahead'))
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count < LAST_PLACE_TOLD ? count + 1 : undefined;
}

export async function dailyOf(store: Store, day: string, owners: readonly Owner[], limit: number): Promise<Daily> {
  const board = { day, endsAt: endOf(day), leaderboard: await leaderboardOf(store, day, limit) };
  const attempt = await attemptOf(store, day, owners);
  if (!attempt) return board;
  const { over, owner, score, ranked_day, account_id } = attempt;
  if (!owner || score === null || !owners.includes(owner)) return { ...board, attempt: { over, ranked: false } };
  const place = ranked_day ? await placeOf(store, day, score) : undefined;
  return { ...board, attempt: { over, score, place, ranked: ranked_day !== null && account_id !== null } };
}
