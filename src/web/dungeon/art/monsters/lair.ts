import { BLOOD, BONE, FLAME, FROST, GLARE, GOLD, SPARK, STEEL, WHITE, WOOD } from '../palette.ts';
import { box, type Drawing, disc, flat, solid, stroke } from '../sprite.ts';
import { type Colour, INK, shade } from '../texels.ts';

export const egg = (spots: Colour): Drawing => [
  solid('M16 5q8 3 9 16 0 8-9 8t-9-8Q8 8 16 5z', BONE),
  flat(disc(12, 21, 2.4) + disc(20, 24, 2) + disc(15, 10, 1.6), spots),
  { ...stroke('M22 12l-4 2 2 3-4 1', FLAME, 1.3), flat: true },
  solid('M3 26l6 1 7 1 7-1 6-1-3 4H6z', GOLD),
];

export const basilisk = (scales: Colour): Drawing => [
  stroke('M9 25Q1 26 2 18q1-4 4-2', scales, 2.6),
  stroke('M9 25l-1 5M14 25v5M19 25l2 5', shade(scales, -1.4), 2.4),
  solid('M8 21l1-5 3 3 2-4 2 2-3-8 5 1-1-8 5 4 3-5 1 7z', BLOOD),
  solid(disc(14, 23, 8, 4.5), scales),
  stroke('M19 22q3-4 2-10', scales, 5),
  solid('M17 10q2-5 8-3l6 5-2 3h-9z', shade(scales, 0.5)),
  flat(disc(23, 10.5, 3), SPARK),
  flat(box(23, 8, 1, 5) + box(26, 13, 4, 1), INK),
];

export const watcher = (flesh: Colour): Drawing => [
  stroke('M10 11 4 6M16 9V3M22 11l6-5M12 24q-3 3-1 6M20 24q3 3 1 6M16 25v4', shade(flesh, -0.8), 1.8),
  solid(disc(4, 5, 2.4) + disc(16, 3, 2.4) + disc(28, 5, 2.4), WHITE),
  solid(disc(16, 17, 10, 9), flesh),
  flat('M8 17q8-10 16 0-8 9-16 0z', WHITE),
  flat(disc(17, 16.5, 3.6), GLARE),
  flat(box(16, 14, 2, 5) + box(4, 5, 1, 1) + box(16, 3, 1, 1) + box(28, 5, 1, 1), INK),
];

export const reaper = (shroud: Colour): Drawing => [
  stroke('M27 30V3', WOOD, 1.8),
  solid('M29 1v5Q19 2 8 7q7-8 21-6z', STEEL),
  solid('M15 6q7 1 7 9l5 1v4l-5 2 1 8-4-3-3 3-3-3-4 3-2-3-5 1q6-6 6-14 1-7 7-8z', shroud),
  flat(disc(17, 13, 4, 4.5), INK),
  flat('M14 11h6v4h-1v2h-4v-2h-1zM26 17h3v2h-3z', BONE),
  flat(box(15, 12, 2, 2) + box(18, 12, 2, 2), shade(FROST, -3)),
];

export const dragon = (scales: Colour): Drawing => [
  solid('M17 17 19 2l-5 3z', shade(scales, -2.2)),
  solid('M15 19 11 .7 4 3 .7 13l3.3-2 1.5 5.5 3-2.5 2 6z', shade(FLAME, -1.4)),
  stroke('M15 19 11 1.5 4 3.5 1.3 12M11 1.5 5.5 16M11 1.5l-.5 17', shade(scales, -0.6), 1),
  solid('M12 29Q2 32 2 22l-1.3-1L3 17.5l2 4-1.2.5Q5 26 11 22z', scales),
  solid('M12 19l1-3.5 2 2 .5-4.5 2 1.5-.5-5 3 1v9z', BONE),
  solid(disc(16, 23.5, 8, 6), scales),
  stroke('M20 22q-2-7 1-12', scales, 5.6),
  stroke('M22.2 13q-1 5 1 9-1 5-6 5.5', GOLD, 2.2),
  solid('M9.5 23q3.5-4 7 1l-1.5 4.5h2V31H9.5zM20 24h3v4.5h2V31h-5z', shade(scales, -0.7)),
  flat('M15.5 29.5H18V31h-2.5zM24 29.5h2.5V31H24z', WHITE),
  solid('M20 7 15.5 1l6.5 4zM22.5 6 21 .6 25 5z', BONE),
  flat('M24 10h7v5l-7-2z', FLAME),
  solid('M18 8q2-4 7-3l6 2.5v3h-7l5.5 3.5-1 1.5L20 13z', shade(scales, 0.3)),
  flat('M22.5 6.5l3.5 1v1h-3z', SPARK),
  flat('M25.5 10.5h1.4l-.7 2zM28.5 10.5h1.4l-.7 2z', WHITE),
];
