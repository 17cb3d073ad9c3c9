import { wordsFor } from '../../core/bit-set.ts';
import { TERRAINS, type Terrain } from '../content/terrain.ts';
import { contains, type Ground, type Spot } from '../grid/cells.ts';
import type { Place } from '../village/places.ts';
import { Creature, Fixture, type Thing } from './entities.ts';

const EMPTY: readonly Thing[] = [];

/**
 * The scene: a bounded grid whose cells are stacks, with terrain at the bottom of each. It is altered only by `pop`,
 * `depop`, `move` and `change`. A stack is replaced and never altered, so it can be walked while things happen.
 */
export class Floor implements Ground {
  /** 0 in the village, and only there has it a `place`. */
  readonly depth: number;
  readonly place: Place | undefined;
  readonly width: number;
  readonly height: number;
  readonly terrain: Uint8Array;
  /** The terrain as the party last saw it. */
  readonly memory: Uint8Array;
  readonly things = new Map<number, Thing>();
  /** All that gets time, in the order in which it does. */
  readonly awake = new Set<Creature | Fixture>();
  /** Kept apart, because every step asks whether one is near. */
  readonly traders = new Set<Creature>();
  /** Rises when terrain changes. */
  revision = 0;
  /** Rises when the party learns of ground by other means than sight. */
  revelations = 0;
  readonly #stacks: (readonly Thing[])[];
  /** A bit for each cell whose stack is not empty. */
  readonly #occupied: Int32Array;

  constructor(depth: number, { width, height, terrain }: Ground, place?: Place) {
    this.depth = depth;
    this.place = place;
    this.width = width;
    this.height = height;
    this.terrain = terrain;
    this.memory = new Uint8Array(terrain.length);
    this.#stacks = new Array(terrain.length).fill(EMPTY);
    this.#occupied = new Int32Array(wordsFor(terrain.length) + 1);
  }

  cellOf({ x, y }: Spot): number {
    return y * this.width + x;
  }

  spotOf(cell: number): Spot {
    return { x: cell % this.width, y: (cell / this.width) | 0 };
  }

  /** Within the rim, where nothing can be. */
  isInside({ x, y }: Spot): boolean {
    return x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1;
  }

  /** The nearest spot that is inside. */
  clamp({ x, y }: Spot): Spot {
    return { x: Math.max(1, Math.min(x, this.width - 2)), y: Math.max(1, Math.min(y, this.height - 2)) };
  }

  terrainAt(spot: Spot): Terrain {
    return TERRAINS[this.terrain[this.cellOf(spot)]];
  }

  stackIn(cell: number): readonly Thing[] {
    return this.#stacks[cell];
  }

  /** Bit n says whether anything is in the nth cell from `first`. Scanning a view so touches no empty stack. */
  occupiedFrom(first: number): number {
    if (first < 0) return this.#occupied[0] << -first;
    const shift = first & 31;
    // Two shifts, because a shift by 32 would shift by nothing.
    return (this.#occupied[first >> 5] >>> shift) | ((this.#occupied[(first >> 5) + 1] << 1) << (31 - shift));
  }

  stackAt(spot: Spot): readonly Thing[] {
    return contains(this, spot.x, spot.y) ? this.#stacks[this.cellOf(spot)] : EMPTY;
  }

  creatureAt(spot: Spot): Creature | undefined {
    for (const thing of this.stackAt(spot)) if (thing instanceof Creature) return thing;
    return undefined;
  }

  /** Whether an object fills the cell. */
  isObstructed(spot: Spot): boolean {
    for (const thing of this.stackAt(spot)) if (thing instanceof Fixture && thing.row.blocks) return true;
    return false;
  }

  pop(thing: Thing, at: Spot): void {
    thing.floor = this;
    this.things.set(thing.id, thing);
    this.#stack(thing, at);
    if (thing instanceof Fixture && thing.turnsLeft > 0) this.awake.add(thing);
    if (thing instanceof Creature && thing.row.trades) this.traders.add(thing);
  }

  depop(thing: Thing): void {
    this.#unstack(thing);
    this.things.delete(thing.id);
    this.awake.delete(thing as Creature | Fixture);
    this.traders.delete(thing as Creature);
    thing.floor = undefined;
  }

  move(thing: Thing, to: Spot): void {
    this.#unstack(thing);
    this.#stack(thing, to);
  }

  /** Alters a cell's terrain. An entity alters by raising its own `version`. */
  change(spot: Spot, terrain: number): void {
    this.terrain[this.cellOf(spot)] = terrain;
    this.revision++;
  }

  #stack(thing: Thing, { x, y }: Spot): void {
    thing.x = x;
    thing.y = y;
    thing.noticed = false;
    const cell = this.cellOf(thing);
    const stack = this.#stacks[cell];
    this.#stacks[cell] = stack === EMPTY ? [thing] : [...stack, thing];
    this.#occupied[cell >> 5] |= 1 << cell;
  }

  #unstack(thing: Thing): void {
    const cell = this.cellOf(thing);
    const stack = this.#stacks[cell];
    this.#stacks[cell] = stack.length === 1 ? EMPTY : stack.filter((other) => other !== thing);
    if (stack.length === 1) this.#occupied[cell >> 5] &= ~(1 << cell);
  }
}
