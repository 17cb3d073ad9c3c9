import { alongX, alongY } from '../../core/angle.ts';
import type { Point } from '../../core/geometry.ts';
import { units } from './units.ts';
import { WEAPONS } from './weapons.ts';

export const PROJECTILE_RADIUS = units(4);
export const PROJECTILE_SECONDS = 2;
/** An ended projectile stays readable this long, so that a reader who looks this seldom misses no end. */
export const ENDED_PROJECTILE_SECONDS = 0.2;
const MUZZLE_DISTANCE = units(21);

/** How a flight ended. `faded` is any end without an impact. */
export const ENDINGS = ['faded', 'wall', 'player'] as const;
export type Ending = (typeof ENDINGS)[number];

/** A straight line, taken one step each tick. (x, y) is where the next step begins. */
export class Flight {
  x = 0;
  y = 0;
  stepX = 0;
  stepY = 0;
  angle = 0;
  weapon = 0;

  setCourse(angle: number, weapon: number, tickRate: number): void {
    const stepLength = Math.round(WEAPONS[weapon].speed / tickRate) | 0;
    this.angle = angle;
    this.weapon = weapon;
    this.stepX = alongX(angle, stepLength);
    this.stepY = alongY(angle, stepLength);
  }

  /** Starts at the muzzle of a shooter who stands at `shooter`. The course must be set. */
  leaveMuzzle(shooter: Point): void {
    this.x = shooter.x + alongX(this.angle, MUZZLE_DISTANCE);
    this.y = shooter.y + alongY(this.angle, MUZZLE_DISTANCE);
  }

  step(): void {
    this.x += this.stepX;
    this.y += this.stepY;
  }
}
