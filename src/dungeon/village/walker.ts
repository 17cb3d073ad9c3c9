import type { Body, Facing, Target } from '../../autopilot/index.ts';
import type { Spot } from '../grid/cells.ts';
import type { Creature } from '../rules/entities.ts';
import { isFree, nearest } from '../rules/moving.ts';
import { type Cell, UNREACHED } from './layout.ts';
import { CELL_SIDE, centreOf, type Streets } from './streets.ts';

/** It gives a walk up after this many steps in a row that bring it no nearer. */
const PATIENCE = 4;

const stepsFrom = (cell: Cell | undefined, toGoal: Uint8Array) => (cell ? toGoal[(cell.beyond ?? cell).id] : 0);

/** A creature of the grid as a body of the autopilot. It goes a cell at a time, and round whoever is in its way. */
export class Walker implements Body {
  readonly world: Streets;
  readonly creature: Creature;
  readonly radius = CELL_SIDE / 2;
  facing: Facing = 'down';
  arrived = false;
  running = false;
  #goal: Cell | undefined;
  #seat: Cell | undefined;
  #setbacks = 0;

  constructor(world: Streets, creature: Creature) {
    this.world = world;
    this.creature = creature;
  }

  get x(): number {
    return centreOf(this.creature.x);
  }

  get y(): number {
    return centreOf(this.creature.y);
  }

  get location(): string | undefined {
    return this.creature.floor?.place?.id;
  }

  get moving(): boolean {
    return this.#goal !== undefined;
  }

  /** A hero who changes places with a sitter puts an end to that. */
  get seated(): boolean {
    return this.#seat !== undefined && this.#seat === this.#cell;
  }

  get #cell(): Cell | undefined {
    const { location } = this;
    return location === undefined ? undefined : this.world.layout.cellAt(location, this.creature);
  }

  show(target: Target): void {
    const cell = this.world.cellOf(target);
    if (!cell) throw new RangeError(`there is no such spot in ${target.location}`);
    this.hide();
    this.appear(cell.place.id, cell);
  }

  /** On the nearest free cell. */
  appear(place: string, near: Spot): void {
    const { creature } = this;
    const floor = this.world.floorOf(place);
    const at = nearest(floor, floor.clamp(near), (spot) => isFree(floor, creature, spot));
    if (!at) return;
    creature.floor?.depop(creature);
    floor.pop(creature, at);
    if (creature.owner >= 0) floor.awake.add(creature);
  }

  hide(): void {
    this.halt();
    this.stand();
    this.creature.floor?.depop(this.creature);
  }

  face(facing: Facing): void {
    this.facing = facing;
  }

  /** Someone may be sought where people do not go, so a goal need only lie beside an open cell. */
  moveTo(target: Target, run = false): boolean {
    const [cell, goal] = [this.#cell, this.world.cellOf(target)];
    if (!cell || !goal) return false;
    const steps = this.world.layout.stepsTo(goal);
    if (![cell, ...cell.neighbours].some(({ id }) => steps[id] !== UNREACHED)) return false;
    this.stand();
    this.arrived = cell === goal;
    this.#goal = this.arrived ? undefined : goal;
    this.#setbacks = 0;
    this.running = run;
    return true;
  }

  halt(): void {
    this.#goal = undefined;
  }

  skipAhead(distanceLeft: number): void {
    const { layout } = this.world;
    while (this.#goal && stepsFrom(this.#cell, layout.stepsTo(this.#goal)) * CELL_SIDE > distanceLeft) this.step();
  }

  sit(seat: number): boolean {
    if (this.#cell?.id === seat) this.#seat = this.#cell;
    return this.seated;
  }

  stand(): void {
    this.#seat = undefined;
  }

  /** Goes one cell on its way, if it has one. */
  step(): void {
    const goal = this.#goal;
    const cell = goal && this.#cell;
    if (!cell) return;
    const toGoal = this.world.layout.stepsTo(goal);
    const left = stepsFrom(cell, toGoal);
    let best: Cell | undefined;
    let least = left + 1;
    for (const next of cell.neighbours) {
      const steps = stepsFrom(next, toGoal);
      // It never steps aside through a door.
      if (steps >= least || (next.beyond && (steps >= left || goal.place === cell.place)) || !this.#mayEnter(next))
        continue;
      best = next;
      least = steps;
    }
    // Beside a goal that is taken is as near as it can come.
    const isThere = left <= 1 && least > 0;
    if (best && !isThere) this.#enter(cell, best);
    this.#setbacks = least < left ? 0 : this.#setbacks + 1;
    this.arrived = isThere || least === 0;
    if (this.arrived || this.#setbacks >= PATIENCE) this.halt();
  }

  /** A companion changes places with the village's people, as its hero does. */
  #mayEnter(cell: Cell): boolean {
    const other = this.creature.floor?.creatureAt(cell);
    return !other || (other.side === 'neutral' && this.creature.owner >= 0);
  }

  #enter(from: Cell, to: Cell): void {
    if (to.x !== from.x) this.facing = to.x > from.x ? 'right' : 'left';
    else this.facing = to.y > from.y ? 'down' : 'up';
    const { floor } = this.creature;
    const other = floor?.creatureAt(to);
    if (other) floor?.move(other, from);
    if (to.beyond) this.appear(to.beyond.place.id, to.beyond);
    else floor?.move(this.creature, to);
  }
}
