import type { Point } from '../../../core/geometry.ts';
import { reducedMotion } from '../../shell/reduced-motion.ts';

/** In world units. It is well within the margin that the scene keeps beyond the screen. */
const MAX_AMPLITUDE = 8;
const HALF_LIFE_MS = 65;

/** A tremor of the camera that dies away. */
export class Shake {
  #amplitude = 0;
  #at = 0;

  add(amplitude: number): void {
    if (!reducedMotion.matches) this.#amplitude = Math.min(MAX_AMPLITUDE, Math.max(this.#amplitude, amplitude));
  }

  applyTo({ x, y }: Point, now: number): Point {
    this.#amplitude *= 0.5 ** ((now - this.#at) / HALF_LIFE_MS);
    this.#at = now;
    return { x: x + this.#amplitude * Math.sin(now * 0.11), y: y + this.#amplitude * Math.cos(now * 0.083) };
  }
}
