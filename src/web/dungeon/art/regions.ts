import type { Hanging, Litter } from './details.ts';
import type { Masonry } from './masonry.ts';
import type { Colour } from './texels.ts';

/** All that makes one part of the dungeon look unlike another. */
export interface Region {
  readonly floor: Masonry;
  readonly wall: Masonry;
  /** What creeps over the stone, and the share of it that is covered. */
  readonly growth: readonly [Colour, number];
  readonly grass: Colour;
  readonly water: Colour;
  /** The flames on its walls. */
  readonly lamp: Colour;
  /** The light on what is seen but lies far from any flame. */
  readonly gloom: Colour;
  /** What lies about on the floor. */
  readonly litter: readonly Litter[];
  /** What hangs on its walls. */
  readonly hangings: readonly Hanging[];
  /** Under the open sky, walls are houses with roofs of these colours, and all is in daylight. */
  readonly roofs?: readonly Colour[];
}

/** How each floor after a region's first differs from that. */
type Row = Region & { readonly deeper?: readonly Partial<Region>[] };

const ROOM: Region = {
  floor: { bond: 'planks', colour: 0xa87c50 },
  wall: { bond: 'blocks', colour: 0x9c9490 },
  growth: [0x94643c, -1],
  grass: 0x6cb044,
  water: 0x3c9cd4,
  lamp: 0xffc060,
  gloom: 0xd0b4a4,
  litter: [],
  hangings: ['window', 'picture'],
};

const ROWS: Record<string, Row> = {
  cellar: {
    floor: { bond: 'flags', colour: 0x80777a },
    wall: { bond: 'bricks', colour: 0xa8866a },
    growth: [0x5f8a3e, 0.2],
    grass: 0x5c9c40,
    water: 0x2f7fae,
    lamp: 0xffa23c,
    gloom: 0x7c769c,
    litter: ['pebbles', 'crack', 'straw', 'bones'],
    hangings: ['cask', 'cobweb'],
    deeper: [
      { floor: { bond: 'slabs', colour: 0x84707c }, hangings: ['cask', 'cask', 'chains'] },
      { floor: { bond: 'cobbles', colour: 0x7c746c }, litter: ['bones', 'straw'], hangings: ['cobweb', 'chains'] },
    ],
  },
  garden: {
    floor: { bond: 'slabs', colour: 0x84805c },
    wall: { bond: 'rock', colour: 0x78947c },
    growth: [0x4a9450, 0.42],
    grass: 0x3f9e70,
    water: 0x1f8f9c,
    lamp: 0x6df0d0,
    gloom: 0x80b09c,
    litter: ['pebbles', 'toadstools', 'toadstools', 'flowers'],
    hangings: ['vines', 'vines', 'roots'],
    deeper: [
      { growth: [0x38907c, 0.52], lamp: 0xb0f060, litter: ['toadstools'], hangings: ['roots', 'vines'] },
      { growth: [0x5c8c38, 0.62], lamp: 0xff90c0, litter: ['flowers'], hangings: ['vines'] },
    ],
  },
  cistern: {
    floor: { bond: 'tiles', colour: 0x7c90a4 },
    wall: { bond: 'blocks', colour: 0x7ca4c4 },
    growth: [0x3f7f88, 0.28],
    grass: 0x84b4ac,
    water: 0x2c68c0,
    lamp: 0x8fd8ff,
    gloom: 0x7c9cd4,
    litter: ['puddle', 'puddle', 'shell', 'crack'],
    hangings: ['drain', 'chains'],
    deeper: [
      { floor: { bond: 'flags', colour: 0x788ca0 }, growth: [0x2c8484, 0.38] },
      { floor: { bond: 'slabs', colour: 0x78849c }, water: 0x2058c8, litter: ['shell', 'shards', 'puddle'] },
    ],
  },
  forge: {
    floor: { bond: 'cobbles', colour: 0x70606a },
    wall: { bond: 'rock', colour: 0x9c5a4c },
    growth: [0x3c2c36, 0.26],
    grass: 0xa88c44,
    water: 0x3a6a88,
    lamp: 0xff6a2c,
    gloom: 0xc08078,
    litter: ['embers', 'embers', 'pebbles', 'crack'],
    hangings: ['furnace', 'chains'],
    deeper: [
      { floor: { bond: 'flags', colour: 0x746064 }, wall: { bond: 'bricks', colour: 0xa85440 } },
      { floor: { bond: 'rock', colour: 0x604c58 }, litter: ['embers'], hangings: ['furnace'] },
    ],
  },
  lair: {
    floor: { bond: 'chequer', colour: 0x77708e },
    wall: { bond: 'blocks', colour: 0x8c7cb4 },
    growth: [0x504068, 0.16],
    grass: 0x718c62,
    water: 0x44609e,
    lamp: 0xa88cff,
    gloom: 0x8c7cbc,
    litter: ['bones', 'bones', 'crack'],
    hangings: ['banner', 'skulls'],
    deeper: [
      { floor: { bond: 'chequer', colour: 0x806484 }, litter: ['bones', 'shards'], hangings: ['skulls'] },
      { growth: [0xc89c38, 0.3], lamp: 0xffc860, litter: ['coins', 'coins', 'bones'], hangings: ['banner'] },
    ],
  },
  village: {
    floor: { bond: 'cobbles', colour: 0xc0b094 },
    wall: { bond: 'planks', colour: 0xb8824c },
    growth: [0x74a844, 0.2],
    grass: 0x8cd058,
    water: 0x3c9cd4,
    lamp: 0xffc060,
    gloom: 0xfffcf4,
    litter: ['pebbles'],
    hangings: [],
    roofs: [0xd0a850, 0xc4583c, 0x5880a8, 0x9c7048],
  },
  tavern: { ...ROOM, litter: ['straw'], hangings: ['cask', 'window', 'picture'] },
  store: { ...ROOM, floor: { bond: 'flags', colour: 0xac9c88 }, wall: { bond: 'bricks', colour: 0xb88c68 } },
  home: { ...ROOM, floor: { bond: 'planks', colour: 0xbc9464 }, wall: { bond: 'blocks', colour: 0xd0bc98 } },
};

const REGIONS = new Map(
  Object.entries(ROWS).map(([look, row]) => [look, [row, ...(row.deeper ?? []).map((more) => ({ ...row, ...more }))]]),
);

/** A region that has no row looks like the cellar. */
export function regionOf({ region, depth }: { readonly region: string; readonly depth: number }): Region {
  const floors = REGIONS.get(region) ?? [ROWS.cellar];
  return floors[Math.max(0, depth - 1) % floors.length];
}
