import type { Point } from '../../core/geometry.ts';
import { MinHeap } from '../../core/min-heap.ts';
import { distanceBetween } from '../standard/body.ts';
import { unknownName } from '../values/describe.ts';
import { object } from '../values/shape.ts';
import { type Exit, Location, type Place } from './location.ts';

/** A walk inside one location, and the exit that it ends by taking, if any. */
export interface Leg {
  readonly corners: readonly Readonly<Point>[];
  readonly exit: Exit | undefined;
}

/** A way of getting as far as the end of `leg`. */
interface Trail {
  readonly leg: Leg;
  readonly length: number;
  readonly before: Trail | undefined;
}

/** The locations of a world, and the routes between them. */
export class Atlas {
  readonly names: readonly string[];

  readonly #locations: ReadonlyMap<string, Location>;
  /** The walks from where exits lead to the exits beyond. Floors never change, so each is found once. */
  readonly #crossings = new Map<Place, readonly Leg[]>();

  constructor(definitions: unknown, radius: number) {
    const entries = Object.entries(object(definitions, 'locations'));
    this.#locations = new Map(entries.map(([name, definition]) => [name, new Location(name, definition, radius)]));
    this.names = [...this.#locations.keys()];
    for (const exit of [...this.#locations.values()].flatMap(({ exits }) => exits)) {
      if (this.#locations.get(exit.location)?.places.has(exit.place)) continue;
      const path = `locations.${exit.from.name}.places.${exit.name}.exit`;
      throw new RangeError(`${path} leads to the place "${exit.place}" in "${exit.location}", which does not exist`);
    }
  }

  location(name: string): Location {
    const location = this.#locations.get(name);
    if (!location) throw unknownName('location', name, this.names);
    return location;
  }

  arrivalOf(exit: Exit): Place {
    return this.location(exit.location).place(exit.place);
  }

  /** A walk that stays in one location if there is one, or else the shortest way through exits that `mayTake`. */
  findRoute(
    start: Location,
    from: Readonly<Point>,
    goal: Location,
    to: Readonly<Point>,
    mayTake: (exit: Exit) => boolean,
  ): Leg[] | undefined {
    const corners = start === goal ? goal.floor.findPath(from, to) : undefined;
    if (corners) return [{ corners, exit: undefined }];

    // Dijkstra's search, whose nodes are the places where exits lead.
    const trails: Trail[] = [];
    const open = new MinHeap();
    const reached = new Set<Place>();
    const extend = (before: Trail | undefined, origin: Readonly<Point>, leg: Leg) => {
      if (leg.exit && !mayTake(leg.exit)) return;
      const length = (before?.length ?? 0) + lengthOfWalk(origin, leg.corners);
      open.push(trails.push({ leg, length, before }) - 1, length);
    };

    for (const leg of legsToExits(start, from)) extend(undefined, from, leg);
    while (open.size > 0) {
      const trail = trails[open.pop()];
      const { exit } = trail.leg;
      if (!exit) return legsOf(trail);
      const arrival = this.arrivalOf(exit);
      if (reached.has(arrival)) continue;
      reached.add(arrival);
      const location = this.location(exit.location);
      const last = location === goal ? goal.floor.findPath(arrival.point, to) : undefined;
      if (last) extend(trail, arrival.point, { corners: last, exit: undefined });
      for (const leg of this.#crossingsFrom(location, arrival)) extend(trail, arrival.point, leg);
    }
    return undefined;
  }

  #crossingsFrom(location: Location, arrival: Place): readonly Leg[] {
    const legs = this.#crossings.get(arrival) ?? legsToExits(location, arrival.point);
    this.#crossings.set(arrival, legs);
    return legs;
  }
}

function legsToExits({ exits, floor }: Location, from: Readonly<Point>): Leg[] {
  return exits.flatMap((exit) => {
    const corners = floor.findPath(from, exit.point);
    return corners ? { corners, exit } : [];
  });
}

function lengthOfWalk(from: Readonly<Point>, corners: readonly Readonly<Point>[]): number {
  return corners.reduce(
    (sum, corner, index) => sum + distanceBetween(index > 0 ? corners[index - 1] : from, corner),
    0,
  );
}

function legsOf(last: Trail): Leg[] {
  const legs: Leg[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) legs.push(trail.leg);
  return legs.reverse();
}
