import { channels, iconDesign } from './design.ts';
import { BORDERS, type Figure, SHAPES } from './shapes.ts';

export const ICON_SIZE = 16;

const RIM = [48, 48, 56];
const CENTRE = (ICON_SIZE - 1) / 2;

function covers(figure: Figure, column: number, row: number): boolean {
  const x = column - CENTRE;
  const y = row - CENTRE;
  return Math.max(Math.abs(x), Math.abs(y)) <= CENTRE && figure(Math.abs(x), Math.abs(y), x, y);
}

/**
 * The 16 × 16 icon of any text as RGBA, row by row, ready for `new ImageData(pixels, 16)`.
 * This module needs nothing of the engine.
 */
export function avatarPixels(key: string): Uint8ClampedArray<ArrayBuffer> {
  const { border, shapes, background, colors } = iconDesign(key);
  const pixels = new Uint8ClampedArray(ICON_SIZE * ICON_SIZE * 4);
  for (let row = 0; row < ICON_SIZE; row++) {
    for (let column = 0; column < ICON_SIZE; column++) {
      const onTile = (right: number, down: number): boolean => covers(BORDERS[border], column + right, row + down);
      if (!onTile(0, 0)) continue;
      const isRim = !(onTile(-1, 0) && onTile(1, 0) && onTile(0, -1) && onTile(0, 1));
      const top = shapes.findLastIndex((shape) => covers(SHAPES[shape], column, row));
      const color = isRim ? RIM : channels(top < 0 ? background : colors[top]);
      pixels.set([...color, 255], (row * ICON_SIZE + column) * 4);
    }
  }
  return pixels;
}
