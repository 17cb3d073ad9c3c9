import { lengthOf, NO_CONTACT, type Point, pathMeetsBoxes } from '../../core/geometry.ts';
import { NavGrid } from '../../core/nav-grid.ts';
import { steer } from '../client/steering.ts';
import { type Command, PLAYER_RADIUS } from '../rules/body.ts';
import type { Terrain } from '../rules/terrain.ts';
import { inputsIn, units } from '../rules/units.ts';

const REPLAN_INPUTS = inputsIn(0.5);
const WAYPOINT_REACH = units(64);

export function navGridOf({ width, height, walls }: Terrain): NavGrid {
  return new NavGrid({ width, height, obstacles: walls, cellSize: units(128), clearance: units(22) });
}

export function isLineClear(terrain: Terrain, from: Point, to: Point, margin: number): boolean {
  return pathMeetsBoxes(from.x, from.y, to.x - from.x, to.y - from.y, terrain.walls, margin) === NO_CONTACT;
}

/** Walks one bot round the walls to a goal that may move. */
export class Route {
  readonly #terrain: Terrain;
  readonly #grid: NavGrid;
  #waypoints: Point[] = [];
  #inputsUntilReplan = 0;

  constructor(terrain: Terrain, grid: NavGrid) {
    this.#terrain = terrain;
    this.#grid = grid;
  }

  /** Call once for each input. Returns false, and stands still, when there is no way there. */
  follow(command: Command, from: Point, goal: Point): boolean {
    if (--this.#inputsUntilReplan <= 0) {
      this.#inputsUntilReplan = REPLAN_INPUTS;
      const direct = isLineClear(this.#terrain, from, goal, PLAYER_RADIUS);
      this.#waypoints = direct ? [goal] : (this.#grid.findPath(from, goal) ?? []);
    }
    const waypoints = this.#waypoints;
    while (waypoints.length > 1 && lengthOf(waypoints[0].x - from.x, waypoints[0].y - from.y) < WAYPOINT_REACH) {
      waypoints.shift();
    }
    if (waypoints.length === 0) return false;
    steer(command, waypoints[0].x - from.x, waypoints[0].y - from.y);
    return true;
  }

  /** Plans afresh on the next input, for a new goal. */
  forget(): void {
    this.#inputsUntilReplan = 0;
  }
}
