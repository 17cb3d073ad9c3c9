import { randomInt } from 'node:crypto';
import { z } from 'zod';
import type { Content } from '../../dungeon/content/content.ts';
import { THEMES } from '../../dungeon/wire/routes.ts';
import type { Owner } from '../accounts/holdings.ts';
import { playerName } from '../http/player-name.ts';
import { Refusal } from '../limits/gate.ts';
import type { Holder } from '../rooms/session.ts';
import type { Services } from '../services.ts';
import { admission, summary } from './answers.ts';
import { alreadyAttempted, attemptOf, mayStillPlay, SEEDS, seedOf, today } from './daily.ts';
import { forget } from './leaving.ts';
import { isMember, runsOf, runWithInvite, runWithWatchCode } from './listing.ts';
import { ownersOf } from './owners.ts';
import { noSuchRun, type Plan, type Runs } from './runs.ts';
import type { Seating } from './seating.ts';

/** Unfinished runs that one player may have, and new runs an hour from one address for each join of its burst. */
const MAX_OPEN_RUNS = 20;
const STARTS_PER_JOIN = 4;
const BAD_SEED = `A seed is a whole number from 0 to ${SEEDS - 1}.`;

const code = z.string().regex(/^[\w-]{1,64}$/, 'That is not the address of a run.');

const get = { method: 'GET', access: 'open' } as const;
const post = { method: 'POST', access: 'open' } as const;
const unknown = { 404: 'There is no such run, or it is not yours.' };
const seating = {
  ...post,
  answer: admission,
  refusals: { 429: 'Too many joins.', 503: 'The server is full.' },
} as const;

