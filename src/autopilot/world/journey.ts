/** A move as a timetable. Where a figure is follows from the time alone, so moving costs nothing until someone looks. */
import type { Point } from '../../core/geometry.ts';
import { distanceBetween, type Spot } from '../standard/body.ts';
import { type Facing, facingTowards } from '../standard/facing.ts';
import type { Atlas, Leg } from './atlas.ts';

/** A spot that a figure reaches at `time`. A timetable is held by its last stop. */
export interface Stop extends Spot {
  /** All the way here. */
  readonly facing: Facing;
  readonly time: number;
  /** The exit, in the location of the stop before, that brings it here in no time. */
  readonly exit: string | undefined;
  readonly before: Stop | undefined;
}

export type SavedStop = Omit<Stop, 'before'>;

/** A timetable with no move in it yet. */
export function stopAt(location: string, { x, y }: Readonly<Point>, facing: Facing, time: number): Stop {
  return { location, x, y, facing, time, exit: undefined, before: undefined };
}

export function walkOn(before: Stop, to: Readonly<Point>, speed: number): Stop {
  const facing = facingTowards(before, to, before.facing);
  const time = before.time + distanceBetween(before, to) / speed;
  return { location: before.location, x: to.x, y: to.y, facing, time, exit: undefined, before };
}

export function followLegs(origin: Stop, legs: readonly Leg[], speed: number, atlas: Atlas): Stop {
  let last = origin;
  for (const { corners, exit } of legs) {
    for (const corner of corners) last = walkOn(last, corner, speed);
    if (!exit) continue;
    const { x, y } = atlas.arrivalOf(exit).point;
    const facing = exit.facing ?? last.facing;
    last = { location: exit.location, x, y, facing, time: last.time, exit: exit.name, before: last };
  }
  return last;
}

/** Where a figure is at a time before that of `last`. */
export function stopOnTheWay(last: Stop, now: number): Stop {
  let to = last;
  while (to.before && to.before.time > now) to = to.before;
  const from = to.before;
  if (!from) return to;
  const part = (now - from.time) / (to.time - from.time);
  const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  return stopAt(to.location, point, to.facing, now);
}

export function listStops(last: Stop): SavedStop[] {
  const stops: SavedStop[] = [];
  for (let stop: Stop | undefined = last; stop; stop = stop.before) {
    const { before: _, ...saved } = stop;
    stops.push(saved);
  }
  return stops.reverse();
}

/** The reverse of `listStops`, with every stop `earlier` by so many seconds. `stops` must not be empty. */
export function linkStops(stops: readonly SavedStop[], earlier = 0): Stop {
  let before: Stop | undefined;
  for (const { location, x, y, facing, time, exit } of stops) {
    before = { location, x, y, facing, time: time - earlier, exit, before };
  }
  return before as Stop;
}
