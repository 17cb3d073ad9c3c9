import { describe } from '../values/describe.ts';
import { ActionError, type AnyAction, IGNORE_STATE, type Transition } from './action.ts';
import type { ActionSet } from './action-set.ts';
import type { Meter } from './budget.ts';
import { Npc } from './npc.ts';
import { AWAKE, NEVER } from './roster.ts';
import type { Stage } from './stage.ts';
import { weigh } from './weight.ts';

/** How many successors in a row a `stop` cleans up after the action itself. */
const EXTRA_STOP_ROUNDS = 10;
/** How many actions one call may start from inside each other. */
const MAX_NESTED_STARTS = 32;

/** One action, from its start to its clean-up or hand-over. */
export interface Run {
  readonly action: AnyAction;
  readonly args: unknown;
  readonly notes: object;
  readonly meter: Meter;
  state: string;
  steppedInTick: number;
  /** Whether its present step has tried to hand over and been refused. */
  refused: boolean;
}

/**
 * The life cycle of one character's actions. Actions and hooks may call back into it at any point, so it keeps one
 * invariant: a run stops being `run` before anything hears of its end. That is why no clean-up can happen twice.
 */
export class Pilot {
  readonly npc: Npc;
  slot = -1;
  run: Run | undefined = undefined;
  on = false;
  updatedInTick = -1;
  turnEndedInTick = -1;
  interruptable = true;
  actions: ActionSet;
  /** When each entry of `actions` last stopped. An entry that was registered since may have no time here yet. */
  stoppedAt: number[];

  readonly #stage: Stage;
  /** How many of its actions and hooks are on the call stack. */
  #calls = 0;
  #nestedStarts = 0;
  #lastStopRound = false;

  constructor(id: string, body: unknown, actions: ActionSet, stage: Stage) {
    this.npc = new Npc(id, body, this, stage);
    this.actions = actions;
    this.stoppedAt = neverStopped(actions);
    this.#stage = stage;
  }

  /** Takes `actions` as its own, with no cooldown under way. */
  adopt(actions: ActionSet): void {
    this.actions = actions;
    this.stoppedAt = neverStopped(actions);
    this.#stage.catalogue.learn(actions.entries);
  }

  get wakeTime(): number {
    return this.#stage.roster.wakeTimeOf(this);
  }

  set wakeTime(time: number) {
    this.#stage.roster.setWakeTime(this, this.on ? time : NEVER);
  }

  nameOf(action: AnyAction): string {
    const entry = this.actions.entries[this.actions.indexOf(action)];
    return entry?.name ?? this.#stage.catalogue.nameOf(action) ?? (action.name || 'unnamed');
  }

