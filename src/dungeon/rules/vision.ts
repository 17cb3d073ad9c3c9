/** What the party sees and remembers. */
import { lowestId } from '../../core/bit-set.ts';
import { TERRAINS, UNKNOWN } from '../content/terrain.ts';
import { distance } from '../grid/cells.ts';
import { SIGHT_RADIUS, SIGHT_SIDE } from '../grid/sight.ts';
import { Creature, Fixture, Hero, type Thing } from './entities.ts';
import type { Floor } from './floor.ts';
import { mend } from './growth.ts';
import { rouse } from './harm.ts';
import type { World } from './world.ts';

/** The chance, with each action, of finding a trap within this range. */
const SEARCH_RANGE = 2;
const SEARCH_CHANCE = 0.55;
const NEIGHBOURS = 0b111 << (SIGHT_RADIUS - 1);

/** A row of a hero's `sight`, as they perceive it. Monsters see a blind hero all the same. */
export function litRow({ sight, profile }: Hero, row: number): number {
  if (!profile.blind) return sight.rows[row];
  return Math.abs(row - SIGHT_RADIUS) <= 1 ? sight.rows[row] & NEIGHBOURS : 0;
}

export function partySees(world: World, thing: Thing): boolean {
  return thing.floor !== undefined && !isHidden(thing) && world.sees(thing.floor, thing);
}

export const isHidden = (thing: Thing): boolean => thing instanceof Fixture && thing.hidden;

/** Brings a hero's sight, and the party's memory, up to date. */
export function look(world: World, hero: Hero): void {
  const { floor, sight } = hero;
  if (!floor || (hero.sightRevision === floor.revision && sight.x === hero.x && sight.y === hero.y)) return;
  sight.cast(floor, hero);
  // A blind hero looks again each time, since they may see at any moment.
  hero.sightRevision = hero.profile.blind ? -1 : floor.revision;
  const { memory, terrain, width } = floor;
  let discovered = 0;
  for (let row = 0; row < SIGHT_SIDE; row++) {
    const rowStart = (hero.y + row - SIGHT_RADIUS) * width + hero.x - SIGHT_RADIUS;
    for (let bits = litRow(hero, row); bits !== 0; bits &= bits - 1) {
      const cell = rowStart + lowestId(0, bits);
      if (memory[cell] === UNKNOWN && TERRAINS[terrain[cell]].footing !== 'solid') discovered++;
      memory[cell] = terrain[cell];
    }
  }
  if (discovered > 0) mend(world, floor, discovered);
}

/** Wakes the monsters that see the hero, and lets the hero notice things. */
export function survey(world: World, floor: Floor, hero: Hero): void {
  for (let row = 0; row < SIGHT_SIDE; row++) {
    const rowStart = (hero.y + row - SIGHT_RADIUS) * floor.width + hero.x - SIGHT_RADIUS;
    const seen = hero.sight.rows[row];
    for (let bits = seen && seen & floor.occupiedFrom(rowStart); bits !== 0; bits &= bits - 1) {
      const stack = floor.stackIn(rowStart + lowestId(0, bits));
      for (let at = 0; at < stack.length; at++) meet(world, floor, hero, stack[at]);
    }
  }
}

function meet(world: World, floor: Floor, hero: Hero, thing: Thing): void {
  if (thing instanceof Creature) {
    if (thing.row.side === 'monsters' && !(thing instanceof Hero) && !hero.profile.blind) hero.tally.meet(thing.row);
    if (!(thing instanceof Hero) && thing.side !== 'neutral' && !floor.awake.has(thing))
      wake(world, floor, thing, hero);
  } else if (hero.profile.blind) {
    return;
  } else if (!(thing instanceof Fixture && thing.hidden)) {
    thing.noticed = true;
  } else if (distance(hero, thing) <= SEARCH_RANGE && world.random.chance(SEARCH_CHANCE)) {
    thing.hidden = false;
    thing.noticed = true;
    hero.alarms++;
    world.flash(thing, 'alert');
    world.tell('plain', '{A} spot[|s] {b}.', hero, thing);
  }
}

function wake(world: World, floor: Floor, monster: Creature, hero: Hero): void {
  if (!monster.met && !monster.profile.helpless) world.flash(monster, 'alert');
  rouse(world, floor, monster, hero);
}
