/** What the writer and the reader of a view's projectiles agree on. */
import { ANGLE_STEPS, wrapAngle } from '../../core/angle.ts';
import { bitFields } from '../../core/bit-fields.ts';
import { ENDINGS, type Flight } from '../rules/flight.ts';
import type { Trail } from '../rules/trail.ts';
import { WEAPONS } from '../rules/weapons.ts';

/** Slots ascend, so each is sent as how many it skips, with this many low bits in full. A shot's pellets skip few. */
export const SKIP_LOW_BITS = 5;
export const course = bitFields({ angle: [0, ANGLE_STEPS - 1], weapon: [0, WEAPONS.length - 1], firedInView: [0, 1] });
/** An `unseen` end is shown as fading where its step begins. A `faded` one flew all of it, and an impact says how much. */
export const TOLD_ENDINGS = [...ENDINGS, 'unseen'] as const;
export const ENDING_BITS = 2;
export const FRACTION_BITS = 6;
export const FRACTION_STEPS = 2 ** FRACTION_BITS - 1;

export const hasPellets = ({ weapon }: Flight): boolean => WEAPONS[weapon].fan.length > 1;

export function nextPelletAngle({ angle, weapon }: Flight): number {
  const { fan } = WEAPONS[weapon];
  return wrapAngle(angle + fan[1] - fan[0]);
}

/** A player makes two inputs a tick at the usual rate, so one who fires on the first then moves on by about this. */
export const halfMoveX = (trail: Trail, tick: number): number => (trail.xOn(tick) - trail.xOn(tick - 1)) >> 1;
export const halfMoveY = (trail: Trail, tick: number): number => (trail.yOn(tick) - trail.yOn(tick - 1)) >> 1;
