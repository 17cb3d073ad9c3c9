import type { Drawing } from '../sprite.ts';
import { type Colour, TILE } from '../texels.ts';

/** How a look is drawn, and its usual colour. */
export type LookRow = readonly [draw: (colour: Colour) => Drawing, usual: Colour];

/** An icon `side` texels square, on the cell's baseline. `foot` colours its lower part. */
export const icon =
  (path: string, side = 30, foot?: Colour) =>
  (colour: Colour): Drawing => [
    { path, colour, foot, frame: [(TILE - side) / 2, side > 24 ? 31 - side : 29 - side, side] },
  ];
