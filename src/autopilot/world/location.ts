import type { Point } from '../../core/geometry.ts';
import type { Seat } from '../standard/body.ts';
import { opposite } from '../standard/facing.ts';
import { unknownName } from '../values/describe.ts';
import {
  checkLocation,
  contains,
  type ExitDefinition,
  halfOf,
  type PlaceDefinition,
  type Rect,
  type SeatDefinition,
} from './definition.ts';
import { Floor } from './floor.ts';

/** How far from a seat on a solid object a character may stand to sit down on it. */
const SEAT_REACH_RADII = 3;

export interface Place extends PlaceDefinition {
  readonly name: string;
  /** Where a character who is sent here ends up: the middle, or the middle of an exit's arrival half. */
  readonly point: Readonly<Point>;
}

export interface Exit extends ExitDefinition {
  readonly name: string;
  readonly from: Location;
  readonly trigger: Rect;
  /** The point in `trigger` for which a route aims. */
  readonly point: Readonly<Point>;
}

export interface PlacedSeat extends Seat {
  readonly pose: SeatDefinition;
}

/** The parts of a location that never change. */
export class Location {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly floor: Floor;
  readonly places: ReadonlyMap<string, Place>;
  readonly exits: readonly Exit[];
  readonly seats: readonly PlacedSeat[];

  constructor(name: string, unchecked: unknown, radius: number) {
    const path = `locations.${name}`;
    const definition = checkLocation(unchecked, path);
    const floor = new Floor(definition, radius, path);
    const middleOf = (rect: Rect) =>
      floor.standingPoint({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 }, rect);
    const places = Object.entries(definition.places ?? {}).map(([name, place]) => ({
      ...place,
      name,
      point: middleOf(place.exit ? halfOf(place, opposite(place.exit.side)) : place),
    }));

    this.name = name;
    this.width = definition.width;
    this.height = definition.height;
    this.floor = floor;
    this.places = new Map(places.map((place) => [place.name, place]));
    this.exits = places.flatMap((place) => {
      if (!place.exit) return [];
      const trigger = halfOf(place, place.exit.side);
      return { ...place.exit, name: place.name, from: this, trigger, point: middleOf(trigger) };
    });
    this.seats = (definition.seats ?? []).map((pose, id) => {
      const reach = SEAT_REACH_RADII * radius;
      const around = { x: pose.x - reach, y: pose.y - reach, width: 2 * reach, height: 2 * reach };
      const { x, y } = floor.standingPoint(pose, around);
      return { id, location: name, x, y, pose };
    });
  }

  place(name: string): Place {
    const place = this.places.get(name);
    if (!place) throw unknownName(`place in ${this.name}:`, name, this.places.keys());
    return place;
  }

  exit(name: string): Exit {
    const exit = this.exits.find((exit) => exit.name === name);
    if (exit) return exit;
    const known = this.exits.map((exit) => exit.name);
    throw unknownName(`exit in ${this.name}:`, name, known);
  }

  /** The smallest of the places that hold the point. */
  placeAt({ x, y }: Readonly<Point>): Place | undefined {
    let smallest: Place | undefined;
    for (const place of this.places.values()) {
      if (!contains(place, x, y)) continue;
      if (!smallest || place.width * place.height < smallest.width * smallest.height) smallest = place;
    }
    return smallest;
  }

  exitTriggeredAt({ x, y }: Readonly<Point>): Exit | undefined {
    return this.exits.find(({ trigger }) => contains(trigger, x, y));
  }
}
