/** Walls are seen from the south and above: a face where open ground lies before them, and otherwise their top. */
import { DIRECTIONS } from '../../../dungeon/client/index.ts';
import { HANGINGS } from './details.ts';
import { masonryOf } from './masonry.ts';
import { BRONZE, GOLD, IRON, WHITE, WOOD } from './palette.ts';
import type { Site } from './site.ts';
import { chance, INK, mix, shade, TILE } from './texels.ts';

/** The row at which a wall's top ends and its face begins. */
const BROW = 8;
const COPING = 6;
/** The share of faces on which something hangs. */
const HUNG = 0.38;
const LAMP = [
  '   0   ',
  '  00   ',
  '  010  ',
  ' 00100 ',
  ' 01210 ',
  ' 01210 ',
  '  010  ',
  '3444443',
  ' 34443 ',
  '  353  ',
  '  353  ',
  '   3   ',
];

export const isWall = (look: string | undefined) => look === 'wall';
export const isOpen = (look: string | undefined) => look !== undefined && !isWall(look);

/** Whether a wall at this cell bears a lamp, if its face shows. No two lamps are neighbours. */
export function bearsLamp(x: number, y: number): boolean {
  return (x + y) % 3 === 0 && chance(x, y, 40) < 0.55;
}

export function paintWall(site: Site): void {
  const { wall, growth, lamp, hangings } = site.region;
  const open = (dx: number, dy: number) => isOpen(site.beside(dx, dy));
  const faced = open(0, 1);
  const rock = masonryOf({ bond: 'cobbles', colour: shade(wall.colour, -3) }, site.x, site.y, 0.35);
  // The top has a coping wherever it meets open ground, or the face of the wall beside it.
  const drops = DIRECTIONS.filter(({ x, y }) => open(x, y)).map(({ x, y }) => ({
    left: x * TILE,
    top: y === 1 ? BROW : y * TILE,
    bottom: (y + 1) * TILE - 1,
  }));
  const fromDrop = (x: number, y: number) => {
    let least = TILE;
    for (const { left, top, bottom } of drops) {
      least = Math.min(least, Math.max(left - x, x - left - TILE + 1, top - y, y - bottom));
    }
    return least;
  };
  site.fill((x, y) => {
    const inset = fromDrop(x, y);
    if (inset > COPING) return rock(x, y);
    if (inset === 1 && fromDrop(x, y + 1) < 1) return shade(wall.colour, 1.3);
    if (inset === COPING || inset <= 1) return shade(wall.colour, -3.8);
    const joint = (x & 15) === 9 || (y & 15) === 13;
    return shade(wall.colour, joint ? -1.4 : site.blotch(x, y, 4) > 0.6 ? 0.5 : 0.15);
  });
  if (!faced) return;

  const stone = masonryOf(wall, site.x, site.y, 1.15);
  const face = (x: number, y: number) => {
    const overgrown = site.blotch(x, y, 9, 14) + (TILE - y) / 150 + 0.1 * chance(x, y) < growth[1] + 0.1;
    const corner = (x === 0 && open(-1, 0)) || (x === TILE - 1 && open(1, 0));
    const depth = corner || y === TILE - 1 ? -3.4 : y < BROW + 2 ? -2.2 : -0.35 - (y - BROW) / 20;
    return shade(overgrown ? mix(stone(x, y), growth[0], 0.6) : stone(x, y), depth);
  };
  site.fill(face, 0, BROW);
  const hanging = hangings[Math.floor((site.luck(41) / HUNG) * hangings.length)];
  if (bearsLamp(site.x, site.y)) site.stamp(12, 11, LAMP, [lamp, mix(lamp, WHITE, 0.55), WHITE, INK, BRONZE, WOOD]);
  else if (hanging) site.draw(HANGINGS[hanging]);
}

/** What walls do to the ground at their feet. */
export function castShadows(site: Site): void {
  const [north, west, east] = [site.beside(0, -1), site.beside(-1, 0), site.beside(1, 0)].map(isWall);
  if (!north && !west && !east) return;
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      const reach = Math.min(north ? y / 7 : 1, west ? x / 5 : 1, east ? (TILE - 1 - x) / 2 : 1);
      if (reach < 1) site.shade(x, y, reach < 0.5 ? -2 : -1);
    }
  }
}

