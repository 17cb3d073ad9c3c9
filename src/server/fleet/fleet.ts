import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../limits/gate.ts';
import { TokenBuckets } from '../limits/token-buckets.ts';
import type { Log } from '../log.ts';
import type { Board, BoardLink } from './board.ts';
import { Calls, Elsewhere, type Procedure } from './calls.ts';
import { type Hold, Notices } from './notices.ts';
import { HEARTBEAT_MS, type Member, memberIdOf, Roster } from './roster.ts';

/** After the board has lost everything, the others have this long to say again what they hold. */
const SETTLING_MS = 3 * HEARTBEAT_MS;
const MOST_TRIES = 4;
const RETRY_MS = 100;
/** Each refusal costs a round trip, and if this many members are full, so is the fleet. */
const MOST_MEMBERS_ASKED = 16;

/** Where a process stands among the others. */
export interface Berth {
  readonly node: string;
  /** Counts up as workers are replaced. */
  readonly worker: number;
  /** Which of the node's `slots` it fills. */
  readonly slot: number;
  readonly slots: number;
}

export interface Allowance {
  /** As `TokenBuckets.take`. */
  take(key: string): Promise<number>;
}

/**
 * This process among the others of its machine, and those of other machines. Each is a whole server. Any of them takes
 * any request, and calls on the member that has the room concerned. A lone process is a fleet of one.
 */
export class Fleet {
  readonly id: string;
  readonly berth: Berth;
  readonly roster: Roster;
  readonly notices: Notices;
  readonly board: Board;
  /** What this member says of itself. Call `announce` after a change that cannot wait for the next heartbeat. */
  describe: () => Pick<Member, 'url' | 'willing' | 'load'> = () => ({ url: undefined, willing: false, load: 0 });
  /** For each kind of room that has a limit, whether this member is at it. */
  readonly limits = new Map<string, () => boolean>();
  readonly #link: BoardLink;
  readonly #calls: Calls;
  #heartbeat: NodeJS.Timeout | undefined;
  #settledAt = 0;

  constructor(link: BoardLink, berth: Berth, log: Log) {
    const { node, worker } = berth;
    this.id = memberIdOf(node, worker);
    this.berth = berth;
    this.board = link.board;
    this.#link = link;
    const full = () => [...this.limits].flatMap(([kind, isFull]) => (isFull() ? kind : []));
    this.roster = new Roster(link.board, () => ({ id: this.id, node, worker, full: full(), ...this.describe() }));
    this.notices = new Notices(link.board, this.roster, this.id);
    this.#calls = new Calls(link, this.id, log);
  }

  async enter(): Promise<void> {
    await this.roster.announce();
    this.#heartbeat = setInterval(() => this.announce().then(() => this.roster.refresh()), HEARTBEAT_MS).unref();
  }

  async announce(): Promise<void> {
    if (!this.#heartbeat) return;
    const known = await this.roster.announce().catch(() => undefined);
    const alone = this.roster.members.length === 1;
    if (known === undefined || !(known || alone)) this.#settledAt = performance.now() + SETTLING_MS;
    if (known !== undefined) this.notices.resend(!known);
  }

  async leave(): Promise<void> {
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
    await this.roster.announce(0).catch(() => {});
    this.#link.close();
  }

  /** This member's part of a limit that is set for its whole node. */
  shareOf(limit: number): number {
    const { slot, slots } = this.berth;
    return Math.floor(limit / slots) + (slot < limit % slots ? 1 : 0);
  }

  /** Makes an id that leads back to this member. */
  ownId(unique: string): string {
    return `${this.id}.${unique}`;
  }

  /** Calls on the member whose `ownId` made `id`. Undefined if there is none, or it has gone. */
  async atMakerOf<Args, Result>(
    id: string,
    procedure: Procedure<Args, Result>,
    args: Args,
  ): Promise<Result | undefined> {
    const maker = await this.roster.find(id.split('.')[0]);
    return maker && procedure(maker.id, args);
  }

  procedure<Args, Result>(name: string, handle: (args: Args) => Result | Promise<Result>): Procedure<Args, Result> {
    return this.#calls.declare(name, handle);
  }

  /** The results of those that answer. */
  async everywhere<Args, Result>(
    procedure: Procedure<Args, Result>,
    args: Args,
    members?: Member[],
  ): Promise<Result[]> {
    if (!members) await this.roster.refresh();
    const outcomes = await Promise.allSettled((members ?? this.roster.members).map(({ id }) => procedure(id, args)));
    return outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  }

  /** One rate limit for the whole fleet. While the board is away, each member keeps it alone. */
  allowance(name: string, burst: number, windowSeconds: number): Allowance {
    const alone = new TokenBuckets(burst, windowSeconds);
    return {
      take: async (key) => burst && this.board.take(name, burst, windowSeconds, key).catch(() => alone.take(key)),
    };
  }

  /** One of at most `limit` holds in the fleet, or undefined if all are taken. A `limit` of 0 is none. */
  async holdOneOf(group: string, limit: number): Promise<Pick<Hold, 'release'> | undefined> {
    if (limit === 0) return { release() {} };
    const hold = await this.notices.hold(group, limit);
    if (hold.earlier.length < limit) return hold;
    hold.release();
    return undefined;
  }

  /**
   * Makes this the one member that has `key`, or throws `Elsewhere`. What is `fresh` was made up just now, so that it
   * can be claimed even while nobody can be asked.
   */
  async claim(key: string, fresh = false): Promise<Pick<Hold, 'release'>> {
    const hold = await this.notices.hold(key, 1);
    const sure = fresh || (hold.certain && performance.now() >= this.#settledAt);
    if (sure && hold.earlier.every((member) => member === this.id)) return hold;
    hold.release();
    throw new Elsewhere();
  }

  async holderOf(key: string): Promise<string | undefined> {
    return (await this.notices.read(key, MOST_TRIES))[0]?.member;
  }

  /** Calls on the member that has claimed `key`, or else on one that can take a room of this `kind`. */
  async atHolderOf<T>(key: string, call: (member: string) => Promise<T>, kind?: string): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        const holder = await this.holderOf(key);
        return await (holder ? call(holder) : this.atLeastLoaded(await this.willing(kind), call));
      } catch (error) {
        if (!(error instanceof Elsewhere) || tries === MOST_TRIES) throw error;
        await sleep(tries * RETRY_MS);
      }
    }
  }

  /**
   * Those that take new rooms, in an order on which all members agree, so that people who come together stay so.
   * Any that were last heard to be full of this `kind` come last, however idle they are.
   */
  async willing(kind = ''): Promise<Member[]> {
    const members = (await this.roster.refresh()) ? this.roster.members : this.roster.members.slice(0, 1);
    const rank = ({ full }: Member) => Number(full.includes(kind));
    return members
      .filter(({ willing }) => willing)
      .sort((a, b) => rank(a) - rank(b) || a.load - b.load || (a.id < b.id ? -1 : 1));
  }

  /** Goes on to the next member while the answer is 503. */
  async atLeastLoaded<T>(members: readonly Member[], call: (member: string) => Promise<T>): Promise<T> {
    let refusal = new Refusal(503, 'The server has no capacity for a new room. Try again in a little while.', 30);
    for (const { id } of members.slice(0, MOST_MEMBERS_ASKED)) {
      try {
        return await call(id);
      } catch (error) {
        if (!(error instanceof Refusal) || error.statusCode !== 503) throw error;
        refusal = error;
      }
    }
    throw refusal;
  }
}
