import type { Random } from '../../core/random.ts';
import { unknownName } from '../values/describe.ts';
import { mismatch } from '../values/shape.ts';
import type { Action, ActionRef, ArgsFor } from './action.ts';
import { type ActionSet, copyTemplate } from './action-set.ts';
import type { Pilot } from './pilot.ts';
import { AWAKE, NEVER } from './roster.ts';
import { type NpcSave, prepareRestore, savePilot } from './save.ts';
import { checkAtRest, type Stage } from './stage.ts';
import type { Range } from './weight.ts';

/**
 * A character and its autopilot, made by `director.add`. `body` is the game's own object, which the autopilot only
 * carries to the actions.
 */
export class Npc<Body = unknown, Memory extends object = object> {
  readonly id: string;
  readonly body: Body;

  readonly #pilot: Pilot;
  readonly #stage: Stage;

  constructor(id: string, body: Body, pilot: Pilot, stage: Stage) {
    this.id = id;
    this.body = body;
    this.#stage = stage;
    this.#pilot = pilot;
  }

  /** Game seconds. */
  get now(): number {
    return this.#stage.now;
  }

  get random(): Random {
    return this.#stage.random;
  }

  /** This character's own copy of its action set. */
  get actions(): ActionSet<Npc<Body, Memory>> {
    return this.#pilot.actions as ActionSet<Npc<Body, Memory>>;
  }

  get memory(): Memory {
    return this.#pilot.actions.memory as Memory;
  }

  /** The name of the current action. */
  get action(): string | undefined {
    const { run } = this.#pilot;
    return run && this.#pilot.nameOf(run.action);
  }

  get state(): string | undefined {
    return this.#pilot.run?.state;
  }

  get args(): unknown {
    return this.#pilot.run?.args;
  }

  get isOn(): boolean {
    return this.#pilot.on;
  }

  /** A courtesy that other characters read before they recruit this one. `start` and `stop` ignore it. */
  get interruptable(): boolean {
    return this.#pilot.interruptable;
  }

  set interruptable(value: boolean) {
    this.#pilot.interruptable = value;
  }

  switchOn(): void {
    if (this.#pilot.on) return;
    this.#pilot.on = true;
    this.#pilot.wakeTime = AWAKE;
  }

  switchOff(): void {
    this.#pilot.stop();
    this.#pilot.on = false;
    this.#pilot.wakeTime = NEVER;
  }

  /** Stops the current action and gives the character a copy of `template`, which is returned for tuning. */
  assign<N extends Npc<unknown, Memory>>(this: Npc<NoInfer<N>['body']>, template: ActionSet<N>): ActionSet<N> {
    const copy = copyTemplate(template);
    this.#pilot.stop();
    this.#pilot.adopt(copy);
    return copy;
  }

  /** Stops the current action, then behaves as `set`. Returns false, and changes nothing, if `action` is forbidden. */
  start<S extends string, A, N>(action: Action<Npc<Body, Memory>, S, A, N>, ...args: ArgsFor<NoInfer<A>>): boolean;
  start(name: string, args?: unknown): boolean;
  start(action: ActionRef, args?: unknown): boolean {
    return this.#pilot.start(this.actions.resolve(action), args);
  }

  /**
   * Replaces the current action without its clean-up, switches the autopilot on and runs the first step.
   * Returns false, and changes nothing, if `action` is forbidden.
   */
  set<S extends string, A, N>(
    action: Action<Npc<Body, Memory>, S, A, N>,
    ...rest: [...ArgsFor<NoInfer<A>>, state?: NoInfer<S> | 'start']
  ): boolean;
  set(name: string, args?: unknown, state?: string): boolean;
  set(action: ActionRef, args?: unknown, state: unknown = 'start'): boolean {
    if (typeof state !== 'string' || state === 'end')
      throw mismatch('a first state', 'a string other than "end"', state);
    return this.#pilot.set(this.actions.resolve(action), args, state);
  }

  /** Cleans up the current action, and any successor that the clean-up chains to. The queue is kept. */
  stop(): void {
    this.#pilot.stop();
  }

  /** Appends to the queue, which comes before the draw. */
  add<S extends string, A, N>(action: Action<Npc<Body, Memory>, S, A, N>, ...args: ArgsFor<NoInfer<A>>): void;
  add(name: string, args?: unknown): void;
  add(action: ActionRef, args?: unknown): void {
    this.actions.queue.push({ action: this.actions.resolve(action), args });
  }

  /** Starts the first permitted entry of the queue, discarding forbidden ones before it. False if there is none. */
  next(): boolean {
    const request = this.#pilot.hasRequest() ? this.actions.queue.shift() : undefined;
    return request !== undefined && this.#pilot.start(request.action, request.args);
  }

  /** Takes this tick's step, unless it has been taken. Returns false if a cap on work put it off. */
  update(): boolean {
    return this.#pilot.wakeTime > this.#stage.now || this.#pilot.update();
  }

  /** Spares the current action its steps until game time `time`. It can still be interrupted. */
  sleepUntil(time: number): void {
    if (typeof time !== 'number' || Number.isNaN(time)) throw mismatch('a wake time', 'a number', time);
    if (this.#pilot.run) this.#pilot.wakeTime = time;
  }

  wake(): void {
    this.#pilot.wakeTime = AWAKE;
  }

  /** For turn-based games: the turn is spent, so if the action ends, the next one waits for the next tick. */
  endTurn(): void {
    this.#pilot.turnEndedInTick = this.#stage.tick;
  }

  /** Seconds, drawn uniformly from the set's range of this name, or from `usual` if it has none. */
  duration(name: string, usual?: Range): number {
    const { ranges } = this.actions;
    const range = Object.hasOwn(ranges, name) ? ranges[name] : usual;
    if (!range) throw unknownName('range', name, Object.keys(ranges));
    return range[0] + this.random.next() * (range[1] - range[0]);
  }

  isDoing(action: ActionRef): boolean {
    return this.actions.resolve(action) === this.#pilot.run?.action;
  }

  /** The notes of `action` while it is current, through which two characters can act together. */
  notesOf<S extends string, A, N>(action: Action<never, S, A, N>): Partial<N> | undefined {
    return this.isDoing(action) ? this.#pilot.run?.notes : undefined;
  }

  /** Another character of the same director, taken to have the same kind of body. */
  peer(id: string): Npc<Body> | undefined {
    return this.#stage.cast.get(id)?.npc as Npc<Body> | undefined;
  }

  /** This character alone, as plain data. The clock and the generator are in the director's save. */
  save(): NpcSave {
    checkAtRest(this.#stage, 'save');
    return savePilot(this.#pilot, this.#stage);
  }

  /** Resumes from `save` without calling any action. A save that is refused changes nothing. */
  restore(save: unknown): void {
    checkAtRest(this.#stage, 'restore');
    prepareRestore(save, 'save', this.#pilot, this.#stage)();
  }
}
