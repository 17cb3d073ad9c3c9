import type { DropReason, Identity, Ticket } from '../../core/room.ts';
import { DungeonRoom } from '../../dungeon/room/room.ts';
import type { Hero } from '../../dungeon/rules/entities.ts';
import type { Run } from '../../dungeon/rules/run.ts';
import { saveRun } from '../../dungeon/save/save.ts';
import { MAX_WATCHERS, type RunSummary } from '../../dungeon/wire/routes.ts';
import type { Owner } from '../accounts/holdings.ts';
import { Refusal } from '../limits/gate.ts';
import type { HostedRoom } from '../rooms/hub.ts';
import type { Services } from '../services.ts';
import { unixNow } from '../store/tables.ts';
import { Newsdesk } from './news.ts';
import { progressOf, summaryOf } from './progress.ts';
import type { Saveable, Saver } from './saver.ts';
import type { Claim, Member, Snapshot } from './saves.ts';

export const NAMELESS = 'someone';

export const nobodyPlaying = (): Refusal => new Refusal(409, 'Nobody is playing that run just now.');

export type RunServices = Pick<Services, 'hub' | 'fleet' | 'store' | 'settings' | 'log'> & { readonly saver: Saver };

/** A run in memory. It has a room while anyone is seated, and is let go once it has none and all of it is written. */
export class LiveRun implements Saveable {
  readonly claim: Claim;
  readonly run: Run;
  /** Requests that are working with it. It stays loaded while there are any. */
  visits = 0;
  readonly #services: RunServices;
  readonly #release: () => void;
  readonly #members: Map<Owner, Member>;
  readonly #heroes = new WeakMap<Identity, Hero>();
  /** The members that the database has. */
  readonly #stored: WeakSet<Member>;
  readonly #newsdesk: Newsdesk;
  #game: DungeonRoom | undefined;
  #room: HostedRoom | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(services: RunServices, claim: Claim, run: Run, members: Map<Owner, Member>, release: () => void) {
    this.#services = services;
    this.claim = claim;
    this.run = run;
    this.#members = members;
    this.#stored = new WeakSet(members.values());
    this.#release = release;
    this.#newsdesk = new Newsdesk(run.world);
    const played = [...members.values()].map(({ heroId }) => heroId);
    for (const hero of run.world.heroes) {
      if (hero.ending || played.includes(hero.id)) continue;
      run.giveUp(hero);
      this.#changed();
    }
  }

  get summary(): RunSummary {
    return summaryOf(this.claim, progressOf(this.run.world), [...this.#members.values()], unixNow());
  }

  heroOf(owner: Owner): Hero | undefined {
    return this.run.world.heroes.find(({ id }) => id === this.#members.get(owner)?.heroId);
  }

  /** Undefined if the party is full or the run is over. */
  enrol(owner: Owner, name: string, heroClass: string): Hero | undefined {
    const hero = this.run.join(name, heroClass);
    if (!hero) return undefined;
    this.#newsdesk.follow(hero);
    // The newcomer may have taken the place of one who left.
    for (const other of this.#members.keys()) if (!this.heroOf(other)) this.#members.delete(other);
    this.#members.set(owner, { heroId: hero.id, name });
    this.#announce();
    return hero;
  }

  /** The player leaves the run, and their name goes with them. The caller has taken them out of the database. */
  dismiss(owner: Owner): void {
    if (!this.#members.has(owner)) return;
    const hero = this.heroOf(owner);
    if (hero) this.run.giveUp(hero);
    this.#members.delete(owner);
    this.#announce();
    if (hero) hero.name = NAMELESS;
  }

  /** The database has been changed by the caller. */
  rename(from: Owner, to: Owner): void {
    const member = this.#members.get(from);
    if (!member) return;
    this.#members.delete(from);
    this.#members.set(to, member);
  }

  /** A hero has one seat, so this one ends any other. */
  seat(identity: Identity, hero: Hero, reserve: (room: HostedRoom) => Ticket): Ticket {
    if (this.#stopped || this.#services.hub.draining)
      throw new Refusal(503, 'The run was closed just now. Try again.', 1);
    this.#room ??= this.#openRoom();
    const earlier = [...this.#room.sessions].filter(({ holder }) => this.#heroes.get(holder.identity) === hero);
    this.#heroes.set(identity, hero);
    const ticket = reserve(this.#room);
    for (const session of earlier) session.close('replaced');
    this.#idleTimer?.refresh();
    return ticket;
  }

  /** Whether any player has a seat. */
  get played(): boolean {
    return [...(this.#room?.sessions ?? [])].some(({ holder }) => holder.role === 'player');
  }

  seatWatcher(reserve: (room: HostedRoom) => Ticket): Ticket {
    if (!this.#room || !this.played) throw nobodyPlaying();
    if ([...this.#room.sessions].filter(({ holder }) => holder.role === 'spectator').length >= MAX_WATCHERS)
      throw new Refusal(409, 'That run has as many watchers as it can take.');
    return reserve(this.#room);
  }

  /** Resolves once all that has happened so far is written. */
  save(): Promise<void> {
    return this.#services.saver.save(this);
  }

  snapshot(): Snapshot {
    this.#idleTimer?.refresh();
    const joined = new Map([...this.#members].filter(([, member]) => !this.#stored.has(member)));
    return snapshotOf(this.run, joined, this.#newsdesk.gather());
  }

  written({ members, news }: Snapshot, kept: boolean): void {
    this.#newsdesk.stored(news);
    for (const member of members.values()) this.#stored.add(member);
    if (kept) {
      this.tidy();
      return;
    }
    this.#services.log.info({ run: this.claim.id }, 'dungeon was loaded elsewhere or deleted');
    this.#stop(this.#members.size > 0 ? 'replaced' : 'noSeat');
  }

  /** Lets the run go if nothing needs it, after saving it if need be. */
  tidy(): void {
    if (this.#room || this.visits > 0) return;
    if (this.#services.saver.owes(this)) this.save().catch(() => {});
    else this.#stop('shutdown');
  }

  /** Lets the run go as it is. */
  #stop(reason: DropReason): void {
    if (this.#stopped) return;
    this.#stopped = true;
    this.#services.saver.forget(this);
    this.#release();
    if (this.#room) this.#services.hub.empty(this.#room, reason);
  }

  #openRoom(): HostedRoom {
    const { hub, settings, log, saver } = this.#services;
    this.#game = new DungeonRoom(this.run, {
      heroOf: (identity) => this.#heroes.get(identity) as Hero,
      defer: setImmediate,
      changed: this.#changed,
      failed: (err) => {
        log.error({ run: this.claim.id, err }, 'dungeon failed');
        this.#stop('failure');
      },
    });
    const room: HostedRoom = hub.open({
      game: this.#game,
      about: { game: 'dungeon', run: this.claim.id },
      // Watchers alone must not keep a run in memory.
      onSeats: () => {
        if (this.#room && !this.played) hub.empty(room, 'deserted');
      },
      onClose: () => {
        clearTimeout(this.#idleTimer);
        this.#room = this.#game = this.#idleTimer = undefined;
        this.tidy();
      },
    });
    const seconds = settings.dungeonIdleSeconds;
    // Each save winds the timer up again, so that an action need not.
    const closeIfIdle = () => (saver.owes(this) ? this.#idleTimer?.refresh() : hub.empty(room, 'idle'));
    if (seconds > 0) this.#idleTimer = setTimeout(closeIfIdle, seconds * 1000);
    return room;
  }

  #announce(): void {
    this.#changed();
    this.#game?.publish();
  }

  readonly #changed = (): void => {
    if (!this.#stopped) this.#services.saver.changed(this);
  };
}

export function snapshotOf(run: Run, members: Snapshot['members'], news: Snapshot['news'] = []): Snapshot {
  return { state: saveRun(run), progress: progressOf(run.world), members, news };
}
