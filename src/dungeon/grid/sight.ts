import { TERRAINS } from '../content/terrain.ts';
import { MAX_RANGE } from '../wire/views.ts';
import { type Ground, type Spot, withoutMinusZero } from './cells.ts';

export const SIGHT_RADIUS = MAX_RANGE;
export const SIGHT_SIDE = 2 * SIGHT_RADIUS + 1;

const OPAQUE = Uint8Array.from(TERRAINS, ({ opaque }) => (opaque ? 1 : 0));
/** A multiple of every 2 × depth, so that slopes are whole numbers. */
const SLOPE_UNIT = 120;
/** How far to each side the round edge of sight lets one see, by depth. */
const HALF_WIDTHS = Array.from({ length: SIGHT_RADIUS + 1 }, (_, depth) =>
  Math.floor(Math.sqrt(SIGHT_RADIUS * (SIGHT_RADIUS + 1) - depth * depth)),
);

/** What can be seen from one cell, by shadow casting. Between open cells it is mutual: whoever is seen, sees. */
export class Sight {
  x = 0;
  y = 0;
  /** Bit n of row m is the cell at (`x` + n, `y` + m), less the radius each way. */
  readonly rows = new Int32Array(SIGHT_SIDE);

  cast(ground: Ground, from: Spot): void {
    this.x = from.x;
    this.y = from.y;
    this.rows.fill(0);
    this.rows[SIGHT_RADIUS] = 1 << SIGHT_RADIUS;
    this.#scan(ground, 1, 0, 1, -SLOPE_UNIT, SLOPE_UNIT);
    this.#scan(ground, -1, 0, 1, -SLOPE_UNIT, SLOPE_UNIT);
    this.#scan(ground, 0, 1, 1, -SLOPE_UNIT, SLOPE_UNIT);
    this.#scan(ground, 0, -1, 1, -SLOPE_UNIT, SLOPE_UNIT);
  }

  sees({ x, y }: Spot): boolean {
    const column = x - this.x + SIGHT_RADIUS;
    const row = y - this.y + SIGHT_RADIUS;
    return column >= 0 && column < SIGHT_SIDE && row >= 0 && row < SIGHT_SIDE && ((this.rows[row] >> column) & 1) === 1;
  }

  /** Lights one row of the quarter that lies along (`ahead`), between two slopes, and goes on through its gaps. */
  #scan(ground: Ground, aheadX: number, aheadY: number, depth: number, low: number, high: number): void {
    const { width, height, terrain } = ground;
    const first = Math.floor((depth * low + SLOPE_UNIT / 2) / SLOPE_UNIT);
    const last = withoutMinusZero(Math.ceil((depth * high - SLOPE_UNIT / 2) / SLOPE_UNIT));
    const deeper = depth < SIGHT_RADIUS;
    let gapFrom = low;
    let inGap = false;
    for (let side = first; side <= last; side++) {
      const dx = aheadX === 0 ? side : aheadX * depth;
      const dy = aheadX === 0 ? aheadY * depth : side;
      const x = this.x + dx;
      const y = this.y + dy;
      const inside = x >= 0 && y >= 0 && x < width && y < height;
      const opaque = !inside || OPAQUE[terrain[y * width + x]] === 1;
      const centreLit = side * SLOPE_UNIT >= depth * low && side * SLOPE_UNIT <= depth * high;
      if (inside && (opaque || centreLit) && Math.abs(side) <= HALF_WIDTHS[depth]) {
        this.rows[dy + SIGHT_RADIUS] |= 1 << (dx + SIGHT_RADIUS);
      }
      if (opaque === inGap) {
        const edge = (((2 * side - 1) * SLOPE_UNIT) / (2 * depth)) | 0;
        if (!opaque) gapFrom = side === first ? low : edge;
        else if (deeper) this.#scan(ground, aheadX, aheadY, depth + 1, gapFrom, edge);
        inGap = !opaque;
      }
    }
    if (inGap && deeper) this.#scan(ground, aheadX, aheadY, depth + 1, gapFrom, high);
  }
}
