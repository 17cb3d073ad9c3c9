import { type Box, clamp, type Point } from './geometry.ts';
import { MinHeap } from './min-heap.ts';

const STRAIGHT_COST = 10;
const DIAGONAL_COST = 14;
const UNREACHED = 0x7fffffff;

export interface NavArea {
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  readonly obstacles: readonly Box[];
  /** A cell is blocked when it overlaps an obstacle grown by this much. */
  readonly clearance: number;
}

/** A* over square cells: eight neighbours, no corner cutting. One grid serves any number of walkers. */
export class NavGrid {
  readonly freeCells: readonly number[];

  readonly #cellSize: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #blocked: Uint8Array;
  readonly #costs: Int32Array;
  readonly #cameFrom: Int32Array;
  readonly #open = new MinHeap();

  constructor({ width, height, cellSize, obstacles, clearance }: NavArea) {
    this.#cellSize = cellSize;
    this.#columns = Math.ceil(width / cellSize);
    this.#rows = Math.ceil(height / cellSize);
    this.#blocked = new Uint8Array(this.#columns * this.#rows);
    this.#costs = new Int32Array(this.#blocked.length);
    this.#cameFrom = new Int32Array(this.#blocked.length);
    for (const box of obstacles) {
      const firstColumn = Math.max(0, Math.floor((box.minX - clearance) / cellSize));
      const endColumn = clamp(Math.ceil((box.maxX + clearance) / cellSize), 0, this.#columns);
      const endRow = Math.min(this.#rows, Math.ceil((box.maxY + clearance) / cellSize));
      for (let row = Math.max(0, Math.floor((box.minY - clearance) / cellSize)); row < endRow; row++) {
        this.#blocked.fill(1, row * this.#columns + firstColumn, row * this.#columns + endColumn);
      }
    }
    this.freeCells = [...this.#blocked.keys()].filter((cell) => this.#blocked[cell] === 0);
  }

  centreOf(cell: number): Point {
    return {
      x: ((cell % this.#columns) + 0.5) * this.#cellSize,
      y: (Math.floor(cell / this.#columns) + 0.5) * this.#cellSize,
    };
  }

  /**
   * The waypoints of a shortest route: cell centres, and last the exact goal. A blocked start or goal is joined to
   * the nearest free cell. Undefined when there is no route.
   */
  findPath(from: Point, to: Point): Point[] | undefined {
    if (this.freeCells.length === 0) return undefined;
    const start = this.#nearestFreeCell(from);
    const goal = this.#nearestFreeCell(to);
    if (!this.#search(start, goal)) return undefined;

    const path: Point[] = [{ x: to.x, y: to.y }];
    for (let cell = goal; ; cell = this.#cameFrom[cell]) {
      // The centres of the cells that the walker starts and ends in would be detours.
      if (cell !== this.#cellAt(from) && cell !== this.#cellAt(to)) path.push(this.centreOf(cell));
      if (cell === start) return path.reverse();
    }
  }

  #search(start: number, goal: number): boolean {
    const columns = this.#columns;
    const costs = this.#costs.fill(UNREACHED);
    const open = this.#open;
    const goalColumn = goal % columns;
    const goalRow = (goal - goalColumn) / columns;
    costs[start] = 0;
    open.clear();
    open.push(start, 0);
    while (open.size > 0) {
      const cell = open.pop();
      if (cell === goal) return true;
      const fromColumn = cell % columns;
      const fromRow = (cell - fromColumn) / columns;
      for (let row = fromRow - 1; row <= fromRow + 1; row++) {
        for (let column = fromColumn - 1; column <= fromColumn + 1; column++) {
          if (!this.#isFree(column, row) || !this.#isFree(column, fromRow) || !this.#isFree(fromColumn, row)) continue;
          const next = row * columns + column;
          const cost = costs[cell] + octileCost(column - fromColumn, row - fromRow);
          if (cost >= costs[next]) continue;
          costs[next] = cost;
          this.#cameFrom[next] = cell;
          open.push(next, cost + octileCost(goalColumn - column, goalRow - row));
        }
      }
    }
    return false;
  }

  #isFree(column: number, row: number): boolean {
    const inside = column >= 0 && column < this.#columns && row >= 0 && row < this.#rows;
    return inside && this.#blocked[row * this.#columns + column] === 0;
  }

  #cellAt({ x, y }: Point): number {
    const column = clamp(Math.floor(x / this.#cellSize), 0, this.#columns - 1);
    return clamp(Math.floor(y / this.#cellSize), 0, this.#rows - 1) * this.#columns + column;
  }

  #nearestFreeCell(point: Point): number {
    let nearest = this.#cellAt(point);
    if (this.#blocked[nearest] === 0) return nearest;
    let least = Number.POSITIVE_INFINITY;
    for (const cell of this.freeCells) {
      const { x, y } = this.centreOf(cell);
      const distanceSquared = (x - point.x) * (x - point.x) + (y - point.y) * (y - point.y);
      if (distanceSquared < least) {
        least = distanceSquared;
        nearest = cell;
      }
    }
    return nearest;
  }
}

function octileCost(columns: number, rows: number): number {
  const diagonal = Math.min(Math.abs(columns), Math.abs(rows));
  return diagonal * DIAGONAL_COST + (Math.max(Math.abs(columns), Math.abs(rows)) - diagonal) * STRAIGHT_COST;
}
