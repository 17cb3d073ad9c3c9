/** Where an aimed thing goes. The rules and the client's preview both ask here, so they agree. */
import { TERRAINS } from '../content/terrain.ts';
import type { Refusal } from '../wire/refusals.ts';
import type { Aim as ShownAim } from '../wire/views.ts';
import { contains, distance, type Ground, type Spot, withoutMinusZero } from './cells.ts';

/** A line may leave a cell off its centre by these eighths, so that it can reach whatever can be seen. */
const SLANTS = [0, 2, -2, 3.9, -3.9];

type Aim = Omit<ShownAim, 'mood'>;

export interface Reach {
  /** The cells that it flies through, the last included. */
  readonly path: readonly Spot[];
  readonly landing: Spot;
  /** The cells that it acts on. */
  readonly area: readonly Spot[];
}

/** `stops` says whether something in a cell halts a missile. */
export function reachOf(ground: Ground, aim: Aim, from: Spot, to: Spot, stops: (spot: Spot) => boolean): Reach {
  let path: Spot[] = [];
  if (aim.shape === 'direction') {
    path = lineThrough(ground, from, to, aim.range);
    const first = aim.pierces ? -1 : path.findIndex(stops);
    if (first >= 0) path.length = first + 1;
  } else if (aim.shape !== 'self') {
    path = lineThrough(ground, from, to, distance(from, to));
  }
  const { x, y } = aim.shape === 'self' ? from : aim.shape === 'direction' ? (path.at(-1) ?? from) : to;
  const landing = { x, y };
  if (aim.pierces || (aim.shape === 'direction' && path.length === 0)) return { path, landing, area: path };
  return { path, landing, area: aim.radius > 0 ? around(ground, landing, aim.radius) : [landing] };
}

/** Why one cannot aim there, if so. */
export function faultOfAim(ground: Ground, aim: Aim, from: Spot, to: Spot, inSight: boolean): Refusal | undefined {
  const steps = distance(from, to);
  if (aim.shape === 'self') return undefined;
  if (aim.shape === 'direction') return steps === 0 ? 'noTarget' : undefined;
  if (steps > aim.range) return 'tooFar';
  if (!inSight) return 'unseen';
  // What passes through walls can be fought in the wall beside one.
  if (aim.shape === 'entity' && steps <= 1) return undefined;
  return lineThrough(ground, from, to, steps).length < steps ? 'blocked' : undefined;
}

/** Up to `length` cells from `from` through `to`, short of the first wall. */
function lineThrough(ground: Ground, from: Spot, to: Spot, length: number): Spot[] {
  const steps = distance(from, to);
  let best: Spot[] = [];
  for (let at = 0; at < SLANTS.length && best.length < Math.min(steps, length); at++) {
    const line: Spot[] = [];
    const slant = SLANTS[at] / 8;
    for (let step = 1; step <= length; step++) {
      const x = from.x + withoutMinusZero(Math.round(((to.x - from.x) * step) / steps + slant));
      const y = from.y + withoutMinusZero(Math.round(((to.y - from.y) * step) / steps + slant));
      if (isSolid(ground, x, y)) break;
      line.push({ x, y });
    }
    if (line.length > best.length) best = line;
  }
  return best;
}

/** The open cells of a disc that no wall shelters from its centre. */
export function around(ground: Ground, centre: Spot, radius: number): Spot[] {
  const area: Spot[] = [];
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      const spot = { x: centre.x + dx, y: centre.y + dy };
      if (dx * dx + dy * dy > radius * (radius + 1) || isSolid(ground, spot.x, spot.y)) continue;
      const steps = distance(centre, spot);
      if (steps <= 1 || lineThrough(ground, centre, spot, steps).length === steps) area.push(spot);
    }
  }
  return area;
}

function isSolid(ground: Ground, x: number, y: number): boolean {
  return !contains(ground, x, y) || TERRAINS[ground.terrain[y * ground.width + x]].footing === 'solid';
}
