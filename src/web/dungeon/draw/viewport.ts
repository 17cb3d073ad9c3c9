import type { Point } from '../../../core/geometry.ts';
import { PHONE_VIEW } from '../../../dungeon/client/index.ts';
import { TILE } from '../art/texels.ts';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** Cells, with `right` and `bottom` included. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A hero sees this many cells across. A screen with room for them gets whole pixels to a texel. */
const SIGHT_CELLS = 13;
const ZOOM_RATIO = 1.25;

/** Which cells the field shows, and where. A place in cells names a cell's top left corner; pixels are CSS pixels. */
export class Viewport {
  cellPx = TILE;
  pixels: Extent = { width: 0, height: 0 };
  /** The cell in the middle of the field. It is fractional while the camera moves. */
  centre: Point = { x: 0, y: 0 };

  /** `zoom` counts steps in from the usual size. */
  fit(pixels: Extent, zoom: number): void {
    const [short, long] = [pixels.width, pixels.height].sort((a, b) => a - b);
    const roomy = TILE * Math.max(2, Math.floor(short / SIGHT_CELLS / TILE));
    this.pixels = pixels;
    this.cellPx = Math.min(short / PHONE_VIEW.width, long / PHONE_VIEW.height, roomy) * ZOOM_RATIO ** zoom;
  }

  /** The field's size in cells. */
  get visible(): Extent {
    return { width: this.pixels.width / this.cellPx, height: this.pixels.height / this.cellPx };
  }

  /** The place at the field's top left corner. */
  get origin(): Point {
    const { width, height } = this.visible;
    return { x: this.centre.x + (1 - width) / 2, y: this.centre.y + (1 - height) / 2 };
  }

  /** Every cell of which some part is on screen. */
  get area(): Area {
    const { origin, visible } = this;
    const sliver = 0.5 / TILE;
    return {
      left: Math.floor(origin.x + sliver),
      top: Math.floor(origin.y + sliver),
      right: Math.floor(origin.x + visible.width - sliver),
      bottom: Math.floor(origin.y + visible.height - sliver),
    };
  }

  cellAt(pixel: Point): Point {
    const { origin, cellPx } = this;
    return { x: Math.floor(origin.x + pixel.x / cellPx), y: Math.floor(origin.y + pixel.y / cellPx) };
  }

  middleOf(cell: Point): Point {
    const { origin, cellPx } = this;
    return { x: (cell.x + 0.5 - origin.x) * cellPx, y: (cell.y + 0.5 - origin.y) * cellPx };
  }
}

export function areaAround(places: readonly Point[], margin: number): Area {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return {
    left: Math.floor(Math.min(...xs)) - margin,
    top: Math.floor(Math.min(...ys)) - margin,
    right: Math.ceil(Math.max(...xs)) + margin,
    bottom: Math.ceil(Math.max(...ys)) + margin,
  };
}

export const overlap = (a: Area, b: Area): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

export function extentOf({ left, top, right, bottom }: Area): Extent {
  return { width: right - left + 1, height: bottom - top + 1 };
}

/** Row by row. */
export function cellsOf({ left, top, right, bottom }: Area): Point[] {
  const cells: Point[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) cells.push({ x, y });
  return cells;
}
