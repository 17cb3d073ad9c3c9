import { Bookmark, resume, save, scheduleName, UNKEYED } from '../rc4.ts';
import { Spelling } from '../spelling.ts';

export const SHAPE_COUNT = 38;
export const BORDER_COUNT = 8;

/** As 0xRRGGBB. The last six are never a background. */
const PALETTE: readonly number[] = [
  0xffffff, 0xffffff, 0x000000, 0x00b400, 0x00ff00, 0xff0000, 0xffc000, 0xffff00, 0x00e080, 0xff0080, 0xff6c00,
  0x006cff, 0x00c0ff, 0x00ffff, 0x8078ff, 0x80e0ff, 0xff00ff, 0x2828ff, 0x8000ff, 0x009000, 0x900000,
];
const BACKGROUND_COUNT = PALETTE.length - 6;
const MIN_CONTRAST = 90;

/** The table indices that a name selects. Shapes are painted in order, each in the colour at the same place. */
export interface IconDesign {
  readonly border: number;
  readonly shapes: readonly number[];
  readonly background: number;
  readonly colors: readonly number[];
}

export const channels = (color: number): number[] => [
  PALETTE[color] >> 16,
  (PALETTE[color] >> 8) & 255,
  PALETTE[color] & 255,
];

function contrasts(a: number, b: number): boolean {
  const [red, green, blue] = channels(a).map((channel, at) => channel - channels(b)[at]);
  // The last term is meant as brightness, but the game takes it from red alone.
  return Math.hypot(red * 0.3, green * 0.4, blue * 0.25, red * 0.5) >= MIN_CONTRAST;
}

const keyed = new Bookmark();

/** `key` is the team if there is one, else the name. */
export function iconDesign(key: string): IconDesign {
  resume(UNKEYED);
  scheduleName(new Spelling(key), 2);
  save(keyed);
  let read = 0;
  const next = (): number => ((keyed.state[read++ & 255] ^ 6) * 99 + 218) & 255;

  const border = next() % BORDER_COUNT;
  const shapes = [next() % SHAPE_COUNT, next() % SHAPE_COUNT];
  if (shapes[1] === shapes[0]) shapes[1] = next() % SHAPE_COUNT;
  if (next() < 4) {
    shapes.push(next() % SHAPE_COUNT);
    if (next() < 64) shapes.push(next() % SHAPE_COUNT);
  }

  const background = next() % BACKGROUND_COUNT;
  const colors: number[] = [];
  while (colors.length < shapes.length) {
    const color = next() % PALETTE.length;
    const cutsOut = colors.length > 0 && color === background && shapes[0] !== shapes[1];
    const standsOut = colors.includes(color) || colors.every((other) => contrasts(color, other));
    if (cutsOut || (contrasts(color, background) && standsOut)) colors.push(color);
  }
  return { border, shapes, background, colors };
}
