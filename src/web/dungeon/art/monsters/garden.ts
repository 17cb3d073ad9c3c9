import { BLOOD, BONE, FROST, GLARE, GOLD, LEAF, LEATHER, ROSE, SKIN, SPARK, WHITE, WOOD } from '../palette.ts';
import { box, type Drawing, disc, flat, solid, stroke } from '../sprite.ts';
import { type Colour, INK, shade } from '../texels.ts';

export const boar = (hide: Colour): Drawing => [
  solid(box(6, 23, 3, 7) + box(11, 24, 3, 6) + box(18, 23, 3, 7), shade(hide, -1.6)),
  solid('M4 16l2-5 2 2 2-5 3 3 2-5 2 4 4-2v8z', shade(hide, -2)),
  solid(disc(13, 19, 10.5, 7), hide),
  solid('M18 14l2-5 3 5 7 6v5h-9q-4-3-3-11z', shade(hide, 0.5)),
  flat(box(28, 20, 3, 5), ROSE),
  stroke('M24 25q4-2 3-9', WHITE, 1.8),
  flat(box(22, 17, 2, 2), GLARE),
];

export const wasp = (stripes: Colour): Drawing => [
  solid('M17 14Q5 10 7 2q9 1 11 11zM18 13q-2-10 4-11 3 5-3 12z', shade(FROST, 2)),
  solid('M8 24l2 6 2-6z', WHITE),
  solid(disc(11, 20, 5.5, 6), stripes),
  flat('M6 17l10 1v2L6 19zM6 21l9 2-1 2-7-2z', INK),
  stroke('M18 18l1 5M21 18l3 4', shade(stripes, -2), 1.2),
  solid(disc(18, 15, 3.6), shade(stripes, -2.6)),
  solid(disc(24, 14, 3.8), stripes),
  stroke('M25 11q1-4 5-4', shade(stripes, -2), 1.2),
  flat(box(24, 12, 3, 3), GLARE),
];

export const hive = (wax: Colour): Drawing => [
  solid(disc(16, 26, 11, 4), shade(wax, -0.9)),
  solid(disc(16, 21, 12, 4), shade(wax, -0.5)),
  solid(disc(16, 16, 10, 4), shade(wax, -0.2)),
  solid(disc(16, 11, 7.5, 3.5), wax),
  solid(disc(16, 7, 4, 2.5), wax),
  flat(disc(16, 23, 3.4), INK),
  flat(box(3, 8, 3, 2) + box(26, 4, 3, 2) + box(15, 22, 2, 2), SPARK),
  flat(box(3, 7, 2, 1) + box(27, 3, 2, 1), WHITE),
];

export const flytrap = (stem: Colour): Drawing => [
  solid('M15 30Q4 31 2 22q9 0 13 8zM16 30q3-8 13-7-2 8-13 7z', shade(stem, -1)),
  stroke('M15 30q2-6-4-9t-1-9', shade(stem, -0.4), 3),
  flat('M12 11l15-5v12z', shade(BLOOD, -1.6)),
  solid('M8 12Q9 1 21 2q6 0 8 4L13 12l16 6q-4 4-11 3Q9 19 8 12z', stem),
  flat('M17 10l2 3 1-4 2 3 1-4 2 3 1-4 2 3 1-4zM19 14l3-1v2l3-1v3l3-2 1 3z', WHITE),
  flat(box(13, 5, 2, 2) + box(18, 4, 2, 2) + box(13, 16, 2, 2), ROSE),
];

export const scarecrow = (coat: Colour): Drawing => [
  solid(box(15, 20, 3, 10), WOOD),
  solid('M1 14l4 2-4 4h30l-4-4 4-2zM11 24l1 4 2-2h5l2 2 1-4z', GOLD),
  solid('M5 15h22v5h-5v5H11v-5H5z', coat),
  flat(box(13, 20, 3, 3), BLOOD),
  solid(disc(16, 11, 6, 5), 0xf08a2c),
  flat('M12 12l2-3 1 3zM17 12l2-3 2 3zM13 13h7l-2 2h-3z', INK),
  solid('M6 8l5-2 3-5h5l2 5 5 2z', LEATHER),
];

