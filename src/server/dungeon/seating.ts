import type { Ticket } from '../../core/room.ts';
import type { Hero } from '../../dungeon/rules/entities.ts';
import type { Admission } from '../../dungeon/wire/routes.ts';
import { type Owner, ownerOf } from '../accounts/holdings.ts';
import { Refusal } from '../limits/gate.ts';
import type { HostedRoom } from '../rooms/hub.ts';
import type { Holder } from '../rooms/session.ts';
import type { Services } from '../services.ts';
import { type LiveRun, nobodyPlaying } from './live-run.ts';
import { ownersOf } from './owners.ts';
import { keyOfRun, noSuchRun, type Plan, type Runs } from './runs.ts';

interface Joining {
  readonly holder: Holder;
  readonly id: string;
  readonly heroClass: string;
}

export type Seating = ReturnType<typeof openSeating>;

/** The ways into a run, and out of it, in whichever process of the fleet has it. */
export function openSeating({ fleet, door }: Services, runs: Runs) {
  const heroOf = (live: LiveRun, { identity }: Holder) =>
    ownersOf(identity)
      .map((owner) => live.heroOf(owner))
      .find(Boolean);
  const admit = (
    live: LiveRun,
    { identity }: Holder,
    hero: Hero,
    reserve: (room: HostedRoom) => Ticket,
  ): Admission => ({
    ticket: live.seat(identity, hero, reserve),
    run: live.summary,
  });

  const start = fleet.procedure('dungeon.start', ({ holder, plan }: { holder: Holder; plan: Plan }) =>
    door.seat(holder, (reserve) =>
      runs.start(holder.identity, plan, (live) => admit(live, holder, live.run.world.heroes[0], reserve)),
    ),
  );

  const resume = fleet.procedure('dungeon.resume', ({ holder, id }: { holder: Holder; id: string }) =>
    door.seat(holder, (reserve) =>
      runs.visit(id, (live) => {
        const hero = heroOf(live, holder);
        if (!hero) throw noSuchRun();
        return admit(live, holder, hero, reserve);
      }),
    ),
  );

  const join = fleet.procedure('dungeon.join', ({ holder, id, heroClass }: Joining) =>
    door.seat(holder, (reserve) =>
      runs.visit(id, async (live) => {
        const { identity } = holder;
        const { outcome } = live.run.world;
        const own = heroOf(live, holder);
        const hero =
          own && (outcome || own.state !== 'left') ? own : live.enrol(ownerOf(identity), identity.name, heroClass);
        if (!hero) throw new Refusal(409, outcome ? 'That run is over.' : 'That party is full.');
        await live.save();
        return admit(live, holder, hero, reserve);
      }),
    ),
  );

  /** It loads nothing: a run that is not in memory has nobody to watch. */
  const watch = fleet.procedure('dungeon.watch', ({ holder, id }: { holder: Holder; id: string }) =>
    door.seat(holder, (reserve): Admission => {
      const live = runs.get(id);
      if (!live) throw nobodyPlaying();
      return { ticket: live.seatWatcher(reserve), run: { ...live.summary, invite: '' }, watching: true };
    }),
  );

  const dismiss = fleet.procedure('dungeon.dismiss', ({ owner, id }: { owner: Owner; id: string | undefined }) => {
    for (const live of runs.live) if (live.claim.id === (id ?? live.claim.id)) live.dismiss(owner);
  });
  const rename = fleet.procedure('dungeon.rename', ([from, to]: [Owner, Owner]) => {
    for (const live of runs.live) live.rename(from, to);
  });
  const save = fleet.procedure('dungeon.save', async (owner: Owner) => {
    await Promise.all(runs.live.filter((live) => live.heroOf(owner)).map((live) => live.save()));
  });

  return {
    start: async (holder: Holder, plan: Plan) =>
      fleet.atLeastLoaded(await fleet.willing(), (member) => start(member, { holder, plan })),
    resume: (holder: Holder, id: string) => fleet.atHolderOf(keyOfRun(id), (member) => resume(member, { holder, id })),
    join: (joining: Joining) => fleet.atHolderOf(keyOfRun(joining.id), (member) => join(member, joining)),
    async watch(holder: Holder, id: string) {
      const member = await fleet.holderOf(keyOfRun(id));
      if (!member) throw nobodyPlaying();
      return watch(member, { holder, id });
    },
    /** From one run, or from all. The caller has changed the database, as for `rename`. */
    dismiss: (owner: Owner, id?: string) => fleet.everywhere(dismiss, { owner, id }),
    rename: (from: Owner, to: Owner) => fleet.everywhere(rename, [from, to]),
    save: (owner: Owner) => fleet.everywhere(save, owner),
  };
}
