/** Heroes and other folk: one doll, dressed in layers. It faces right. */
import { BLOOD, BONE, FROST, GOLD, IRON, LEATHER, SKIN, SPARK, STEEL, WHITE, WOOD } from './palette.ts';
import type { Drawing, Layer } from './sprite.ts';
import { type Colour, INK, shade } from './texels.ts';
import { TRAPPINGS } from './trappings.ts';

/** What is worn or held, given the colour of the wearer's clothes. */
type Gear = (cloth: Colour) => Layer[];

const GEAR = {
  ...TRAPPINGS,
  helmet: (cloth) => [
    { path: 'M17 4q-1-4-6-3T6 8l3-2 4-1z', colour: shade(cloth, 0.7) },
    { path: 'M9 16V8q1-5 7-5t7 5v2H13v6z', colour: STEEL },
    { path: 'M9 8h14v1H9z', colour: GOLD, flat: true },
  ],
  hood: (cloth) => [{ path: 'M8 17V9q0-5 4-6L9 1h7q7 1 8 8v6l-2 2v-7l-4-2-5 2v5l2 3z', colour: shade(cloth, -0.4) }],
  pointedHat: (cloth) => [
    { path: 'M10 8l3-5-4-1 5-1q5 0 8 7z', colour: cloth },
    { path: 'M6 10q1-3 10-3t10 3z', colour: cloth },
    { path: 'M11 6h10v1H11z', colour: GOLD, flat: true },
  ],
  circlet: () => [
    { path: 'M8 18V8q1-5 8-5t7 5v2l-5-2-5 2v8z', colour: 0xf0d27a },
    { path: 'M9 7h14v1H9z', colour: WHITE, flat: true },
  ],
  kabuto: () => [
    { path: 'M6 15l3-7q1-4 7-4t7 4l3 6-4-1v-3h-9v5z', colour: 0x4a4460 },
    { path: 'M11 1q2 5 6 5t6-5', colour: GOLD, line: 1.6 },
  ],
  beard: () => [{ path: 'M13 14h9q0 6-4 8-5-2-5-8z', colour: BONE }],
  ears: () => [{ path: 'M11 13 3 7l9 2zM22 9l6-2-6 6z', colour: 0x7fb548 }],
  snout: () => [
    { path: 'M10 8 7 2l7 4zM18 6l3-5 1 7z', colour: BONE },
    { path: 'M19 13h8v3l-8 1z', colour: 0xd9834a },
  ],
  skull: () => [{ path: 'M14 10h3v4h-3zM19 10h2v4h-2zM16 15h1v2h-1zM18 15h1v2h-1z', colour: INK, flat: true }],
  ribs: () => [{ path: 'M12 18h8v1h-8zM12 20h8v1h-8zM13 22h6v1h-6zM15 17h2v8h-2z', colour: BONE, flat: true }],
  glare: () => [{ path: 'M15 12h2v1h-2zM19 12h2v1h-2z', colour: 0xff3040, flat: true }],
  feathers: () => [
    { path: 'M11 8 7 1l6 4 3-5 2 5 6-4-3 7z', colour: BLOOD },
    { path: 'M10 7h12v2H10z', colour: GOLD },
  ],
  collar: (cloth) => [
    { path: 'M10 10V7q1-3 6-3t6 3v2l-5 1-4-2z', colour: 0x3a3450 },
    { path: 'M5 11l7 6 1 4-5 8H4l3-11z', colour: shade(cloth, 0.6) },
  ],
  robe: (cloth) => [
    { path: 'M11 17h10l3 12H8z', colour: cloth },
    { path: 'M16 18h2v11h-2z', colour: GOLD, flat: true },
  ],
  plate: () => [
    { path: 'M11 17h10v6H11z', colour: STEEL },
    { path: 'M15 17h3v10h-3z', colour: WHITE, flat: true },
  ],
  shield: (cloth) => [
    { path: 'M4 17h9v6q0 4-4.5 6Q4 27 4 23z', colour: STEEL },
    { path: 'M5 18h7v5q0 3-3.5 4.5Q5 26 5 23z', colour: cloth },
    { path: 'M8 19h1v7H8zM6 21h5v1H6z', colour: GOLD, flat: true },
  ],
  sword: () => [
    { path: 'M25 19V8l1.5-3L28 8v11z', colour: STEEL },
    { path: 'M23 19h7v2h-7zM26 21h1v4h-1z', colour: GOLD },
  ],
  katana: () => [
    { path: 'M25 21q4-7 4-16', colour: WHITE, line: 2 },
    { path: 'M23 19l5 2M25 21l-2 4', colour: BLOOD, line: 1.6 },
  ],
  dagger: () => [
    { path: 'M24 21l2-6 4-3-1 5-3 5z', colour: STEEL },
    { path: 'M23 20l5 3', colour: GOLD, line: 1.4 },
  ],
  bow: () => [
    { path: 'M24 11h1v18h-1z', colour: BONE, flat: true },
    { path: 'M24 10q9 10 0 20', colour: WOOD, line: 2 },
  ],
  staff: () => [
    { path: 'M26 11h2v19h-2z', colour: WOOD },
    { path: 'M27 5l3.5 4-3.5 4-3.5-4z', colour: FROST },
  ],
  mace: () => [
    { path: 'M25 15h2v11h-2z', colour: WOOD },
    { path: 'M26 8l4 3v4l-4 2-4-2v-4z', colour: GOLD },
  ],
  spear: () => [
    { path: 'M25 8h2v22h-2z', colour: WOOD },
    { path: 'M26 0l3 7-3 2-3-2z', colour: STEEL },
  ],
  lantern: () => [
    { path: 'M24 21h5v7h-5z', colour: IRON },
    { path: 'M25 23h3v4h-3z', colour: SPARK, flat: true },
  ],
} as const satisfies Record<string, Gear>;

export function person(gear: readonly (keyof typeof GEAR)[], skin: Colour = SKIN) {
  return (cloth: Colour): Drawing => [
    { path: 'M11 16 6 28h15V16z', colour: shade(cloth, -1.6) },
    { path: 'M11 25h4v5h-4zM17 25h4v3h1v2h-5z', colour: LEATHER },
    { path: 'M11 16h10l1 10H10z', colour: cloth },
    { path: 'M11 23h10v1H11z', colour: shade(LEATHER, -1), flat: true },
    { path: 'M20 19l5 3', colour: cloth, line: 3 },
    { path: 'M10 9q0-4 6-4t6 4v4q0 4-5 4h-2q-5 0-5-4z', colour: skin },
    { path: 'M15 11h2v3h-2zM20 11h1v3h-1z', colour: INK, flat: true },
    ...gear.flatMap((name) => GEAR[name](cloth)),
    { path: 'M24 21h3v2h-3z', colour: skin, flat: true },
  ];
}
