/** Animals of the village, and what a hero can call up. */
import { BLOOD, GLOOM, GOLD, PAPER, ROSE, SPARK, WHITE, WOOD } from '../palette.ts';
import { box, type Drawing, disc, flat, solid, stroke } from '../sprite.ts';
import { type Colour, INK, shade } from '../texels.ts';

export const dog = (fur: Colour): Drawing => [
  stroke('M8 21q-4-2-3-7', fur, 2.2),
  solid(disc(14, 22, 7.5, 4) + box(8, 23, 3, 7) + box(17, 23, 3, 7), fur),
  solid(disc(21, 15, 4.5) + box(23, 15, 5, 4), shade(fur, 0.8)),
  solid('M17 11h4l-1 7h-3z', shade(fur, -2)),
  flat(box(22, 13, 1, 2) + box(27, 15, 2, 2), INK),
  flat('M17 19l5 1v2l-5-1zM25 19h2v2h-2z', BLOOD),
];

export const cat = (fur: Colour): Drawing => [
  stroke('M12 29q-7 0-5-9', fur, 2),
  solid('M11 30q0-9 5-11h5v11z', fur),
  solid('M14 17v-8l3 3h4l3-3v8q-1 4-5 4t-5-4z', shade(fur, 0.5)),
  flat(box(16, 15, 2, 2) + box(21, 15, 2, 2), INK),
  flat(box(18, 22, 3, 5), WHITE),
  flat(box(19, 17, 1, 1), ROSE),
];

export const hen = (plumes: Colour): Drawing => [
  stroke('M14 26v4h2M18 26v4h2', GOLD, 1.2),
  solid('M7 15q4 5 10 4v-4q3-4 6 0v7q-1 5-7 5-8 0-9-12z', plumes),
  stroke('M12 21q2 4 6 1', shade(plumes, -1.2), 1),
  flat(box(18, 11, 4, 2) + box(22, 18, 2, 2), BLOOD),
  flat('M23 15l4 1.5-4 1.5z', GOLD),
  flat(box(20, 15, 1, 1), INK),
];

export const sheep = (wool: Colour): Drawing => [
  solid(box(8, 23, 3, 7) + box(18, 23, 3, 7), GLOOM),
  solid(disc(8, 20, 5) + disc(13, 16, 5) + disc(19, 17, 5) + disc(15, 22, 7, 4), wool),
  solid(disc(25, 18, 4, 4.5) + box(19, 15, 4, 2), GLOOM),
  solid(disc(24, 13, 3, 2), wool),
  flat(box(25, 17, 2, 2), WHITE),
];

export const hawk = (plumes: Colour): Drawing => [
  solid('M17 15Q18 5 27 2l-1 5 1 1-3 3 1 1-4 4z', shade(plumes, -1.4)),
  solid('M12 19 2 22l2 2-1 2 4 1 8-5z', shade(plumes, -0.6)),
  stroke('M17 22l2 5h2', GOLD, 1.4),
  solid(disc(17, 19, 7, 3.8), shade(plumes, 1.4)),
  solid('M19 17Q16 4 2 3l2 4-1 1 4 3-1 1 4 3 2 4z', plumes),
  solid(disc(24, 16, 3.4), WHITE),
  flat('M26 15q4 0 4 4l-4-1z', SPARK),
  flat(box(24, 15, 2, 1), INK),
];

export const decoy = (straw: Colour): Drawing => [
  solid(box(15, 20, 3, 9) + box(10, 28, 13, 2) + box(3, 14, 26, 3), WOOD),
  solid(disc(16, 18, 7), straw),
  solid(disc(16, 7, 4.5), PAPER),
  flat(disc(16, 18, 5), BLOOD),
  flat(disc(16, 18, 3.4), WHITE),
  flat(disc(16, 18, 1.8), BLOOD),
  flat(box(14, 6, 1, 2) + box(18, 6, 1, 2), INK),
];
