import type { Seat, Spot, Surroundings } from '../standard/body.ts';
import { copyData } from '../values/copy.ts';
import * as is from '../values/shape.ts';
import { Atlas } from './atlas.ts';
import type { LocationDefinition } from './definition.ts';
import { checkExits, exitsNamed, restoreExits, type SavedExit, saveExits } from './exit-list.ts';
import { Figure, type Ground, type Speeds } from './figure.ts';
import type { FigureSave } from './figure-save.ts';
import type { PlacedSeat } from './location.ts';

const SAVE_VERSION = 1;

export interface WorldOptions {
  /** Game seconds. A `Director` is such a clock. */
  readonly clock: { readonly now: number };
  readonly locations: Readonly<Record<string, LocationDefinition>>;
  /** Of every character. Default: 10. */
  readonly radius?: number;
}

export interface WorldSave {
  version: typeof SAVE_VERSION;
  banned: SavedExit[];
  figures: FigureSave[];
}

/** A ready-made world, for games that have none. It has no update of its own: its figures move as the clock does. */
export class World implements Surroundings {
  readonly radius: number;

  readonly #ground: Ground;
  readonly #figures = new Map<string, Figure>();

  constructor({ clock, locations, radius = 10 }: WorldOptions) {
    is.finite(clock?.now, 'clock.now');
    this.radius = is.positive(radius, 'radius');
    this.#ground = { clock, atlas: new Atlas(locations, radius), takenSeats: new Set(), banned: new Set() };
  }

  get locationNames(): readonly string[] {
    return this.#ground.atlas.names;
  }

  get figures(): Figure[] {
    return [...this.#figures.values()];
  }

  add(id: string, speeds: Speeds = {}): Figure {
    if (this.#figures.has(is.text(id, "a figure's id"))) throw new RangeError(`there is already a figure "${id}"`);
    const figure = new Figure(id, this, this.#ground, speeds);
    this.#figures.set(id, figure);
    return figure;
  }

  remove(id: string): boolean {
    this.#figures.get(id)?.hide();
    return this.#figures.delete(id);
  }

  sizeOf(location: string): { readonly width: number; readonly height: number } {
    return this.#ground.atlas.location(location);
  }

  placeNames(location: string): string[] {
    return [...this.#ground.atlas.location(location).places.keys()];
  }

  /** Where places overlap, a point belongs to the smallest. */
  placeAt(spot: Spot): string | undefined {
    return this.#ground.atlas.location(spot.location).placeAt(spot)?.name;
  }

  exitTargets(location: string): string[] {
    return this.#ground.atlas.location(location).exits.map((exit) => exit.location);
  }

  /** The triggering half of an exit is never clear, since nobody could stay there. */
  isClear(spot: Spot, radius: number): boolean {
    const location = this.#ground.atlas.location(spot.location);
    return location.floor.isClear(spot, radius) && !location.exitTriggeredAt(spot);
  }

  freeSeats(location: string): Seat[] {
    return this.#ground.atlas.location(location).seats.filter((seat) => !this.#ground.takenSeats.has(seat));
  }

  /** Closes one exit of a location, or all of them. Those who were heading for it find another way or halt. */
  ban(location: string, exit?: string): void {
    for (const each of exitsNamed(this.#ground.atlas, location, exit)) this.#ground.banned.add(each);
    for (const figure of this.#figures.values()) figure.reviewRoute();
  }

  unban(location: string, exit?: string): void {
    for (const each of exitsNamed(this.#ground.atlas, location, exit)) this.#ground.banned.delete(each);
  }

  /** Bans and figures, as plain data. The locations are not in it. */
  save(): WorldSave {
    const figures = this.figures.map((figure) => figure.save());
    return copyData({ version: SAVE_VERSION, banned: saveExits(this.#ground.banned), figures }, 'world');
  }

  /** Resumes from `save`, once the same figures have been added. A save that is refused changes nothing. */
  restore(data: unknown): void {
    const ground = this.#ground;
    const save = is.fields<Omit<WorldSave, 'figures'> & { figures: Record<string, unknown>[] }>({
      version: is.version(SAVE_VERSION),
      banned: checkExits,
      figures: is.listOf(is.object),
    })(data, 'save');
    const banned = restoreExits(ground.atlas, save.banned);
    const seats = new Set<PlacedSeat>();
    const restores = is
      .pairWithSaved(this.#figures, save.figures, 'save.figures')
      .map((figure, index) => figure.prepareRestore(save.figures[index], `save.figures[${index}]`, seats));

    for (const restore of restores) restore();
    ground.banned = banned;
    ground.takenSeats = seats;
  }
}
