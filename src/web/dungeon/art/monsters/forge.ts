import { BLOOD, BONE, FLAME, FROST, GLARE, GOLD, IRON, LEATHER, PAPER, SPARK, STEEL, WHITE, WOOD } from '../palette.ts';
import { box, type Drawing, disc, flat, solid, stroke } from '../sprite.ts';
import { type Colour, INK, shade } from '../texels.ts';

export const salamander = (skin: Colour): Drawing => [
  flat('M3 15Q-1 9 5 3q0 4 3 6 1 4-3 6zM9 21l1-8 3 3 2-8 3 7 2-3 1 8z', FLAME),
  flat('M4 14q-2-3 1-6 2 3 0 6zM12 21l3-7 3 7z', SPARK),
  stroke('M10 24Q2 24 4 14', skin, 3),
  stroke('M11 24l-3 5h4M19 24l2 5h4', shade(skin, -1), 2.2),
  solid(disc(15, 23, 8, 3.6) + disc(25, 20, 5.5, 3.6), skin),
  flat(box(11, 22, 2, 2) + box(16, 21, 2, 2) + box(25, 18, 2, 2), SPARK),
  flat(box(25, 21, 5, 1), INK),
];

export const turret = (metal: Colour): Drawing => [
  solid('M5 30l4-10h12l4 10z', WOOD),
  solid('M8 10l19-3 1 8-18 7q-7 0-7-6 0-5 5-6z', metal),
  solid('M26 6h3l2 10h-4zM13 9h2l2 11h-2z', GOLD),
  solid(disc(14, 24, 5.5), shade(IRON, -1)),
  solid(disc(14, 24, 2), GOLD),
  flat(disc(8, 15, 2), GLARE),
];

export const walkingBomb = (shell: Colour): Drawing => [
  stroke('M10 21l-6 1-1 8M13 24l-3 6M22 21l6 1 1 8M19 24l3 6', STEEL, 1.8),
  stroke('M15 9q0-6-5-5', PAPER, 1.5),
  solid(disc(16, 17, 8.5), shell),
  solid(box(7, 15, 18, 4), IRON),
  solid(disc(18, 17, 4), GOLD),
  flat(disc(18, 17, 2.4), GLARE),
  flat('M8 0l1 3 3 1-3 1-1 3-1-3-3-1 3-1z', SPARK),
];

export const lodestone = (paint: Colour): Drawing => [
  stroke('M9 19v-7a7 7 0 0 1 14 0v7', paint, 7),
  solid(box(5.5, 18, 7, 5) + box(19.5, 18, 7, 5), STEEL),
  flat(disc(16, 5.5, 3, 2), WHITE),
  flat(box(16, 4, 2, 3), INK),
  { ...stroke('M9 24l2 4 3-2 2 4 2-4 3 2 2-4', FROST, 1.3), flat: true },
];

export const gargoyle = (stone: Colour): Drawing => [
  solid('M13 16 8 1 1 9v14l4-5 3 4zM19 16l5-15 7 8v14l-4-5-3 4z', shade(stone, -1.4)),
  stroke('M12 15 8 2 2 9M20 15l4-13 6 7', stone, 1.4),
  solid(box(8, 27, 16, 3), shade(stone, -1)),
  solid(disc(16, 20, 5.5, 6) + disc(10, 24, 3, 3.5) + disc(22, 24, 3, 3.5), shade(stone, -0.3)),
  stroke('M13 19l1 8M19 19l-1 8', shade(stone, 0.8), 2),
  solid('M11 12l-1-7 4 4h4l4-4-1 7q0 6-5 6t-5-6z', shade(stone, 0.8)),
  flat(box(13, 12, 2, 2) + box(17, 12, 2, 2), GLARE),
  flat(box(14, 16, 4, 1), INK),
];

export const minotaur = (hide: Colour): Drawing => [
  solid(box(9, 23, 5, 7) + box(17, 23, 5, 7), shade(hide, -1.5)),
  solid('M5 13q10-5 20 0l-4 11H10z', hide),
  solid('M9 21h13v3l-5 1v3h-3v-3l-5-1z', BLOOD),
  stroke('M7 14l-3 9M23 14l4 7', hide, 4),
  stroke('M27 29V8', LEATHER, 1.8),
  solid('M27 10l4-4v12l-4-4-4 3V7z', STEEL),
  stroke('M12 7Q5 7 6 1M19 7q6 0 5-6', BONE, 2.2),
  solid('M11 5h9l1 5-2 6h-6l-2-6z', shade(hide, -0.9)),
  solid(box(13, 12, 6, 3), shade(hide, 2)),
  flat(box(12, 8, 2, 2) + box(18, 8, 2, 2), GLARE),
  flat('M14 14h1v2h2v-2h1v3h-4z', GOLD),
];

export const colossus = (iron: Colour): Drawing => [
  flat('M6 5 5 .5l2.5 2L9 0l1 5zM22 5l1-5 1.5 2.5 2.5-2L26 5z', FLAME),
  solid(box(6, 4, 4, 6) + box(22, 4, 4, 6), shade(iron, -1.6)),
  solid('M10 21h5v7l.5 3H8l2-3zM17 21h5v7l2 3h-7.5l.5-3z', shade(iron, -0.9)),
  solid('M7 8h18l-3 15H10z', iron),
  solid(box(2, 13, 4, 8) + box(26, 13, 4, 8), shade(iron, -1.4)),
  solid(disc(5, 11.5, 4.3, 3.8) + disc(27, 11.5, 4.3, 3.8), 0xc9853f),
  solid(box(0.7, 19, 7, 7) + box(24.3, 19, 7, 7), shade(iron, 0.3)),
  solid(box(10, 21, 12, 2), GOLD),
  flat(disc(16, 15.5, 4.4), INK),
  flat(disc(16, 15.5, 3.5), FLAME),
  flat(disc(16, 16, 2), SPARK),
  flat(box(14, 12, 0.8, 7) + box(17.2, 12, 0.8, 7), INK),
  solid('M12 10V4l4-2.5L20 4v6z', shade(iron, 0.8)),
  flat('M12.7 5h6.6v1.6h-2.5v2.6h-1.6V6.6h-2.5z', SPARK),
];
