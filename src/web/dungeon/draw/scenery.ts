import type { Point } from '../../../core/geometry.ts';
import type { KnownScene, Spot } from '../../../dungeon/client/index.ts';
import { regionOf } from '../art/regions.ts';
import { newCanvas, TILE } from '../art/texels.ts';
import { Ground } from './ground.ts';
import { Light } from './light.ts';
import type { Area, Extent } from './viewport.ts';

/** Of each frame. A door that opens on a hall shows more ground than a slow phone can paint in one. */
const TERRAIN_MS = 4;

/** The ground under its light, a texel to a pixel. */
export class Scenery {
  readonly #ground: Ground;
  /** Daylight needs none. */
  readonly #light: Light | undefined;
  readonly #pen: CanvasRenderingContext2D;
  #lighting = '';

  /** `visible` is the screen's size in cells. */
  constructor(scene: KnownScene, visible: Extent) {
    const size = { width: Math.ceil(visible.width) + 1, height: Math.ceil(visible.height) + 1 };
    this.#ground = new Ground(scene, size);
    this.#light = regionOf(scene).roofs ? undefined : new Light(scene, size);
    this.#pen = newCanvas(size.width * TILE, size.height * TILE);
  }

  /** Its top left corner is that of the last `area`. */
  get canvas(): HTMLCanvasElement {
    return this.#pen.canvas;
  }

  /** Lets `ms` pass. Says which cells were repainted, and whether the light changed, which it may do anywhere. */
  update(area: Area, torches: readonly Point[], ms: number): { repainted: Spot[]; relit: boolean } {
    // The first picture is made whole, and so is one that is not part of an animation.
    const repainted = this.#ground.refresh(
      area,
      Number.isFinite(ms) && this.#lighting ? TERRAIN_MS : Number.POSITIVE_INFINITY,
    );
    const lamps = this.#light?.lampsNear(area) ?? [];
    const lighting = JSON.stringify([area, torches, lamps]);
    const relit = this.#light?.fade(area, ms) || lighting !== this.#lighting;
    this.#lighting = lighting;
    if (relit || repainted.length > 0) {
      this.#ground.copyTo(this.#pen, area);
      this.#light?.shine(this.#pen, area, torches, lamps);
    }
    return { repainted, relit };
  }
}
