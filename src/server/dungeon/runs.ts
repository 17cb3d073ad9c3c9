import type { Identity } from '../../core/room.ts';
import type { Content } from '../../dungeon/content/content.ts';
import { Run } from '../../dungeon/rules/run.ts';
import { World } from '../../dungeon/rules/world.ts';
import { restoreRun, SaveError } from '../../dungeon/save/restore.ts';
import type { Theme } from '../../dungeon/wire/routes.ts';
import { type Owner, ownerOf } from '../accounts/holdings.ts';
import { randomSecret } from '../accounts/secrets.ts';
import { Chore } from '../chore.ts';
import { Holds } from '../fleet/holds.ts';
import { Refusal } from '../limits/gate.ts';
import { enterAttempt } from './daily.ts';
import { LiveRun, NAMELESS, type RunServices, snapshotOf } from './live-run.ts';
import { ownersOf } from './owners.ts';
import { prune } from './pruning.ts';
import { Saver } from './saver.ts';
import { type Claim, claimRun, createRun, type Member } from './saves.ts';

const PRUNE_PAUSE_MS = 1000;
const PRUNE_RETRY_MS = 60_000;

export const noSuchRun = (): Refusal =>
  new Refusal(404, 'There is no such run. The link may be incomplete, or the run deleted.');

export const keyOfRun = (id: string): string => `run:${id}`;

export interface Plan {
  readonly seed: number;
  readonly theme: Theme;
  readonly heroClass: string;
  /** Makes it that day's attempt. */
  readonly day?: string;
}

/** The runs that this process has in memory. It claims each from the fleet first, so no other has it too. */
export class Runs {
  readonly #services: RunServices;
  readonly #content: Content;
  readonly #pruning: Chore;
  readonly #live = new Map<string, LiveRun>();
  readonly #loading = new Map<string, Promise<void>>();

  constructor(services: Omit<RunServices, 'saver'>, content: Content) {
    this.#content = content;
    this.#services = { ...services, saver: new Saver(services) };
    const pruneSome = async () => {
      if (await prune(services.store)) this.#pruning.runIn(PRUNE_PAUSE_MS);
    };
    this.#pruning = new Chore('pruning old dungeons', pruneSome, PRUNE_RETRY_MS, services.log);
  }

  get live(): LiveRun[] {
    return [...this.#live.values()];
  }

  get(id: string): LiveRun | undefined {
    return this.#live.get(id);
  }

  /** Makes and stores a run with one hero, and lends it to `work`. */
  start<T>(identity: Identity, { seed, theme, heroClass, day }: Plan, work: (live: LiveRun) => T): Promise<T> {
    const { name } = identity;
    const claim = { id: randomSecret(9), invite: randomSecret(16), epoch: 1, day: day ?? null };
    return this.#visit(claim.id, work, async (holds) => {
      holds.add(await this.#services.fleet.claim(keyOfRun(claim.id), true));
      const run = new Run(new World(this.#content, seed, theme));
      run.join(name, heroClass);
      const members = new Map([[ownerOf(identity), { heroId: run.world.heroes[0].id, name }]]);
      await this.#services.store.transaction().execute(async (trx) => {
        if (day) await enterAttempt(trx, day, ownersOf(identity), claim.id);
        await createRun(trx, claim, snapshotOf(run, members));
      });
      this.#keep(claim, run, members, holds);
      // Only a new run makes the table longer.
      this.#pruning.runIn(PRUNE_PAUSE_MS);
    });
  }

  /** Lends a run to `work`, loading it if need be. */
  visit<T>(id: string, work: (live: LiveRun) => T | Promise<T>): Promise<T> {
    return this.#visit(id, work, async (holds) => {
      holds.add(await this.#services.fleet.claim(keyOfRun(id)));
      const stored = await claimRun(this.#services.store, id);
      if (!stored) throw noSuchRun();
      const { claim, state, members } = stored;
      const nameOf = (heroId: number) => [...members.values()].find((each) => each.heroId === heroId)?.name ?? NAMELESS;
      try {
        this.#keep(claim, restoreRun(state, this.#content, nameOf), members, holds);
      } catch (error) {
        if (!(error instanceof SaveError)) throw error;
        throw new Refusal(409, `This run cannot be opened, because ${error.message}. It has been left as it is.`);
      }
    });
  }

  /** Writes what is unsaved. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#loading.values());
    await this.#services.saver.close();
  }

  async #visit<T>(
    id: string,
    work: (live: LiveRun) => T | Promise<T>,
    load: (holds: Holds) => Promise<void>,
  ): Promise<T> {
    let live = this.#live.get(id);
    while (!live) {
      await (this.#loading.get(id) ?? this.#load(id, load));
      live = this.#live.get(id);
    }
    live.visits++;
    try {
      return await work(live);
    } finally {
      live.visits--;
      live.tidy();
    }
  }

  #load(id: string, load: (holds: Holds) => Promise<void>): Promise<void> {
    const { fleet, settings } = this.#services;
    if (this.#live.size + this.#loading.size >= fleet.shareOf(settings.maxDungeons)) {
      throw new Refusal(503, 'Every dungeon on this server is in use. Try again in a little while.', 30);
    }
    const loading = Holds.during(load).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  #keep(claim: Claim, run: Run, members: Map<Owner, Member>, holds: Holds): void {
    const live = new LiveRun(this.#services, claim, run, members, () => {
      this.#live.delete(claim.id);
      release();
    });
    const release = holds.handOver();
    this.#live.set(claim.id, live);
  }
}
