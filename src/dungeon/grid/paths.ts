import { MinHeap } from '../../core/min-heap.ts';
import { DIRECTIONS, type Ground, type Spot } from './cells.ts';

/** A diagonal takes no longer than a straight step; the difference only keeps routes from zigzagging. */
const STRAIGHT = 16;
const DIAGONAL = 17;
const UNREACHED = 2 ** 30 - 1;
/** The cost of a cell that has been examined, or cannot be entered. No way betters it, so it is passed over. */
const SETTLED = -1;

export interface Search {
  /** In steps: 1 for a plain cell, more for one to avoid, and 0 for one that cannot be entered. */
  readonly costOf: (cell: number) => number;
  /** A goal may be entered whatever it costs. */
  readonly isGoal: (cell: number) => boolean;
  /** Where the goals lie, if that is known: it makes the search quicker. */
  readonly towards?: Spot;
  /** The most cells to examine. */
  readonly limit?: number;
}

const ACROSS = Int8Array.from(DIRECTIONS, ({ x }) => x);
const DOWN = Int8Array.from(DIRECTIONS, ({ y }) => y);

const spaceFor = (cells: number) => ({
  stamps: new Float64Array(cells),
  costs: new Int32Array(cells),
  cameFrom: new Int32Array(cells),
});

// One search runs at a time, so all share this space. A cell's entries count only if it bears the search's stamp.
const open = new MinHeap();
let space = spaceFor(0);
let searches = 0;

/** The cheapest steps from `from` to a goal, without `from` itself. Its work does not depend on the map's size. */
export function findPath({ width, terrain }: Ground, from: Spot, search: Search): Spot[] | undefined {
  if (space.stamps.length < terrain.length) space = spaceFor(terrain.length);
  const { stamps, costs, cameFrom } = space;
  const { costOf, isGoal, towards, limit = Infinity } = search;
  const { x: goalX, y: goalY } = towards ?? from;
  const pull = towards ? STRAIGHT : 0;
  const stamp = ++searches;
  const start = from.y * width + from.x;
  stamps[start] = stamp;
  costs[start] = 0;
  open.clear();
  open.push(start, 0);
  for (let examined = 0; open.size > 0 && examined < limit; examined++) {
    const cell = open.pop();
    const soFar = costs[cell];
    if (soFar === SETTLED) continue;
    if (isGoal(cell)) return stepsTo(cell, start, width);
    costs[cell] = SETTLED;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    for (let way = 0; way < ACROSS.length; way++) {
      const next = cell + DOWN[way] * width + ACROSS[way];
      const step = way < 4 ? STRAIGHT : DIAGONAL;
      const known = stamps[next] === stamp ? costs[next] : UNREACHED;
      // Asking for the cost is most of the work, and most neighbours cannot be bettered whatever it is.
      if (known <= soFar + step) continue;
      const steps = costOf(next) || (isGoal(next) ? 1 : 0);
      const cost = steps === 0 ? SETTLED : soFar + steps * step;
      if (known <= cost) continue;
      stamps[next] = stamp;
      costs[next] = cost;
      if (cost === SETTLED) continue;
      cameFrom[next] = cell;
      open.push(next, cost + pull * Math.max(Math.abs(goalX - x - ACROSS[way]), Math.abs(goalY - y - DOWN[way])));
    }
  }
  return undefined;
}

function stepsTo(goal: number, start: number, width: number): Spot[] {
  const steps: Spot[] = [];
  for (let cell = goal; cell !== start; cell = space.cameFrom[cell])
    steps.push({ x: cell % width, y: (cell / width) | 0 });
  return steps.reverse();
}
