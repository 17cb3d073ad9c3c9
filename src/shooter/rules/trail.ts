import { SUBTICK_BITS, SUBTICKS } from './units.ts';

/** A power of two, and over a second at the highest tick rate. */
export const TRAIL_TICKS = 64;

/**
 * A player's recent positions, one for each tick. The server rewinds along it and the client interpolates along it.
 * Both hold the same integers, so both reach the same verdict on a shot.
 */
export class Trail {
  /** x and y in turn, in a ring. */
  readonly points = new Int32Array(2 * TRAIL_TICKS);

  /** Forgets the past: the player has always been here. */
  restart(x: number, y: number): void {
    for (let tick = 0; tick < TRAIL_TICKS; tick++) this.record(tick, x, y);
  }

  record(tick: number, x: number, y: number): void {
    const at = 2 * (tick & (TRAIL_TICKS - 1));
    this.points[at] = x;
    this.points[at + 1] = y;
  }

  xOn(tick: number): number {
    return this.points[2 * (tick & (TRAIL_TICKS - 1))];
  }

  yOn(tick: number): number {
    return this.points[2 * (tick & (TRAIL_TICKS - 1)) + 1];
  }

  /** x at `rewind` subticks before `tick`. */
  xAt(tick: number, rewind: number): number {
    const later = tick - (rewind >> SUBTICK_BITS);
    return between(this.xOn(later), this.xOn(later - 1), rewind);
  }

  yAt(tick: number, rewind: number): number {
    const later = tick - (rewind >> SUBTICK_BITS);
    return between(this.yOn(later), this.yOn(later - 1), rewind);
  }
}

function between(later: number, earlier: number, rewind: number): number {
  return later + (((earlier - later) * (rewind & (SUBTICKS - 1))) >> SUBTICK_BITS);
}
