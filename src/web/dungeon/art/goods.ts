/** Arms, clothes and provisions. */
import { BLOOD, BONE, FLAME, GLASS, GOLD, IRON, LEATHER, SPARK, STEEL, WHITE, WOOD } from './palette.ts';
import { box, type Drawing, disc, flat, solid, stroke } from './sprite.ts';
import { type Colour, INK, shade } from './texels.ts';

export const staff = (gem: Colour): Drawing => [
  stroke('M4 29 20 13q-3-9 4-10M20 13q9 3 10-4', WOOD, 2.2),
  solid(disc(24.5, 8.5, 3.4), gem),
];

export const whip = (thong: Colour): Drawing => [
  stroke('M10 21Q12 4 23 6t-3 10-1 8 10-3', thong, 1.8),
  stroke('M6 29l4-9', LEATHER, 3.2),
  flat(box(8, 19, 4, 2), GOLD),
];

export const flail = (metal: Colour): Drawing => [
  stroke('M4 28l8-17', WOOD, 2.6),
  stroke('M12 11q7-9 10 4', IRON, 1.4),
  solid('M22 11l2 4 5-1-2 4 4 3-4 2 1 5-4-2-2 4-2-4-5 1 2-4-4-3 4-2-1-4 4 1z', shade(metal, -1)),
  solid(disc(22, 20.5, 4.6), metal),
];

export const crossbow = (wood: Colour): Drawing => [
  stroke('M8 6l5 13 13 5', BONE, 1),
  stroke('M5 27 24 8', wood, 3.4),
  stroke('M7 6q19 0 19 19', STEEL, 2.4),
  solid('M29 3l-2 6-4-4z', WHITE),
];

export const net = (cord: Colour): Drawing => [
  stroke('M16 5 4 17l12 11 12-11zM12 9l12 12M8 13l12 11M20 9 8 21M24 13 12 24', cord, 1.2),
  solid(disc(16, 5, 2) + disc(4, 17, 2) + disc(28, 17, 2) + disc(16, 28, 2), IRON),
];

export const caltrops = (metal: Colour): Drawing =>
  [
    [15, 12],
    [9, 23],
    [23, 22],
  ].map(([x, y]) => solid(`M${x} ${y - 7}l2 6 5 5-7-2-7 2 5-5z`, metal));

export const robe = (cloth: Colour): Drawing => [
  solid('M12 5h8l5 3 4 10-5 2-3-6 3 15H8l3-15-3 6-5-2L7 8z', cloth),
  flat(`M13 5h6l-3 5z${box(11, 16, 10, 2)}${box(8, 27, 16, 1)}`, GOLD),
];

export const cloak = (cloth: Colour): Drawing => [
  solid('M11 5h10q5 8 7 23l-6-1-6 2-6-2-6 1q2-15 7-23z', cloth),
  flat('M16 10l5 17-5 2-5-2z', shade(cloth, -2.6)),
  solid(disc(16, 9, 2.2), GOLD),
];

export const hood = (cloth: Colour): Drawing => [
  solid('M17 5q9 6 7 16l4 5q-12 4-24 0l4-5Q6 9 17 5z', cloth),
  flat('M16 11q6 4 4 10l-4 2-4-2q-2-6 4-10z', INK),
];

export const meat = (flesh: Colour): Drawing => [
  stroke('M15 18l-7 7', BONE, 3),
  solid(disc(6, 24, 2.2) + disc(9, 27, 2.2), BONE),
  solid('M12 17q1-11 9-10 7 2 5 9-3 5-11 5z', flesh),
];

export const mushroom = (cap: Colour): Drawing => [
  solid('M14 18h5l1 10h-7z', BONE),
  solid('M7 19q1-10 9-10t10 10q-10 3-19 0z', cap),
  flat(disc(12, 15, 1.6) + disc(19, 13, 1.6) + disc(22, 17, 1.2), WHITE),
];

export const horn = (ivory: Colour): Drawing => [
  solid('M3 12q7 11 16-5l10 8Q14 35 3 15z', ivory),
  stroke('M18 7l11 9M11 17l1 8', GOLD, 2.4),
];

export const hourglass = (sand: Colour): Drawing => [
  solid('M10 7h12q0 7-5 10 5 3 5 10H10q0-7 5-10-5-3-5-10z', GLASS),
  flat('M12 11h8l-4 6zM11 26l5-5 5 5z', sand),
  solid(box(7, 5, 18, 3) + box(7, 26, 18, 3), WOOD),
];

export const cauldron = (brew: Colour): Drawing => [
  solid(`${disc(16, 20, 11, 8)}${box(8, 25, 3, 5)}${box(21, 25, 3, 5)}`, shade(IRON, -1.6)),
  solid(disc(16, 14, 12, 4), IRON),
  flat(disc(16, 14, 9.5, 2.4), brew),
  solid(disc(12, 9, 2.2) + disc(19, 5, 1.8), brew),
];

export const lectern = (cover: Colour): Drawing => [
  solid(`${box(14, 16, 4, 12)}M8 30l3-3h10l3 3z`, WOOD),
  solid('M5 8h22l2 11H3z', cover),
  solid('M7 6q5-2 9 1 4-3 9-1l2 10q-6-1-11 1-5-2-11-1z', BONE),
  stroke('M16 7v10M9 10h5M9 13h5M18 10h5M18 13h5', shade(BONE, -2.4), 1),
];

export const coffin = (lid: Colour): Drawing => [
  solid('M12 1h8l6 8-4 21H10L6 9z', shade(lid, -1.4)),
  solid('M13 3h6l4 6-3 18h-8L9 9z', lid),
  flat(box(15, 7, 2, 13) + box(12, 10, 8, 2), GOLD),
];

export const gong = (metal: Colour): Drawing => [
  solid(box(3, 4, 3, 26) + box(26, 4, 3, 26) + box(1, 3, 30, 3), shade(BLOOD, -1.4)),
  stroke('M12 6v5M20 6v5', BONE, 1),
  solid(disc(16, 18, 8.5), metal),
  solid(disc(16, 18, 3.4), shade(metal, 1)),
];

export const crystal = (gem: Colour): Drawing => [
  solid('M10 29 3 18l2-5 5 2 5 14zM18 29l4-15 6-3 1 7-6 11z', shade(gem, -1)),
  solid('M12 29 11 8l5-6 5 6-1 21z', gem),
  flat('M13 9l3-4v21h-2z', shade(gem, 2.6)),
  flat('M25 3h1v2h2v1h-2v2h-1V6h-2V5h2z', SPARK),
];

export const crown = (metal: Colour): Drawing => [
  flat('M9 20q-2-6 2-9l1 3q1-8 5-11 0 6 4 10l1-3q4 5 1 10z', FLAME),
  solid('M6 25 3 11l7 7 6-9 6 9 7-7-3 14z', metal),
  solid(disc(3.5, 10, 2) + disc(28.5, 10, 2), WHITE),
  solid(box(5, 23, 22, 5), shade(metal, -0.5)),
  solid('M16 15l3 4-3 4-3-4z', BLOOD),
  flat(box(8, 25, 2, 2) + box(15, 25, 2, 2) + box(22, 25, 2, 2), BLOOD),
];
