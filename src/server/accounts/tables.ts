import type { Generated, Selectable } from 'kysely';
import type { Rank } from '../../core/accounts.ts';
import type { Migrations } from '../store/migrate.ts';
import { type Flag, ofAccount, required } from '../store/tables.ts';

export type MailPurpose = 'verify' | 'reset';

export interface AccountTables {
  accounts: {
    id: Generated<number>;
    name: string;
    /** The name in lower case, as `email_key` is the address. */
    name_key: string;
    /** The same for names that look the same, so no two accounts share it. */
    likeness: string;
    password_hash: string;
    email: string | null;
    email_key: string | null;
    email_verified: Flag;
    role: Rank;
    /** The browser that last logged in, which a ban of the account also bars from playing as a guest. */
    guest_id: string | null;
    created_at: number;
  };
  /** One row for each family of refresh tokens. Here and below, only a token's SHA-256 is stored. */
  logins: {
    family: string;
    account_id: number;
    token: string;
    previous_token: string | null;
    rotated_at: number;
    expires_at: number;
  };
  mail_tokens: { token: string; account_id: number; purpose: MailPurpose; expires_at: number };
}

export type Account = Selectable<AccountTables['accounts']>;

export const ACCOUNT_MIGRATIONS: Migrations = {
  async 'accounts-1'(schema, { serialKey }) {
    await schema
      .createTable('accounts')
      .addColumn('id', serialKey)
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', (column) => column.notNull().unique())
      .addColumn('likeness', 'text', (column) => column.notNull().unique())
      .addColumn('password_hash', 'text', required)
      .addColumn('email', 'text')
      .addColumn('email_key', 'text', (column) => column.unique())
      .addColumn('email_verified', 'smallint', required)
      .addColumn('role', 'text', required)
      .addColumn('guest_id', 'text')
      .addColumn('created_at', 'bigint', required)
      .execute();
    await schema
      .createTable('logins')
      .addColumn('family', 'text', (column) => column.primaryKey())
      .addColumn('account_id', 'bigint', ofAccount)
      .addColumn('token', 'text', required)
      .addColumn('previous_token', 'text')
      .addColumn('rotated_at', 'bigint', required)
      .addColumn('expires_at', 'bigint', required)
      .execute();
    await schema
      .createTable('mail_tokens')
      .addColumn('token', 'text', (column) => column.primaryKey())
      .addColumn('account_id', 'bigint', ofAccount)
      .addColumn('purpose', 'text', required)
      .addColumn('expires_at', 'bigint', required)
      .execute();
    for (const [table, column] of [
      ['accounts', 'role'],
      ['logins', 'account_id'],
      ['mail_tokens', 'account_id'],
    ]) {
      await schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
    }
  },
};
