/** How a hero gets from one floor or place to another, and who comes along. */
import { isWalkable } from '../content/terrain.ts';
import { openFloor } from '../generation/generate.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { endEffects } from './effects.ts';
import { Creature, Fixture, Hero } from './entities.ts';
import type { Floor } from './floor.ts';
import { heal } from './growth.ts';
import { canStand, isFree, isHazard, nearest } from './moving.ts';
import { reckon } from './profile.ts';
import type { World } from './world.ts';

/** What was summoned comes along from this near. A hireling comes from anywhere. */
const COMPANION_RANGE = 6;
/** What a hireling gains in hit points and attack for each of its hero's levels after the first. */
const TRAINING = 0.12;

/** To a floor's stairs up. From the village, `depth` is the hero's own: they go back to where they climbed from. */
export function descend(world: World, hero: Hero, depth: number): void {
  const floor = world.floors.get(depth) ?? openFloor(world, depth);
  const things = [...floor.things.values()];
  const stairs = things.find((thing) => thing instanceof Fixture && thing.row.stairs === 'up');
  const { name, text } = world.content.floors[depth - 1];
  const isNew = depth > hero.depth;
  carry(world, hero, floor, stairs ?? things[0]);
  train(world, hero);
  if (isNew && hero.hireling) heal(hero.hireling, hero.hireling.maxHp);
  world.tell('story', '{A} enter[|s] floor {depth}, {name}. {text}', hero, undefined, { depth, name, text });
}

/** To the start of one of the village's places. */
export function surface(world: World, hero: Hero, place: 'square' | 'tavern'): void {
  const life = world.village.open();
  world.village.restock(life);
  carry(world, hero, life.streets.floorOf(place), life.streets.layout.spots(place, 'start')[0]);
}

/** A `travel` that voids whatever the player had planned. */
export function carry(world: World, hero: Hero, floor: Floor, near: Spot): void {
  if (!travel(world, hero, floor, near)) return;
  hero.alarms++;
  world.flash(hero, 'teleport');
}

/** False if there is no room. */
export function travel(world: World, hero: Hero, floor: Floor, near: Spot): boolean {
  const companions = companionsOf(hero).filter(
    (companion) => companion === hero.hireling || hero.floor?.place || distance(companion, hero) <= COMPANION_RANGE,
  );
  if (!arrive(world, hero, floor, near)) return false;
  if (!floor.place) hero.depth = floor.depth;
  hero.sightRevision = -1;
  for (const companion of companions) if (arrive(world, companion, floor, hero)) floor.awake.add(companion);
  return true;
}

/** A hero who has lost the means of being over a chasm or inside a wall might never get out by themselves. */
export function alight(world: World, hero: Hero): void {
  const { floor } = hero;
  if (floor && !isWalkable(floor.terrainAt(hero)) && !canStand(floor, hero, hero)) carry(world, hero, floor, hero);
}

export function companionsOf({ floor, slot }: Hero): Creature[] {
  return [...(floor?.awake ?? [])].filter(
    (thing): thing is Creature => thing instanceof Creature && thing.owner === slot,
  );
}

/** Brings a hireling up to its hero's level. */
export function train(world: World, { hireling, level }: Hero): void {
  if (!hireling || hireling.hp === 0) return;
  const { hp, attack } = hireling.row;
  const gained = Math.max(0, Math.round(hp * (1 + TRAINING * (level - 1))) - hireling.maxHp);
  hireling.maxHp += gained;
  hireling.hp += gained;
  hireling.extraAttack = Math.max(hireling.extraAttack, Math.round(attack * TRAINING * (level - 1)));
  reckon(world.content, hireling);
}

/** Arriving sets nothing off. */
function arrive(world: World, creature: Creature, floor: Floor, near: Spot): boolean {
  // A creature's clock stands still in the village, so a hero who came there stuck in a web would stay so for ever.
  if (floor.place) endEffects(world, creature, ({ row }) => creature instanceof Hero || !row.good);
  const isSafe = (spot: Spot) => !floor.stackAt(spot).some((thing) => thing instanceof Fixture && isHazard(thing));
  const at = nearest(floor, near, (spot) => isFree(floor, creature, spot) && isSafe(spot));
  if (!at) return false;
  creature.floor?.depop(creature);
  floor.pop(creature, at);
  return true;
}
