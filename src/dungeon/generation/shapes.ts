/** Floors that are not rooms and corridors, nor caves. Each leaves every open cell joined to every other. */
import { TERRAIN } from '../content/terrain.ts';
import { DIRECTIONS, type Spot } from '../grid/cells.ts';
import type { Area, Draft } from './draft.ts';
import { digRooms } from './layouts.ts';

/** A labyrinth's ways are two cells wide, so that friends can pass and a marked line can be left. */
const MAZE = { pitch: 4, way: 2, loopChance: 0.25, courts: 3 };
/** How far the gulf reaches from the nearest island or bridge. */
const GULF_WIDTH = 2;
const AISLE = 4;
const WING = { least: 5, most: 8 };

/** A maze with a few loops and open courts. Returns its crossings. */
export function digMaze(draft: Draft): Spot[] {
  const { random, whole } = draft;
  const { pitch, way } = MAZE;
  const [columns, rows] = [whole.width, whole.height].map((side) => Math.floor((side - way) / pitch) + 1);
  const spotOf = (at: number) => ({ x: 1 + (at % columns) * pitch, y: 1 + Math.floor(at / columns) * pitch });
  const join = (a: number, b: number) => {
    const [from, to] = [spotOf(Math.min(a, b)), spotOf(Math.max(a, b))];
    draft.fill({ ...from, width: to.x - from.x + way, height: to.y - from.y + way }, TERRAIN.floor);
  };
  const neighboursOf = (at: number) =>
    [at % columns > 0 ? at - 1 : -1, at % columns < columns - 1 ? at + 1 : -1, at - columns, at + columns].filter(
      (other) => other >= 0 && other < columns * rows,
    );
  const reached = new Set([random.below(columns * rows)]);
  for (const trail = [...reached]; trail.length > 0; ) {
    const from = trail[trail.length - 1];
    const fresh = neighboursOf(from).filter((other) => !reached.has(other));
    if (fresh.length === 0) {
      trail.pop();
      if (random.chance(MAZE.loopChance)) join(from, random.pick(neighboursOf(from)));
      continue;
    }
    const to = random.pick(fresh);
    join(from, to);
    reached.add(to);
    trail.push(to);
  }
  for (let court = 0; court < MAZE.courts; court++) {
    const corner = random.below(rows - 1) * columns + random.below(columns - 1);
    join(corner, corner + columns + 1);
  }
  return [...reached].map(spotOf);
}

/** Rooms with no walls, in the plan's gulf, joined by bridges. */
export function digIslands(draft: Draft): Area[] {
  const rooms = digRooms(draft, draft.whole);
  let edge: Spot[] = [];
  for (const { x, y } of draft.spotsIn(draft.whole)) {
    if (draft.at(x, y) === TERRAIN.wall) continue;
    draft.set(x, y, TERRAIN.bridge);
    edge.push({ x, y });
  }
  for (const room of rooms) draft.fill(room, TERRAIN.floor);
  for (let ring = 0; ring < GULF_WIDTH; ring++) {
    const next: Spot[] = [];
    for (const from of edge) {
      for (const way of DIRECTIONS.slice(0, 4)) {
        const [x, y] = [from.x + way.x, from.y + way.y];
        if (x < 1 || y < 1 || x > draft.width - 2 || y > draft.height - 2 || draft.at(x, y) !== TERRAIN.wall) continue;
        draft.set(x, y, TERRAIN[draft.plan.gulf]);
        next.push({ x, y });
      }
    }
    edge = next;
  }
  return rooms;
}

/** A long nave of pillars, with wings to both sides. Returns the nave, and then the wings. */
export function digColonnade(draft: Draft): Area[] {
  const { random, whole } = draft;
  const nave = { ...whole, y: (draft.height >> 1) - 3, height: 7 };
  draft.fill(nave, TERRAIN.floor);
  for (let x = nave.x + 2; x < nave.x + nave.width - 2; x += AISLE) {
    for (const y of [nave.y + 1, nave.y + nave.height - 2]) draft.set(x, y, TERRAIN.pillar);
  }
  const wings: Area[] = [];
  const depth = Math.min(WING.most, nave.y - 3);
  for (const above of [true, false]) {
    for (let x = whole.x + random.below(3); x + WING.most < whole.width; ) {
      const [width, height] = [random.between(WING.least, WING.most), random.between(3, depth)];
      const doorY = above ? nave.y - 1 : nave.y + nave.height;
      const wing = { x, y: above ? doorY - height : doorY + 1, width, height };
      draft.fill(wing, TERRAIN.floor);
      draft.set(x + random.below(width), doorY, TERRAIN.door);
      wings.push(wing);
      x += width + random.between(1, 4);
    }
  }
  return [nave, ...wings];
}
