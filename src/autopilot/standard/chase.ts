import { type Body, distanceBetween } from './body.ts';
import { facingTowards } from './facing.ts';

/** Seconds between plans when the quarry is beyond every band below, and when it is in another location. */
export interface Patience {
  readonly far: number;
  readonly elsewhere: number;
}

const REPLAN_BANDS = [
  { under: 100, seconds: 0.25 },
  { under: 200, seconds: 0.5 },
  { under: 400, seconds: 1 },
];

/** Infinite between locations. */
export function gapBetween(a: Body, b: Body): number {
  return a.location === b.location ? distanceBetween(a, b) : Infinity;
}

/** The nearer the quarry, the sooner a plan goes stale. */
export function isPlanStale(plannedAt: number | undefined, now: number, gap: number, patience: Patience): boolean {
  const beyond = gap === Infinity ? patience.elsewhere : patience.far;
  return (
    plannedAt === undefined || now >= plannedAt + (REPLAN_BANDS.find(({ under }) => gap < under)?.seconds ?? beyond)
  );
}

export function haltAndFace(body: Body, other: Body): void {
  body.halt();
  body.face(facingTowards(body, other, body.facing));
}
