import { type Generated, sql } from 'kysely';
import type { RunRecord } from '../../dungeon/wire/routes.ts';
import type { Owner } from '../accounts/holdings.ts';
import type { Migrations } from '../store/migrate.ts';
import { type Flag, required } from '../store/tables.ts';

export interface DungeonTables {
  dungeon_runs: {
    id: string;
    invite: string;
    /** Rises each time that a process loads the run. A write under an older one changes nothing. */
    epoch: number;
    /** From `saveRun`. */
    state: string;
    /** JSON: what a list shows, so that it need not read `state`. */
    progress: string;
    ended: Flag;
    played_at: number;
    /** When it is next considered for deletion. */
    kept_until: number;
    /** Only for a daily run. */
    day: string | null;
  };
  /** All that is personal is here, so deleting a row leaves no trace of its player in the run. */
  dungeon_heroes: { run_id: string; owner: Owner; hero_id: number; name: string };
  /** One for each hero whose run is over. It outlasts the run. */
  dungeon_records: {
    id: Generated<number>;
    run_id: string;
    hero_id: number;
    owner: Owner;
    account_id: number | null;
    name: string;
    outcome: RunRecord['outcome'];
    score: number;
    /** The day on whose leaderboard it counts, if it is an account's. */
    ranked_day: string | null;
    ended_at: number;
    /** JSON: `Details`. */
    details: string;
  };
  dungeon_bestiary: { owner: Owner; monster: string; slain: number };
  /** Each seed is drawn by whoever first needs it, and is never shown. */
  dungeon_days: { day: string; seed: number };
  /** An attempt has a row for its account and one for its browser. */
  dungeon_attempts: { day: string; owner: Owner; run_id: string };
}

export const DUNGEON_MIGRATIONS: Migrations = {
  async 'dungeon-1'(schema) {
    await schema
      .createTable('dungeon_runs')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('invite', 'text', (column) => column.notNull().unique())
      .addColumn('epoch', 'bigint', required)
      .addColumn('progress', 'text', required)
      .addColumn('ended', 'smallint', required)
      .addColumn('played_at', 'bigint', required)
      .addColumn('kept_until', 'bigint', required)
      .addColumn('day', 'text')
      .addColumn('state', 'text', required)
      .execute();
    await schema
      .createTable('dungeon_heroes')
      .addColumn('run_id', 'text', (column) => column.notNull().references('dungeon_runs.id').onDelete('cascade'))
      .addColumn('owner', 'text', required)
      .addColumn('hero_id', 'bigint', required)
      .addColumn('name', 'text', required)
      .addPrimaryKeyConstraint('dungeon_heroes_key', ['run_id', 'owner'])
      .execute();
    await schema.createIndex('dungeon_heroes_by_owner').on('dungeon_heroes').column('owner').execute();
    await schema.createIndex('dungeon_runs_by_expiry').on('dungeon_runs').column('kept_until').execute();
  },
  async 'dungeon-2'(schema, { serialKey, inKeyOrder }) {
    await schema
      .createTable('dungeon_records')
      .addColumn('id', serialKey)
      .addColumn('run_id', 'text', required)
      .addColumn('hero_id', 'bigint', required)
      .addColumn('owner', 'text', required)
      .addColumn('account_id', 'bigint', (column) => column.references('accounts.id').onDelete('cascade'))
      .addColumn('name', 'text', required)
      .addColumn('outcome', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('ranked_day', 'text')
      .addColumn('ended_at', 'bigint', required)
      .addColumn('details', 'text', required)
      .addUniqueConstraint('dungeon_records_once', ['run_id', 'hero_id'])
      .execute();
    const index = (name: string) => schema.createIndex(`dungeon_records_by_${name}`).on('dungeon_records');
    await index('owner').columns(['owner', 'id']).execute();
    await index('account').columns(['account_id', 'ended_at']).execute();
    await index('rank')
      .columns(['ranked_day', 'score desc', 'id'])
      .where(sql<boolean>`ranked_day is not null and account_id is not null`)
      .execute();
    await schema
      .createTable('dungeon_bestiary')
      .addColumn('owner', 'text', required)
      .addColumn('monster', 'text', required)
      .addColumn('slain', 'bigint', required)
      .addPrimaryKeyConstraint('dungeon_bestiary_key', ['owner', 'monster'])
      .modifyEnd(inKeyOrder)
      .execute();
    await schema
      .createTable('dungeon_days')
      .addColumn('day', 'text', (column) => column.primaryKey())
      .addColumn('seed', 'bigint', required)
      .execute();
    await schema
      .createTable('dungeon_attempts')
      .addColumn('day', 'text', required)
      .addColumn('owner', 'text', required)
      .addColumn('run_id', 'text', required)
      .addPrimaryKeyConstraint('dungeon_attempts_key', ['owner', 'day'])
      .execute();
    await schema.createIndex('dungeon_attempts_by_day').on('dungeon_attempts').column('day').execute();
  },
};
