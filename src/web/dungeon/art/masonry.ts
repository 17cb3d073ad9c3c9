/** Ways to lay stone. Each names the stone at a texel of the whole floor, so patterns run on from cell to cell. */
import { blotch, type Colour, chance, shade, TILE } from './texels.ts';

/** The same number, from 0 up to 1, for every texel of one stone. */
type Bond = (x: number, y: number) => number;

const courses =
  (width: number, height: number): Bond =>
  (x, y) => {
    const row = Math.floor(y / height);
    return chance(Math.floor((x + width * (row / 2 + 0.3 * chance(row, 0))) / width), row, 1);
  };

/** Each texel belongs to the nearest of some scattered points. */
function rubble(width: number, height: number): Bond {
  // The nine points round the last texel, as x, y and stone. The next texel nearly always has the same ones.
  const points = new Float64Array(27);
  let [keptColumn, keptRow] = [Number.NaN, Number.NaN];
  function scatter(middleColumn: number, middleRow: number) {
    keptColumn = middleColumn;
    keptRow = middleRow;
    for (let near = 0; near < 9; near++) {
      const column = middleColumn + (near % 3) - 1;
      const row = middleRow + Math.floor(near / 3) - 1;
      const stone = chance(column, row, 2);
      points[3 * near] = column + 0.15 + 0.7 * stone;
      points[3 * near + 1] = row + 0.15 + 0.7 * chance(column, row, 6);
      points[3 * near + 2] = stone;
    }
  }
  return (x, y) => {
    const across = x / width;
    const down = y / height;
    if (Math.floor(across) !== keptColumn || Math.floor(down) !== keptRow)
      scatter(Math.floor(across), Math.floor(down));
    let nearest = Number.POSITIVE_INFINITY;
    let stone = 0;
    for (let at = 0; at < points.length; at += 3) {
      const dx = points[at] - across;
      const dy = points[at + 1] - down;
      if (dx * dx + dy * dy >= nearest) continue;
      nearest = dx * dx + dy * dy;
      stone = points[at + 2];
    }
    return stone;
  };
}

/** Every cell is one slab, two or four, so the grid can be read off the floor. */
const flags: Bond = (x, y) => {
  const cut = Math.floor(chance(Math.floor(x / TILE), Math.floor(y / TILE), 3) * 6);
  const snap = (at: number, halved: boolean) => at - (at & (halved ? TILE / 2 - 1 : TILE - 1));
  return chance(snap(x, cut !== 0 && cut !== 1), snap(y, cut !== 0 && cut !== 2), 4);
};

const chequer: Bond = (x, y) => 0.85 * (((x >> 4) + (y >> 4)) & 1) + 0.15 * chance(x >> 4, y >> 4, 5);

export const BONDS = {
  flags,
  chequer,
  tiles: (x: number, y: number) => chance((x + y) >> 4, (x - y) >> 4, 7),
  shingles: courses(8, 6),
  bricks: courses(16, 8),
  blocks: courses(24, 12),
  planks: courses(56, 8),
  cobbles: rubble(11, 9),
  rock: rubble(13, 17),
  slabs: rubble(24, 20),
} as const;

export interface Masonry {
  readonly bond: keyof typeof BONDS;
  readonly colour: Colour;
}

/** The colours of one cell's stonework, by texel. `relief` is how deep its joints are. */
export function masonryOf({ bond, colour }: Masonry, cellX: number, cellY: number, relief: number) {
  const [left, top] = [cellX * TILE, cellY * TILE];
  const side = TILE + 2;
  const stoneAt = BONDS[bond];
  const stones = new Float32Array(side * side);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++) stones[y * side + x] = stoneAt(left + x - 1, top + y - 1);
  return (x: number, y: number): Colour => {
    const at = (y + 1) * side + x + 1;
    const stone = stones[at];
    if (stones[at + 1] !== stone || stones[at + side] !== stone) return shade(colour, -2 * relief);
    const edge = stones[at - side] !== stone ? 0.6 : stones[at - 1] !== stone ? 0.3 : 0;
    const wear = blotch((left + x) / 7, (top + y) / 5) + 0.22 * chance(left + x, top + y);
    return shade(colour, 1.05 * (stone - 0.7) + edge * relief + (wear < 0.36 ? -0.25 : wear > 0.92 ? 0.18 : 0));
  };
}