export function paintDoor(site: Site, shut: boolean): void {
  const plank = (x: number, y: number) => shade(WOOD, x % 6 === 3 ? -1.8 : site.blotch(x, y, 2, 9) - 0.5);
  const frame = masonryOf({ bond: 'cobbles', colour: shade(site.region.wall.colour, 0.4) }, site.x, site.y, 1);
  const inSideWall = isWall(site.beside(0, -1)) && isWall(site.beside(0, 1));
  // A door in a side wall is drawn from the front too, as every creature is: edge on, it would not look like a door.
  site.fill((x, y) => {
    const fromMiddle = Math.hypot(x - 15.5, Math.min(0, y - 15));
    if (fromMiddle > 15.9 && inSideWall) return undefined;
    if (fromMiddle > 12.5) return shut || !inSideWall || y < 4 ? frame(x, y) : undefined;
    if (fromMiddle > 11.5) return shut || !inSideWall ? INK : undefined;
    if (!shut) return x < 8 ? shade(plank(x, y), -1) : x === 8 ? INK : undefined;
    if (y === TILE - 1) return INK;
    return [12, 13, 25, 26].includes(y) ? shade(IRON, x % 6 === 0 ? 1 : y % 13 === 12 ? -0.5 : -2) : plank(x, y);
  });
  if (shut) site.stamp(20, 17, [' 00 ', '0110', '0110', ' 00 '], [GOLD, INK]);
}

/** A flight that runs to the right: down into a pit, or up onto a landing. Each step's profile shows. */
export function paintStairs(site: Site, down: boolean): void {
  const colour = mix(site.region.wall.colour, WHITE, 0.25);
  const pit = (x: number, y: number) => {
    if (x === 0 || x === TILE - 1 || y === 0) return shade(site.at(x, y), -2);
    if (y === TILE - 1) return shade(colour, 1);
    const step = Math.floor((x - 1) / 6);
    if (y < 2 + 4 * step) return shade(colour, -3.4 - y / 12);
    return shade(colour, 0.7 - 1.15 * step + ((x - 1) % 6 === 0 && step ? -1.5 : (x - 1) % 6 === 5 ? 0.7 : 0));
  };
  const rise = (x: number, y: number) => {
    const step = Math.min(4, Math.floor((x - 1) / 6));
    const depth = y - (13 - 3 * step);
    if (depth < -1) return undefined;
    if (depth < 0 || x === 0 || x === TILE - 1 || y === TILE - 1) return INK;
    if (depth > 14) return shade(colour, depth === 15 ? -3 : -2.2);
    return shade(colour, 0.55 * step - 0.5 + ((x - 1) % 6 === 5 ? -1.7 : (x - 1) % 6 === 0 ? 0.7 : 0));
  };
  site.fill(down ? pit : rise);
  const arrow = [
    '   00000   ',
    '   01110   ',
    '   01110   ',
    '00001110000',
    '01111111110',
    ' 011111110 ',
    '  0111110  ',
    '   01110   ',
    '    010    ',
    '     0     ',
  ];
  site.stamp(down ? 19 : 1, 2, down ? arrow : arrow.toReversed(), [INK, down ? GOLD : WHITE]);
}

export function paintPillar(site: Site): void {
  const { colour } = site.region.wall;
  site.fill((x, y) => {
    const slab = y < 8 || y > 25;
    const inset = (slab ? 11.5 : 8.5) - Math.abs(x - 15.5);
    if (inset < 0) return y > 22 && x > 16 ? shade(site.at(x, y), -1.5) : undefined;
    if (inset < 1 || [0, 7, 31].includes(y) || (y === 26 && inset < 4)) return INK;
    if (slab) return shade(colour, y < 5 || y === 27 ? 1.3 : -0.6);
    return shade(colour, 0.8 - Math.abs(x - 13) / 4 - (x % 3 === 0 ? 0.8 : 0) - (y < 10 ? 1.5 : 0));
  });
}