export const porcupine = (fur: Colour): Drawing => [
  solid('M6 27l-5-3 4-2-4-5 5 1-3-8 6 4-1-9 5 7 2-9 3 9 4-6v9l3 10z', BONE),
  solid('M7 27l-2-5 4-1-2-5 5 2V12l4 5 2-5 2 6 4 9z', shade(fur, -1.8)),
  solid(disc(15, 25, 8, 3.5) + box(9, 26, 3, 4) + box(19, 26, 3, 4), shade(fur, -0.6)),
  solid('M19 22q3-4 11 3-4 4-11 2z', shade(fur, 1)),
  flat(box(24, 22, 2, 2) + box(29, 24, 2, 2), INK),
];

export const pixie = (dress: Colour): Drawing => [
  solid('M15 16Q3 15 3 5q10 0 12 11zM15 17q-9 0-9 7 7 1 9-7zM17 16Q19 5 28 5q0 10-11 11z', shade(FROST, 1.5)),
  stroke('M15 21l-2 6M18 21v5M18 16l6 2', SKIN, 1.4),
  solid('M15 14h3l3 8h-9z', dress),
  solid(disc(16.5, 11, 3.4), SKIN),
  solid('M12 13q-1-7 5-7l4 3-5 1z', shade(dress, 1)),
  flat(box(17, 11, 1, 2), INK),
  flat('M25 15h1v2h2v1h-2v2h-1v-2h-2v-1h2zM9 28h1v1H9zM23 25h1v1h-1z', SPARK),
];

export const bear = (fur: Colour): Drawing => [
  solid(box(7, 24, 7, 6) + box(17, 24, 7, 6), shade(fur, -0.8)),
  solid(disc(15, 19, 9.5, 9), fur),
  solid(disc(16, 21, 5, 5.5), shade(fur, 1.4)),
  stroke('M8 16 3 11M23 16l5-4', fur, 5),
  flat('M1 7h1v3H1zM3 6h1v3H3zM5 6h1v3H5zM26 7h1v3h-1zM28 7h1v3h-1zM30 8h1v3h-1z', WHITE),
  solid(disc(11.5, 4, 2.4) + disc(20.5, 4, 2.4) + disc(16, 9, 6, 5.5), fur),
  solid(disc(17, 11.5, 3.4, 2.6), shade(fur, 2.2)),
  flat(box(13, 7, 2, 1) + box(19, 7, 2, 1) + box(16, 9, 3, 2), INK),
  flat(box(16, 12, 3, 2), BLOOD),
];

const rose = (x: number, y: number, size: number): Drawing => [
  solid(disc(x, y, size), BLOOD),
  flat(disc(x, y, size / 2.6), shade(ROSE, 1)),
];

export const briarQueen = (bark: Colour): Drawing => [
  stroke('M12 27Q1 31 2 21M20 27q11 4 10-6', shade(LEAF, -1.6), 1.8),
  solid('M13 16Q11 25 3 31l7-1.5 2 1.5 4-2 4 2 2-1.5 7 1.5q-8-6-10-15z', shade(bark, -0.6)),
  stroke('M18 18q-8 4 3 8M13 21q6 3-3 8', LEAF, 1),
  stroke('M13 14l-6 3-4-6M19 14l6 3 4-6', bark, 1.8),
  stroke('M3 11 1 8m2 3V6.5M3 11l2.5-3M29 11l2-3m-2 3V6.5M29 11l-2.5-3', BONE, 0.9),
  solid('M16 4q-7 1-6 8l-2 5 8-2 8 2-2-5q1-7-6-8z', shade(LEAF, -1.8)),
  solid('M12 13h8l-1.5 6h-5z', bark),
  solid('M12.5 7h7v3.5L16 14l-3.5-3.5z', shade(LEAF, 2.2)),
  solid('M11 7.5 7 1l5.5 3L13 .6l2 3L16 0l1 3.6 2-3 .5 3.4L25 1l-4 6.5z', bark),
  flat('M13 8.5l2.5 1v1H13zM19 8.5l-2.5 1v1H19z', GLARE),
  ...rose(16, 5.4, 2),
  ...rose(2.8, 20, 2.2),
  ...rose(29.2, 20, 2.2),
  ...rose(12, 25, 2),
  ...rose(18.5, 17, 1.8),
];
