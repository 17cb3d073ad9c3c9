/** Path finding over the ground that a client knows. */
import { isWalkable, TERRAINS, UNKNOWN } from '../content/terrain.ts';
import { DIRECTIONS, distance, type Spot } from '../grid/cells.ts';
import { findPath } from '../grid/paths.ts';
import type { EntityView } from '../wire/views.ts';
import type { KnownScene } from './known-scene.ts';

/** How many steps a route goes out of its way to miss a trap or a fire, and a creature that may move on. */
const HAZARD_DETOUR = 40;
const FOE_DETOUR = 6;
const FRIEND_DETOUR = 3;

function costOf(scene: KnownScene, cell: number, mindsMonsters = true): number {
  if (!isWalkable(TERRAINS[scene.terrain[cell] ?? UNKNOWN])) return 0;
  let cost = 1;
  for (const { layer, side, blocks, hazard } of scene.stackIn(cell)) {
    if (side === 'hero') cost += FRIEND_DETOUR;
    else if (layer === 'creature') cost += mindsMonsters && side === 'foe' ? FOE_DETOUR : 0;
    else if (blocks) return 0;
    else if (hazard) cost += HAZARD_DETOUR;
  }
  return cost;
}

/** The steps that end on `goal`, or within `reach` of it. */
export function routeTo(scene: KnownScene, from: Spot, goal: Spot, reach = 0): Spot[] | undefined {
  const { width } = scene;
  return findPath(scene, from, {
    costOf: (cell) => costOf(scene, cell),
    isGoal: (cell) => distance({ x: cell % width, y: (cell / width) | 0 }, goal) <= reach && costOf(scene, cell) > 0,
    towards: goal,
  });
}

/** Whether a cell borders on the unknown or holds something `wanted`. */
export function isNews(scene: KnownScene, cell: number, wanted: (entity: EntityView) => boolean): boolean {
  const { width, terrain } = scene;
  return scene.stackIn(cell).some(wanted) || DIRECTIONS.some(({ x, y }) => terrain[cell + y * width + x] === UNKNOWN);
}

/** The steps to the nearest news. Monsters do not count: one that came and went at the edge of sight would sway it. */
export function routeToNews(scene: KnownScene, from: Spot, wanted: (entity: EntityView) => boolean) {
  const start = from.y * scene.width + from.x;
  return findPath(scene, from, {
    costOf: (cell) => costOf(scene, cell, false),
    isGoal: (cell) => cell !== start && costOf(scene, cell) > 0 && isNews(scene, cell, wanted),
  });
}
