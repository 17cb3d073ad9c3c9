import { PointGrid } from '../../core/point-grid.ts';
import type { Player } from './player.ts';
import type { Terrain } from './terrain.ts';
import { TRAIL_TICKS } from './trail.ts';
import { SUBTICK_BITS, units } from './units.ts';

const CELL_SIZE = units(128);

/** Finds the players who may have been near a point in the recent past. It speeds the rules up and decides nothing. */
export class Targets {
  readonly #grid: PointGrid;
  /** Entry n bounds how far, on either axis, any player has moved in the last n ticks. */
  readonly #furthestMoved = new Int32Array(TRAIL_TICKS);

  constructor(terrain: Terrain) {
    this.#grid = new PointGrid(terrain.width, terrain.height, CELL_SIZE);
  }

  /** The ids that the last `search` found. */
  get found(): Int32Array {
    return this.#grid.found;
  }

  /** Call once each tick, when every trail has its position for `tick`. */
  index(players: readonly Player[], tick: number): void {
    let longestMove = 0;
    this.#grid.clear();
    for (let at = 0; at < players.length; at++) {
      const { id, x, y, trail, alive } = players[at];
      if (!alive) continue;
      this.#grid.add(id, x, y);
      longestMove = Math.max(longestMove, Math.abs(x - trail.xAt(tick - 1, 0)), Math.abs(y - trail.yAt(tick - 1, 0)));
    }
    this.#grid.index();
    const moved = this.#furthestMoved;
    for (let ticks = TRAIL_TICKS - 1; ticks > 0; ticks--) moved[ticks] = moved[ticks - 1] + longestMove;
  }

  /** Finds at least everyone who was within `reach` of (x, y) during the tick that ended `rewind` subticks ago. */
  search(x: number, y: number, reach: number, rewind: number): number {
    return this.#grid.search(x, y, reach + this.#furthestMoved[(rewind >> SUBTICK_BITS) + 2]);
  }
}
