import type { Point } from '../../../core/geometry.ts';
import type { Pen } from './pen.ts';

/** Maps the world onto a canvas. The longer half-side is always `reach` world units, whatever the screen and zoom. */
export class Viewport {
  readonly pen: Pen;
  /** Canvas pixels to a world unit, and to a CSS pixel. */
  scale = 0;
  pixelRatio = 1;
  /** Where the world's origin lies, in whole canvas pixels, so that the ground is copied without resampling. */
  readonly origin: Point = { x: 0, y: 0 };
  /** What is on screen, in world units. */
  readonly shown = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  reach: number;

  constructor(canvas: HTMLCanvasElement, reach: number) {
    this.pen = canvas.getContext('2d', { alpha: false }) as Pen;
    this.reach = reach;
  }

  /** Call at the start of each frame. */
  centreOn(camera: Point, mostPixelRatio: number): void {
    const { origin, shown } = this;
    this.pixelRatio = Math.min(devicePixelRatio, mostPixelRatio);
    const { width, height } = fitToDisplay(this.pen.canvas, this.pixelRatio);
    const scale = Math.max(width, height) / 2 / this.reach;
    this.scale = scale;
    origin.x = Math.round(width / 2 - camera.x * scale);
    origin.y = Math.round(height / 2 - camera.y * scale);
    shown.minX = -origin.x / scale;
    shown.minY = -origin.y / scale;
    shown.maxX = shown.minX + width / scale;
    shown.maxY = shown.minY + height / scale;
  }

  /** Whether small print on the field can be read. */
  get closeUp(): boolean {
    return this.scale / this.pixelRatio > 0.6;
  }

  /** Whether players are mere specks. */
  get farOff(): boolean {
    return this.scale / this.pixelRatio < 0.36;
  }

  drawInWorldUnits(): void {
    this.pen.setTransform(this.scale, 0, 0, this.scale, this.origin.x, this.origin.y);
  }

  shows({ x, y }: Point, margin: number): boolean {
    const { minX, minY, maxX, maxY } = this.shown;
    return x > minX - margin && x < maxX + margin && y > minY - margin && y < maxY + margin;
  }

  toCssPixels({ x, y }: Point): Point {
    const { scale, origin, pixelRatio } = this;
    return { x: (origin.x + x * scale) / pixelRatio, y: (origin.y + y * scale) / pixelRatio };
  }
}

/** By default a canvas gets one pixel for each device pixel that it covers. */
export function fitToDisplay(canvas: HTMLCanvasElement, pixelRatio = devicePixelRatio): HTMLCanvasElement {
  const width = Math.max(1, Math.round(canvas.clientWidth * pixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * pixelRatio));
  // Setting a size clears the canvas, even when it is the same size.
  return canvas.width === width && canvas.height === height ? canvas : Object.assign(canvas, { width, height });
}
