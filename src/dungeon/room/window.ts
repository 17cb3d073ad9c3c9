import { lowestId } from '../../core/bit-set.ts';
import type { Spot } from '../grid/cells.ts';
import { Creature, Fixture, type Hero, isResident, type Thing } from '../rules/entities.ts';
import type { Floor } from '../rules/floor.ts';
import { isHidden } from '../rules/vision.ts';
import type { World } from '../rules/world.ts';
import { DARK, isLit, type Light, MAX_CELLS, type Report } from '../wire/messages.ts';
import type { EntityView } from '../wire/views.ts';
import { isSameLight, lightIn, type Square } from './light.ts';
import { entityViewOf, healthOf, priceShownOf } from './showing.ts';

interface Shown {
  readonly thing: Thing;
  view: EntityView;
  version: number;
  profile: Creature['profile'] | undefined;
  /** The update in which it was last in sight. */
  update: number;
}

/** As a `ground` report has them. */
type Cells = number[];

/**
 * One client's window on one floor: the square round their hero that they are told about. This is the only way out
 * for the scene, and it lets through only what is in the party's sight, or what they saw earlier.
 */
export class Window {
  readonly floor: Floor;
  readonly #world: World;
  readonly #hero: Hero;
  /** The terrain as this client has it. */
  readonly #told: Uint8Array;
  readonly #shown = new Map<number, Shown>();
  #light: Light = DARK;
  #square: Square = { left: 0, top: 0, right: -1, bottom: -1 };
  #updates = 0;
  #revelations = -1;
  #inSight = 0;

  constructor(world: World, floor: Floor, hero: Hero) {
    this.#world = world;
    this.floor = floor;
    this.#hero = hero;
    this.#told = new Uint8Array(floor.terrain.length);
  }

