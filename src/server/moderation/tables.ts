import type { ColumnDefinitionBuilder, Generated } from 'kysely';
import type { CheatKind } from '../../core/room.ts';
import type { Migrations } from '../store/migrate.ts';
import { ofAccount, required } from '../store/tables.ts';

export const SANCTION_KINDS = ['ban', 'mute'] as const;
export type SanctionKind = (typeof SANCTION_KINDS)[number];
export const REPORT_STATUSES = ['open', 'reviewed'] as const;

export interface ModerationTables {
  /** Bans and mutes, kept for a year after they end. One holds for its account, and for guests with its guest id or address. */
  sanctions: {
    id: Generated<number>;
    kind: SanctionKind;
    account_id: number | null;
    guest_id: string | null;
    address: string | null;
    /** An account's name is never copied, so that it goes when the account does. */
    guest_name: string | null;
    reason: string;
    /** 0 for the server itself. */
    author_id: number;
    created_at: number;
    /** 0 for never. */
    expires_at: number;
    lifted_at: number | null;
    /** When it was imposed or lifted, by which other processes notice it. */
    changed_at: number;
  };
  reports: {
    id: Generated<number>;
    reporter_id: number | null;
    reporter_guest_name: string | null;
    target_id: number | null;
    target_guest_name: string | null;
    /** These two are known for a report from a match, and forgotten when it is closed. */
    target_guest_id: string | null;
    target_address: string | null;
    reason: string;
    created_at: number;
    status: (typeof REPORT_STATUSES)[number];
  };
  /** `recent` is the count as it had decayed by `counted_at`. */
  cheat_counts: { account_id: number; kind: CheatKind; total: number; recent: number; counted_at: number };
  /** It copies both names, so that deleting an account hides nothing that staff did. */
  staff_log: {
    id: Generated<number>;
    created_at: number;
    actor_id: number;
    actor_name: string;
    action: string;
    target_id: number | null;
    target_name: string;
    detail: string;
  };
}

const outlastingAccount = (column: ColumnDefinitionBuilder) => column.references('accounts.id').onDelete('set null');

export const MODERATION_MIGRATIONS: Migrations = {
  async 'moderation-1'(schema, { serialKey }) {
    await schema
      .createTable('sanctions')
      .addColumn('id', serialKey)
      .addColumn('kind', 'text', required)
      .addColumn('account_id', 'bigint', outlastingAccount)
      .addColumn('guest_id', 'text')
      .addColumn('address', 'text')
      .addColumn('guest_name', 'text')
      .addColumn('reason', 'text', required)
      .addColumn('author_id', 'bigint', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required)
      .addColumn('lifted_at', 'bigint')
      .addColumn('changed_at', 'bigint', required)
      .execute();
    await schema
      .createTable('reports')
      .addColumn('id', serialKey)
      .addColumn('reporter_id', 'bigint', outlastingAccount)
      .addColumn('reporter_guest_name', 'text')
      .addColumn('target_id', 'bigint', (column) => column.references('accounts.id').onDelete('cascade'))
      .addColumn('target_guest_name', 'text')
      .addColumn('target_guest_id', 'text')
      .addColumn('target_address', 'text')
      .addColumn('reason', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('status', 'text', required)
      .execute();
    await schema
      .createTable('cheat_counts')
      .addColumn('account_id', 'bigint', ofAccount)
      .addColumn('kind', 'text', required)
      .addColumn('total', 'bigint', required)
      .addColumn('recent', 'double precision', required)
      .addColumn('counted_at', 'bigint', required)
      .addPrimaryKeyConstraint('cheat_counts_key', ['account_id', 'kind'])
      .execute();
    await schema
      .createTable('staff_log')
      .addColumn('id', serialKey)
      .addColumn('created_at', 'bigint', required)
      .addColumn('actor_id', 'bigint', required)
      .addColumn('actor_name', 'text', required)
      .addColumn('action', 'text', required)
      .addColumn('target_id', 'bigint')
      .addColumn('target_name', 'text', required)
      .addColumn('detail', 'text', required)
      .execute();
    for (const [table, ...columns] of [
      ['sanctions', 'account_id'],
      ['sanctions', 'guest_id'],
      ['sanctions', 'address'],
      ['sanctions', 'changed_at'],
      ['sanctions', 'expires_at'],
      ['reports', 'status', 'id'],
      ['reports', 'reporter_id'],
      ['reports', 'target_id'],
    ]) {
      await schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
    }
  },
};
