import type { Seat, Spot, Surroundings, Target } from '../../autopilot/index.ts';
import { Fixture } from '../rules/entities.ts';
import { Floor } from '../rules/floor.ts';
import { type Cell, layout } from './layout.ts';

/** In the autopilot's units, in which a character's radius is 10. */
export const CELL_SIDE = 20;
/** The village is made anew for each visit, so it numbers its own entities, far above those of the run. */
const FIRST_ID = 16_000_000;

export const centreOf = (cells: number): number => (cells + 0.5) * CELL_SIDE;

/** The furnished places of one run's village, which are the world of its autopilot. */
export class Streets implements Surroundings {
  readonly layout = layout();
  readonly locationNames = [...this.layout.sites.keys()];
  readonly #floors = new Map<string, Floor>();
  #lastId = FIRST_ID;

  constructor() {
    for (const site of this.layout.sites.values()) {
      const floor = new Floor(0, { ...site, terrain: site.terrain.slice() }, site.place);
      floor.memory.set(site.terrain);
      for (const cell of site.cells) {
        if (!cell.furniture) continue;
        const fixture = new Fixture(this.nextId(), cell.furniture);
        floor.pop(fixture, cell);
        fixture.noticed = true;
      }
      this.#floors.set(site.place.id, floor);
    }
  }

  get floors(): Iterable<Floor> {
    return this.#floors.values();
  }

  nextId(): number {
    return ++this.#lastId;
  }

  /** A place that a save names and the village no longer has is the square. */
  floorOf(place: string): Floor {
    return this.#floors.get(place) ?? this.floorOf(this.locationNames[0]);
  }

  cellOf(target: Target): Cell | undefined {
    if ('place' in target) return this.layout.spots(target.location, target.place)[0];
    return this.layout.cellAt(target.location, {
      x: Math.floor(target.x / CELL_SIDE),
      y: Math.floor(target.y / CELL_SIDE),
    });
  }

  isVacant(cell: Cell): boolean {
    return !this.floorOf(cell.place.id).creatureAt(cell);
  }

  sizeOf(location: string): { width: number; height: number } {
    const { width, height } = this.layout.siteOf(location);
    return { width: width * CELL_SIDE, height: height * CELL_SIDE };
  }

  exitTargets(location: string): string[] {
    return Object.values(this.layout.siteOf(location).place.doors);
  }

  /** Nobody stops in front of a door. */
  isClear(spot: Spot): boolean {
    const cell = this.cellOf(spot);
    return cell?.open === true && this.isVacant(cell) && !cell.neighbours.some(({ beyond }) => beyond);
  }

  freeSeats(location: string): Seat[] {
    return this.layout
      .siteOf(location)
      .seats.filter((cell) => !this.#isSatOn(cell))
      .map(({ id, x, y }) => ({ id, location, x: centreOf(x), y: centreOf(y) }));
  }

  #isSatOn(cell: Cell): boolean {
    return this.floorOf(cell.place.id).creatureAt(cell)?.bearing?.pose === 'sit';
  }
}
