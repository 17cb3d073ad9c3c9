import type { Point } from '../../core/geometry.ts';

/** Clockwise on a screen, where y grows downwards. */
export const FACINGS = ['up', 'right', 'down', 'left'] as const;

export type Facing = (typeof FACINGS)[number];

/** `quarters` counts clockwise, from 0 to 3. */
export function turned(facing: Facing, quarters: number): Facing {
  return FACINGS[(FACINGS.indexOf(facing) + quarters) % FACINGS.length];
}

export function opposite(facing: Facing): Facing {
  return turned(facing, 2);
}

/** `whenLevel` is the answer for two points that coincide. */
export function facingTowards(from: Readonly<Point>, to: Readonly<Point>, whenLevel: Facing): Facing {
  const across = to.x - from.x;
  const down = to.y - from.y;
  if (across === 0 && down === 0) return whenLevel;
  if (Math.abs(across) >= Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

export function pointAhead({ x, y }: Readonly<Point>, facing: Facing, distance: number): Point {
  const signed = facing === 'right' || facing === 'down' ? distance : -distance;
  return facing === 'left' || facing === 'right' ? { x: x + signed, y } : { x, y: y + signed };
}
