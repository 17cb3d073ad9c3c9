import { Director } from '../../autopilot/actions/index.ts';
import { distance } from '../grid/cells.ts';
import { SIGHT_RADIUS } from '../grid/sight.ts';
import { Creature, Hero } from '../rules/entities.ts';
import type { Floor } from '../rules/floor.ts';
import { isFoeOf } from '../rules/traits.ts';
import type { World } from '../rules/world.ts';
import { type Decision, judge, type Mind, MOODS, type Situation, WAIT } from './moods.ts';

/** The monsters of one run on the autopilot. A mood lasts one turn, so there is nothing here to save. */
export class Minds {
  readonly #world: World;
  readonly #director: Director;
  readonly #minds = new Map<Creature, Mind>();

  constructor(world: World) {
    this.#world = world;
    this.#director = new Director({
      random: world.random,
      onError(error) {
        throw error;
      },
    });
  }

  /** What a monster does next, in the tick of `hero`. */
  decide(floor: Floor, self: Creature, hero: Hero): Decision {
    const mind = this.#minds.get(self) ?? this.#add(floor, self);
    const situation = mind.body;
    situation.floor = floor;
    findFoe(situation, hero);
    judge(situation);
    this.#director.beginTick(0);
    mind.update();
    return situation.decision;
  }

  #add(floor: Floor, self: Creature): Mind {
    for (const [creature, { id }] of this.#minds) {
      if (creature.floor?.awake.has(creature) && this.#world.floors.has(creature.floor.depth)) continue;
      this.#director.remove(id);
      this.#minds.delete(creature);
    }
    const world = this.#world;
    const situation: Situation = {
      world,
      self,
      floor,
      foe: undefined,
      seesFoe: false,
      mood: 'attack',
      patient: self,
      decision: WAIT,
    };
    const mind = this.#director.add(String(self.id), situation, MOODS);
    this.#minds.set(self, mind);
    return mind;
  }
}

const notices = (self: Creature, other: Creature) =>
  !(other.profile.unseen || self.profile.blind) || distance(self, other) <= 1;

/** The nearest foe in sight, of whom nobody idle is one; failing that, the hero whose tick it is. */
function findFoe(situation: Situation, actor: Hero): void {
  const { world, floor, self } = situation;
  let foe: Creature | undefined;
  let least = Infinity;
  for (const hero of world.heroes) {
    if (hero.floor !== floor || world.isIdle(hero) || !isFoeOf(self, hero) || !hero.sight.sees(self)) continue;
    if (!notices(self, hero)) continue;
    // Among equals it keeps to the one that it was fighting.
    const steps = distance(self, hero) - (hero.slot === self.quarry ? 0.25 : 0);
    if (steps >= least) continue;
    foe = hero;
    least = steps;
  }
  for (const other of floor.awake) {
    if (!(other instanceof Creature) || !isFoeOf(self, other) || !notices(self, other) || world.isIdle(other)) continue;
    // A brawler prefers its own kind.
    const steps = distance(self, other) - (other.side === self.side ? 0.5 : 0);
    if (steps >= least || steps > SIGHT_RADIUS || (steps > 1 && !actor.sight.sees(other))) continue;
    foe = other;
    least = steps;
  }
  if (foe instanceof Hero) self.quarry = foe.slot;
  situation.seesFoe = foe !== undefined;
  situation.foe = foe ?? (isFoeOf(self, actor) && !actor.profile.unseen ? actor : undefined);
}
