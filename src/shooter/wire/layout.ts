import { type BitReader, type BitWriter, bitsFor } from '../../core/bits.ts';
import { clamp, type Point } from '../../core/geometry.ts';
import { STRIDES } from '../rules/body.ts';
import type { Terrain } from '../rules/terrain.ts';
import { INPUT_RATE, units } from '../rules/units.ts';

const STEP_CODE_BITS = 4;
const UNCOMMON_STEP = (1 << STEP_CODE_BITS) - 1;

export interface LayoutOptions {
  readonly tickRate: number;
  /** 0 means the whole map. */
  readonly aoiRadius: number;
  readonly capacity: number;
  readonly teams: boolean;
}

/** The part of the view's coding that depends on the room. Both ends work it out from the welcome. */
export class Layout {
  readonly tickRate: number;
  /** Half the side of the square area of interest. */
  readonly reach: number;
  readonly idBits: number;
  readonly teams: boolean;
  readonly #positionBits: number;
  readonly #viewBits: number;
  /** What a player most often moves along one axis in one tick. */
  readonly #commonSteps: readonly number[];

  constructor(terrain: Terrain, { tickRate, aoiRadius, capacity, teams }: LayoutOptions) {
    const size = Math.max(terrain.width, terrain.height);
    this.tickRate = tickRate;
    this.reach = aoiRadius === 0 ? 2 * size : units(aoiRadius);
    this.teams = teams;
    this.idBits = bitsFor(capacity - 1);
    this.#positionBits = bitsFor(size - 1);
    this.#viewBits = Math.min(this.#positionBits, bitsFor(2 * this.reach));
    const inputs = Math.round(INPUT_RATE / tickRate);
    const { walk, walkDiagonal } = STRIDES;
    const lengths = [
      ...Object.values(STRIDES).map((stride) => inputs * stride),
      walk,
      walkDiagonal,
      walk + walkDiagonal,
    ];
    this.#commonSteps = [0, ...lengths.flatMap((length) => [length, -length])];
  }

  sees(viewer: Point, x: number, y: number): boolean {
    const awayX = x - viewer.x;
    const awayY = y - viewer.y;
    const { reach } = this;
    return ((reach - awayX) | (reach + awayX) | (reach - awayY) | (reach + awayY)) >= 0;
  }

  writePosition(writer: BitWriter, { x, y }: Point): void {
    const max = (1 << this.#positionBits) - 1;
    writer.write(clamp(x, 0, max), this.#positionBits);
    writer.write(clamp(y, 0, max), this.#positionBits);
  }

  readPosition(reader: BitReader, into: Point): void {
    into.x = reader.read(this.#positionBits);
    into.y = reader.read(this.#positionBits);
  }

  /** From the corner of the view. A muzzle can stick out of the map; it is then sent as lying on the edge. */
  writePlaceInView(writer: BitWriter, viewer: Point, { x, y }: Point): void {
    const max = (1 << this.#viewBits) - 1;
    writer.write(clamp(x - this.#viewStartFor(viewer.x), 0, max), this.#viewBits);
    writer.write(clamp(y - this.#viewStartFor(viewer.y), 0, max), this.#viewBits);
  }

  readPlaceInView(reader: BitReader, viewer: Point, into: Point): void {
    into.x = this.#viewStartFor(viewer.x) + reader.read(this.#viewBits);
    into.y = this.#viewStartFor(viewer.y) + reader.read(this.#viewBits);
  }

  writeStep(writer: BitWriter, length: number): void {
    const commonSteps = this.#commonSteps;
    let code = 0;
    while (code < UNCOMMON_STEP && commonSteps[code] !== length) code++;
    writer.write(code, STEP_CODE_BITS);
    if (code === UNCOMMON_STEP) writer.signed(length);
  }

  readStep(reader: BitReader): number {
    const code = reader.read(STEP_CODE_BITS);
    return code === UNCOMMON_STEP ? reader.signed() : this.#commonSteps[code];
  }

  #viewStartFor(coordinate: number): number {
    return Math.max(0, coordinate - this.reach);
  }
}
