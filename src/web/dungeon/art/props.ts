/** The commonest things, drawn in several colours so that they are known at a glance. */
import {
  AZURE,
  BLOOD,
  BONE,
  BRONZE,
  FLAME,
  GLASS,
  GOLD,
  IRON,
  LEAF,
  PAPER,
  ROSE,
  SPARK,
  STEEL,
  STONE,
  VIOLET,
  WHITE,
  WOOD,
} from './palette.ts';
import { type Drawing, disc } from './sprite.ts';
import { type Colour, INK, shade } from './texels.ts';

/** A bottle's outline and what fills it. */
const ROUND = [`M12 8v2h1v5h6v-5h1V8z${disc(16, 20, 7.5)}`, 'M9.5 18a6.8 6.8 0 1 0 13 0z'];
const CONE = ['M12 8h8v2h-1v3l7 13-2 2H8l-2-2 7-13v-3h-1z', 'M12 17h8l5 9-1 1H8l-1-1z'];
const TALL = ['M12 8h8v2l1 1v16l-2 2h-6l-2-2V11l1-1z', 'M12 14h8v13l-1 1h-6l-1-1z'];
const SQUAT = ['M13 8h6v4h4l2 2v14H7V14l2-2h4z', 'M8 17h16v10H8z'];
/** Dyes that are easily taken for each other get different bottles. */
const BOTTLES = new Map([
  ...[LEAF, FLAME, VIOLET].map((dye) => [dye, CONE] as const),
  ...[SPARK, AZURE, STONE].map((dye) => [dye, TALL] as const),
  ...[WOOD, ROSE, WHITE].map((dye) => [dye, SQUAT] as const),
]);

export function potion(liquid: Colour): Drawing {
  const [bottle, filling] = BOTTLES.get(liquid) ?? ROUND;
  return [
    { path: 'M14 5h4v4h-4z', colour: WOOD },
    { path: bottle, colour: GLASS },
    { path: filling, colour: liquid },
    { path: 'M13 19h1v4h-1zM18 22h1v1h-1z', colour: WHITE, flat: true },
  ];
}

export const scroll = (seal: Colour): Drawing => [
  { path: 'M9 8h15v17H9z', colour: PAPER },
  { path: 'M7 6h16q3 0 3 4H7zM7 23h19q0 4-3 4H7z', colour: seal },
  { path: 'M11 13h10v1H11zM11 16h7v1h-7zM11 19h5v1h-5z', colour: shade(PAPER, -2.6), flat: true },
  { path: disc(21, 19, 3), colour: seal },
];

export const book = (cover: Colour): Drawing => [
  { path: 'M8 22h16v5H8z', colour: BONE },
  { path: 'M7 8l2-2h16v17H10v3h15v1H9l-2-2z', colour: cover },
  { path: 'M10 6h1v17h-1z', colour: shade(cover, -2), flat: true },
  { path: 'M18 9l4 5-4 6-4-6z', colour: GOLD },
];

export const wand = (gem: Colour): Drawing => [
  { path: 'M7 26 20 13', colour: WOOD, line: 3 },
  { path: 'M17 13l3 3', colour: GOLD, line: 2.5 },
  { path: 'M27 5l-1 7-6 2-2-2 2-6z', colour: gem },
];

export const ring = (gem: Colour): Drawing => [
  { path: disc(16, 20, 5.5), colour: GOLD, line: 2.6 },
  { path: 'M13 8h6l2 3-5 5-5-5z', colour: gem },
];

export const amulet = (gem: Colour): Drawing => [
  { path: 'M16 19Q5 7 16 6q11 1 0 13', colour: BRONZE, line: 1.4 },
  { path: disc(16, 21, 6), colour: GOLD },
  { path: disc(16, 21, 3.6), colour: gem },
];

export const blade =
  (length: number, width: number) =>
  (metal: Colour): Drawing => [
    { path: `M11 21l${length} ${-length}`, colour: metal, line: width },
    { path: `M${11 + length} ${21 - length}m${-width / 2.8} ${-width / 2.8}l4-1-1 4z`, colour: metal },
    { path: 'M11 21l-5 5', colour: WOOD, line: 2.6 },
    { path: 'M7 17l8 8M4.5 25.5l2 2', colour: GOLD, line: 2.4 },
  ];

const PILE = [
  [11, 24],
  [21, 25],
  [20, 22],
  [12, 21],
  [16, 26],
  [16, 19],
  [16, 16],
];

/** A head on a wooden haft. */
export const hafted =
  (head: string) =>
  (metal: Colour): Drawing => [
    { path: 'M5 28 23 10', colour: WOOD, line: 2.4 },
    { path: head, colour: metal },
  ];

export const bow = (wood: Colour): Drawing => [
  { path: 'M8 6l19 19', colour: BONE, line: 1, flat: true },
  { path: 'M7 5q21 0 21 21', colour: wood, line: 2.6 },
  { path: 'M9 24 25 8', colour: shade(WOOD, 1.5), line: 1.4 },
  { path: 'M28 5l-2 6-4-4zM6 24l4-3 2 2-3 4z', colour: WHITE },
];