  /** False when the budget made it wait. */
  update(): boolean {
    const { tick, budget } = this.#stage;
    if (!this.on || this.updatedInTick === tick || this.#calls > 0) return true;
    this.updatedInTick = tick;
    this.#nestedStarts = 0;
    const run = this.run;
    if (run && run.steppedInTick !== tick) {
      if (!budget.allows(run.meter)) return false;
      this.#step(run);
    }
    return this.run !== undefined || this.#findWork();
  }

  start(action: AnyAction, args: unknown): boolean {
    if (!this.#admits(action)) return false;
    this.stop();
    return this.set(action, args, 'start');
  }

  set(action: AnyAction, args: unknown, state: string): boolean {
    if (!this.#admits(action)) return false;
    this.#begin(action, args, state, this.#stage.budget.meterOf(action));
    return true;
  }

  stop(): void {
    if (this.#calls === 0) this.#nestedStarts = 0;
    const wasLastRound = this.#lastStopRound;
    try {
      for (let round = 0; this.run; round++) {
        this.#lastStopRound = wasLastRound || round >= EXTRA_STOP_ROUNDS;
        this.#finish(this.run, 'interrupted');
      }
    } finally {
      this.#lastStopRound = wasLastRound;
    }
    this.interruptable = true;
  }

  /** Discards forbidden requests from the head of the queue, and says whether a permitted one is left. */
  hasRequest(): boolean {
    const { queue } = this.actions;
    while (queue.length > 0 && !this.actions.permits(queue[0].action)) queue.shift();
    return queue.length > 0;
  }

  #findWork(): boolean {
    const { tick, budget, startsPerTick } = this.#stage;
    for (let starts = 0; starts < startsPerTick; starts++) {
      if (this.run || !this.on || this.turnEndedInTick === tick) break;
      if (budget.spent) return false;
      const request = this.hasRequest() ? this.actions.queue.shift() : undefined;
      const action = request ? request.action : this.#draw();
      if (!action) break;
      const meter = budget.meterOf(action);
      if (!budget.allows(meter)) {
        // Drawing again next tick would favour the actions that are under their cap.
        this.actions.queue.unshift({ action, args: request?.args });
        return false;
      }
      this.#begin(action, request?.args, 'start', meter);
    }
    return true;
  }

  /** One pass: each candidate displaces the choice so far with its share of the total so far. */
  #draw(): AnyAction | undefined {
    const { now, random } = this.#stage;
    const { entries } = this.actions;
    let chosen: AnyAction | undefined;
    let total = 0;
    for (let index = 0; index < entries.length; index++) {
      const { action, weight, cooldown } = entries[index];
      if (weight === 0 || !this.actions.permits(action)) continue;
      if (cooldown > 0 && now < (this.stoppedAt[index] ?? -Infinity) + cooldown) continue;
      let share = 0;
      try {
        share = weigh(weight, this.npc);
      } catch (error) {
        this.#report(action, undefined, error);
      }
      total += share;
      if (share > 0 && (chosen === undefined || random.next() * total < share)) chosen = action;
    }
    return chosen;
  }

  #admits(action: AnyAction): boolean {
    const permitted = this.slot >= 0 && this.actions.permits(action);
    if (this.#calls === 0) return permitted;
    const endless = this.#lastStopRound || this.#nestedStarts >= MAX_NESTED_STARTS;
    if (permitted && !endless) return true;
    if (this.run) this.run.refused = true;
    if (permitted)
      this.#report(action, 'start', new RangeError('refused, because the chain of successors does not end'));
    return false;
  }

  #begin(action: AnyAction, args: unknown, state: string, meter: Meter): void {
    this.#nestedStarts = this.#calls > 0 ? this.#nestedStarts + 1 : 0;
    // A loop, because the hook that hears of one hand-over may start another action.
    for (let old = this.run; old; old = this.run) {
      this.#release(old);
      this.#announce(old, 'handedOver', old.state, undefined);
    }
    const run: Run = { action, args, notes: {}, meter, state, steppedInTick: -1, refused: false };
    this.run = run;
    this.on = true;
    this.wakeTime = AWAKE;
    this.interruptable = this.actions.interruptable;
    this.#announce(run, 'started', undefined, state);
    if (this.run === run) this.#step(run);
  }

  #step(run: Run): void {
    const from = run.state;
    run.steppedInTick = this.#stage.tick;
    run.refused = false;
    this.#stage.budget.charge(run.meter);
    let result: unknown;
    try {
      result = this.#call(run, from);
    } catch (error) {
      this.#fail(run, from, error);
      return;
    }
    if (result !== from) this.#follow(run, from, result);
  }

  #follow(run: Run, from: string, result: unknown): void {
    if (typeof result !== 'string' && result !== IGNORE_STATE) {
      this.#fail(run, from, new TypeError(`it returned ${describe(result)} instead of a state`));
    } else if (this.run !== run) {
      // It was handed over or stopped during its own step, and has no say in its successor's state.
    } else if (result === 'end' || (result === IGNORE_STATE && run.refused)) {
      this.#finish(run, 'finished');
    } else if (result !== IGNORE_STATE) {
      run.state = result;
      this.#announce(run, 'stepped', from, result);
    }
  }

  #fail(run: Run, state: string, error: unknown): void {
    try {
      this.#report(run.action, state, error);
    } finally {
      if (this.run === run) this.#finish(run, 'failed');
    }
  }

  #finish(run: Run, kind: Transition['kind']): void {
    this.#release(run);
    this.#announce(run, kind, run.state, 'end');
    try {
      this.#call(run, 'end');
    } catch (error) {
      this.#report(run.action, 'end', error);
    }
  }

  #release(run: Run): void {
    this.run = undefined;
    this.interruptable = true;
    this.wakeTime = AWAKE;
    const index = this.actions.indexOf(run.action);
    if (index >= 0) this.stoppedAt[index] = this.#stage.now;
  }

  #call(run: Run, state: string): unknown {
    this.#countCalls(1);
    try {
      return run.action(this.npc as never, state as never, run.args as never, run.notes as never);
    } finally {
      this.#countCalls(-1);
    }
  }

  #announce(run: Run, kind: Transition['kind'], from: string | undefined, to: string | undefined): void {
    const { onTransition } = this.#stage;
    if (!onTransition) return;
    this.#countCalls(1);
    try {
      onTransition({ npc: this.npc, action: this.nameOf(run.action), kind, from, to });
    } catch (error) {
      this.#report(run.action, run.state, error);
    } finally {
      this.#countCalls(-1);
    }
  }

  #countCalls(change: 1 | -1): void {
    this.#calls += change;
    this.#stage.calls += change;
  }

  #report(action: AnyAction, state: string | undefined, cause: unknown): void {
    this.#stage.onError(new ActionError(this.npc, this.nameOf(action), state, cause));
  }
}

function neverStopped({ entries }: ActionSet): number[] {
  return entries.map(() => -Infinity);
}
