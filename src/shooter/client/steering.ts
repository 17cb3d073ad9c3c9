import type { Command } from '../rules/body.ts';

/** A key is held when that component of the unit direction exceeds this: eight nearly equal sectors. */
const KEY_THRESHOLD = 0.38;

/** Holds the keys that come closest to moving along (x, y). */
export function steer(command: Command, x: number, y: number): void {
  const threshold = KEY_THRESHOLD * Math.sqrt(x * x + y * y);
  command.moveX = Math.abs(x) > threshold ? Math.sign(x) : 0;
  command.moveY = Math.abs(y) > threshold ? Math.sign(y) : 0;
}
