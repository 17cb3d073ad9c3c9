/** What stands in the village's rooms. */
import { AZURE, BLOOD, BONE, FLAME, GOLD, IRON, LEAF, PAPER, SPARK, STONE, VIOLET, WHITE, WOOD } from './palette.ts';
import { box, type Drawing, disc, flat, solid, stroke } from './sprite.ts';
import { type Colour, INK, shade } from './texels.ts';

export const table = (wood: Colour): Drawing => [
  solid(box(5, 20, 3, 10) + box(24, 20, 3, 10), shade(wood, -1.4)),
  solid(box(2, 19, 28, 4), shade(wood, -0.8)),
  solid('M4 8h24l2 12H2z', shade(wood, 0.6)),
  flat(box(4, 12, 24, 1) + box(3, 16, 26, 1), shade(wood, -0.5)),
  solid(disc(11, 14, 4.5, 2.6), WHITE),
  solid(disc(11, 13, 3, 1.8), 0xd08a3c),
  solid(box(20, 8, 5, 7) + box(25, 10, 2, 3), IRON),
  flat(box(20, 7, 5, 2), WHITE),
];

export const chair = (wood: Colour): Drawing => [
  solid(box(7, 6, 3, 24) + box(22, 6, 3, 24), shade(wood, -0.7)),
  solid(box(7, 7, 18, 4) + box(9, 13, 14, 3), wood),
  solid('M7 19h18l1 6H6z', shade(wood, 0.8)),
];

export const stool = (wood: Colour): Drawing => [
  stroke('M11 23l-2 7M21 23l2 7M16 24v6', shade(wood, -1), 2.6),
  solid(disc(16, 22, 9, 4), shade(wood, 0.6)),
];

export const bench = (wood: Colour): Drawing => [
  solid(box(3, 10, 3, 20) + box(26, 10, 3, 20), shade(IRON, -1.4)),
  solid(box(1, 10, 30, 3) + box(1, 15, 30, 3), wood),
  solid(box(1, 20, 30, 5), shade(wood, 0.8)),
];

export const bed = (quilt: Colour): Drawing => [
  solid('M5 30V3h2v1q9-4 18 0V3h2v27z', WOOD),
  solid(box(7, 7, 18, 10), BONE),
  solid(disc(16, 10, 6.5, 3), WHITE),
  solid(box(6, 14, 20, 13), quilt),
  flat(box(6, 14, 20, 2), WHITE),
  flat('M11 18l2 3-2 3-2-3zM16 18l2 3-2 3-2-3zM21 18l2 3-2 3-2-3z', shade(quilt, 2)),
  solid(box(5, 27, 22, 4), WOOD),
];

/** It fills its cell from side to side, so that several make one. */
export const counter = (wood: Colour): Drawing => [
  flat(box(0, 16, 32, 14), shade(wood, -1.8)),
  flat(box(3, 20, 11, 7) + box(18, 20, 11, 7), shade(wood, -2.8)),
  flat(box(0, 7, 32, 10), shade(BONE, -0.3)),
  flat(box(0, 11, 32, 1), shade(BONE, -1)),
  flat(box(0, 16, 32, 1), WHITE),
];

const shelving = (wood: Colour): Drawing => [
  solid(box(2, 1, 28, 29), wood),
  flat(box(4, 4, 24, 10) + box(4, 17, 24, 10), shade(wood, -3)),
];

export const shelf = (wood: Colour): Drawing => [
  ...shelving(wood),
  solid(disc(8, 11, 3) + box(7, 5, 2, 4), BLOOD),
  solid(box(13, 8, 4, 6) + box(14, 5, 2, 4), LEAF),
  solid(disc(23, 11, 3) + box(22, 5, 2, 4), AZURE),
  solid('M5 27v-5l3-3h3l3 3v5z', PAPER),
  solid('M17 27v-5l10-2v7z', GOLD),
];

export const bookcase = (wood: Colour): Drawing => [
  ...shelving(wood),
  solid(box(5, 6, 3, 8) + box(19, 7, 3, 7) + box(12, 19, 4, 8), BLOOD),
  solid(box(9, 5, 3, 9) + box(5, 20, 3, 7) + box(23, 18, 4, 9), AZURE),
  solid(box(13, 7, 4, 7) + box(17, 20, 3, 7), PAPER),
  solid(box(23, 5, 3, 9) + box(8, 18, 3, 9), VIOLET),
];

export const hearth = (stone: Colour): Drawing => [
  solid('M8 0h16v7l5 3v20H3V10l5-3z', stone),
  flat('M8 30V20q0-6 8-6t8 6v10z', INK),
  solid(box(1, 9, 30, 3), WOOD),
  flat('M10 28q-2-5 2-8l1 2 3-6q1 5 4 6l1-2q3 5 1 8z', FLAME),
  flat('M13 28q0-4 3-7 4 4 3 7z', SPARK),
  flat(box(9, 28, 14, 2), WOOD),
];

export const rug = (wool: Colour): Drawing => [
  flat(box(1, 4, 30, 25), shade(wool, -2)),
  flat(box(2, 5, 28, 23), shade(GOLD, -1.6)),
  flat(box(3, 6, 26, 21), shade(wool, -2.2)),
];

export const crate = (wood: Colour): Drawing => [
  solid(box(5, 5, 22, 7), shade(wood, 1)),
  solid(box(5, 11, 22, 19), wood),
  flat(box(8, 14, 16, 13), shade(wood, -1.6)),
  stroke('M8 14l16 13M24 14 8 27', wood, 2.4),
];

export const statue = (stone: Colour): Drawing => [
  solid(box(7, 23, 18, 7), shade(STONE, -0.8)),
  solid('M12 10h8l2 14H10z', stone),
  solid(disc(16, 6, 3.6), stone),
  stroke('M19 12l5-2V1M12 12l-3 6', stone, 2.2),
  flat(box(12, 26, 8, 2), GOLD),
];
