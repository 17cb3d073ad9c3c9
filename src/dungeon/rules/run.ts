import { Minds } from '../ai/minds.ts';
import { TURN } from '../content/schema.ts';
import type { Action } from '../wire/messages.ts';
import type { Refusal } from '../wire/refusals.ts';
import type { Hero } from './entities.ts';
import { addHero, callForHelp, freeSlot, leave, regroup } from './party.ts';
import { settle } from './powers.ts';
import { timeFor } from './profile.ts';
import { runTick } from './time.ts';
import { alight } from './travel.ts';
import { perform } from './verbs.ts';
import { look } from './vision.ts';
import type { World } from './world.ts';

/** One entry of the time queue. */
export interface Tick {
  readonly hero: Hero;
  readonly seconds: number;
  /** The hero did nothing, because they could not. */
  readonly passed: boolean;
}

/** A world in play. An action takes effect at once and puts its cost in the time queue, which `tick` drains. */
export class Run {
  readonly world: World;
  readonly #minds: Minds;
  readonly #queue: Tick[];

  constructor(world: World, queue: Tick[] = []) {
    this.world = world;
    this.#minds = new Minds(world);
    this.#queue = queue;
    for (const hero of world.heroes) look(world, hero);
  }

  /** The ticks that have yet to run. */
  get queue(): readonly Tick[] {
    return this.#queue;
  }

  /** Undefined if the party is full or the run is over. */
  join(name: string, heroClass = this.world.content.classes.rows[0].id): Hero | undefined {
    const slot = freeSlot(this.world);
    if (slot === undefined) return undefined;
    const hero = addHero(this.world, slot, name, this.world.content.classes.get(heroClass));
    this.#finish();
    return hero;
  }

  /** Returns why not, if it is refused. Then nothing has changed. */
  act(hero: Hero, action: Action): Refusal | undefined {
    const { world } = this;
    if (hero.ending || !hero.floor) return 'over';
    if (hero.state === 'fallen') return action.kind === 'callForHelp' ? this.#rescue(hero) : 'fallen';
    if (hero.profile.helpless) return 'helpless';
    const { profile } = hero;
    world.actor = hero;
    const result = perform(world, hero.floor, hero, action);
    if (typeof result === 'number') {
      hero.actions++;
      this.#queue.push({ hero, seconds: timeFor(profile, result), passed: false });
      settle(world);
    }
    this.#finish();
    return typeof result === 'number' ? undefined : result;
  }

  /** Runs the first tick of the queue, and returns it. */
  tick(): Tick | undefined {
    const { world } = this;
    const tick = this.#queue.shift();
    if (!tick || world.outcome) return tick;
    const { hero, seconds, passed } = tick;
    world.ticks++;
    world.actor = hero;
    world.passing = passed;
    // No time passes for a hero in the village: nothing heals there, and no skill comes back.
    if (hero.floor?.place) world.village.life?.pass(hero, true);
    else runTick(world, this.#minds, hero, seconds);
    alight(world, hero);
    const passes =
      hero.profile.helpless &&
      !hero.floor?.place &&
      hero.state === 'standing' &&
      !this.#queue.some((next) => next.hero === hero);
    if (passes) this.#queue.push({ hero, seconds: TURN, passed: true });
    this.#finish();
    return tick;
  }

  /** Gives the village a moment while a hero stands in it. Returns whether it did. Only its people's places change. */
  linger(hero: Hero): boolean {
    const { life } = this.world.village;
    if (!life || !hero.floor?.place || hero.ending) return false;
    life.pass(hero, false);
    return true;
  }

  /** Takes a hero out of the run, wherever they are. */
  giveUp(hero: Hero): void {
    if (hero.ending) return;
    leave(this.world, hero);
    this.#finish();
  }

  #rescue(hero: Hero): undefined {
    callForHelp(this.world, hero);
    this.#queue.push({ hero, seconds: TURN, passed: false });
    this.#finish();
  }

  #finish(): void {
    const { world } = this;
    world.actor = undefined;
    world.passing = false;
    world.revealed = undefined;
    regroup(world);
    world.village.closeIfEmpty();
    for (const hero of world.heroes) look(world, hero);
  }
}