export const fireball = (fire: Colour): Drawing => [
  { path: 'M3 3l11 4-2-5 13 11a9 9 0 1 1-12 13L2 13l5 2z', colour: BLOOD, foot: fire, flat: true },
  { path: 'M10 10l13 6a5.5 5.5 0 1 1-7 7z', colour: SPARK, flat: true },
  { path: disc(21, 21, 3), colour: WHITE, flat: true },
];

export const coins = (metal: Colour): Drawing =>
  PILE.flatMap(([x, y]) => [
    { path: disc(x, y + 1, 4.5, 2.6), colour: shade(metal, -1.8), flat: true },
    { path: disc(x, y, 4.5, 2.4), colour: metal },
  ]);

export const bomb = (shell: Colour): Drawing => [
  { path: 'M18 12q1-6 6-4', colour: PAPER, line: 1.5 },
  { path: disc(15, 20, 8), colour: shell },
  { path: 'M15 10l6 2-1 3-6-2z', colour: IRON },
  { path: 'M10 17h2v3h-2z', colour: STEEL, flat: true },
  { path: 'M25 4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z', colour: SPARK, flat: true },
];

export const chest = (wood: Colour): Drawing => [
  { path: 'M4 17h24v11H4z', colour: shade(wood, -0.5) },
  { path: 'M4 17v-4q0-5 5-5h14q5 0 5 5v4z', colour: wood },
  { path: 'M7 9h3v19H7zM22 9h3v19h-3z', colour: GOLD },
  { path: 'M4 17h24v1H4z', colour: INK, flat: true },
  { path: 'M14 15h4v6h-4z', colour: STEEL },
];

export const barrel = (staves: Colour, filling: Colour): Drawing => [
  { path: 'M8 7h16q4 10 0 20-8 4-16 0-4-10 0-20z', colour: staves },
  { path: 'M12 9h1v19h-1zM19 9h1v19h-1z', colour: shade(staves, -1.5), flat: true },
  { path: 'M6.5 13q9.5 4 19 0M6.5 22q9.5 4 19 0', colour: IRON, line: 2 },
  { path: disc(16, 7, 8, 3.5), colour: shade(staves, 0.7) },
  { path: disc(16, 7, 6, 2), colour: filling, flat: true },
];

export const flames = (outer: Colour): Drawing => [
  { path: 'M8 28q-6-6-1-15l3 4q0-9 7-14 0 8 5 12l3-5q6 12-1 18z', colour: outer, foot: BLOOD, flat: true },
  { path: 'M11 28q-3-5 1-9l2 2 3-8q1 6 4 8 2 4-1 7z', colour: SPARK, flat: true },
];

export const brazier = (fire: Colour): Drawing => [
  { path: 'M9 16q-3-5 1-9l2 2 4-8q1 6 4 7l2-3q4 6 1 11z', colour: fire, flat: true },
  { path: 'M12 16q-1-4 4-9 5 5 4 9z', colour: SPARK, flat: true },
  { path: 'M13 21 9 30M19 21l4 9', colour: IRON, line: 2.4 },
  { path: 'M6 16h20q-2 7-10 7T6 16z', colour: BRONZE },
];

export const grave = (cloak: Colour): Drawing => [
  { path: 'M8 28V12q1-7 8-7t8 7v16z', colour: STONE },
  { path: 'M15 10h2v12h-2zM12 13h8v2h-8z', colour: shade(STONE, -2.5), flat: true },
  { path: 'M4 30q2-6 8-5l6 1q8-3 10 4z', colour: cloak },
];

export const urn = (clay: Colour): Drawing => [
  { path: 'M12 9h8v3q7 3 5 10l-4 7H11l-4-7q-2-7 5-10z', colour: clay },
  { path: 'M7 18l3 2 3-2 3 2 3-2 3 2 3-2', colour: shade(clay, -2), line: 1.4, flat: true },
  { path: disc(16, 8, 6.5, 3), colour: shade(clay, 0.6) },
  { path: disc(16, 8, 4, 1.5), colour: INK, flat: true },
];

export const fountain = (water: Colour): Drawing => [
  { path: 'M2 20h28v4q-2 6-14 6T2 24z', colour: shade(STONE, -0.8) },
  { path: disc(16, 20, 14, 6), colour: STONE },
  { path: disc(16, 20, 11, 4), colour: water, flat: true },
  { path: 'M14 21v-7l-4-4h12l-4 4v7z', colour: STONE },
  { path: 'M8 19Q8 2 16 5v5-5q8-3 8 14', colour: shade(water, 2), line: 1.6, flat: true },
];

/** A pressure plate, with a sign of what it does. */
export const trap =
  (sign: string) =>
  (colour: Colour): Drawing => [
    { path: 'M5 5h22v22H5z', colour: shade(IRON, -2) },
    { path: sign, colour, frame: [7, 7, 18] },
  ];
