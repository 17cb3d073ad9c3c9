/** Roles, live rooms, and what staff look things up in. */
import { z } from 'zod';
import { RANKS } from '../../core/accounts.ts';
import type { AccountsContext } from '../accounts/context.ts';
import { existingAccount } from '../accounts/records.ts';
import { id, limit } from '../http/fields.ts';
import { Refusal } from '../limits/gate.ts';
import { appoint, logAction } from './actions.ts';
import { page } from './fields.ts';
import { TARGET_REFUSALS } from './sanction-routes.ts';
import { asNowKnown, requireAuthority } from './targets.ts';

export function declareStaffRoutes({ api, seats, store, visitors }: AccountsContext): void {
  const get = { method: 'GET', access: 'moderator' } as const;

  api.route(
    {
      method: 'POST',
      path: '/api/mod/role',
      summary: "Set an account's role",
      access: 'admin',
      body: z.strictObject({ account_id: id, role: z.enum(RANKS) }),
      refusals: { 400: 'The account is the caller.', 404: 'There is no such account.' },
    },
    async ({ caller, body }) => {
      if (body.account_id === caller.id) throw new Refusal(400, 'You cannot change your own role.');
      await store
        .transaction()
        .execute(async (trx) => appoint(trx, caller, await existingAccount(trx, body.account_id), body.role));
    },
  );

  api.route(
    {
      ...get,
      path: '/api/mod/accounts',
      summary: 'The accounts whose names start with `name`, or without it the staff',
      query: z.object({
        name: z
          .string()
          .trim()
          .toLowerCase()
          .regex(/^\w*$/, 'A username holds only letters, digits and underscores.')
          .default(''),
        limit: limit(50),
      }),
      answer: 'Accounts',
    },
    async ({ query: { name, limit } }) => {
      const all = store
        .selectFrom('accounts')
        .select(['id', 'name', 'role', 'created_at'])
        .orderBy('name_key')
        .limit(limit);
      if (!name) return { accounts: await all.where('role', 'in', ['moderator', 'admin']).execute() };
      // A range uses the index on both databases, which `like` does not.
      const following = await all.where('name_key', '>=', name).execute();
      return { accounts: following.filter((account) => account.name.toLowerCase().startsWith(name)) };
    },
  );

  api.route(
    { ...get, path: '/api/mod/rooms', summary: 'The live rooms, and who is in them', answer: 'Rooms' },
    async ({ request }) => {
      const rooms = (await seats.rooms()).map((room) => ({
        ...room,
        seats: room.seats.map(({ handle, identity, role, address }) => ({
          seat: handle,
          account_id: identity.accountId ?? 0,
          name: identity.name,
          spectator: role === 'spectator',
          muted: identity.muted === true,
          shares_your_address: visitors.mayBeEverybody(address, request),
        })),
      }));
      return { rooms };
    },
  );

  api.route(
    {
      method: 'POST',
      path: '/api/mod/kick',
      summary: 'Take a seat away. Its holder may join again',
      access: 'moderator',
      body: z.strictObject({ seat: z.string().describe('From the list of rooms.') }),
      refusals: TARGET_REFUSALS,
    },
    async ({ caller, body }) => {
      const { target, room } = await seats.withHandle(body.seat);
      await requireAuthority(store, caller, await asNowKnown(store, target));
      await logAction(store, caller, 'kick', target, `room ${room}`);
      await seats.kick(body.seat);
    },
  );

  api.route(
    {
      ...get,
      path: '/api/mod/anticheat',
      summary: 'The accounts with the most anti-cheat events',
      query: z.object({ limit: page.limit }),
      answer: 'Anticheat',
    },
    async ({ query }) => {
      // Summed apart, or SQLite would walk through every account.
      const totals = store
        .selectFrom('cheat_counts')
        .select(({ fn }) => ['account_id', fn.sum<number>('total').as('total')])
        .groupBy('account_id');
      const worst = store
        .selectFrom(totals.as('totals'))
        .innerJoin('accounts', 'accounts.id', 'account_id')
        .select(['id', 'name', 'total'])
        .orderBy('total', 'desc')
        .orderBy('id');
      return { anticheat: await worst.limit(query.limit).execute() };
    },
  );

  api.route(
    {
      ...get,
      path: '/api/mod/log',
      summary: 'All that staff have done, newest first',
      query: z.object(page),
      answer: 'StaffLog',
    },
    async ({ query: { before, limit } }) => {
      const rows = await store
        .selectFrom('staff_log')
        .selectAll()
        .where('id', '<', before)
        .orderBy('id', 'desc')
        .limit(limit)
        .execute();
      return { log: rows.map((row) => ({ ...row, target_id: row.target_id ?? 0 })) };
    },
  );
}
