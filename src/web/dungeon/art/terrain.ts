/** The picture of each kind of terrain. */

import { LITTER } from './details.ts';
import { bookcase } from './furniture.ts';
import { paintOutdoorWall } from './houses.ts';
import { masonryOf } from './masonry.ts';
import { BLOOD, FLAME, FROST, SPARK, WOOD } from './palette.ts';
import type { Site } from './site.ts';
import { type Colour, chance, INK, mix, shade, TILE } from './texels.ts';
import { castShadows, paintDoor, paintPillar, paintStairs, paintWall } from './walls.ts';

const LITTERED = 0.22;
const BOOKCASE = bookcase(WOOD);

function paintFloor(site: Site): void {
  const { floor, growth } = site.region;
  const stone = masonryOf(floor, site.x, site.y, 0.9);
  site.fill((x, y) => {
    const bare = 0.75 * site.blotch(x, y, 37) + 0.25 * site.blotch(x, y, 4) - growth[1];
    return bare > 0.04 ? stone(x, y) : mix(stone(x, y), growth[0], bare > 0 ? 0.22 : 0.5);
  });
}

function strewLitter(site: Site): void {
  const { litter } = site.region;
  const kind = litter[Math.floor((site.luck(10) / LITTERED) * litter.length)];
  const [x, y] = site.spot(11, 7);
  if (kind) site.stamp(x - 4, y - 3, ...LITTER[kind](site.region));
}

const among =
  (...looks: string[]) =>
  (look: string) =>
    looks.includes(look);

function paintWater(site: Site): void {
  const { water } = site.region;
  site.patch(among('water', 'wall', 'pillar', 'ice'), (x, y, depth) => {
    if (depth < 1.2) return shade(site.at(x, y), -2.2);
    if (depth < 2.2) return shade(water, 1.6);
    const swell = site.blotch(x, y, 11, 4);
    const glint = Math.abs(swell - 0.72) < 0.035 ? 1.5 : swell < 0.3 ? -0.4 : 0;
    return shade(mix(water, site.at(x, y), depth < 6 ? 0.3 : 0.14), glint);
  });
}

function paintGrass(site: Site, grass: Colour, blades: number, height: number): void {
  site.patch(among('grass', 'thicket', 'wall'), (x, y, depth) => {
    if (depth < 7 * site.blotch(x, y, 9) + 3 * chance(x, y, site.x) - 2) return undefined;
    return shade(grass, site.blotch(x, y, 5, 3) > 0.55 ? -0.9 : -1.4);
  });
  for (let blade = 0; blade < blades; blade++) {
    const [x] = site.spot(20 + blade, 2);
    const root = Math.floor(height + ((TILE - height) * (blade + 0.5)) / blades);
    const lean = site.luck(200 + blade) - 0.5;
    for (let up = 0; up < height; up++) {
      const along = x + Math.round((lean * up * up) / height);
      site.put(along, root - up, shade(grass, -0.8 + (2.2 * up) / height));
      site.shade(along + 1, root - up, -1);
    }
  }
}

function paintChasm(site: Site): void {
  const cliff = masonryOf({ bond: 'rock', colour: site.region.wall.colour }, site.x, site.y, 1);
  const underLedge = !['chasm', 'bridge'].includes(site.beside(0, -1) ?? '');
  site.patch(among('chasm', 'bridge', 'wall'), (x, y) =>
    underLedge ? shade(cliff(x, y), -1.8 - y / 6) : shade(INK, -5),
  );
}

function paintLava(site: Site): void {
  site.patch(among('lava', 'bridge', 'wall'), (x, y, depth) => {
    if (depth < 1.6) return shade(BLOOD, -3.4);
    const heat = site.blotch(x, y, 9, 6) * Math.min(1, depth / 5);
    return heat > 0.86
      ? mix(FLAME, SPARK, 0.5)
      : heat > 0.68
        ? FLAME
        : shade(mix(FLAME, BLOOD, 0.7), heat > 0.4 ? -0.6 : -1.5);
  });
}

/** Its planks lie across the way that it is walked. */
function paintBridge(site: Site): void {
  const [west, east, north, south] = [site.beside(-1, 0), site.beside(1, 0), site.beside(0, -1), site.beside(0, 1)];
  const isGap = among('chasm', 'lava', 'water');
  const northward = isGap(west ?? '') || isGap(east ?? '');
  const below = [west, east, north, south].find((look) => isGap(look ?? ''));
  (below === 'lava' ? paintLava : below === 'water' ? paintWater : paintChasm)(site);
  site.fill((x, y) => {
    const [along, across] = northward ? [y, x] : [x, y];
    if (across < 2 || across > TILE - 3) return undefined;
    if (across < 4 || across > TILE - 5) return shade(WOOD, across % 2 ? -2.6 : 0.8);
    return shade(WOOD, along % 8 === 7 ? -3 : site.luck(along >> 3) - 0.6);
  });
}

function paintIce(site: Site): void {
  const sheet = masonryOf({ bond: 'slabs', colour: FROST }, site.x, site.y, -0.7);
  site.patch(among('ice', 'wall'), (x, y) => shade(sheet(x, y), (x + y) % 16 < 2 ? -0.5 : -1.1));
}

function paintAsh(site: Site): void {
  site.patch(among('ash', 'wall'), (x, y, depth) =>
    depth < 8 * chance(x, y, site.y)
      ? undefined
      : chance(x, y, site.x + 99 * site.y) < 0.006
        ? FLAME
        : shade(site.at(x, y), site.blotch(x, y, 3) > 0.5 ? -2 : -2.8),
  );
}

const onFloor =
  (paint: (site: Site) => void) =>
  (site: Site): void => {
    paintFloor(site);
    paint(site);
    castShadows(site);
  };

const PAINTERS: Record<string, (site: Site) => void> = {
  wall: (site) => (site.region.roofs ? paintOutdoorWall(site, site.region.roofs) : paintWall(site)),
  lava: onFloor(paintLava),
  bridge: onFloor(paintBridge),
  shelf: onFloor((site) => site.draw(BOOKCASE)),
  floor: onFloor(strewLitter),
  water: onFloor(paintWater),
  grass: onFloor((site) => paintGrass(site, site.region.grass, 14, 4)),
  thicket: onFloor((site) => paintGrass(site, site.region.grass, 46, 12)),
  chasm: onFloor(paintChasm),
  ice: onFloor(paintIce),
  ash: onFloor(paintAsh),
  pillar: onFloor(paintPillar),
  door: onFloor((site) => paintDoor(site, true)),
  doorway: onFloor((site) => paintDoor(site, false)),
};

/** A terrain that has no picture is drawn as floor. */
export function paintTerrain(site: Site, look: string): void {
  (PAINTERS[look] ?? PAINTERS.floor)(site);
}

/** Objects that are cut into the ground, in the stone of their region. */
export const FIXTURES = new Map<string, (site: Site) => void>([
  ['stairs-down', (site) => paintStairs(site, true)],
  ['stairs-up', (site) => paintStairs(site, false)],
]);
