/**
 * Angles as whole steps, clockwise on screen from the x axis. Engines disagree on `Math.sin`, so the table is built
 * from addition, multiplication and division alone, which IEEE 754 fixes to the last bit.
 */
export const ANGLE_STEPS = 4096;

const QUARTER_TURN = ANGLE_STEPS / 4;
const SINE_BITS = 16;
const SINES = new Int32Array(ANGLE_STEPS);

for (let step = 0; step <= QUARTER_TURN; step++) {
  const radians = toRadians(step);
  let sine = 0;
  for (let term = radians, power = 1; power < 20; power += 2) {
    sine += term;
    term *= -(radians * radians) / ((power + 1) * (power + 2));
  }
  const scaled = Math.round(sine * (1 << SINE_BITS));
  SINES[step] = SINES[2 * QUARTER_TURN - step] = scaled;
  SINES[2 * QUARTER_TURN + step] = SINES[wrapAngle(-step)] = -scaled;
}

export function wrapAngle(angle: number): number {
  return angle & (ANGLE_STEPS - 1);
}

/** The shorter way round from one angle to another, in a circle of `steps` (a power of two). */
export function turnBetween(from: number, to: number, steps = ANGLE_STEPS): number {
  return ((to - from + (steps >> 1)) & (steps - 1)) - (steps >> 1);
}

export function toRadians(angle: number): number {
  return (angle * 2 * Math.PI) / ANGLE_STEPS;
}

export function fromRadians(radians: number): number {
  return wrapAngle(Math.round((radians * ANGLE_STEPS) / (2 * Math.PI)));
}

/** `length` × sine, rounded. `length` must be below 32,768. */
export function alongY(angle: number, length: number): number {
  return (SINES[wrapAngle(angle)] * length + (1 << (SINE_BITS - 1))) >> SINE_BITS;
}

/** `length` × cosine, rounded. `length` must be below 32,768. */
export function alongX(angle: number, length: number): number {
  return alongY(angle + QUARTER_TURN, length);
}

/** The angle of a vector, to the nearest step. */
export function angleOf(x: number, y: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  const overshoot = (step: number) => SINES[step] * across - SINES[QUARTER_TURN - step] * down;
  let below = 0;
  for (let stride = QUARTER_TURN / 2; stride > 0; stride >>= 1) {
    if (overshoot(below + stride) < 0) below += stride;
  }
  const nearest = -overshoot(below) <= overshoot(below + 1) ? below : below + 1;
  const mirrored = x < 0 ? 2 * QUARTER_TURN - nearest : nearest;
  return wrapAngle(y < 0 ? -mirrored : mirrored);
}
