/** What every contestant shares: the store, its bodies and the guard's round. Only the deciding differs. */
import { type Figure, type PlaceRef, Random, World } from '../../src/autopilot/index.ts';

export const WALK_WEIGHT = 4;
export const LOOK_WEIGHT = 1;

const POINTS = {
  'point-1': [40, 40],
  'point-2': [190, 40],
  'point-3': [190, 190],
  'point-5': [115, 240],
  'point-10': [40, 190],
};

export const ROUND: readonly PlaceRef[] = Object.keys(POINTS).map((place) => ({ location: 'store', place }));

/** Builds `count` guards, and returns the function that runs one tick for all of them. */
export type Contestant = (count: number, tally: Tally) => (seconds: number) => void;

/** Finished actions, by which the suite checks that all contestants did the same work. */
export interface Tally {
  actions: number;
}

export function openStore(clock: { readonly now: number }): World {
  const places = Object.entries(POINTS).map(([name, [x, y]]) => [name, { x, y, width: 20, height: 20 }]);
  return new World({ clock, locations: { store: { width: 250, height: 300, places: Object.fromEntries(places) } } });
}

/** Puts the body on a random point, and returns the index of the following one. */
export function placeOnRound(body: Figure, random: Random): number {
  const index = random.below(ROUND.length);
  body.show(ROUND[index]);
  return (index + 1) % ROUND.length;
}

const FACINGS = ['up', 'right', 'down', 'left'] as const;
/** When each pose of a look ends, in glances. */
const POSE_ENDS = [1, 1.2, 2.2, 5.2];
const POSE_QUARTERS = [1, 0, 3];

/**
 * The guard that the peers drive, which have neither a walk nor a look of their own. It is as lean as we could make it:
 * nothing is allocated, and between two poses a look costs one comparison.
 */
export class PeerGuard {
  readonly body: Figure;
  readonly random: Random;
  readonly #clock: { readonly now: number };
  readonly #tally: Tally;
  #next: number;
  #began = 0.5;
  #glance = 0.5;
  #poseEnds = 0.5;
  #pose = 0;
  #original = 0;
  #finalQuarters = 0;

  constructor(body: Figure, clock: { readonly now: number }, random: Random, tally: Tally) {
    this.body = body;
    this.random = random;
    this.#clock = clock;
    this.#tally = tally;
    this.#next = placeOnRound(body, random);
  }

  beginWalk(): void {
    this.body.moveTo(ROUND[this.#next]);
  }

  endWalk(): void {
    if (this.body.arrived) {
      this.#next = (this.#next + 1) % ROUND.length;
      this.#tally.actions++;
    }
    this.body.halt();
  }

  beginLook(): void {
    this.#began = this.#poseEnds = this.#clock.now;
    this.#glance = 0.4 + 1.1 * this.random.next();
    this.#original = FACINGS.indexOf(this.body.facing);
    this.#finalQuarters = this.random.chance(0.25) ? 2 : 0;
    this.#pose = -1;
  }

  /** False once the look is over. */
  continueLook(): boolean {
    if (this.#clock.now < this.#poseEnds) return true;
    if (++this.#pose === POSE_ENDS.length) return false;
    this.#poseEnds = this.#began + POSE_ENDS[this.#pose] * this.#glance;
    this.#turn(this.#pose < POSE_QUARTERS.length ? POSE_QUARTERS[this.#pose] : this.#finalQuarters);
    return true;
  }

  endLook(): void {
    this.#turn(this.#finalQuarters);
    this.#tally.actions++;
  }

  drawsWalk(): boolean {
    return this.random.below(WALK_WEIGHT + LOOK_WEIGHT) < WALK_WEIGHT;
  }

  #turn(quarters: number): void {
    this.body.face(FACINGS[(this.#original + quarters) % FACINGS.length]);
  }
}

/** A contestant made of one brain for each guard, which `think` runs once a tick. */
export function peer<Brain>(
  makeBrain: (guard: PeerGuard) => Brain,
  think: (brains: readonly Brain[]) => void,
): Contestant {
  return (count, tally) => {
    const clock = { now: 0 };
    const world = openStore(clock);
    const random = new Random(1);
    const brains = Array.from({ length: count }, (_, id) =>
      makeBrain(new PeerGuard(world.add(`${id}`), clock, random, tally)),
    );
    return (seconds) => {
      clock.now += seconds;
      think(brains);
    };
  };
}
