/** The ways in which a power moves creatures. */
import { distance, type Spot, wayTowards } from '../grid/cells.ts';
import { type Creature, Hero } from './entities.ts';
import { hurt, slay } from './harm.ts';
import type { Deed } from './impacts.ts';
import { canStand, enter, isFree } from './moving.ts';
import { movementOf } from './traits.ts';

const MIN_TELEPORT_DISTANCE = 10;
const TELEPORT_TRIES = 200;
/** For being pushed against something, and the more for each floor below the first. */
const SLAM = { damage: 4, deeper: 0.6 };

/** No single trick is the end of these. */
export const isMighty = (creature: Creature): boolean =>
  creature instanceof Hero || creature.row.boss || creature.row.rarity === 'unique';

export function push(deed: Deed, target: Creature, cells: number): void {
  const { world, floor, source } = deed;
  const stopped = slide(deed, target, source && distance(source, target) > 0 ? source : deed.landing, cells);
  if (!stopped || cells < 0) return;
  const { footing, name } = floor.terrainAt(stopped);
  if (footing === 'gap' && !movementOf(target).airborne && !isMighty(target)) {
    world.tell('good', '{A} tumbles into the {place}.', target, undefined, { place: name });
    slay(world, floor, target, source);
  } else {
    hurt(world, target, SLAM.damage + SLAM.deeper * (floor.depth - 1), 'physical', source);
  }
}

/** Away from a spot, or towards it if `cells` is negative. Returns what stopped it short. */
export function slide({ world, floor }: Deed, target: Creature, from: Spot, cells: number): Spot | undefined {
  const way = cells > 0 ? wayTowards(from, target) : wayTowards(target, from);
  if ((way.x === 0 && way.y === 0) || target.row.movement === 'still') return undefined;
  let at: Spot = target;
  let stopped: Spot | undefined;
  for (let step = 0; step < Math.abs(cells) && !stopped && (cells > 0 || distance(at, from) > 1); step++) {
    const next = { x: at.x + way.x, y: at.y + way.y };
    if (isFree(floor, target, next)) at = next;
    else stopped = next;
  }
  if (at !== target) enter(world, floor, target, at);
  return stopped;
}

/** A boss keeps to its lair. */
export function teleport({ world, floor }: Deed, target: Creature): void {
  for (let tries = 0; tries < TELEPORT_TRIES && !target.row.boss; tries++) {
    const to = floor.spotOf(world.random.below(floor.terrain.length));
    const plain = floor.terrainAt(to).footing !== 'solid' && floor.stackAt(to).length === 0;
    if (!plain || !isFree(floor, target, to) || distance(to, target) < MIN_TELEPORT_DISTANCE) continue;
    world.flash(target, 'teleport');
    enter(world, floor, target, to);
    world.flash(target, 'teleport');
    return;
  }
}

export function swap({ world, floor, user }: Deed, target: Creature): void {
  if (user?.floor !== floor || user === target || target.row.movement === 'still') return;
  if (!canStand(floor, user, target) || !canStand(floor, target, user)) return;
  const [mine, theirs] = [user, target].map(({ x, y }) => ({ x, y }));
  enter(world, floor, user, theirs);
  enter(world, floor, target, mine);
  world.flash(user, 'teleport');
  world.flash(target, 'teleport');
}
