import type { FastifyReply, FastifyRequest } from 'fastify';
import type { CheatKind, Identity, MatchResult } from '../../core/room.ts';
import { dataFolderOf } from '../data-folder.ts';
import { MailedLinks } from '../mail/links.ts';
import { appoint, THE_SERVER } from '../moderation/actions.ts';
import { Anticheat } from '../moderation/anticheat.ts';
import { Enforcer } from '../moderation/enforcer.ts';
import { openLiveSeats } from '../moderation/live-seats.ts';
import { declareReportRoutes } from '../moderation/report-routes.ts';
import { declareSanctionRoutes } from '../moderation/sanction-routes.ts';
import { declareStaffRoutes } from '../moderation/staff-routes.ts';
import type { Services } from '../services.ts';
import { entryOf } from '../stats/entry.ts';
import { Ledger } from '../stats/ledger.ts';
import { ResultOutbox } from '../stats/outbox.ts';
import { declareStatsRoutes } from '../stats/routes.ts';
import type { Holdings } from './holdings.ts';
import { declareLoginRoutes } from './login-routes.ts';
import { declareMailRoutes } from './mail-routes.ts';
import { declareOwnRoutes } from './own-routes.ts';
import { Passwords } from './passwords.ts';
import { startPruning } from './pruning.ts';
import { accountNamed } from './records.ts';
import type { Visitor, Visitors } from './visitors.ts';

/** What the games need of accounts. */
export interface Accounts {
  /** Who asks for a seat. `guestName` counts only without a token. Throws a `Refusal` if they may not play. */
  identify(request: FastifyRequest, reply: FastifyReply, guestName: string): Promise<Identity>;
  /** Who sent a request that is not for a seat. No ban is checked. */
  visitorOf(request: FastifyRequest, reply: FastifyReply): Promise<Visitor>;
  /** What a game keeps for its players, by the name that it has in their exports. */
  readonly holdings: Map<string, Holdings>;
  /** Call it before any player is told that the match has ended. It may be called inside a tick, as may the next. */
  recordMatch(result: MatchResult): void;
  recordCheating(identity: Identity, kind: CheatKind): void;
  /** Finished matches that are not yet in the database. */
  readonly waitingResults: number;
  close(): Promise<void>;
}

type Needs = Omit<Services, 'accounts' | 'door'>;

export async function openAccounts(services: Needs, visitors: Visitors): Promise<Accounts> {
  const { store, settings, log } = services;
  const links = new MailedLinks(services);
  await appointNamedAdmin(services);
  const ledger = new Ledger(store);
  const outbox = new ResultOutbox(dataFolderOf(settings, 'results'), (entry) => ledger.enter(entry), log);
  const enforcer = new Enforcer(services);
  const anticheat = new Anticheat(services, () => enforcer.now());
  const pruning = startPruning(services);

  const context = {
    ...services,
    seats: openLiveSeats(services.hub, services.fleet),
    visitors,
    links,
    passwords: new Passwords(),
    holdings: new Map<string, Holdings>(),
  };
  declareLoginRoutes(context);
  declareMailRoutes(context);
  declareOwnRoutes(context);
  declareStatsRoutes(context);
  declareReportRoutes(context);
  declareSanctionRoutes(context, enforcer);
  declareStaffRoutes(context);

  return {
    identify: (request, reply, guestName) => visitors.admit(request, reply, guestName),
    visitorOf: (request, reply) => visitors.of(request, reply),
    holdings: context.holdings,
    recordMatch(result) {
      const entry = entryOf(result);
      if (entry.players.length > 0) outbox.add(entry);
    },
    recordCheating({ accountId }, kind) {
      if (accountId !== undefined) anticheat.count(accountId, kind);
    },
    get waitingResults() {
      return outbox.size;
    },
    async close() {
      const parts = [outbox, anticheat, enforcer, links, context.passwords];
      await Promise.all([pruning.stop(), ...parts.map((part) => part.close())]);
      await ledger.close();
    },
  };
}

async function appointNamedAdmin({ store, settings: { adminName }, log }: Needs): Promise<void> {
  if (!adminName) return;
  const account = await accountNamed(store, adminName);
  if (!account) {
    log.warn({ name: adminName }, 'ARENA_ADMIN_USERNAME names no account: make it with arena admin create');
  } else if (account.role !== 'admin') {
    await store.transaction().execute((trx) => appoint(trx, THE_SERVER, account, 'admin'));
    // A stranger may have registered the name before the host chose it.
    const registered = new Date(1000 * account.created_at);
    log.warn({ name: account.name, registered }, 'ARENA_ADMIN_USERNAME has made this account an admin');
  }
}
