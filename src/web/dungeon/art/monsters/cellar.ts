import { BLOOD, BONE, GLARE, GOLD, ROSE, SPARK, STEEL, WHITE } from '../palette.ts';
import { box, type Drawing, disc, flat, solid, stroke } from '../sprite.ts';
import { type Colour, INK, shade } from '../texels.ts';

export const beetle = (shell: Colour): Drawing => [
  stroke('M8 23l-3 3v4M14 24l-1 6M19 23l3 3v4', shade(shell, -2.4), 1.8),
  solid('M2 24Q2 11 13 11t10 13z', shell),
  stroke('M4 21q8-4 17-1', shade(shell, -2), 1),
  flat('M7 15h4v1H7zM6 16h1v2H6z', WHITE),
  solid(disc(23, 21, 4.5, 4), shade(shell, -1.6)),
  solid('M24 19q4-3 2-10l2 1 2-3q2 10-3 16z', BONE),
  flat(box(23, 20, 2, 2), SPARK),
];

export const moth = (wings: Colour): Drawing => [
  solid('M15 17Q5 17 5 24q4 5 10-2zM17 17q10 0 10 7-4 5-10-2z', shade(wings, -1.2)),
  solid('M15 13 2 5q-2 12 6 13h7zM17 13l13-8q2 12-6 13h-7z', wings),
  flat(disc(7, 13, 2.6) + disc(25, 13, 2.6), shade(wings, -3)),
  flat(box(6, 12, 2, 2) + box(24, 12, 2, 2), SPARK),
  stroke('M15 9q-1-5-5-5M17 9q1-5 5-5', BONE, 1.4),
  solid(disc(16, 18, 2.4, 7) + disc(16, 11, 3), shade(wings, 1.5)),
  flat(box(14, 10, 1, 2) + box(17, 10, 1, 2), INK),
];

export const mimic = (wood: Colour): Drawing => [
  flat('M5 21 7 10l19-2 1 13z', shade(BLOOD, -3)),
  solid('M4 13 3 9q0-4 4-5l15-2q5 0 6 4v3z', wood),
  solid(box(4, 21, 24, 9), shade(wood, -0.5)),
  solid('M7 4h3l1 8H8zM21 2h3l1 8h-3zM7 21h3v9H7zM22 21h3v9h-3z', GOLD),
  flat('M7 13l2 4 2-5 2 4 2-5 2 4 2-4 2 4 2-5 2 4 2-5zM6 21l2-3 2 3 2-3 2 3zM22 21l2-4 3 4z', WHITE),
  stroke('M14 20q6-2 6 7', ROSE, 4),
  flat(box(12, 6, 3, 2) + box(17, 5, 3, 2), SPARK),
];

export const ratKing = (fur: Colour): Drawing => [
  stroke('M9 27Q1 29 2 21t3-8M9 29q-4 2-7-1', ROSE, 1.4),
  solid('M12 12Q5 18 4 30h19V14z', shade(BLOOD, -0.8)),
  solid(disc(16, 22, 7, 7.5), fur),
  solid(disc(18, 23, 3.8, 5), shade(fur, 1.8)),
  solid(box(10, 28.5, 5, 2) + box(18, 28.5, 6, 2), ROSE),
  solid('M9 13q7-3 14 1l-1 3q-6-2-13 0z', WHITE),
  flat(box(11, 14, 1, 1.5) + box(14, 13.5, 1, 1.5), INK),
  stroke('M28 30V17', GOLD, 1.4),
  solid(disc(28, 17, 2.2), BONE),
  stroke('M21 19l6 3', fur, 2.6),
  solid(disc(10.5, 7.5, 3.2), fur),
  flat(disc(10.5, 7.5, 1.8), ROSE),
  solid('M12 9q1-4 7-3l10 5-1 2-6 1 3 2-8-1q-5-1-5-6z', shade(fur, 0.5)),
  solid('M13 7l-1-6 3 2.5L17 .6l2 3L22 1l-1 6z', GOLD),
  flat(`${box(16.3, 4.5, 1.5, 1.5)}M19 8.5l3 1v1.2h-2.5z`, GLARE),
  flat(box(28, 10.5, 2, 1.6), ROSE),
  flat('M25 13h2l-.6 3H25z', WHITE),
  stroke('M25 11l-3 2', STEEL, 0.6),
];
