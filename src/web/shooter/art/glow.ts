import { fillCircle, type Pen } from '../draw/pen.ts';
import type { Sprite } from '../draw/sprites.ts';
import { withAlpha } from './palette.ts';

export const GLOW_RADIUS = 40;

export function paintGlow(pen: Pen, x: number, y: number, radius: number, colour: string, strength = 1): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, withAlpha(colour, strength));
  gradient.addColorStop(0.4, withAlpha(colour, 0.4 * strength));
  gradient.addColorStop(1, withAlpha(colour, 0));
  fillCircle(pen, x, y, radius, gradient);
}

export function glowSprite(colour: string): Sprite {
  return {
    key: `glow${colour}`,
    halfWidth: GLOW_RADIUS,
    halfHeight: GLOW_RADIUS,
    paint: (pen) => paintGlow(pen, 0, 0, GLOW_RADIUS, colour),
  };
}
