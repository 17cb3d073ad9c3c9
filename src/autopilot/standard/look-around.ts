import type { Action } from '../actions/action.ts';
import type { Npc } from '../actions/npc.ts';
import type { Range } from '../actions/weight.ts';
import type { Body } from './body.ts';
import { type Facing, opposite, turned } from './facing.ts';

const GLANCE_SECONDS: Range = [0.4, 1.5];
const TURN_CHANCE = 0.25;

/** Right, ahead and left: quarter turns from the original facing, and when each ends, in glances. */
const POSES = [
  { quarters: 1, until: 1 },
  { quarters: 0, until: 1.2 },
  { quarters: 3, until: 2.2 },
];
const TOTAL_GLANCES = 5.2;

export interface LookAroundArgs {
  /** Whether to end facing the other way. Default: one time in four. */
  readonly turn?: boolean;
}

export interface LookAroundNotes {
  plan: { began: number; glance: number; original: Facing; final: Facing };
}

/** Looks right, ahead and left, then stands a while. It needs only a body that can turn. */
export const lookAround: Action<
  Npc<Pick<Body, 'facing' | 'face'>>,
  'rotation',
  LookAroundArgs | undefined,
  LookAroundNotes
> = (npc, state, args, notes) => {
  const { body, now } = npc;
  if (state === 'end') {
    if (notes.plan) body.face(notes.plan.final);
    return 'end';
  }

  notes.plan ??= {
    began: now,
    glance: npc.duration('look_around', GLANCE_SECONDS),
    original: body.facing,
    final: (args?.turn ?? npc.random.chance(TURN_CHANCE)) ? opposite(body.facing) : body.facing,
  };
  const { began, glance, original, final } = notes.plan;
  if (now >= began + TOTAL_GLANCES * glance) return 'end';

  const pose = POSES.find(({ until }) => now < began + until * glance);
  body.face(pose ? turned(original, pose.quarters) : final);
  npc.sleepUntil(began + (pose?.until ?? TOTAL_GLANCES) * glance);
  return 'rotation';
};
