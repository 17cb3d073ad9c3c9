/** Finding stored runs. */
import type { RunSummary } from '../../dungeon/wire/routes.ts';
import type { Owner } from '../accounts/holdings.ts';
import { digestOf } from '../accounts/secrets.ts';
import type { Store } from '../store/tables.ts';
import { summaryOf, WATCH_PROOF_LENGTH } from './progress.ts';

const MAX_LISTED = 50;

const summaries = (store: Store) =>
  store.selectFrom('dungeon_runs').select(['id', 'invite', 'day', 'progress', 'played_at']);
const idsOwnedBy = (store: Store, owners: readonly Owner[]) =>
  store.selectFrom('dungeon_heroes').select('run_id').where('owner', 'in', owners);

async function summarise(store: Store, query: ReturnType<typeof summaries>): Promise<RunSummary[]> {
  const runs = await query.execute();
  if (runs.length === 0) return [];
  const heroes = await store
    .selectFrom('dungeon_heroes')
    .select(['run_id', 'hero_id as heroId', 'name'])
    .where(
      'run_id',
      'in',
      runs.map(({ id }) => id),
    )
    .execute();
  return runs.map((run) =>
    summaryOf(
      run,
      JSON.parse(run.progress),
      heroes.filter(({ run_id }) => run_id === run.id),
      run.played_at,
    ),
  );
}

/** The latest, among which those that go on are kept first. */
export async function runsOf(store: Store, owners: readonly Owner[]): Promise<RunSummary[]> {
  const owned = summaries(store).where('id', 'in', idsOwnedBy(store, owners));
  const runs = await summarise(store, owned.orderBy('ended').orderBy('played_at', 'desc').limit(MAX_LISTED));
  return runs.sort((a, b) => b.playedAt - a.playedAt);
}

export async function runWithInvite(store: Store, invite: string): Promise<RunSummary | undefined> {
  return (await summarise(store, summaries(store).where('invite', '=', invite).where('day', 'is', null)))[0];
}

export async function runWithWatchCode(store: Store, code: string): Promise<RunSummary | undefined> {
  const [run] = await summarise(store, summaries(store).where('id', '=', code.slice(0, -WATCH_PROOF_LENGTH)));
  // Comparing digests takes a time that tells nothing of the code.
  return run && digestOf(run.watch) === digestOf(code) ? run : undefined;
}

export async function isMember(store: Store, id: string, owners: readonly Owner[]): Promise<boolean> {
  return (await idsOwnedBy(store, owners).where('run_id', '=', id).executeTakeFirst()) !== undefined;
}

export async function exportedRunsOf(store: Store, owner: Owner): Promise<unknown> {
  const runs = await store
    .selectFrom('dungeon_heroes')
    .innerJoin('dungeon_runs', 'id', 'run_id')
    .select(['id', 'name', 'hero_id', 'played_at', 'progress', 'state'])
    .where('owner', '=', owner)
    .execute();
  // The rest of a save is the dungeon's secrets and other players' heroes.
  return runs.map(({ id, name, hero_id, played_at, progress, state }) => {
    const { theme, depth, outcome } = JSON.parse(progress);
    const hero = JSON.parse(state).heroes.find((each: { id: number }) => each.id === hero_id);
    return { id, name, playedAt: played_at, theme, depth, outcome, hero };
  });
}
