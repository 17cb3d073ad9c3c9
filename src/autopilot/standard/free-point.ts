import type { Random } from '../../core/random.ts';
import type { Body, Spot, Surroundings } from './body.ts';

const POINT_ATTEMPTS = 10;
const ROUTE_ATTEMPTS = 3;

/** A spot with `radius` of room in one of the locations, each of which is equally likely. It may find none. */
export function randomFreePoint(
  world: Surroundings,
  random: Random,
  locations: readonly string[],
  radius: number,
): Spot | undefined {
  if (locations.length === 0) return undefined;
  const location = random.pick(locations);
  const { width, height } = world.sizeOf(location);
  for (let attempt = 0; attempt < POINT_ATTEMPTS; attempt++) {
    const spot = { location, x: random.below(width), y: random.below(height) };
    if (world.isClear(spot, radius)) return spot;
  }
  return undefined;
}

/** Sends the body to a free point in one of the locations. False if it found no route. */
export function setOffForFreePoint(body: Body, random: Random, locations: readonly string[], run = false): boolean {
  for (let attempt = 0; attempt < ROUTE_ATTEMPTS; attempt++) {
    const spot = randomFreePoint(body.world, random, locations, body.radius);
    if (spot && body.moveTo(spot, run)) return true;
  }
  return false;
}
