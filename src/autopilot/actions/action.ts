import { describe } from '../values/describe.ts';
import type { Npc } from './npc.ts';

/** Returned in place of a state, it leaves the stored state as it is. An action returns it after handing over. */
export const IGNORE_STATE: unique symbol = Symbol('ignore state');

/** Every action begins in `start`, and is called with `end` to clean up. */
export type ReservedState = 'start' | 'end';

/**
 * One step of a small, interruptible behaviour. It returns the state in which to be called next.
 * `args` are the same on every call. `notes` is the action's scratch pad, empty each time that it is started.
 */
export type Action<N = Npc, State extends string = never, Args = undefined, Notes = object> = ((
  npc: N,
  state: State | ReservedState,
  args: Args,
  notes: Partial<Notes>,
) => State | ReservedState | typeof IGNORE_STATE) &
  HandsOver;

interface HandsOver {
  /** A set that registers this action registers these too, at weight 0, so that lists and saves can name them. */
  readonly handsOverTo?: Readonly<Record<string, AnyAction>>;
}

/** An action for `N`, whatever its states and arguments. */
export type AnyAction<N = never> = ((npc: N, state: never, args: never, notes: never) => string | typeof IGNORE_STATE) &
  HandsOver;

/** An action, or the name under which it is registered. */
export type ActionRef<N = never> = string | AnyAction<N>;

/** The arguments of an action as a parameter list: they may be left out only if the action can do without. */
export type ArgsFor<Args> = undefined extends Args ? [args?: Args] : [args: Args];

/** An action that is waiting for its turn. */
export interface Request {
  readonly action: AnyAction;
  readonly args: unknown;
}

export interface Transition {
  readonly npc: Npc;
  readonly action: string;
  /** `handedOver` is the one way to lose an action without its clean-up. */
  readonly kind: 'started' | 'stepped' | 'finished' | 'interrupted' | 'failed' | 'handedOver';
  /** Undefined when the action has just started. */
  readonly from: string | undefined;
  /** Undefined when the action has been handed over. */
  readonly to: string | undefined;
}

/** A fault in an action, a weight function or a hook. `cause` holds whatever was thrown. */
export class ActionError extends Error {
  override name = 'ActionError';
  readonly npc: Npc;
  readonly action: string;
  /** Undefined when the action was being weighed for a draw. */
  readonly state: string | undefined;

  constructor(npc: Npc, action: string, state: string | undefined, cause: unknown) {
    const where = state === undefined ? `the weight of "${action}"` : `"${action}" in state "${state}"`;
    super(`${npc.id}: ${where}: ${cause instanceof Error ? cause.message : describe(cause)}`, { cause });
    this.npc = npc;
    this.action = action;
    this.state = state;
  }
}
