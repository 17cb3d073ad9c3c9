import type { Action } from '../actions/action.ts';
import type { Npc } from '../actions/npc.ts';
import { amount, mismatch, text } from '../values/shape.ts';
import { type Body, distanceBetween, type Spot, spotOf } from './body.ts';
import { gapBetween, haltAndFace, isPlanStale, type Patience } from './chase.ts';
import { pointAhead } from './facing.ts';
import { setOffForSeat } from './sit.ts';

const PATIENCE: Patience = { far: 2, elsewhere: 2 };
const REVIEW_SECONDS = 1;
/** World units. Having stepped to exactly `min`, it must not set off again because of rounding. */
const SLACK = 1e-6;
/** Sitting down may carry a body this much further from the leader than where it stood. */
const TAKE_SEAT_RADII = 5;

export interface FollowArgs {
  /** The id of a character, whose autopilot may be off. */
  readonly leader: string;
  /** It halts within this distance. Default: 50. */
  readonly min?: number;
  /** It runs beyond this distance. Default: 150. */
  readonly max?: number;
  /** It makes way when closer than this. Default: 0.7 × `min`. */
  readonly keep?: number;
}

export interface FollowNotes {
  plannedAt: number;
  running: boolean;
  paceSetAt: number;
  makingWay: boolean;
  /** The seat that it is heading for. */
  seat: number;
  soughtSeatAt: number;
}

type State = 'moving' | 'rewind_to_min' | 'rewind_to_max';

/** Keeps near a leader until it is stopped. Set it in a rewind state to make it catch up at once. */
export const follow: Action<Npc<Body>, State, FollowArgs, FollowNotes> = (npc, state, args, notes) => {
  const { body, now } = npc;
  if (state === 'end') {
    body.halt();
    body.stand();
    return 'end';
  }

  npc.interruptable = false;
  const { leader, min, max, keep } = readArgs(npc, args);
  const goal = spotOf(leader);
  if (!goal || body.location === undefined) {
    body.halt();
    return 'moving';
  }
  if (state === 'rewind_to_min' || state === 'rewind_to_max') {
    if (body.moveTo(goal)) body.skipAhead(state === 'rewind_to_min' ? min : max);
    return 'moving';
  }

  const gap = gapBetween(body, leader);
  if (leader.seated && gap !== Infinity && sitNear(body, leader, max, now, notes)) return 'moving';
  body.stand();
  notes.seat = undefined;

  const stale = isPlanStale(notes.plannedAt, now, gap, PATIENCE);
  if (gap < keep && stale) {
    const ahead = { location: goal.location, ...pointAhead(goal, leader.facing, min) };
    notes.plannedAt = now;
    notes.makingWay = body.world.isClear(ahead, body.radius) && body.moveTo(ahead);
  }
  if (gap > min + SLACK) {
    chase(body, goal, gap > max, stale, now, notes);
  } else if (!notes.makingWay || !body.moving) {
    notes.makingWay = false;
    haltAndFace(body, leader);
  }
  return 'moving';
};

function chase(body: Body, goal: Spot, far: boolean, stale: boolean, now: number, notes: Partial<FollowNotes>): void {
  const wasRunning = notes.running;
  if (isDue(notes.paceSetAt, now)) {
    notes.paceSetAt = now;
    notes.running = far;
  }
  if (stale || notes.running !== wasRunning) {
    notes.plannedAt = now;
    notes.makingWay = false;
    body.moveTo(goal, notes.running);
  }
}

/** True while it is seated within `reach` of the leader, or on its way to such a seat. */
function sitNear(body: Body, leader: Body, reach: number, now: number, notes: Partial<FollowNotes>): boolean {
  if (body.seated) return distanceBetween(body, leader) <= reach + TAKE_SEAT_RADII * body.radius;
  if (notes.seat !== undefined) return body.moving || (body.arrived && body.sit(notes.seat));
  if (distanceBetween(body, leader) > reach || !isDue(notes.soughtSeatAt, now)) return false;
  notes.soughtSeatAt = now;
  notes.seat = setOffForSeat(body, leader, (seat) => distanceBetween(seat, leader) <= reach)?.id;
  return notes.seat !== undefined;
}

function isDue(reviewedAt: number | undefined, now: number): boolean {
  return reviewedAt === undefined || now >= reviewedAt + REVIEW_SECONDS;
}

function readArgs(npc: Npc<Body>, args: FollowArgs): Required<Omit<FollowArgs, 'leader'>> & { leader: Body } {
  const leader = npc.peer(text(args?.leader, 'leader'));
  if (!leader || leader === npc) throw mismatch('leader', 'the id of another character', args.leader);
  const { min = 50, max = Math.max(150, min), keep = 0.7 * min } = args;
  if (amount(min, 'min') < amount(keep, 'keep') || min > amount(max, 'max')) {
    throw mismatch('[keep, min, max]', 'in rising order', [keep, min, max]);
  }
  return { leader: leader.body, min, max, keep };
}
