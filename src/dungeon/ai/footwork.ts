/** Where a monster steps. */
import { TERRAINS } from '../content/terrain.ts';
import { DIRECTIONS, distance, type Spot } from '../grid/cells.ts';
import { findPath } from '../grid/paths.ts';
import { type Creature, Fixture, Hero } from '../rules/entities.ts';
import type { Floor } from '../rules/floor.ts';
import { canStand, isHazard } from '../rules/moving.ts';
import { movementOf } from '../rules/traits.ts';
import { mayDisplace } from '../rules/verbs.ts';
import type { World } from '../rules/world.ts';

/** In cells examined, so that a decision costs the same on a floor of any size. */
const SEARCH_LIMIT = 120;
const CROWD_DETOUR = 4;
const HAZARD_DETOUR = 8;

const spread = (a: Spot, b: Spot) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

export function stepTowards(world: World, floor: Floor, self: Creature, goal: Spot): Spot | undefined {
  if (self.profile.movement === 'still') return undefined;
  const { strays, enters } = movementOf(self);
  if (strays > 0 && world.random.chance(strays)) return bestStep(world, floor, self, () => world.random.next());
  const steps = distance(self, goal);
  const direct = bestStep(world, floor, self, (spot) => -spread(spot, goal));
  const nearer = direct && distance(direct, goal) < steps ? direct : undefined;
  // In the open the straight way is the best one, and needs no search.
  if (nearer && (steps <= 2 || (goal instanceof Hero && goal.sight.sees(self) && goal.sight.sees(nearer))))
    return nearer;
  const goalCell = floor.cellOf(goal);
  const path = findPath(floor, self, {
    costOf(cell) {
      const terrain = TERRAINS[floor.terrain[cell]];
      if (!enters(terrain)) return 0;
      // The rim is solid, so open ground lies inside it.
      if (terrain.footing !== 'solid' && floor.stackIn(cell).length === 0) return 1;
      const spot = floor.spotOf(cell);
      if (!canStand(floor, self, spot)) return 0;
      const other = floor.creatureAt(spot);
      const crowded = other && !world.isIdle(other);
      return 1 + (crowded ? CROWD_DETOUR : 0) + (isDangerous(floor, self, spot) ? HAZARD_DETOUR : 0);
    },
    isGoal: (cell) => cell === goalCell,
    towards: goal,
    limit: SEARCH_LIMIT,
  });
  if (!path) return nearer;
  return path.length > 1 && isOpen(world, floor, self, path[0]) ? path[0] : undefined;
}

/** Undefined when it is cornered. */
export function stepAway(world: World, floor: Floor, self: Creature, threat: Spot): Spot | undefined {
  if (self.profile.movement === 'still') return undefined;
  const best = bestStep(world, floor, self, (spot) => spread(spot, threat));
  return best && distance(best, threat) > distance(self, threat) ? best : undefined;
}

function bestStep(world: World, floor: Floor, self: Creature, scoreOf: (spot: Spot) => number): Spot | undefined {
  let best: Spot | undefined;
  let bestScore = -Infinity;
  for (const { x, y } of DIRECTIONS) {
    const spot = { x: self.x + x, y: self.y + y };
    const score = scoreOf(spot);
    if (score <= bestScore || !isOpen(world, floor, self, spot) || isDangerous(floor, self, spot)) continue;
    best = spot;
    bestScore = score;
  }
  return best;
}

function isOpen(world: World, floor: Floor, self: Creature, spot: Spot): boolean {
  if (!canStand(floor, self, spot)) return false;
  const other = floor.creatureAt(spot);
  return !other || mayDisplace(world, floor, self, other);
}

/** What is proof against fire walks through it. */
function isDangerous(floor: Floor, { profile }: Creature, spot: Spot): boolean {
  for (const thing of floor.stackAt(spot)) {
    if (!(thing instanceof Fixture) || !isHazard(thing)) continue;
    if (!thing.row.spreads || !profile.immune.includes(thing.row.spreads)) return true;
  }
  return false;
}
