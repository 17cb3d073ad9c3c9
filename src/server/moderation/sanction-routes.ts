import { z } from 'zod';
import type { AccountsContext } from '../accounts/context.ts';
import { accountWithId, existingAccount } from '../accounts/records.ts';
import { id } from '../http/fields.ts';
import { Refusal } from '../limits/gate.ts';
import type { Store } from '../store/tables.ts';
import { closeReport, impose, lift, THE_SERVER } from './actions.ts';
import type { Enforcer } from './enforcer.ts';
import { durationSeconds, page, reason } from './fields.ts';
import { concerning, inForce } from './sanctions.ts';
import { SANCTION_KINDS } from './tables.ts';
import { asNowKnown, requireAuthority, type Target, targetOfAccount, targetOfReport } from './targets.ts';

export const TARGET_REFUSALS = {
  400: 'The target is the caller.',
  403: "The target is of the caller's rank or above.",
  404: 'There is no such target.',
};

const sanctionRequest = z
  .strictObject({
    kind: z.enum(SANCTION_KINDS),
    account_id: id.optional(),
    report_id: id.optional().describe('The report is closed too.'),
    seat: z.string().min(1).optional().describe('From the list of rooms.'),
    reason,
    duration_seconds: durationSeconds,
    with_address: z
      .boolean()
      .optional()
      .describe("Absent: for a guest, unless the address is the caller's or the server's."),
  })
  .refine(
    ({ account_id, report_id, seat }) => [account_id, report_id, seat].filter(Boolean).length === 1,
    'Give exactly one of account_id, report_id and seat.',
  );

export function declareSanctionRoutes({ api, seats, store, visitors }: AccountsContext, enforcer: Enforcer): void {
  const post = { method: 'POST', access: 'moderator' } as const;

  async function enact(change: (trx: Store) => Promise<void>): Promise<void> {
    await store.transaction().execute(change);
    await enforcer.now();
  }

  /** Not inside a transaction, which would hold SQLite's one lock while another process is asked about a seat. */
  async function targetOf({ account_id = 0, report_id, seat }: z.output<typeof sanctionRequest>): Promise<Target> {
    if (seat) return asNowKnown(store, (await seats.withHandle(seat)).target);
    return report_id ? targetOfReport(store, report_id) : targetOfAccount(await existingAccount(store, account_id));
  }

  api.route(
    {
      ...post,
      path: '/api/mod/ban',
      summary: 'Ban an account, and its browser from playing as a guest',
      body: z.strictObject({ account_id: id, reason, duration_seconds: durationSeconds }),
      refusals: TARGET_REFUSALS,
    },
    ({ caller, body }) =>
      enact(async (trx) => {
        const target = targetOfAccount(await existingAccount(trx, body.account_id));
        await requireAuthority(trx, caller, target);
        await impose(trx, caller, target, { kind: 'ban', reason: body.reason, seconds: body.duration_seconds });
      }),
  );

  api.route(
    {
      ...post,
      path: '/api/mod/unban',
      summary: 'Lift every ban of an account',
      body: z.strictObject({ account_id: id }),
    },
    ({ caller, body: { account_id: accountId } }) =>
      enact(async (trx) => {
        const target = { accountId, name: (await accountWithId(trx, accountId))?.name ?? '' };
        await lift(trx, caller, target, 'ban', concerning(target));
      }),
  );

  api.route(
    {
      ...post,
      path: '/api/mod/sanction',
      summary: 'Ban or mute an account, the holder of a seat or the subject of a report',
      body: sanctionRequest,
      refusals: { ...TARGET_REFUSALS, 409: 'The report was about a guest, and is closed.' },
    },
    async ({ caller, body, request }) => {
      const { address, ...target } = await targetOf(body);
      await enact(async (trx) => {
        await requireAuthority(trx, caller, target);
        const withAddress = body.with_address ?? (!target.accountId && !visitors.mayBeEverybody(address, request));
        if (withAddress && !address) throw new Refusal(400, 'An address is known only for a seat, or a report of one.');
        const verdict = { kind: body.kind, reason: body.reason, seconds: body.duration_seconds };
        await impose(trx, caller, withAddress ? { ...target, address } : target, verdict);
        if (body.report_id) await closeReport(trx, caller, body.report_id, target);
      });
    },
  );

  api.route(
    {
      ...post,
      path: '/api/mod/lift',
      summary: 'Lift one ban or mute',
      body: z.strictObject({ sanction_id: id }),
      refusals: { 400: "It is the caller's own.", 404: 'No such sanction is in force.' },
    },
    ({ caller, body }) =>
      enact(async (trx) => {
        const row = await sanctionsIn(trx)
          .where('sanctions.id', '=', body.sanction_id)
          .where(inForce)
          .executeTakeFirst();
        if (!row) throw new Refusal(404, 'No such ban or mute is in force.');
        if (row.account_id === caller.id) throw new Refusal(400, 'You cannot do this to yourself.');
        const target = { accountId: row.account_id ?? undefined, name: row.name ?? row.guest_name ?? '' };
        await lift(trx, caller, target, row.kind, (eb) => eb('id', '=', row.id));
      }),
  );

  api.route(
    {
      method: 'GET',
      path: '/api/mod/sanctions',
      summary: 'Bans and mutes, newest first',
      access: 'moderator',
      query: z.object({ ...page, status: z.enum(['active', '']).default('') }),
      answer: 'Sanctions',
    },
    async ({ query: { status, before, limit } }) => {
      const all = sanctionsIn(store).where('sanctions.id', '<', before);
      const rows = await (status ? all.where(inForce) : all).orderBy('sanctions.id', 'desc').limit(limit).execute();
      return {
        sanctions: rows.map(({ guest_id: _, changed_at: __, guest_name, address, ...row }) => ({
          ...row,
          account_id: row.account_id ?? 0,
          name: row.name ?? guest_name ?? '',
          author_name: row.author_id === THE_SERVER.id ? THE_SERVER.name : (row.author_name ?? ''),
          by_address: address !== null,
        })),
      };
    },
  );
}

function sanctionsIn(store: Store) {
  const nameOf = () => store.selectFrom('accounts').select('name');
  return store
    .selectFrom('sanctions')
    .selectAll()
    .select((eb) => [
      nameOf().where('accounts.id', '=', eb.ref('account_id').$notNull()).as('name'),
      nameOf().where('accounts.id', '=', eb.ref('author_id')).as('author_name'),
    ]);
}
