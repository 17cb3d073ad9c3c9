/** Making and finding accounts. */
import { USERNAME } from '../../core/accounts.ts';
import { Refusal } from '../limits/gate.ts';
import { type Store, unixNow } from '../store/tables.ts';
import { likenessOf } from './likeness.ts';
import type { Account } from './tables.ts';

/** PostgreSQL's code for it. */
const UNIQUE_VIOLATION = '23505';

export function nameTaken(wanted: string, taken: string): Refusal {
  const same = wanted.toLowerCase() === taken.toLowerCase();
  return new Refusal(409, same ? 'That username is taken.' : 'That username looks too much like one that is taken.');
}

const emailTaken = () => new Refusal(409, 'That email address belongs to another account.');

const emailColumns = (email: string | undefined) =>
  ({ email: email || null, email_key: email?.toLowerCase() || null, email_verified: 0 }) as const;

interface Newcomer {
  readonly name: string;
  readonly passwordHash: string;
  readonly email?: string;
}

export async function createAccount(store: Store, { name, passwordHash, email }: Newcomer): Promise<Account> {
  const account = await store
    .insertInto('accounts')
    .values({
      name,
      name_key: name.toLowerCase(),
      likeness: likenessOf(name),
      password_hash: passwordHash,
      ...emailColumns(email),
      role: 'user',
      created_at: unixNow(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (account) return account;
  const other = await accountLike(store, name);
  throw other ? nameTaken(name, other.name) : emailTaken();
}

/** The account whose name a player could take this one for. */
export async function accountLike(store: Store, name: string): Promise<Pick<Account, 'name'> | undefined> {
  const likeness = likenessOf(name);
  if (/\W/.test(likeness)) return undefined;
  return store.selectFrom('accounts').select('name').where('likeness', '=', likeness).executeTakeFirst();
}

export async function accountNamed(store: Store, name: string): Promise<Account | undefined> {
  if (!USERNAME.test(name)) return undefined;
  return store.selectFrom('accounts').selectAll().where('name_key', '=', name.toLowerCase()).executeTakeFirst();
}

export function accountAt(store: Store, email: string): Promise<Account | undefined> {
  return store.selectFrom('accounts').selectAll().where('email_key', '=', email.toLowerCase()).executeTakeFirst();
}

export function accountWithId(store: Store, id: number): Promise<Account | undefined> {
  return store.selectFrom('accounts').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function existingAccount(store: Store, id: number): Promise<Account> {
  const account = await accountWithId(store, id);
  if (!account) throw new Refusal(404, 'There is no such account.');
  return account;
}

/** Also ends every login, and spends every link that could reset the password. */
export async function setPassword(trx: Store, accountId: number, passwordHash: string): Promise<void> {
  await trx.updateTable('accounts').set({ password_hash: passwordHash }).where('id', '=', accountId).execute();
  await trx.deleteFrom('logins').where('account_id', '=', accountId).execute();
  await trx.deleteFrom('mail_tokens').where('account_id', '=', accountId).where('purpose', '=', 'reset').execute();
}

/** Also spends every link that was mailed to the address before. */
export async function setEmail(trx: Store, accountId: number, email: string): Promise<void> {
  const holder = await accountAt(trx, email);
  if (holder && holder.id !== accountId) throw emailTaken();
  const update = trx.updateTable('accounts').set(emailColumns(email)).where('id', '=', accountId);
  // PostgreSQL runs transactions side by side, so another may have taken the address since.
  await update.execute().catch((error) => Promise.reject(error.code === UNIQUE_VIOLATION ? emailTaken() : error));
  await trx.deleteFrom('mail_tokens').where('account_id', '=', accountId).execute();
}
