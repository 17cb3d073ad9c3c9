import type { Random } from '../../core/random.ts';
import type { FloorRow } from '../content/schema.ts';
import { isWalkable, TERRAIN, TERRAINS } from '../content/terrain.ts';
import type { Ground, Spot } from '../grid/cells.ts';
import type { Rarity } from '../wire/views.ts';
import type { Kind } from './probability.ts';

export interface Area extends Spot {
  readonly width: number;
  readonly height: number;
}

/** A builder's wish for something at a spot. It never names what. */
export interface Request extends Spot {
  readonly kind: Kind;
  readonly rarity: Rarity;
}

/** The neighbours of a cell, going round. The straight ones are at even places. */
const RING = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** A floor while it is being built. It begins as solid rock. */
export class Draft implements Ground {
  readonly plan: FloorRow;
  readonly random: Random;
  readonly width: number;
  readonly height: number;
  readonly terrain: Uint8Array;
  readonly requests: Request[] = [];
  /** Where a shop's keeper stands. */
  counter: Spot | undefined;
  entrance: Spot = { x: 1, y: 1 };
  /** Where the way down is, or on the last floor the boss. */
  exit: Spot = { x: 1, y: 1 };
  /** 1 where something has been asked for, and 2 where that may fill the cell. */
  readonly taken: Uint8Array;

  constructor(plan: FloorRow, random: Random) {
    this.plan = plan;
    this.random = random;
    this.width = plan.width;
    this.height = plan.height;
    this.terrain = new Uint8Array(plan.width * plan.height).fill(TERRAIN.wall);
    this.taken = new Uint8Array(this.terrain.length);
  }

  get whole(): Area {
    return { x: 1, y: 1, width: this.width - 2, height: this.height - 2 };
  }

  /** A figure of the plan, which is for 1,000 cells, for this floor. */
  scaled(count: number): number {
    return Math.round((count * this.terrain.length) / 1000);
  }

  at(x: number, y: number): number {
    return this.terrain[y * this.width + x];
  }

  set(x: number, y: number, terrain: number): void {
    this.terrain[y * this.width + x] = terrain;
  }

  fill({ x, y, width, height }: Area, terrain: number): void {
    for (let row = y; row < y + height; row++)
      this.terrain.fill(terrain, row * this.width + x, row * this.width + x + width);
  }

  spotIn({ x, y, width, height }: Area): Spot {
    return { x: x + this.random.below(width), y: y + this.random.below(height) };
  }

  *spotsIn({ x, y, width, height }: Area): Generator<Spot> {
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) yield { x: column, y: row };
  }

  isOpen(x: number, y: number): boolean {
    return isWalkable(TERRAINS[this.at(x, y)]) && this.taken[y * this.width + x] < 2;
  }

  /**
   * Whether the open neighbours of a cell stay joined without it. Filling only such cells keeps a floor in one piece,
   * with no search.
   */
  isSpare(x: number, y: number): boolean {
    let stretches = 0;
    let open = 0;
    let before = this.isOpen(x + RING[7][0], y + RING[7][1]);
    for (const [dx, dy] of RING) {
      const now = this.isOpen(x + dx, y + dy);
      if (now && !before) stretches++;
      if (now) open++;
      before = now;
    }
    return stretches <= 1 && open >= 3;
  }
}
