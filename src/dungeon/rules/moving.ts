import { type Impact, powerOf } from '../content/schema.ts';
import { isWalkable, TERRAIN, TERRAINS } from '../content/terrain.ts';
import type { Spot } from '../grid/cells.ts';
import { findPath } from '../grid/paths.ts';
import { soak } from './effects.ts';
import { type Creature, Fixture, type Item } from './entities.ts';
import type { Floor } from './floor.ts';
import { movementOf } from './traits.ts';
import type { World } from './world.ts';

const PLAIN = powerOf({});
const LAYING = { do: 'spawn', chance: 1, onSelf: false, share: 1, hollow: 0 } as const;

/** Sets off impacts that come of a creature's own effects. They wait until their cause has run its course. */
export function react(world: World, floor: Floor, source: Creature, impacts: Impact[], at: Spot): void {
  if (impacts.length > 0) world.reactions.push({ power: { ...PLAIN, impacts }, floor, at, source });
}

/** Whether the ground and the objects there allow it. Another creature may still be in the way. */
export function canStand(floor: Floor, creature: Creature, spot: Spot): boolean {
  return floor.isInside(spot) && movementOf(creature).enters(floor.terrainAt(spot)) && !floor.isObstructed(spot);
}

export function isFree(floor: Floor, creature: Creature, spot: Spot): boolean {
  return canStand(floor, creature, spot) && !floor.creatureAt(spot);
}

export function isHazard({ row }: Fixture): boolean {
  return !row.harmless && (row.entered !== undefined || row.expired !== undefined || row.eachTurn.length > 0);
}

/** Moves a creature, and sets off what it treads on. */
export function enter(world: World, floor: Floor, creature: Creature, to: Spot): void {
  for (const { trail, onMove } of creature.profile.effects) {
    if (trail) react(world, floor, creature, [{ ...LAYING, object: trail }], { x: creature.x, y: creature.y });
    react(world, floor, creature, onMove, creature);
  }
  floor.move(creature, to);
  if (world.isExposed(creature)) soak(world, creature);
  const { trodden } = floor.terrainAt(to);
  if (trodden) floor.change(to, TERRAIN[trodden]);
  if (movementOf(creature).airborne) return;
  for (const thing of floor.stackAt(to)) {
    if (!(thing instanceof Fixture) || !thing.row.entered) continue;
    thing.hidden = false;
    world.tell('bad', '{A} blunder[|s] into {b}.', creature, thing);
    world.reactions.push({ power: thing.row.entered, floor, at: to, source: thing });
    floor.depop(thing);
  }
}

/** The nearest spot that `suits`, by way of open cells if there is such a way. */
export function nearest(floor: Floor, from: Spot, suits: (spot: Spot) => boolean, limit?: number): Spot | undefined {
  const path = findPath(floor, from, {
    costOf: (cell) => (!floor.isInside(floor.spotOf(cell)) ? 0 : isWalkable(TERRAINS[floor.terrain[cell]]) ? 1 : 20),
    isGoal: (cell) => floor.isInside(floor.spotOf(cell)) && suits(floor.spotOf(cell)),
    limit,
  });
  return path && (path.at(-1) ?? { x: from.x, y: from.y });
}

/** An item is never lost: it lands on the nearest cell that a hero can reach. */
export function dropNear(floor: Floor, item: Item, at: Spot): void {
  item.worn = undefined;
  floor.pop(item, nearest(floor, at, (spot) => isWalkable(floor.terrainAt(spot)) && !floor.isObstructed(spot)) ?? at);
}
