/** Torch light, remembered ground and darkness, as a small picture that is stretched and multiplied over the ground. */
import type { Point } from '../../../core/geometry.ts';
import { contains, type KnownScene } from '../../../dungeon/client/index.ts';
import { FLAME, FROST, GOLD, VIOLET } from '../art/palette.ts';
import { regionOf } from '../art/regions.ts';
import { type Colour, mix, newCanvas, TILE } from '../art/texels.ts';
import { bearsLamp, isWall } from '../art/walls.ts';
import { glow } from './effects.ts';
import { type Area, cellsOf, type Extent } from './viewport.ts';

/** Along a cell's side. With three, the edge of the known can fade to black while the cell's middle stays clear. */
const SAMPLES = 3;
const FADE_MS = 160;
const REMEMBERED: Colour = 0x454765;
const TORCH = { colour: 0xfff2d0, radius: 6 };
const LAMP_RADIUS = 3.4;
const SHINING = new Map(
  Object.entries({
    fire: FLAME,
    brazier: FLAME,
    hearth: FLAME,
    halo: GOLD,
    crystal: VIOLET,
    fountain: FROST,
    shrine: VIOLET,
  }),
);

interface Flame extends Point {
  readonly colour: Colour;
  readonly radius: number;
}

export class Light {
  readonly #scene: KnownScene;
  readonly #pen: CanvasRenderingContext2D;
  readonly #image: ImageData;
  /** For each cell: 0 while it is unknown, 1 when remembered and 2 in sight, and between these as it fades. */
  readonly #levels: Float32Array;

  constructor(scene: KnownScene, size: Extent) {
    this.#scene = scene;
    this.#image = new ImageData(size.width * SAMPLES, size.height * SAMPLES);
    this.#pen = newCanvas(this.#image.width, this.#image.height);
    this.#levels = new Float32Array(scene.width * scene.height);
  }

  /** Lets `ms` pass. Returns whether any cell of `area` changed. */
  fade(area: Area, ms: number): boolean {
    const scene = this.#scene;
    let changed = false;
    for (const { x, y } of cellsOf(area)) {
      const goal = scene.terrainAt(x, y).id === 'unknown' ? 0 : scene.isLit(x, y) ? 2 : 1;
      const level = this.#levelAt(x, y);
      if (level === goal) continue;
      const most = (level < goal ? 2 : 1) * (ms / FADE_MS);
      this.#levels[y * scene.width + x] =
        Math.abs(goal - level) <= most ? goal : level + Math.sign(goal - level) * most;
      changed = true;
    }
    return changed;
  }

  /** Lights `area`, which lies at the top left corner of `pen`. `torches` are where the heroes are drawn. */
  shine(pen: CanvasRenderingContext2D, area: Area, torches: readonly Point[], lamps: readonly Flame[]): void {
    const flames = [...lamps, ...torches.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5, ...TORCH }))];
    this.#image.data.fill(0);
    for (const cell of cellsOf(area)) this.#sample(cell, area, flames);
    this.#pen.putImageData(this.#image, 0, 0);
    for (const { x, y, colour } of lamps)
      glow(pen, (x - area.left) * TILE, (y - area.top) * TILE, 1.5 * TILE, colour, 0.3);
    pen.globalCompositeOperation = 'multiply';
    pen.drawImage(this.#pen.canvas, 0, 0, pen.canvas.width, pen.canvas.height);
    pen.globalCompositeOperation = 'source-over';
  }

  #sample({ x, y }: Point, area: Area, flames: readonly Flame[]): void {
    const { data, width } = this.#image;
    const { gloom } = regionOf(this.#scene);
    const level = this.#levelAt(x, y);
    const wall = isWall(this.#scene.terrainAt(x, y).id);
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        // A wall's coping runs along its northern side, and stays clear though nothing is known beyond.
        const north = wall && dy < 0 ? 0 : dy;
        const beside = Math.min(
          this.#levelAt(x + dx, y),
          this.#levelAt(x, y + north),
          this.#levelAt(x + dx, y + north),
        );
        const known = Math.min(1, level, beside + (wall ? 0.1 : 0.3));
        const lit = level > 1 ? litBy(flames, x + 0.5 + dx / SAMPLES, y + 0.5 + dy / SAMPLES, gloom) : REMEMBERED;
        const colour = mix(0, mix(REMEMBERED, lit, Math.max(0, level - 1) * (beside === 1 ? 0.75 : 1)), known);
        const at = 4 * (((y - area.top) * SAMPLES + dy + 1) * width + (x - area.left) * SAMPLES + dx + 1);
        data[at] = colour >> 16;
        data[at + 1] = (colour >> 8) & 255;
        data[at + 2] = colour & 255;
        data[at + 3] = 255;
      }
    }
  }

  /** The flames in sight that stand still and can reach `area`. */
  lampsNear({ left, top, right, bottom }: Area): Flame[] {
    const scene = this.#scene;
    const { lamp } = regionOf(scene);
    const reach = Math.ceil(LAMP_RADIUS);
    const near = { left: left - reach, top: top - reach, right: right + reach, bottom: bottom + reach };
    return cellsOf(near).flatMap(({ x, y }) => {
      if (!scene.isLit(x, y)) return [];
      const before = scene.terrainAt(x, y + 1).id;
      const lamped = isWall(scene.terrainAt(x, y).id) && !isWall(before) && before !== 'unknown' && bearsLamp(x, y);
      // Every other cell of a lake of lava is enough to light all of it.
      const molten = scene.terrainAt(x, y).id === 'lava' && x % 2 === 0 && y % 2 === 0;
      const colour =
        lamped || molten
          ? lamp
          : SHINING.get(scene.stackAt(x, y).findLast(({ look }) => SHINING.has(look))?.look ?? '');
      return colour ? [{ x: x + 0.5, y: y + 0.55, colour, radius: LAMP_RADIUS }] : [];
    });
  }

  #levelAt(x: number, y: number): number {
    return contains(this.#scene, x, y) ? this.#levels[y * this.#scene.width + x] : 0;
  }
}

function litBy(flames: readonly Flame[], x: number, y: number, gloom: Colour): Colour {
  let [red, green, blue] = [gloom >> 16, (gloom >> 8) & 255, gloom & 255];
  for (const flame of flames) {
    const share = 1 - Math.sqrt((flame.x - x) ** 2 + (flame.y - y) ** 2) / flame.radius;
    if (share <= 0) continue;
    // Each flame closes a share of the gap to white, so that many of them never burn out to a flat patch.
    const strength = Math.min(1, 1.35 * share) / 255;
    red += (255 - red) * strength * (flame.colour >> 16);
    green += (255 - green) * strength * ((flame.colour >> 8) & 255) * 0.9;
    blue += (255 - blue) * strength * (flame.colour & 255) * 0.55;
  }
  return (red << 16) | (green << 8) | blue;
}
