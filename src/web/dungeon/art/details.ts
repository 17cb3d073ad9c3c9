/** What lies on a region's floors and hangs on its walls. None of it matters to the rules, so all of it is faint. */
import { BLOOD, BONE, FLAME, FROST, GOLD, IRON, LEAF, ROSE, SPARK, WHITE, WOOD } from './palette.ts';
import type { Region } from './regions.ts';
import { box, type Drawing, disc, flat, solid, stroke } from './sprite.ts';
import { type Colour, INK, mix, shade } from './texels.ts';

type Stamp = (region: Region) => [rows: string[], colours: Colour[]];

export type Litter =
  | 'pebbles'
  | 'crack'
  | 'bones'
  | 'toadstools'
  | 'shards'
  | 'flowers'
  | 'straw'
  | 'puddle'
  | 'shell'
  | 'embers'
  | 'coins';

export const LITTER: Record<Litter, Stamp> = {
  pebbles: ({ floor }) => [
    [' 00      ', '0001   0 ', ' 111  001', '       11', '   0     ', '   1     '],
    [shade(floor.colour, 0.9), shade(floor.colour, -1.8)],
  ],
  crack: ({ floor }) => [
    ['0        ', ' 00    0 ', '   0  0  ', '   000   ', '     0   ', '      00 '],
    [shade(floor.colour, -1.9)],
  ],
  bones: ({ floor }) => [
    ['00      ', '000     ', '1100    ', '  11000 ', '    100 ', '     11 '],
    [mix(floor.colour, BONE, 0.55), shade(floor.colour, -1.8)],
  ],
  toadstools: ({ lamp }) => [
    [' 000    ', '00100   ', '  2   0 ', '  2  000', '      2 '],
    [shade(lamp, -1), WHITE, shade(BONE, -1)],
  ],
  shards: ({ lamp }) => [
    ['  0    ', ' 01    ', ' 01  0 ', ' 01 01 ', '0011011'],
    [shade(lamp, 0.5), shade(lamp, -2)],
  ],
  flowers: ({ grass }) => [
    [' 0     ', '010  3 ', ' 0  313', ' 2   3 ', ' 2   2 '],
    [WHITE, GOLD, grass, ROSE],
  ],
  straw: ({ floor }) => [['00    0  ', '  00 0   ', '    0  00', ' 000     '], [mix(floor.colour, GOLD, 0.45)]],
  puddle: ({ water, floor }) => [
    ['  000000  ', '0001100000', '0000000100', ' 0000000  '],
    [mix(floor.colour, water, 0.6), shade(water, 2)],
  ],
  shell: () => [
    [' 000 ', '01010', '01010', ' 101 ', '  1  '],
    [shade(ROSE, 2), shade(ROSE, -1.5)],
  ],
  embers: () => [
    ['0         ', ' 01     0 ', '  011  10 ', '    1221  ', '     01   ', '       00 '],
    [shade(BLOOD, -2), FLAME, SPARK],
  ],
  coins: () => [
    ['00     ', '11   00', '     11', '  00   ', '  11   '],
    [shade(GOLD, -0.6), shade(GOLD, -2.6)],
  ],
};

/** Each is drawn on a wall's face, below row 9. */
export const HANGINGS = {
  cask: [
    solid(disc(16, 20, 9), shade(IRON, -1.6)),
    solid(disc(16, 20, 7.4), shade(WOOD, -0.6)),
    flat(box(13, 14, 1, 13) + box(18, 14, 1, 13), shade(WOOD, -2)),
    flat(box(15, 22, 2, 4), GOLD),
  ],
  cobweb: [stroke('M3 11l14 1M3 11l11 10M3 11l2 14M12 11q-1 8-8 9M8 11q0 4-4 4', shade(BONE, -1), 0.9)],
  chains: [
    stroke('M10 11v11M21 11v7', shade(IRON, -0.6), 1.6),
    stroke(disc(10, 25, 2.4) + disc(21, 21, 2.4), IRON, 1.4),
  ],
  vines: [
    stroke('M7 9q4 6 0 11t2 9M17 9q-3 5 1 12M25 9q3 7-1 17', shade(LEAF, -1.4), 1.6),
    solid(disc(9, 14, 2.4) + disc(5, 23, 2.2) + disc(18, 19, 2.4) + disc(27, 16, 2.2), shade(LEAF, -0.4)),
    flat(box(23, 24, 3, 3) + box(14, 12, 2, 2), ROSE),
  ],
  roots: [stroke('M12 9q-1 9-7 13v8M13 9q6 8 3 21M17 15q8 2 9 11', shade(WOOD, -1), 2.6)],
  drain: [
    solid(disc(16, 18, 7.5), shade(IRON, -0.6)),
    flat(disc(16, 18, 5.5), INK),
    flat(box(12, 20, 8, 11), shade(FROST, -1.4)),
    flat(box(13, 13, 1, 10) + box(18, 13, 1, 10), IRON),
    flat(box(15, 23, 1, 5) + box(11, 29, 10, 2), shade(FROST, 1)),
  ],
  furnace: [
    solid('M6 30V19q0-8 10-8t10 8v11z', shade(IRON, -2)),
    { path: 'M9 28v-9q0-5 7-5t7 5v9z', colour: BLOOD, foot: SPARK, flat: true },
    flat(box(12, 14, 1, 14) + box(16, 14, 1, 14) + box(20, 14, 1, 14), INK),
  ],
  banner: [
    solid('M10 11h12v18l-6-4-6 4z', shade(BLOOD, -1.4)),
    flat(`${box(8, 10, 16, 2)}M16 14l3 4-3 4-3-4z`, shade(GOLD, -0.6)),
  ],
  skulls: [
    flat('M5 27v-9q0-5 11-5t11 5v9z', INK),
    solid(disc(11, 22, 3.6) + disc(21, 22, 3.6) + box(9, 24, 4, 3) + box(19, 24, 4, 3), shade(BONE, -1.4)),
    flat(box(9, 21, 1, 2) + box(12, 21, 1, 2) + box(19, 21, 1, 2) + box(22, 21, 1, 2), INK),
  ],
  window: [
    solid(box(8, 12, 16, 14), shade(WOOD, -1)),
    flat(box(10, 14, 5, 4) + box(17, 14, 5, 4) + box(10, 20, 5, 4) + box(17, 20, 5, 4), FROST),
  ],
  picture: [
    solid(box(9, 13, 14, 11), shade(GOLD, -1)),
    flat(box(11, 15, 10, 7), FROST),
    flat('M11 22v-2l3-3 3 3 4-2v4z', shade(LEAF, -1)),
  ],
} as const satisfies Record<string, Drawing>;
export type Hanging = keyof typeof HANGINGS;
