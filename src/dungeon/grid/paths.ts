import { MinHeap } from '../../core/min-heap.ts';
import { DIRECTIONS, type Ground, type Spot } from './cells.ts';

/** A diagonal takes no longer than a straight step; the difference only keeps routes from zigzagging. */
const STRAIGHT = 16;
const DIAGONAL = 17;
const UNREACHED = 2 ** 30 - 1;
/** Less than any way there could cost, so that a cell that cannot be entered is asked about once. */
const BARRED = -1;

export interface Search {
  /** In steps: 1 for a plain cell, more for one to avoid, and 0 for one that cannot be entered. */
  costOf(cell: number): number;
  /** A goal may be entered whatever it costs. */
  isGoal(cell: number): boolean;
  /** Where the goals lie, if that is known: it makes the search quicker. */
  readonly towards?: Spot;
  /** The most cells to examine. */
  readonly limit?: number;
}

// One search runs at a time, so all share this space. A cell's entries count only if it bears the search's stamp.
const open = new MinHeap();
let stamps = new Float64Array(0);
let costs = new Int32Array(0);
let cameFrom = new Int32Array(0);
let stamp = 0;

/** The cheapest steps from `from` to a goal, without `from` itself. Its work does not depend on the map's size. */
export function findPath({ width, terrain }: Ground, from: Spot, search: Search): Spot[] | undefined {
  if (stamps.length < terrain.length) {
    stamps = new Float64Array(terrain.length);
    costs = new Int32Array(terrain.length);
    cameFrom = new Int32Array(terrain.length);
  }
  const { towards, limit = Infinity } = search;
  const start = from.y * width + from.x;
  stamps[start] = ++stamp;
  costs[start] = 0;
  open.clear();
  open.push(start, 0);
  for (let examined = 0; open.size > 0 && examined < limit; examined++) {
    const cell = open.pop();
    if (search.isGoal(cell)) return stepsTo(cell, start, width);
    const x = cell % width;
    const y = (cell - x) / width;
    for (let way = 0; way < DIRECTIONS.length; way++) {
      const { x: dx, y: dy } = DIRECTIONS[way];
      const next = cell + dy * width + dx;
      const step = way < 4 ? STRAIGHT : DIAGONAL;
      const known = stamps[next] === stamp ? costs[next] : UNREACHED;
      // Asking for the cost is most of the work, and most neighbours cannot be bettered whatever it is.
      if (known <= costs[cell] + step) continue;
      const steps = search.costOf(next) || (search.isGoal(next) ? 1 : 0);
      const cost = steps === 0 ? BARRED : costs[cell] + steps * step;
      if (known <= cost) continue;
      stamps[next] = stamp;
      costs[next] = cost;
      if (cost === BARRED) continue;
      cameFrom[next] = cell;
      const left = towards ? Math.max(Math.abs(towards.x - x - dx), Math.abs(towards.y - y - dy)) : 0;
      open.push(next, cost + left * STRAIGHT);
    }
  }
  return undefined;
}

function stepsTo(goal: number, start: number, width: number): Spot[] {
  const steps: Spot[] = [];
  for (let cell = goal; cell !== start; cell = cameFrom[cell]) steps.push({ x: cell % width, y: (cell / width) | 0 });
  return steps.reverse();
}
