import type { Random } from '../../core/random.ts';
import type { ActionError, Transition } from './action.ts';
import type { Budget } from './budget.ts';
import type { Catalogue } from './catalogue.ts';
import type { Pilot } from './pilot.ts';
import type { Roster } from './roster.ts';

/** What a director shares with its characters, and with nobody else. */
export interface Stage {
  now: number;
  tick: number;
  /** How many actions and hooks are on the call stack. The state is fit to save only when there is none. */
  calls: number;
  readonly random: Random;
  readonly startsPerTick: number;
  readonly budget: Budget;
  readonly catalogue: Catalogue;
  readonly roster: Roster<Pilot>;
  readonly cast: Map<string, Pilot>;
  readonly onError: (error: ActionError) => void;
  readonly onTransition: ((transition: Transition) => void) | undefined;
}

export function checkAtRest(stage: Stage, operation: string): void {
  if (stage.calls > 0) throw new Error(`${operation} cannot be called from inside an action or a hook`);
}
