/** Writing runs to the database, and taking them from it. */
import { sql } from 'kysely';
import type { Owner } from '../accounts/holdings.ts';
import { flag, type Store, unixNow } from '../store/tables.ts';
import { addToBestiaries } from './bestiary.ts';
import type { News } from './news.ts';
import type { Progress } from './progress.ts';
import { keptUntil } from './pruning.ts';
import { record } from './records.ts';

/** A player's part in a run. */
export interface Member {
  readonly heroId: number;
  readonly name: string;
}

/** The right to write a run, until someone else loads it. */
export interface Claim {
  readonly id: string;
  readonly invite: string;
  readonly day: string | null;
  readonly epoch: number;
}

export interface Snapshot {
  readonly state: string;
  readonly progress: Progress;
  /** Those who have joined since the last one. */
  readonly members: ReadonlyMap<Owner, Member>;
  readonly news: readonly News[];
}

export interface Save {
  readonly claim: Claim;
  readonly snapshot: Snapshot;
}

const columnsOf = ({ state, progress }: Snapshot) => ({
  state,
  progress: JSON.stringify(progress),
  ended: flag(progress.outcome !== undefined),
  played_at: unixNow(),
  kept_until: keptUntil(progress),
});

export async function createRun(trx: Store, claim: Claim, snapshot: Snapshot): Promise<void> {
  await trx
    .insertInto('dungeon_runs')
    .values({ ...claim, ...columnsOf(snapshot) })
    .execute();
  await writeMembers(trx, claim.id, snapshot);
}

/** Takes the run over from whichever process had it. */
export async function claimRun(store: Store, id: string) {
  const run = await store
    .updateTable('dungeon_runs')
    .set((row) => ({ epoch: row('epoch', '+', 1) }))
    .where('id', '=', id)
    .returning(['id', 'invite', 'day', 'epoch', 'state'])
    .executeTakeFirst();
  if (!run) return undefined;
  const rows = await store.selectFrom('dungeon_heroes').selectAll().where('run_id', '=', id).execute();
  const members = new Map(rows.map(({ owner, hero_id, name }) => [owner, { heroId: hero_id, name }]));
  const { state, ...claim } = run;
  return { claim, state, members };
}

/** Returns the ids that it wrote: not those whose claim has been superseded, nor those that have been deleted. */
export function writeRuns(store: Store, saves: readonly Save[]): Promise<Set<string>> {
  const rows = saves.map(({ claim: { id, epoch }, snapshot }) => {
    const { state, progress, ended, kept_until } = columnsOf(snapshot);
    return sql`(${id}, cast(${epoch} as bigint), ${state}, ${progress}, cast(${ended} as smallint), cast(${kept_until} as bigint))`;
  });
  const write = async (trx: Store) => {
    const updated = await sql<{ id: string }>`
      with saved (run, claimed, new_state, new_progress, now_ended, expiry) as (values ${sql.join(rows)})
      update dungeon_runs
      set state = new_state, progress = new_progress, ended = now_ended, kept_until = expiry, played_at = ${unixNow()}
      from saved where id = run and epoch = claimed
      returning id`.execute(trx);
    const ids = new Set(updated.rows.map(({ id }) => id));
    const kept = saves.filter(({ claim }) => ids.has(claim.id));
    // A leaver is credited before a newcomer takes their row.
    for (const save of kept) await recordFinishes(trx, save);
    await addToBestiaries(trx, kept);
    for (const { claim, snapshot } of kept) await writeMembers(trx, claim.id, snapshot);
    return ids;
  };
  const isPlain = ({ snapshot }: Save) => snapshot.members.size === 0 && snapshot.news.length === 0;
  return saves.every(isPlain) ? write(store) : store.transaction().execute(write);
}

async function recordFinishes(trx: Store, { claim, snapshot: { news, progress } }: Save): Promise<void> {
  for (const { heroId, finish } of news) {
    if (!finish) continue;
    // An update that changes nothing: it waits for a registration or deletion that is under way, as a select would not.
    const part = await trx
      .updateTable('dungeon_heroes')
      .set({ hero_id: heroId })
      .where('run_id', '=', claim.id)
      .where('hero_id', '=', heroId)
      .returningAll()
      .executeTakeFirst();
    if (part) await record(trx, part, { ...finish, day: claim.day, progress });
  }
}

async function writeMembers(trx: Store, id: string, { members, progress }: Snapshot): Promise<void> {
  if (members.size === 0) return;
  for (const [owner, member] of members) {
    await trx.deleteFrom('dungeon_heroes').where('run_id', '=', id).where('owner', '=', owner).execute();
    await trx
      .insertInto('dungeon_heroes')
      .values({ run_id: id, owner, hero_id: member.heroId, name: member.name })
      .execute();
  }
  const heroIds = progress.heroes.map((hero) => hero.id);
  await trx.deleteFrom('dungeon_heroes').where('run_id', '=', id).where('hero_id', 'not in', heroIds).execute();
}