export function declareDungeonRoutes(services: Services, runs: Runs, seats: Seating, content: Content): void {
  const { api, door, accounts, fleet, store, settings } = services;
  const starts = fleet.allowance('runs', STARTS_PER_JOIN * settings.joinBurst, 3600);
  const classes = content.classes.rows.map(({ id }) => id);
  const newcomer = {
    name: playerName,
    class: z.enum(classes, `The classes are ${classes.join(', ')}.`).default(classes[0]),
  };

  async function checkRoomForRun(owners: Owner[]): Promise<void> {
    if ((await runsOf(store, owners)).filter(({ outcome }) => !outcome).length < MAX_OPEN_RUNS) return;
    throw new Refusal(409, 'You have too many runs under way. Finish or give up one of them first.');
  }

  async function start(holder: Holder, plan: Plan) {
    await checkRoomForRun(ownersOf(holder.identity));
    const wait = await starts.take(holder.address);
    if (wait > 0) throw new Refusal(429, 'Too many new runs from your address. Try again in a little while.', wait);
    return seats.start(holder, plan);
  }

  api.route(
    {
      ...get,
      path: '/api/dungeon/runs',
      summary: 'Your dungeon runs, latest first',
      answer: z.object({ runs: z.array(summary) }),
    },
    async ({ request, reply }) => {
      const stored = await runsOf(store, ownersOf(await accounts.visitorOf(request, reply)));
      return { runs: stored.map((run) => ({ ...(runs.get(run.id)?.summary ?? run), playedAt: run.playedAt })) };
    },
  );

  api.route(
    {
      ...seating,
      path: '/api/dungeon/runs',
      summary: 'Start a dungeon run, and take a seat in it',
      body: z.strictObject({
        ...newcomer,
        seed: z
          .int(BAD_SEED)
          .min(0, BAD_SEED)
          .max(SEEDS - 1, BAD_SEED)
          .optional(),
        theme: z.enum(THEMES, `The themes are ${THEMES.join(', ')}.`).default('normal'),
      }),
      refusals: { ...seating.refusals, 409: 'You have too many runs under way.' },
    },
    async ({ body: { name, class: heroClass, seed = randomInt(SEEDS), theme }, request, reply }) =>
      start(await door.admit(request, reply, name), { seed, theme, heroClass }),
  );

  api.route(
    {
      ...seating,
      path: '/api/dungeon/daily',
      summary: "Start your one attempt at today's dungeon, or go on with it",
      body: z.strictObject(newcomer),
      refusals: { ...seating.refusals, 409: 'You have had your attempt, or have too many runs under way.' },
    },
    async ({ body, request, reply }) => {
      const holder = await door.admit(request, reply, body.name);
      const owners = ownersOf(holder.identity);
      const day = today();
      const attempt = await attemptOf(store, day, owners);
      if (!attempt)
        return start(holder, { seed: await seedOf(store, day), theme: 'normal', heroClass: body.class, day });
      if (!attempt.over && (await isMember(store, attempt.run_id, owners))) return seats.resume(holder, attempt.run_id);
      throw alreadyAttempted();
    },
  );

  api.route(
    {
      ...seating,
      path: '/api/dungeon/runs/:id/seat',
      summary: 'Go on with one of your dungeon runs',
      params: z.object({ id: code }),
      refusals: { ...seating.refusals, ...unknown, 409: 'Its save cannot be opened.' },
    },
    async ({ params: { id }, request, reply }) => {
      const holder = await door.admit(request, reply, playerName.parse(undefined));
      // Loading a run takes one of the server's places, so a stranger must not get that far.
      if (!runs.get(id) && !(await isMember(store, id, ownersOf(holder.identity)))) throw noSuchRun();
      return seats.resume(holder, id);
    },
  );

  api.route(
    {
      ...post,
      path: '/api/dungeon/runs/:id/abandon',
      summary: 'Leave a dungeon run for good. The last to leave deletes it',
      params: z.object({ id: code }),
      answer: z.object({}),
      refusals: unknown,
    },
    async ({ params: { id }, request, reply }) => {
      const owners = ownersOf(await accounts.visitorOf(request, reply));
      if (!(await isMember(store, id, owners))) throw noSuchRun();
      // A save that cannot be opened can still be given up, so this loads nothing.
      for (const owner of owners) {
        await seats.save(owner);
        await store.transaction().execute((trx) => forget(trx, owner, id));
        await seats.dismiss(owner, id);
      }
      return {};
    },
  );

  const invited = { path: '/api/dungeon/invites/:invite', params: z.object({ invite: code }) } as const;
  async function invitedRun(invite: string) {
    const run = await runWithInvite(store, invite);
    if (!run) throw noSuchRun();
    return runs.get(run.id)?.summary ?? run;
  }

  api.route(
    { ...get, ...invited, summary: 'The run that an invite leads to', answer: summary, refusals: unknown },
    ({ params }) => invitedRun(params.invite),
  );

  api.route(
    {
      ...seating,
      ...invited,
      summary: "Join a friend's dungeon run, or go back to your hero in it",
      body: z.strictObject(newcomer),
      refusals: { ...seating.refusals, ...unknown, 409: 'The party is full, or the run is over.' },
    },
    async ({ params, body, request, reply }) => {
      const holder = await door.admit(request, reply, body.name);
      const owners = ownersOf(holder.identity);
      const { id } = await invitedRun(params.invite);
      if (!(await isMember(store, id, owners))) await checkRoomForRun(owners);
      return seats.join({ holder, id, heroClass: body.class });
    },
  );

  api.route(
    {
      ...seating,
      path: '/api/dungeon/watch/:watch',
      summary: 'Watch a run while it is being played',
      params: z.object({ watch: code }),
      body: z.strictObject({ name: playerName }),
      refusals: {
        ...seating.refusals,
        404: 'There is no such run.',
        409: 'It is over, nobody is playing it, it has too many watchers, or it is a daily run that you have yet to finish.',
      },
    },
    async ({ params, body, request, reply }) => {
      const holder = await door.admit(request, reply, body.name, 'spectator');
      const run = await runWithWatchCode(store, params.watch);
      if (!run) throw noSuchRun();
      if (run.outcome) throw new Refusal(409, 'That run is over.');
      if (run.day && (await mayStillPlay(store, run.day, ownersOf(holder.identity))))
        throw new Refusal(409, 'That is the daily dungeon. You can watch it once your own attempt is over.');
      return seats.watch(holder, run.id);
    },
  );
}