  isLit(spot: Spot): boolean {
    return isLit(this.#light, spot.x, spot.y);
  }

  /** Between `open` and `close`, this includes what has only just gone. */
  shows(thing: Thing): boolean {
    return this.#shown.has(thing.id);
  }

  /** Reports the light, the ground and what has come or moved. Returns whether a foe has come into the hero's sight. */
  open(reach: number, reports: Report[]): boolean {
    const { floor } = this;
    const { width, memory } = floor;
    const told = this.#told;
    const { x, y } = this.#hero;
    const before = this.#square;
    this.#square = {
      left: Math.max(0, x - reach),
      top: Math.max(0, y - reach),
      right: Math.min(width - 1, x + reach),
      bottom: Math.min(floor.height - 1, y + reach),
    };
    this.#relight(reports);
    this.#updates++;
    this.#inSight = 0;
    const light = this.#light;
    const cells: Cells = [];
    let startled = false;
    for (let row = 0; row < light.rows.length; row++) {
      const rowStart = (light.y + row) * width + light.x;
      const lit = light.rows[row];
      for (let bits = lit; bits !== 0; bits &= bits - 1) {
        const cell = rowStart + lowestId(0, bits);
        if (told[cell] !== memory[cell]) this.#tellGround(cell, cells);
      }
      for (let bits = lit & floor.occupiedFrom(rowStart); bits !== 0; bits &= bits - 1) {
        const stack = floor.stackIn(rowStart + lowestId(0, bits));
        for (let at = 0; at < stack.length; at++) startled = this.#show(stack[at], reports) || startled;
      }
    }
    // Alone, a hero has seen for themselves all that the party remembers.
    if (this.#world.heroes.length > 1) this.#fetchEdges(before, cells, reports);
    if (cells.length > 0) reports.push({ kind: 'ground', cells });
    if (this.#revelations !== floor.revelations) this.chart(reports);
    return startled;
  }

  /** Reports what has gone, after the cues that show its going. */
  close(reports: Report[]): void {
    if (this.#inSight === this.#shown.size) return;
    for (const [id, { thing, update }] of this.#shown) {
      if (update === this.#updates) continue;
      this.#shown.delete(id);
      reports.push({ kind: 'depop', id, gone: thing.floor !== this.floor && this.isLit(thing) });
    }
  }

  /** Reports all that the party remembers of the floor. */
  chart(reports: Report[]): void {
    const { memory, things, revelations } = this.floor;
    const cells: Cells = [];
    for (let cell = 0; cell < memory.length; cell++)
      if (this.#told[cell] !== memory[cell]) this.#tellGround(cell, cells);
    if (cells.length > 0) reports.push({ kind: 'ground', cells });
    for (const thing of things.values()) this.#recall(thing, reports);
    this.#revelations = revelations;
  }

  #relight(reports: Report[]): void {
    const light = lightIn(this.#square, this.floor, this.#world.heroes);
    if (isSameLight(light, this.#light)) return;
    this.#light = light;
    reports.push(light);
  }

  /** Returns whether it is a foe that the hero has just met. */
  #show(thing: Thing, reports: Report[]): boolean {
    if (isHidden(thing)) return false;
    this.#inSight++;
    const { id, x, y, version } = thing;
    const shown = this.#shown.get(id);
    if (!shown) {
      const view = entityViewOf(this.#world, thing);
      const profile = thing instanceof Creature ? thing.profile : undefined;
      this.#shown.set(id, { thing, view, version, profile, update: this.#updates });
      reports.push({ kind: 'pop', entity: view });
      return view.side === 'foe' && this.#hero.sight.sees(thing);
    }
    shown.update = this.#updates;
    const { view } = shown;
    if (view.x !== x || view.y !== y) {
      view.x = x;
      view.y = y;
      reports.push({ kind: 'move', id, x, y });
    }
    // A fee follows the party's progress, which no version records.
    if (shown.version !== version || (view.price > 0 && view.price !== priceShownOf(this.#world, thing))) {
      shown.version = version;
      this.#renew(shown, reports);
    }
    return false;
  }

  /** Besides its health, all that is shown of a creature below the village follows from its profile. */
  #renew(shown: Shown, reports: Report[]): void {
    const { thing, view } = shown;
    const profile = thing instanceof Creature ? thing.profile : undefined;
    const health = thing instanceof Creature ? healthOf(thing) : 0;
    if (shown.profile !== profile || health === 0 || view.health === 0 || isResident(thing)) {
      shown.profile = profile;
      shown.view = entityViewOf(this.#world, thing);
      reports.push({ kind: 'change', entity: shown.view });
    } else if (view.health !== health) {
      view.health = health;
      reports.push({ kind: 'health', id: thing.id, health });
    }
  }

  /** What friends have seen of the cells that have just come into the square. */
  #fetchEdges(before: Square, cells: Cells, reports: Report[]): void {
    const { floor } = this;
    const { left, top, right, bottom } = this.#square;
    for (let y = top; y <= bottom; y++) {
      const wasIn = y >= before.top && y <= before.bottom;
      for (let x = left; x <= right; x++) {
        if (wasIn && x >= before.left && x <= before.right) {
          x = before.right;
          continue;
        }
        const cell = y * floor.width + x;
        if (this.#told[cell] === floor.memory[cell]) continue;
        this.#tellGround(cell, cells);
        for (const thing of floor.stackIn(cell)) this.#recall(thing, reports);
      }
    }
  }

  #tellGround(cell: number, cells: Cells): void {
    const terrain = this.floor.memory[cell];
    this.#told[cell] = terrain;
    cells.push(terrain * MAX_CELLS + cell);
  }

  #recall(thing: Thing, reports: Report[]): void {
    const stays = !(thing instanceof Creature) && !(thing instanceof Fixture && thing.row.layer === 'field');
    if (stays && thing.noticed && !this.shows(thing))
      reports.push({ kind: 'recall', entity: entityViewOf(this.#world, thing) });
  }
}
