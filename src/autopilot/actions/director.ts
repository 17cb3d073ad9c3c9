import type { Random } from '../../core/random.ts';
import * as is from '../values/shape.ts';
import type { ActionError, AnyAction, Transition } from './action.ts';
import { ActionSet, copyTemplate, type Registration } from './action-set.ts';
import { Budget } from './budget.ts';
import { Catalogue } from './catalogue.ts';
import type { Npc } from './npc.ts';
import { Pilot } from './pilot.ts';
import { Roster } from './roster.ts';
import { type NpcSave, prepareRestore, SAVE_VERSION } from './save.ts';
import { checkAtRest, type Stage } from './stage.ts';

export interface DirectorOptions {
  readonly random: Random;
  /** Hears of every action that throws or returns no state. That action ends, and the others go on. */
  readonly onError: (error: ActionError) => void;
  readonly onTransition?: (transition: Transition) => void;
  /** Names for actions that are in no character's set, so that a save can hold them. */
  readonly actions?: Readonly<Record<string, AnyAction | Registration>>;
  /** The most steps in one tick, of all actions together. Default: 1,000,000. */
  readonly stepsPerTick?: number;
  /** The most steps in one tick of any one action. Default: 200,000. */
  readonly stepsPerAction?: number;
  /** The most actions that one character takes in one tick, when each ends at once. Default: 8. */
  readonly startsPerTick?: number;
}

export interface DirectorSave {
  version: typeof SAVE_VERSION;
  now: number;
  tick: number;
  random: number[];
  /** In the order in which they are updated. */
  npcs: NpcSave[];
}

/** Keeps game time and runs a cast of characters. */
export class Director {
  readonly #stage: Stage;

  constructor(options: DirectorOptions) {
    const { random, onError, onTransition, actions = {} } = options;
    const { stepsPerTick = 1_000_000, stepsPerAction = 200_000, startsPerTick = 8 } = options;
    if (typeof random?.next !== 'function') throw is.mismatch('random', 'a Random', random);
    if (typeof onError !== 'function') throw is.mismatch('onError', 'a function', onError);
    const cap = (value: number, name: string) => (value === Infinity ? value : is.positive(value, name));
    this.#stage = {
      now: 0,
      tick: 0,
      calls: 0,
      random,
      startsPerTick: is.positive(startsPerTick, 'startsPerTick'),
      budget: new Budget(cap(stepsPerTick, 'stepsPerTick'), cap(stepsPerAction, 'stepsPerAction')),
      catalogue: new Catalogue(actions),
      roster: new Roster(),
      cast: new Map(),
      onError,
      onTransition,
    };
  }

  /** Game seconds. */
  get now(): number {
    return this.#stage.now;
  }

  get tick(): number {
    return this.#stage.tick;
  }

  /** In the order in which they are updated. */
  get npcs(): Npc[] {
    return this.#stage.roster.list().map(({ npc }) => npc);
  }

  /** Adds a character. With `actions` it gets a copy of them and is switched on; without, it is off. */
  add<N extends Npc, Body extends N['body']>(id: string, body: Body, actions: ActionSet<N>): Npc<Body, N['memory']>;
  add<Body, Memory extends object = object>(id: string, body: Body): Npc<Body, Memory>;
  add(id: string, body: unknown, actions?: ActionSet): Npc {
    const { cast, roster, catalogue } = this.#stage;
    if (cast.has(is.text(id, "a character's id"))) throw new RangeError(`there is already a character "${id}"`);
    const pilot = new Pilot(id, body, actions ? copyTemplate(actions) : new ActionSet({ actions: {} }), this.#stage);
    catalogue.learn(pilot.actions.entries);
    cast.set(id, pilot);
    roster.join(pilot);
    if (actions) pilot.npc.switchOn();
    return pilot.npc;
  }

  get(id: string): Npc | undefined {
    return this.#stage.cast.get(id)?.npc;
  }

  /** Cleans up the character's action and forgets it. False if there is no such character. */
  remove(id: string): boolean {
    const { cast, roster } = this.#stage;
    const pilot = cast.get(id);
    if (!pilot) return false;
    pilot.npc.switchOff();
    // The clean-up may have removed it already.
    if (cast.get(id) === pilot) {
      cast.delete(id);
      roster.leave(pilot);
    }
    return true;
  }

  /** One tick of a real-time game: moves the clock on and updates every character. */
  advance(seconds: number): void {
    this.beginTick(seconds);
    this.#stage.roster.runRound(this.#stage.now);
  }

  /** Moves the clock on and updates nobody. A turn-based game then calls `update` on whoever has the turn. */
  beginTick(seconds: number): void {
    const stage = this.#stage;
    checkAtRest(stage, 'advance or beginTick');
    stage.now += is.amount(seconds, 'the seconds of a tick');
    stage.tick++;
    stage.budget.renew();
  }

  /** The clock, the generator and every character, as plain data. */
  save(): DirectorSave {
    const { now, tick, random, catalogue } = this.#stage;
    const npcs = this.npcs;
    for (const npc of npcs) catalogue.learn(npc.actions.entries);
    return { version: SAVE_VERSION, now, tick, random: random.save(), npcs: npcs.map((npc) => npc.save()) };
  }

  /** Resumes from `save`, once the same characters have been added. A save that is refused changes nothing. */
  restore(data: unknown): void {
    const stage = this.#stage;
    checkAtRest(stage, 'restore');
    const save = is.fields<Omit<DirectorSave, 'npcs'> & { npcs: Record<string, unknown>[] }>({
      version: is.version(SAVE_VERSION),
      now: is.amount,
      tick: is.whole,
      random: is.listOf(is.finite),
      npcs: is.listOf(is.object),
    })(data, 'save');
    const words = stage.random.save().length;
    if (save.random.length !== words) throw is.mismatch('save.random', `${words} numbers`, save.random);

    for (const npc of this.npcs) stage.catalogue.learn(npc.actions.entries);
    const pilots = is.pairWithSaved(stage.cast, save.npcs, 'save.npcs');
    const restores = pilots.map((pilot, index) =>
      prepareRestore(save.npcs[index], `save.npcs[${index}]`, pilot, stage),
    );

    stage.now = save.now;
    stage.tick = save.tick;
    stage.random.restore(save.random);
    stage.budget.renew();
    stage.roster.arrange(pilots);
    for (const restore of restores) restore();
  }
}
