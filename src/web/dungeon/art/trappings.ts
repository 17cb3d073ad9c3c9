/** What tells one trade from another, worn or held by the doll in `people.ts`. */
import * as paint from './palette.ts';
import { box, disc, flat, type Layer, solid, stroke } from './sprite.ts';
import { type Colour, INK, shade } from './texels.ts';

const { BLOOD, BONE, GOLD, IRON, LEAF, LEATHER, ROSE, STEEL, WHITE, WOOD } = paint;
const CROP = 'M9 14V8q1-4 7-4t7 4v1l-6-1-4 2v4z';
const CHESTNUT = 0x6e4026;

export const TRAPPINGS = {
  hair: () => [solid(CROP, CHESTNUT)],
  fairHair: () => [solid(CROP, 0xf0c85a)],
  greyHair: () => [solid(`${CROP}${disc(9, 6, 3)}`, 0xd0d0dc)],
  plaits: () => [solid('M8 22V8q1-4 8-4t7 5l-6-1-5 3-1 11z', 0xc8582c), flat(box(8, 18, 3, 1), WHITE)],
  fringe: () => [solid(box(9, 9, 3, 5), CHESTNUT)],
  moustache: () => [flat('M15 14h8v3h-2v-1h-4v1h-2z', CHESTNUT)],
  redBeard: () => [solid('M11 13h12q1 9-5 12-7-3-7-12z', 0xd0602c)],
  redNose: () => [solid(disc(22, 14, 2.2), BLOOD), flat(box(14, 14, 3, 1), ROSE)],
  strawHat: () => [solid('M5 10l6-3q0-4 5-4t5 4l6 3z', 0xecc860), flat(box(11, 7, 10, 1), BLOOD)],
  kettleHat: () => [solid('M6 10l4-2q0-6 6-6t6 6l4 2z', STEEL)],
  cap: (cloth) => [stroke('M13 5Q9 0 4 3', WHITE, 2), solid('M8 9q0-6 9-6l8 6z', shade(cloth, -0.5))],
  turban: (cloth) => [solid(disc(16, 6, 8, 4.5), WHITE), solid(disc(19, 6, 2), cloth)],
  bandana: () => [solid('M10 8h12v2H10zM10 8 4 7l1 6z', BLOOD)],
  mask: () => [flat(box(12, 14, 10, 3), shade(INK, 0.8))],
  cowl: (cloth) => [solid('M8 18q0-11 8-18 8 7 8 18z', cloth), flat(disc(17.5, 12.5, 4.5, 3.5), INK)],
  greatHelm: () => [solid('M9 17V6l7-4 7 4v11z', WHITE), flat(box(14, 9, 9, 2) + box(18, 11, 2, 5), INK)],
  leaves: () => [
    stroke('M12 7 8 1m2 3H6M20 7l4-6m-2 3h4', WOOD, 1.4),
    solid('M7 21l2-13q7-7 14 0v2l-6-1-4 2-1 8z', shade(LEAF, -1.4)),
    flat(box(11, 6, 3, 3) + box(19, 6, 2, 2), ROSE),
  ],
  weed: () => [stroke('M21 6q-10-3-11 6v8M15 6v4M13 18v7M19 18v4', shade(LEAF, -1.5), 1.8)],
  wrappings: () => [
    stroke('M10 8l12 1M10 15l12-1M11 19l10 2M11 24l10-2M11 27h11', shade(BONE, -2), 1),
    stroke('M10 10q-6 1-6 8', BONE, 1.6),
  ],
  reach: (cloth) => [stroke('M17 18h12M14 21h13', shade(cloth, 1), 2.6)],
  apron: () => [solid('M13 18h7l2 9H12z', WHITE)],
  hide: () => [solid('M13 17h7l2 11H11z', LEATHER)],
  skirt: (cloth) => [solid('M11 21h10l3 8H8z', cloth)],
  tankard: () => [solid(box(25, 17, 5, 7), GOLD), flat(box(25, 15, 5, 3), WHITE)],
  bottle: () => [solid('M26 12h2v4l2 2v7h-6v-7l2-2z', shade(LEAF, -1))],
  purse: () => [solid(`${disc(26, 25, 4)}M24 19h4v3h-4z`, GOLD)],
  sack: () => [solid(disc(6, 18, 5, 6), paint.PAPER)],
  pitchfork: () => [solid(box(25, 10, 2, 20), WOOD), stroke('M22.5 4v6h7V4M26 4v6', STEEL, 1.3)],
  hammer: () => [solid(box(25, 14, 2, 11), WOOD), solid(box(22, 11, 9, 5), IRON)],
  cane: () => [stroke('M26 30V20q2-3 4 0', WOOD, 1.8)],
  rod: () => [stroke('M24 24l6-20', WOOD, 1.4), flat(box(30, 4, 1, 14), WHITE), flat(box(29, 17, 2, 2), BLOOD)],
  lute: () => [stroke('M18 23l11-7', WOOD, 2), solid(disc(17, 23, 5, 4), paint.BRONZE), flat(box(17, 22, 2, 2), INK)],
  gun: () => [stroke('M15 22l7-2', WOOD, 3), solid('M20 18h7l4-3v9l-4-3h-7z', IRON)],
  drum: () => [
    solid(box(15, 21, 13, 8), BLOOD),
    stroke('M15 23l3 5 3-5 3 5 4-5', GOLD, 1),
    solid(disc(21.5, 21, 6.5, 2.4), BONE),
    stroke('M25 19l4-7', WHITE, 1.6),
  ],
  mirror: () => [
    solid(disc(8, 21, 6.5, 8.5), GOLD),
    flat(disc(8, 21, 5, 7), paint.FROST),
    stroke('M5 23l5-7', WHITE, 1.6),
  ],
  offHand: () => [solid('M9 22 3 19l-2-5 5 3 4 3z', STEEL)],
} as const satisfies Record<string, (cloth: Colour) => Layer[]>;
