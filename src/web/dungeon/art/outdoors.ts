/** What stands in the village's square. */
import { AZURE, BLOOD, GOLD, IRON, LEAF, PAPER, ROSE, SPARK, STONE, WHITE, WOOD } from './palette.ts';
import { box, type Drawing, disc, flat, solid, stroke } from './sprite.ts';
import { type Colour, INK, shade } from './texels.ts';

export const tree = (leaves: Colour): Drawing => [
  solid('M13 18h6v9l3 3H10l3-3z', shade(WOOD, -0.6)),
  solid(disc(8, 16, 7, 6) + disc(24, 16, 7, 6) + disc(16, 18, 7, 5), shade(leaves, -1.3)),
  solid(disc(10, 10, 7, 6) + disc(22, 10, 7, 6), shade(leaves, -0.5)),
  solid(disc(15, 7, 7, 6), leaves),
  flat(box(8, 13, 2, 2) + box(22, 9, 2, 2) + box(18, 17, 2, 2), BLOOD),
];

export const bush = (leaves: Colour): Drawing => [
  solid(disc(9, 23, 7, 6) + disc(23, 23, 7, 6), shade(leaves, -1.1)),
  solid(disc(16, 19, 8, 8), shade(leaves, -0.3)),
  flat(box(12, 16, 2, 2) + box(19, 20, 2, 2) + box(6, 22, 2, 2) + box(25, 23, 2, 2), ROSE),
];

export const flowers = (petals: Colour): Drawing => [
  stroke('M8 27v-8M16 24V13M24 28v-8', shade(LEAF, -1), 1.6),
  solid(disc(8, 18, 3.2) + disc(24, 19, 3.2), petals),
  solid(disc(16, 12, 3.4), WHITE),
  flat(box(7, 17, 2, 2) + box(23, 18, 2, 2) + box(15, 11, 2, 2), GOLD),
];

export const fence = (wood: Colour): Drawing => [
  flat(box(0, 16, 32, 3) + box(0, 23, 32, 3), shade(wood, -0.8)),
  solid('M3 30V13l2.5-3L8 13v17zM14 30V13l2.5-3L19 13v17zM24 30V13l2.5-3L29 13v17z', wood),
];

export const well = (roof: Colour): Drawing => [
  solid('M4 20h24v7q-12 7-24 0z', shade(STONE, -0.6)),
  solid(disc(16, 20, 12, 4.5), shade(STONE, 0.8)),
  flat(disc(16, 20, 8.5, 2.5), shade(AZURE, -2)),
  solid(box(5, 8, 2, 13) + box(25, 8, 2, 13), WOOD),
  flat(box(16, 9, 1, 5), PAPER),
  solid(box(14, 13, 5, 4), WOOD),
  solid('M7 1h18l5 9H2z', roof),
];

export const lamppost = (glass: Colour): Drawing => [
  solid(box(15, 11, 3, 17) + box(12, 27, 9, 3), shade(IRON, -1.4)),
  solid('M10 5l6.5-4L23 5l-2 1-1 7h-7l-1-7z', shade(IRON, -1.4)),
  flat('M13 6h7l-1 6h-5z', glass),
];

export const signpost = (wood: Colour): Drawing => [
  solid(box(14, 3, 4, 27), shade(wood, -1)),
  solid('M6 5h19l4 4-4 4H6zM26 15H8l-4 3.5L8 22h18z', shade(wood, 1)),
  flat(box(9, 8, 13, 1) + box(9, 10, 8, 1) + box(10, 18, 13, 1), shade(wood, -2.4)),
];

export const noticeboard = (wood: Colour): Drawing => [
  solid(box(4, 8, 3, 22) + box(25, 8, 3, 22), shade(wood, -1)),
  solid(box(3, 6, 26, 17), wood),
  solid(box(1, 3, 30, 4), shade(wood, -1.2)),
  flat(box(6, 9, 8, 11) + box(17, 10, 9, 8), PAPER),
  flat(box(7, 12, 6, 1) + box(7, 15, 5, 1) + box(19, 13, 5, 1), shade(PAPER, -3)),
  flat(box(9, 9, 2, 1) + box(21, 10, 2, 1), BLOOD),
];

export const stall = (awning: Colour): Drawing => [
  solid(box(3, 8, 2, 22) + box(27, 8, 2, 22), shade(WOOD, -1)),
  solid(disc(9, 20, 3) + disc(14, 20, 3), BLOOD),
  solid(disc(20, 20, 3) + disc(24, 20, 2.5), SPARK),
  solid(box(2, 21, 28, 8), WOOD),
  solid('M4 2h24l3 8v3H1v-3z', WHITE),
  solid('M4 2h4l-1 11H1v-3zM13 2h6v11h-6zM24 2h4l3 8v3h-6z', awning),
];

export const haystack = (straw: Colour): Drawing => [
  solid('M2 29Q3 8 16 5q13 3 14 24z', straw),
  stroke('M10 14l-3 8M16 10v7M21 14l3 7M13 21l-1 6M19 22l1 5', shade(straw, -1.4), 1),
];

/** A door under a sign, which says where it leads. */
export const doorUnder =
  (sign: string) =>
  (colour: Colour): Drawing => [
    solid(box(4, 9, 24, 23), shade(WOOD, -1.8)),
    solid(box(7, 12, 18, 20), WOOD),
    flat(box(12, 12, 1, 20) + box(19, 12, 1, 20), shade(WOOD, -1.4)),
    flat(box(21, 23, 2, 2), GOLD),
    solid(disc(16, 9, 9), GOLD),
    flat(disc(16, 9, 7.8), shade(INK, 0.5)),
    { path: sign, colour, frame: [9.5, 2.5, 13], flat: true },
  ];
