import { type Box, clamp, NO_CONTACT, type Point, pathMeetsBoxes } from '../../core/geometry.ts';
import { NavGrid } from '../../core/nav-grid.ts';
import { distanceBetween } from '../standard/body.ts';
import { boxOf, type LocationDefinition, type Rect } from './definition.ts';

/** The path finder keeps up to 17 bytes for each cell. */
const MAX_CELLS = 4_000_000;

/** Where a character can stand in one location, and how it gets from one point to another. */
export class Floor {
  readonly #width: number;
  readonly #height: number;
  readonly #cellSize: number;
  readonly #solids: readonly Box[];
  /** What a character's centre can never touch: solid objects, and all that is not walkable. */
  readonly #barriers: readonly Box[];
  /** The same with the solid objects grown by a radius: what a route avoids wherever it can. */
  readonly #obstacles: readonly Box[];
  #builtGrid: NavGrid | undefined;

  constructor(definition: LocationDefinition, radius: number, path: string) {
    const { width, height, walkable, solids = [], cellSize = radius } = definition;
    if ((width / cellSize) * (height / cellSize) > MAX_CELLS) {
      throw new RangeError(`${path} needs more than ${MAX_CELLS} cells for path finding; give it a larger cellSize`);
    }
    const walls = walkable ? boxesOutside(walkable, width, height) : [];
    this.#width = width;
    this.#height = height;
    this.#cellSize = cellSize;
    this.#solids = solids.map((solid) => boxOf(solid));
    this.#barriers = [...walls, ...this.#solids];
    this.#obstacles = [...walls, ...solids.map((solid) => boxOf(solid, radius))];
  }

  isWalkable(point: Readonly<Point>): boolean {
    return this.#holds(point) && isOpen(point, point, this.#barriers);
  }

  isStraightWalk(from: Readonly<Point>, to: Readonly<Point>): boolean {
    return this.#holds(to) && isOpen(from, to, this.#obstacles);
  }

  isClear(point: Readonly<Point>, radius: number): boolean {
    const tooNear = ({ minX, minY, maxX, maxY }: Box) =>
      distanceBetween(point, { x: clamp(point.x, minX, maxX), y: clamp(point.y, minY, maxY) }) < radius;
    return this.isWalkable(point) && !this.#solids.some(tooNear);
  }

  /** `point` if it is walkable, or else the nearest point in `area` with room to stand. Failing that, `point` after all. */
  standingPoint(point: Point, area: Rect): Point {
    if (this.isWalkable(point)) return point;
    const step = this.#cellSize;
    let nearest = point;
    let least = Infinity;
    for (let y = Math.max(0, area.y) + step / 2; y < Math.min(this.#height, area.y + area.height); y += step) {
      for (let x = Math.max(0, area.x) + step / 2; x < Math.min(this.#width, area.x + area.width); x += step) {
        const candidate = { x, y };
        const distance = distanceBetween(candidate, point);
        if (distance >= least || !isOpen(candidate, candidate, this.#obstacles)) continue;
        least = distance;
        nearest = candidate;
      }
    }
    return nearest;
  }

  /** The corners of a walk, ending with `to`. Undefined when there is none. */
  findPath(from: Readonly<Point>, to: Readonly<Point>): Readonly<Point>[] | undefined {
    if (this.isStraightWalk(from, to)) return [to];
    const cells = this.isWalkable(to) ? this.#grid.findPath(from, to) : undefined;
    if (!cells) return undefined;

    const corners: Point[] = [];
    let corner = from;
    for (let index = 0; index < cells.length; index++) {
      while (index + 1 < cells.length && isOpen(corner, cells[index + 1], this.#obstacles)) index++;
      // The grid joins each end to the nearest free cell, even through a wall. Only one who is inside it may do so.
      if (!isOpen(corner, cells[index], this.#barriers) && this.isWalkable(corner)) return undefined;
      corner = cells[index];
      corners.push(corner);
    }
    return corners;
  }

  #holds({ x, y }: Readonly<Point>): boolean {
    return x >= 0 && x <= this.#width && y >= 0 && y <= this.#height;
  }

  /** Built on first use: a location that is crossed in straight lines never needs one. */
  get #grid(): NavGrid {
    const cellSize = this.#cellSize;
    // Whole cells only, so that no cell's centre lies outside the location.
    const trimmed = (length: number) => Math.floor(length / cellSize) * cellSize;
    this.#builtGrid ??= new NavGrid({
      width: trimmed(this.#width),
      height: trimmed(this.#height),
      cellSize,
      obstacles: this.#obstacles,
      clearance: 0,
    });
    return this.#builtGrid;
  }
}

function isOpen(from: Readonly<Point>, to: Readonly<Point>, boxes: readonly Box[]): boolean {
  return pathMeetsBoxes(from.x, from.y, to.x - from.x, to.y - from.y, boxes, 0) === NO_CONTACT;
}

/** Covers all that `rects` leave uncovered: the gaps between them, in each band from one top or bottom to the next. */
function boxesOutside(rects: readonly Rect[], width: number, height: number): Box[] {
  const covered = rects.map((rect) => boxOf(rect)).sort((a, b) => a.minX - b.minX);
  const edges = [...new Set([0, height, ...covered.flatMap(({ minY, maxY }) => [minY, maxY])])].sort((a, b) => a - b);
  const gaps: Box[] = [];
  for (let band = 1; band < edges.length; band++) {
    const minY = edges[band - 1];
    const maxY = edges[band];
    let minX = 0;
    for (const box of covered.filter((box) => box.minY <= minY && box.maxY >= maxY)) {
      if (box.minX > minX) gaps.push({ minX, minY, maxX: box.minX, maxY });
      minX = Math.max(minX, box.maxX);
    }
    if (minX < width) gaps.push({ minX, minY, maxX: width, maxY });
  }
  return gaps;
}
