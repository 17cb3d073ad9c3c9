import { BLOOD, BONE, GLARE, GOLD, LEATHER, ROSE, SKIN, SPARK, WHITE } from '../palette.ts';
import { box, type Drawing, disc, flat, solid, stroke } from '../sprite.ts';
import { type Colour, INK, mix, shade } from '../texels.ts';

export const crab = (shell: Colour): Drawing => [
  stroke('M9 24l-5 1-1 5M11 26l-3 4M23 24l5 1 1 5M21 26l3 4M9 21l-4-5M23 21l4-5', shade(shell, -1), 2),
  solid('M5 17Q-1 12 4 6l1 6 4-4q3 7-4 9zM27 17q6-5 1-11l-1 6-4-4q-3 7 4 9z', shell),
  stroke('M13 19v-4M19 19v-4', shade(shell, -1), 1.6),
  solid(disc(16, 23, 9, 5), shell),
  flat(box(12, 13, 3, 3) + box(18, 13, 3, 3), WHITE),
  flat(box(13, 14, 2, 2) + box(19, 14, 2, 2) + box(14, 24, 5, 1), INK),
];

export const leech = (skin: Colour): Drawing => [
  stroke('M2 28h7', skin, 3),
  stroke('M7 27q13 3 10-7-1-7 5-7', skin, 7),
  stroke('M10 24v6M14 23l3 6M14 21l6 1M14 16l6 3', shade(skin, -1.8), 1),
  solid(disc(24, 13, 4.5, 5.5), ROSE),
  flat(disc(24.5, 13, 2.8, 3.8), shade(BLOOD, -3)),
  flat(box(24, 9, 1, 2) + box(24, 15, 1, 2) + box(22, 12, 1, 1) + box(26, 13, 1, 1), WHITE),
];

export const jellyfish = (bell: Colour): Drawing => [
  stroke('M8 15q-3 5 0 8t-1 6M24 15q3 5 0 8t1 6', shade(bell, 1.6), 1.4),
  stroke('M13 15q-2 5 0 8t0 7M19 15q2 5 0 8t0 7', shade(bell, -0.6), 2.2),
  solid('M4 16Q4 3 16 3t12 13l-4 2-4-2-4 2-4-2-4 2z', bell),
  flat(disc(16, 10, 5, 3), shade(bell, 2)),
  flat('M9 7h2v3H9zM2 21h2v2H2zM28 20h2v2h-2z', SPARK),
];

export const siren = (tail: Colour): Drawing => [
  solid('M6 22 1 14l6 3 3-4-1 9z', shade(tail, 1)),
  stroke('M17 18q2 10-5 9-5-1-4-7', tail, 5),
  solid('M17 2q-8 0-7 9l-2 7 8-3 7-1V7q-1-5-6-5z', 0xe0503c),
  solid('M14 12h7l-1 7h-6z', SKIN),
  flat(box(14, 14, 7, 2), shade(tail, 2)),
  solid('M16 6h6v4l-2 2h-4z', SKIN),
  stroke('M20 13l4 3 2-2', SKIN, 1.6),
  flat(box(19, 7, 1, 2), INK),
  flat('M28 3h3v2h-2v5h-3V8h2z', GOLD),
];

export const troll = (skin: Colour): Drawing => [
  stroke('M11 21l-2 5 1 4h3M16 21l2 4-1 5h4', shade(skin, -1.2), 3.2),
  solid('M6 22Q3 6 14 4q8 0 7 11l-2 7z', skin),
  solid('M7 9 5 4l4 1 1-4 3 2 3-2 2 5z', shade(BLOOD, -1.4)),
  solid('M6 20h13v4l-4-1-2 3-3-3-4 1z', LEATHER),
  stroke('M13 11q-1 7 10 10l3 7', shade(skin, 0.4), 3.4),
  flat('M24 28h1v2h-1zM26 28h1v3h-1zM28 27h1v3h-1z', WHITE),
  solid('M15 6l5 1q6-1 6 3l5 4-5 0q0 3-5 2-4-2-3-6z', shade(skin, 0.9)),
  flat(box(22, 9, 2, 2), SPARK),
  flat(box(23, 13, 1, 3), WHITE),
];

