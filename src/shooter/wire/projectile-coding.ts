/** What the writer and the reader of a view's projectiles agree on. */
import { ANGLE_STEPS, wrapAngle } from '../../core/angle.ts';
import { bitFields } from '../../core/bit-fields.ts';
import { ENDINGS, type Flight } from '../rules/flight.ts';
import { WEAPONS } from '../rules/weapons.ts';

/** The pool grows, so each frame says how wide its slot numbers are. */
export const SLOT_WIDTH_BITS = 5;
export const FRACTION_STEPS = 63;
export const course = bitFields({ angle: [0, ANGLE_STEPS - 1], weapon: [0, WEAPONS.length - 1], firedInView: [0, 1] });
export const end = bitFields({ ending: [0, ENDINGS.length - 1], fraction: [0, FRACTION_STEPS] });

export const hasPellets = ({ weapon }: Flight): boolean => WEAPONS[weapon].fan.length > 1;

export function nextPelletAngle({ angle, weapon }: Flight): number {
  const { fan } = WEAPONS[weapon];
  return wrapAngle(angle + fan[1] - fan[0]);
}
