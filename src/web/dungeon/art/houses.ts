/** Walls under the open sky: a timbered front where open ground lies before them, and otherwise a roof. */
import { HANGINGS } from './details.ts';
import { masonryOf } from './masonry.ts';
import { BONE, STONE, WOOD } from './palette.ts';
import type { Site } from './site.ts';
import { type Colour, INK, shade, TILE } from './texels.ts';
import { isOpen } from './walls.ts';

/** The row at which the roof ends, on a front. */
const EAVES = 7;
const FOOTING = 28;

export function paintHouse(site: Site, roof: Colour): void {
  const open = (dx: number, dy: number) => isOpen(site.beside(dx, dy));
  const shingle = masonryOf({ bond: 'shingles', colour: roof }, site.x, site.y, 0.7);
  const fromEdge = (x: number, y: number) =>
    Math.min(open(-1, 0) ? x : TILE, open(1, 0) ? TILE - 1 - x : TILE, open(0, -1) ? y : TILE);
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
