/** What never changes in the village, read once from its drawings and shared by every run. */
import { type MonsterRow, type ObjectRow, pack } from '../content/schema.ts';
import { TERRAIN, TERRAINS } from '../content/terrain.ts';
import { DIRECTIONS, type Ground, type Spot } from '../grid/cells.ts';
import { FURNITURE } from './furniture.ts';
import { PEOPLE } from './people.ts';
import { LEGEND, PLACES, type Place } from './places.ts';

export interface Cell extends Spot {
  /** Unique in the whole village. */
  readonly id: number;
  readonly place: Place;
  readonly furniture: ObjectRow | undefined;
  /** Its name, if it has one. */
  readonly spot: string | undefined;
  /** People go here. Unlike heroes, they keep off the water, the wares and the stairs. */
  readonly open: boolean;
  /** For a door: the cell on its far side. */
  beyond: Cell | undefined;
  /** The open cells and the doors around it. */
  neighbours: Cell[];
}

export interface Site extends Ground {
  readonly place: Place;
  /** Row by row. */
  readonly cells: readonly Cell[];
  /** The cells that have a name, by that. */
  readonly spots: ReadonlyMap<string, readonly Cell[]>;
  readonly seats: readonly Cell[];
  /** The names of its numbered points, in order. */
  readonly round: readonly string[];
}

export const UNREACHED = 255;
const HARMLESS = { hp: 10, attack: 0, defence: 0, side: 'neutral', ai: 'none', attackTrait: 'none' } as const;

export class Layout {
  readonly sites = new Map<string, Site>();
  /** In the order of `PEOPLE`. */
  readonly people: readonly MonsterRow[];
  readonly #cells: Cell[] = [];
  /** By the cell beyond each. */
  readonly #doorsTo = new Map<Cell, Cell>();
  readonly #stepsTo = new Map<Cell, Uint8Array>();

  constructor() {
    const monsters = PEOPLE.map(({ routine: _routine, memory: _memory, ...row }) => ({ ...HARMLESS, ...row }));
    const rows = pack.parse({ monsters, objects: FURNITURE }, { jitless: true });
    this.people = rows.monsters;
    const furniture = new Map(rows.objects.map((row) => [row.id, row]));
    for (const place of PLACES) this.sites.set(place.id, this.#read(place, furniture));
    for (const cell of this.#cells) this.#link(cell);
  }

  siteOf(place: string): Site {
    const site = this.sites.get(place);
    if (!site) throw new RangeError(`the village has no place "${place}"`);
    return site;
  }

  cellAt(place: string, { x, y }: Spot): Cell | undefined {
    const { width, cells } = this.siteOf(place);
    return x >= 0 && x < width ? cells[y * width + x] : undefined;
  }

  spots(place: string, name: string): readonly Cell[] {
    return this.siteOf(place).spots.get(name) ?? [];
  }

  /** The steps to a goal from every cell, by its id. A door counts as the cell beyond it. */
  stepsTo(goal: Cell): Uint8Array {
    let steps = this.#stepsTo.get(goal);
    if (steps) return steps;
    steps = new Uint8Array(this.#cells.length).fill(UNREACHED);
    steps[goal.id] = 0;
    const reached = [goal];
    for (const cell of reached) {
      const door = this.#doorsTo.get(cell);
      for (const next of [...cell.neighbours, ...(door?.neighbours ?? [])]) {
        if (!next.open || steps[next.id] !== UNREACHED) continue;
        steps[next.id] = steps[cell.id] + 1;
        reached.push(next);
      }
    }
    this.#stepsTo.set(goal, steps);
    return steps;
  }

  #read(place: Place, rows: Map<string, ObjectRow>): Site {
    const lines = place.drawing.trim().split(/\s+/);
    const [width, height] = [lines[0].length, lines.length];
    if (lines.some(({ length }) => length !== width)) throw new RangeError(`${place.id} is not drawn as a rectangle`);
    const terrain = new Uint8Array(width * height);
    const cells = [...lines.join('')].map((sign, at): Cell => {
      const region = PLACES.find(({ id }) => id === place.doors[sign])?.region;
      const meant = region
        ? { furniture: `door-to-${region}` }
        : /\d/.test(sign)
          ? { spot: `point-${sign}` }
          : LEGEND[sign];
      const ground = TERRAINS.find((each) => each.sign === (meant ? (meant.on ?? '.') : sign));
      const furniture = rows.get(meant?.furniture ?? '');
      if (!ground || (meant?.furniture && !furniture))
        throw new RangeError(`nothing is drawn as "${sign}" in ${place.id}`);
      terrain[at] = TERRAIN[ground.id];
      const open = ground.footing === 'ground' && !furniture?.blocks && !furniture?.stairs && meant?.spot !== 'ware';
      const spot = region ? `door-to-${place.doors[sign]}` : meant?.spot;
      const [id, x, y] = [this.#cells.length + at, at % width, Math.floor(at / width)];
      return { id, x, y, place, furniture, spot, open, beyond: undefined, neighbours: [] };
    });
    this.#cells.push(...cells);
    const spots = new Map<string, Cell[]>();
    for (const cell of cells) if (cell.spot) spots.set(cell.spot, [...(spots.get(cell.spot) ?? []), cell]);
    const seats = cells.filter(({ furniture }) => furniture?.tags.includes('seat'));
    const round = [...spots.keys()].filter((name) => name.startsWith('point-')).sort();
    return { place, width, height, terrain, cells, spots, seats, round };
  }

  #link(cell: Cell): void {
    cell.neighbours = this.#around(cell).filter((other) => other.open || isDoor(other));
    if (!isDoor(cell)) return;
    const target = cell.spot?.slice('door-to-'.length) ?? '';
    const [back] = this.spots(target, `door-to-${cell.place.id}`);
    cell.beyond = back && this.#around(back).find(({ open }) => open);
    if (!cell.beyond) throw new RangeError(`${target} has no open door back to ${cell.place.id}`);
    this.#doorsTo.set(cell.beyond, cell);
  }

  #around({ place, x, y }: Cell): Cell[] {
    return DIRECTIONS.flatMap((way) => this.cellAt(place.id, { x: x + way.x, y: y + way.y }) ?? []);
  }
}

const isDoor = ({ furniture }: Cell) => furniture?.tags.includes('enter') === true;

let read: Layout | undefined;

export function layout(): Layout {
  read ??= new Layout();
  return read;
}