export const undine = (water: Colour): Drawing => [
  solid('M2 30q8-3 8-12Q8 3 20 2q7 0 8 6-4-2-5 1 2 5-1 9 0 8 8 12z', water),
  stroke('M11 18Q4 18 4 11M21 19q7 1 8-5', water, 3),
  flat('M11 8q3-7 10-6 6 1 7 6l-4-2-3-1-2 1-3-1zM2 30l4-3 3 2 4-1 3 2 4-2 3 1 3-2 4 3z', WHITE),
  stroke('M14 17q0 6-3 9M18 19q0 4 3 7', shade(water, 2), 1),
  flat('M14 10l3 1v2h-3zM22 10l-3 1v2h3z', WHITE),
];

export const crocodile = (scales: Colour): Drawing => [
  solid('M6 21l1-5 2 3 2-4 2 3 2-4 2 5z', shade(scales, -1.6)),
  solid('M9 27Q-1 26 1 13q2 7 8 7z', scales),
  solid(disc(13, 23, 8, 4.5), scales),
  solid('M7 25h4v3h2v2H7zM16 25h3v3h2v2h-5z', shade(scales, -1)),
  flat('M20 21l9-6v9z', shade(BLOOD, -1.6)),
  solid('M17 19q0-5 4-3l8-5 2 3-10 7 10 3v3H18z', shade(scales, 0.5)),
  flat('M24 19h1v2h-1zM27 17h1v2h-1zM29 15h1v2h-1zM26 21h1v2h-1zM29 22h1v2h-1z', WHITE),
  flat(box(19, 16, 2, 2), SPARK),
];

export const wisp = (light: Colour): Drawing => [
  flat('M16 25q-9 0-8-9l2-7 3 4q0-8 7-11-1 6 3 10 5 11-7 13z', light),
  flat(disc(16, 18, 5), WHITE),
  flat(box(14, 16, 1, 3) + box(18, 16, 1, 3), shade(light, -3)),
  flat(box(4, 20, 2, 2) + box(26, 8, 2, 2) + box(20, 27, 2, 2), light),
];

export const tentacle = (skin: Colour): Drawing => [
  solid('M8 30q0-8 7-13t3-9q-4-2-5 3-3-1-2-5 3-6 10-3 8 5 2 15-4 5-2 12z', skin),
  flat(box(18, 25, 2, 2) + box(19, 20, 2, 2) + box(22, 15, 2, 2) + box(22, 10, 2, 2), shade(ROSE, 2)),
  flat('M4 30l3-3 3 2h10l3-2 3 3z', WHITE),
];

export const kraken = (skin: Colour): Drawing => [
  stroke('M11 22Q1 22 2.5 13T5 5q3 0 2 3M21 22q10 0 8.5-9T27 5q-3 0-2 3', shade(skin, -1.1), 2.6),
  stroke('M12 22q-3 9-9 6-2-2 1-3M20 22q3 9 9 6 2-2-1-3', shade(skin, -0.4), 3),
  stroke('M14 22q0 7-4 8M18 22q0 7 4 8', skin, 2.8),
  solid('M16 .6q10 5 7 13l1.5 6q-3 5-8.5 5t-8.5-5l1.5-6q-3-8 7-13z', skin),
  flat(disc(13.5, 7, 1.3) + disc(18, 5.5, 1) + disc(18.5, 10, 1.5), mix(skin, BONE, 0.5)),
  flat('M9 14l5.5 3q-1 3-3.5 2.5T9 14zM23 14l-5.5 3q1 3 3.5 2.5t2-5.5z', SPARK),
  flat(box(11.3, 16, 1.2, 3) + box(19.5, 16, 1.2, 3) + disc(16, 22, 2.4, 1.8), INK),
  flat('M14 20.5h4L16 23z', BONE),
  flat(box(3, 14, 1, 1) + box(4, 18, 1, 1) + box(28, 14, 1, 1) + box(27, 18, 1, 1), GLARE),
];
