import type { Point } from '../../../core/geometry.ts';
import { Observable } from '../../shell/observable.ts';

/** In CSS pixels. */
export const STICK_RADIUS = 56;
const DEAD_ZONE = 0.28 * STICK_RADIUS;

export interface Grip {
  readonly pointerId: number;
  /** Where the finger landed. */
  readonly centre: Point;
  /** From there to the knob. */
  readonly tilt: Point;
}

/** A touch stick that appears under the finger. */
export class Stick {
  readonly grip = new Observable<Grip | undefined>(undefined);

  /** Absent at rest and within the dead zone. */
  get direction(): Point | undefined {
    const tilt = this.grip.value?.tilt;
    return tilt && Math.hypot(tilt.x, tilt.y) > DEAD_ZONE ? tilt : undefined;
  }

  press({ pointerId, clientX, clientY }: PointerEvent): void {
    this.grip.value ??= { pointerId, centre: { x: clientX, y: clientY }, tilt: { x: 0, y: 0 } };
  }

  drag({ pointerId, clientX, clientY }: PointerEvent): void {
    const grip = this.grip.value;
    if (grip?.pointerId !== pointerId) return;
    const x = clientX - grip.centre.x;
    const y = clientY - grip.centre.y;
    const shrink = Math.min(1, STICK_RADIUS / Math.hypot(x, y));
    this.grip.value = { ...grip, tilt: { x: x * shrink, y: y * shrink } };
  }

  /** Lets go of that pointer, or of any. */
  release(pointerId = this.grip.value?.pointerId): void {
    if (this.grip.value?.pointerId === pointerId) this.grip.value = undefined;
  }
}
