import type { Point } from '../../../core/geometry.ts';
import { newPen, type Pen } from './pen.ts';
import type { Viewport } from './viewport.ts';

/** Names come and go for as long as a room lives, so the cache needs a bound. */
const MAX_SPRITES = 400;

/** A drawing that is painted once and then copied. */
export interface Sprite {
  /** The same for all sprites that look the same. */
  readonly key: string;
  /** How far it reaches from its origin, in world units. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  paint(pen: Pen): void;
}

/** Keeps each sprite at the screen's own resolution. */
export class Sprites {
  readonly #viewport: Viewport;
  readonly #painted = new Map<string, HTMLCanvasElement>();
  #scale = 0;

  constructor(viewport: Viewport) {
    this.#viewport = viewport;
  }

  /** Draws under the pen's transform, so the sprite may be turned and stretched. */
  draw(sprite: Sprite, x: number, y: number, size = 1): void {
    const { pen, scale } = this.#viewport;
    const image = this.#imageOf(sprite);
    const width = (image.width / scale) * size;
    const height = (image.height / scale) * size;
    pen.drawImage(image, x - width / 2, y - height / 2, width, height);
  }

  /** Draws on whole pixels, which is sharper and far cheaper. The pen must be in world units. */
  stamp(sprite: Sprite, at: Point, down = 0): void {
    const { scale } = this.#viewport;
    this.draw(sprite, Math.round(at.x * scale) / scale, Math.round((at.y + down) * scale) / scale);
  }

  #imageOf({ key, halfWidth, halfHeight, paint }: Sprite): HTMLCanvasElement {
    const { scale } = this.#viewport;
    if (scale !== this.#scale || this.#painted.size > MAX_SPRITES) this.#painted.clear();
    this.#scale = scale;
    const painted = this.#painted.get(key);
    if (painted) return painted;

    const centreX = Math.ceil(halfWidth * scale);
    const centreY = Math.ceil(halfHeight * scale);
    const pen = newPen(2 * centreX, 2 * centreY);
    pen.setTransform(scale, 0, 0, scale, centreX, centreY);
    pen.lineJoin = pen.lineCap = 'round';
    paint(pen);
    this.#painted.set(key, pen.canvas);
    return pen.canvas;
  }
}
