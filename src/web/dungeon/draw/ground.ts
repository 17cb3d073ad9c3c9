/** The picture of the cells on screen: terrain and what lies on it. Creatures move between cells, so they are not in it. */
import { DIRECTIONS, type EntityView, type KnownScene, type Spot } from '../../../dungeon/client/index.ts';
import { paintWoods } from '../art/houses.ts';
import { lookOf } from '../art/looks.ts';
import { regionOf } from '../art/regions.ts';
import { Site } from '../art/site.ts';
import { spriteOf } from '../art/sprite.ts';
import { FIXTURES, paintTerrain } from '../art/terrain.ts';
import { INK, newCanvas, TILE } from '../art/texels.ts';
import { paintShadow, rarityGlow } from './adornments.ts';
import { paintField } from './fields.ts';
import { type Area, cellsOf, type Extent, extentOf } from './viewport.ts';

interface Painted extends Spot {
  /** All that `terrain` was made from. Undefined while it is still to be made. */
  readonly recipe: string | undefined;
  readonly terrain: ImageData;
}

const DARK = new ImageData(TILE, TILE);

/** A cell is kept at its coordinates modulo the canvas's size, so scrolling moves nothing and paints one new edge. */
export class Ground {
  readonly #scene: KnownScene;
  readonly #size: Extent;
  readonly #pen: CanvasRenderingContext2D;
  readonly #slots: (Painted | undefined)[] = [];

  /** `size` is the most cells that are on screen at once. */
  constructor(scene: KnownScene, size: Extent) {
    this.#scene = scene;
    this.#size = size;
    this.#pen = newCanvas(size.width * TILE, size.height * TILE);
  }

  /**
   * Repaints those cells of `area` that have changed or scrolled in, and returns them. Once `budgetMs` has gone on
   * making terrain, the rest keep the terrain that they had, or stay dark, until a later call.
   */
  refresh(area: Area, budgetMs: number): Spot[] {
    const taken = this.#scene.takeChanged({ x: area.left, y: area.top, ...extentOf(area) });
    const changed = new Set(taken.map((cell) => this.#slotOf(cell)));
    let spentMs = 0;
    return cellsOf(area).filter((cell) => {
      const slot = this.#slotOf(cell);
      const old = this.#slots[slot];
      const recipe = this.#recipeOf(cell);
      let painted = old?.x === cell.x && old.y === cell.y ? old : { ...cell, recipe: undefined, terrain: DARK };
      if (painted.recipe !== recipe && spentMs < budgetMs) {
        const start = performance.now();
        painted = { ...cell, recipe, terrain: siteOf(this.#scene, cell).image };
        spentMs += performance.now() - start;
      }
      if (painted === old && !changed.has(slot)) return false;
      this.#slots[slot] = painted;
      this.#paint(painted, (slot % this.#size.width) * TILE, Math.floor(slot / this.#size.width) * TILE);
      return true;
    });
  }

  /** Puts `area` at the top left corner of `pen`. */
  copyTo(pen: CanvasRenderingContext2D, { left, top }: Area): void {
    const { canvas } = this.#pen;
    const [x, y] = [modulo(left * TILE, canvas.width), modulo(top * TILE, canvas.height)];
    for (const across of [0, canvas.width])
      for (const down of [0, canvas.height]) pen.drawImage(canvas, across - x, down - y);
  }

  #slotOf({ x, y }: Spot): number {
    const { width, height } = this.#size;
    return modulo(y, height) * width + modulo(x, width);
  }

  /** Walls and shores take their shape from their neighbours. */
  #recipeOf({ x, y }: Spot): string {
    const scene = this.#scene;
    if (scene.terrainAt(x, y).id === 'unknown') return '';
    let recipe = scene.terrainAt(x, y).sign;
    for (const step of DIRECTIONS) recipe += scene.terrainAt(x + step.x, y + step.y).sign;
    return recipe + (scene.stackAt(x, y).find(isFixture)?.look ?? '');
  }

  /** Of objects and of items, the stack's top is drawn. Every field is, so that smoke never hides a warning. */
  #paint({ x, y, terrain }: Painted, left: number, top: number): void {
    const pen = this.#pen;
    const stack = this.#scene.stackAt(x, y);
    pen.putImageData(terrain, left, top);
    pen.setTransform(1, 0, 0, 1, left, top);
    for (const [at, entity] of stack.entries()) {
      const { layer, look, rank, blocks } = entity;
      if (layer === 'creature' || (layer !== 'field' && stack[at + 1]?.layer === layer) || isFixture(entity)) continue;
      if (layer === 'item') rarityGlow(pen, rank);
      if (layer === 'item' || blocks) paintShadow(pen, blocks ? 13 : 9);
      if (layer === 'field') paintField(pen, entity);
      else pen.drawImage(spriteOf(lookOf(look, layer).drawing), 0, 0);
    }
  }
}

/** A cell's terrain, with any stairs in it. */
function siteOf(scene: KnownScene, { x, y }: Spot): Site {
  const site = new Site(regionOf(scene), x, y, (dx, dy) => {
    const { id } = scene.terrainAt(x + dx, y + dy);
    return id === 'unknown' ? undefined : id;
  });
  const look = site.beside(0, 0);
  if (look) paintTerrain(site, look);
  else if (site.region.roofs) paintWoods(site);
  else site.fill(() => INK);
  FIXTURES.get(scene.stackAt(x, y).find(isFixture)?.look ?? '')?.(site);
  return site;
}

const isFixture = ({ look }: EntityView) => FIXTURES.has(look);
const modulo = (value: number, by: number) => ((value % by) + by) % by;
