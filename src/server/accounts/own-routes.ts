/** What users do with their own account. */
import { z } from 'zod';
import { Refusal } from '../limits/gate.ts';
import { handOverToBrowser } from '../moderation/handover.ts';
import { sanctionsOn } from '../moderation/sanctions.ts';
import { careerOf } from '../stats/queries.ts';
import type { Store } from '../store/tables.ts';
import type { AccountsContext } from './context.ts';
import { clearRefreshCookie } from './cookies.ts';
import { exportOf } from './export.ts';
import { email, newPassword } from './fields.ts';
import { grant, logIn } from './grant.ts';
import { ownerOf } from './holdings.ts';
import { setEmail, setPassword } from './records.ts';
import type { Account } from './tables.ts';

const wrongPassword = () => new Refusal(401, 'The password is wrong.');

export function declareOwnRoutes(context: AccountsContext): void {
  const { api, seats, store, visitors, passwords, links, holdings } = context;
  const password = z.string().describe('The present password.');
  const post = {
    method: 'POST',
    access: 'account',
    limited: true,
    refusals: { 401: 'The password is wrong.' },
  } as const;

  /** An access token alone cannot be revoked, so it is not enough to take an account over. */
  async function confirm(account: Account, given: string): Promise<void> {
    if (!(await passwords.verify(given, account.password_hash))) throw wrongPassword();
  }

  /** A request can wait for seconds, and must not undo a reset that the owner has made meanwhile. */
  function whilePasswordHolds<T>({ id, password_hash }: Account, change: (trx: Store) => Promise<T>): Promise<T> {
    return store.transaction().execute(async (trx) => {
      // An update, because that takes the row's lock on both databases.
      const locking = trx.updateTable('accounts').set({ password_hash });
      const { numUpdatedRows } = await locking.where((eb) => eb.and({ id, password_hash })).executeTakeFirst();
      if (!numUpdatedRows) throw wrongPassword();
      return change(trx);
    });
  }

  api.route(
    { method: 'GET', path: '/api/me', summary: 'Who the token is for', access: 'token', answer: 'Me' },
    async ({ caller: { account, ...bearer }, request, reply }) => {
      const { ban } = await sanctionsOn(store, { ...visitors.browserOf(request, reply), ...bearer });
      const everyone = { id: account?.id ?? 0, name: bearer.name, guest: !account, ...(ban && { banned: true, ban }) };
      if (!account) return everyone;
      const { id, email, email_verified, role } = account;
      return {
        ...everyone,
        stats: await careerOf(store, id),
        email: email ?? '',
        email_verified: email_verified === 1,
        role,
      };
    },
  );

  api.route(
    {
      ...post,
      path: '/api/change-password',
      summary: 'Change the password, and end every other login',
      body: z.strictObject({ password, new_password: newPassword }),
      answer: 'Identity',
    },
    async ({ caller, body, request, reply }) => {
      await confirm(caller, body.password);
      const passwordHash = await passwords.hash(body.new_password);
      const { guestId } = visitors.browserOf(request, reply);
      const token = await whilePasswordHolds(caller, async (trx) => {
        await setPassword(trx, caller.id, passwordHash);
        return logIn(context, trx, { ...caller, password_hash: passwordHash }, guestId);
      });
      return grant(context, reply, caller, token);
    },
  );

  api.route(
    {
      ...post,
      path: '/api/change-email',
      summary: 'Set or remove the email address, and mail a link that confirms it',
      body: z.strictObject({ password, email }),
      refusals: { ...post.refusals, 409: 'The address is taken.' },
    },
    async ({ caller, body }) => {
      await confirm(caller, body.password);
      if (body.email === caller.email && caller.email_verified) return;
      await whilePasswordHolds(caller, (trx) => setEmail(trx, caller.id, body.email));
      if (body.email) links.send('verify', body.email);
    },
  );

  api.route(
    {
      method: 'GET',
      path: '/api/export',
      summary: 'All that is stored about the account',
      access: 'account',
      limited: true,
      answer: 'Export',
    },
    ({ caller }) => exportOf(store, caller, holdings),
  );

  api.route(
    {
      ...post,
      path: '/api/delete-account',
      summary: 'Delete the account with its statistics and saves',
      body: z.strictObject({ password }),
    },
    async ({ caller, body, reply }) => {
      await confirm(caller, body.password);
      await seats.evict(caller.id);
      await whilePasswordHolds(caller, async (trx) => {
        await handOverToBrowser(trx, caller.id);
        for (const game of holdings.values()) await game.erase(trx, ownerOf({ accountId: caller.id }));
        await trx.deleteFrom('accounts').where('id', '=', caller.id).execute();
      });
      clearRefreshCookie(reply);
    },
  );
}
