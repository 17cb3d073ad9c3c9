/** Walls under the open sky: timbered fronts under their roofs, and the woods all round. */
import { HANGINGS } from './details.ts';
import { masonryOf } from './masonry.ts';
import { BONE, STONE, WOOD } from './palette.ts';
import type { Site } from './site.ts';
import { type Colour, chance, INK, shade, TILE } from './texels.ts';
import { isOpen } from './walls.ts';

/** The row at which the roof ends, on a front. */
const EAVES = 7;
const FOOTING = 28;

const HOUSE_CELLS = { across: 4, deep: 3 };
/** How far apart the trees stand, and how large they are. */
const CROWN_TEXELS = 20;
const CROWN_RADIUS = 16;

/** A wall is part of a house if a street lies before it. Any other is the edge of the woods. */
export function paintOutdoorWall(site: Site, roofs: readonly Colour[]): void {
  const fronted = Array.from({ length: HOUSE_CELLS.deep }, (_, at) => site.beside(0, at + 1)).some(isOpen);
  if (fronted) paintHouse(site, roofs[Math.floor((site.x - 1) / HOUSE_CELLS.across) % roofs.length] ?? roofs[0]);
  else paintWoods(site);
}

/** Round crowns, each row of them in front of the one above. */
export function paintWoods(site: Site): void {
  const leaves = shade(site.region.grass, -1.7);
  const span = (cell: number) =>
    [(cell * TILE) / CROWN_TEXELS - 2, ((cell + 1) * TILE) / CROWN_TEXELS + 1].map(Math.floor);
  const [[left, right], [top, bottom]] = [span(site.x), span(site.y)];
  site.fill(() => shade(leaves, -3));
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const middleX = (column + chance(column, row, 1)) * CROWN_TEXELS - site.x * TILE;
      const middleY = (row + chance(column, row, 2)) * CROWN_TEXELS - site.y * TILE;
      const darkness = chance(column, row, 3);
      for (let y = Math.max(0, Math.ceil(middleY - CROWN_RADIUS)); y < Math.min(TILE, middleY + CROWN_RADIUS); y++) {
        for (let x = Math.max(0, Math.ceil(middleX - CROWN_RADIUS)); x < Math.min(TILE, middleX + CROWN_RADIUS); x++) {
          const dx = (x - middleX) / CROWN_RADIUS;
          const dy = (y - middleY) / CROWN_RADIUS;
          const reach = Math.sqrt(dx * dx + dy * dy) + 0.17 * site.blotch(x, y, 3);
          if (reach < 1) site.put(x, y, shade(leaves, reach > 0.93 ? -2.4 : Math.round(-2 * dy - dx) / 2 - darkness));
        }
      }
    }
  }
}

function paintHouse(site: Site, roof: Colour): void {
  const open = (dx: number, dy: number) => isOpen(site.beside(dx, dy));
  const shingle = masonryOf({ bond: 'shingles', colour: roof }, site.x, site.y, 0.7);
  const fromEdge = (x: number, y: number) =>
    Math.min(
      (site.x - 1) % HOUSE_CELLS.across === 0 ? x : TILE,
      site.x % HOUSE_CELLS.across === 0 ? TILE - 1 - x : TILE,
      open(0, -1) ? y : TILE,
    );
  site.fill((x, y) => (fromEdge(x, y) === 0 ? INK : fromEdge(x, y) < 4 ? shade(roof, 1.2) : shingle(x, y)));
  if (!open(0, 1)) return;

  const front = (x: number, y: number) => {
    if (y === EAVES || y === TILE - 1) return INK;
    if (y >= FOOTING) return shade(STONE, x % 8 === 0 ? -2 : -0.5);
    const timber = x < 2 || x > TILE - 3 || y === FOOTING - 1;
    return shade(timber ? shade(WOOD, -1) : BONE, y < EAVES + 4 ? -1.4 : site.blotch(x, y, 5) > 0.7 ? -0.2 : 0.3);
  };
  site.fill(front, 0, EAVES);
  if ((site.x + site.y) % 2 === 0) site.draw(HANGINGS.window);
}
