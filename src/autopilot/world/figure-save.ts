import { FACINGS, type Facing } from '../standard/facing.ts';
import * as is from '../values/shape.ts';
import type { Atlas } from './atlas.ts';
import { checkExits, type SavedExit } from './exit-list.ts';
import type { SavedStop } from './journey.ts';

export interface FigureSave {
  id: string;
  visible: boolean;
  /** One stop for a figure at rest, or the timetable of its last move. */
  stops: SavedStop[];
  /** At the last stop. */
  facing: Facing;
  running: boolean;
  seat?: number;
  exemptions: SavedExit[];
}

export function checkFigureSave(data: unknown, path: string, atlas: Atlas): FigureSave {
  const facing = is.oneOf(FACINGS);
  const stop = is.fields<SavedStop>({
    location: is.text,
    x: is.finite,
    y: is.finite,
    facing,
    time: is.finite,
    exit: is.optional(is.text),
  });
  const save = is.fields<FigureSave>({
    id: is.text,
    visible: is.flag,
    stops: is.listOf(stop),
    facing,
    running: is.flag,
    seat: is.optional(is.whole),
    exemptions: checkExits,
  })(data, path);

  const { stops, visible } = save;
  if (stops.length === 0 || stops.some(({ time }, index) => index > 0 && time < stops[index - 1].time)) {
    throw is.mismatch(`${path}.stops`, 'one or more stops in the order of their times', stops);
  }
  // Each look-up throws if the world has lost that location or exit.
  for (const [index, { location, exit }] of visible ? stops.entries() : []) {
    atlas.location(location);
    if (exit !== undefined && index > 0) atlas.location(stops[index - 1].location).exit(exit);
  }
  return save;
}
