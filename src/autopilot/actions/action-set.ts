import { copyData, copyOptional } from '../values/copy.ts';
import { unknownName } from '../values/describe.ts';
import { amount, flag, mismatch, object } from '../values/shape.ts';
import type { ActionRef, AnyAction, Request } from './action.ts';
import type { Npc } from './npc.ts';
import { checkRange, checkWeight, type Range, type Weight } from './weight.ts';

export interface Registration<N = never> {
  readonly action: AnyAction<N>;
  /** 0 means on request only. */
  readonly weight: Weight<N>;
  /** Seconds for which the action stays out of the draw after it stops. */
  readonly cooldown?: number;
}

export interface Entry extends Required<Registration> {
  readonly name: string;
}

export type ActionSetDefinition<N extends Npc> = {
  readonly actions: Readonly<Record<string, Registration<N>>>;
  /** Durations in seconds, by the name that an action passes to `npc.duration`. */
  readonly ranges?: Readonly<Record<string, Range>>;
  readonly allow?: readonly ActionRef<N>[];
  readonly block?: readonly ActionRef<N>[];
  readonly queue?: readonly { readonly action: ActionRef<N>; readonly args?: unknown }[];
  /** What `npc.interruptable` becomes whenever an action begins. */
  readonly interruptable?: boolean;
} & (object extends N['memory'] ? { readonly memory?: N['memory'] } : { readonly memory: N['memory'] });

/**
 * What a character can do, and how much it wants to. A set is a template: each character tunes a copy of its own.
 * The private tables are replaced and never changed, so untuned copies share them and cost almost nothing.
 */
export class ActionSet<N extends Npc = Npc> {
  memory: N['memory'];
  interruptable: boolean;
  queue: Request[];

  #entries: readonly Entry[] = [];
  #ranges: Readonly<Record<string, Range>> = {};
  #allowed: ReadonlySet<AnyAction> | undefined;
  #blocked: ReadonlySet<AnyAction> | undefined;

  constructor(definition: ActionSetDefinition<N>) {
    const { actions, ranges = {}, allow = [], block = [], queue = [], memory = {}, interruptable = true } = definition;
    for (const name in object(actions, 'actions')) this.#enter(name, actions[name]);
    // Successors come second, so that the definition's own name and weight for one of them win.
    for (const { action } of this.#entries) this.#enterSuccessors(action);
    for (const name in ranges) this.setRange(name, ranges[name]);
    this.setAllowed(allow);
    this.setBlocked(block);
    this.queue = queue.map(({ action, args }) => ({ action: this.resolve(action), args: copyOptional(args, 'args') }));
    this.memory = copyData(object(memory, 'memory'), 'memory');
    this.interruptable = flag(interruptable, 'interruptable');
  }

  /** In the order of registration. An entry keeps its index for good. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get ranges(): Readonly<Record<string, Range>> {
    return this.#ranges;
  }

  get allowed(): AnyAction[] {
    return [...(this.#allowed ?? [])];
  }

  get blocked(): AnyAction[] {
    return [...(this.#blocked ?? [])];
  }

  /** Adds an action, or replaces the one of that name. */
  register(name: string, registration: Registration<N>): this {
    this.#enter(name, registration);
    this.#enterSuccessors(registration.action);
    return this;
  }

  setWeight(action: ActionRef<N>, weight: Weight<N>): this {
    return this.#tune(action, { weight });
  }

  setCooldown(action: ActionRef<N>, seconds: number): this {
    return this.#tune(action, { cooldown: seconds });
  }

  setRange(name: string, seconds: Range): this {
    this.#ranges = { ...this.#ranges, [name]: checkRange(seconds, `the range "${name}"`) };
    return this;
  }

  /** Permits only these actions. An empty list permits all. */
  setAllowed(actions: readonly ActionRef<N>[]): this {
    this.#allowed = this.#listOf(actions);
    return this;
  }

  /** Forbids these actions, even if they are allowed. */
  setBlocked(actions: readonly ActionRef<N>[]): this {
    this.#blocked = this.#listOf(actions);
    return this;
  }

  permits(ref: ActionRef): boolean {
    const action = this.resolve(ref);
    return !this.#blocked?.has(action) && (this.#allowed?.has(action) ?? true);
  }

  /** The function is an action's one identity; a name only leads to it. */
  resolve(ref: ActionRef): AnyAction {
    return typeof ref === 'function' ? ref : this.#entryOf(ref).action;
  }

  /** Where the action stands in `entries`, or −1. */
  indexOf(ref: ActionRef): number {
    return typeof ref === 'string'
      ? this.#entries.findIndex(({ name }) => name === ref)
      : this.#entries.findIndex(({ action }) => action === ref);
  }

  copy(): ActionSet<N> {
    const { memory, interruptable } = this;
    const copy = new ActionSet<N>({ actions: {}, memory, interruptable } as ActionSetDefinition<N>);
    copy.queue = this.queue.map(({ action, args }) => ({ action, args: copyOptional(args, 'args') }));
    copy.#entries = this.#entries;
    copy.#ranges = this.#ranges;
    copy.#allowed = this.#allowed;
    copy.#blocked = this.#blocked;
    return copy;
  }

  #entryOf(ref: ActionRef): Entry {
    const entry = this.#entries[this.indexOf(ref)];
    if (entry) return entry;
    const known = this.#entries.map(({ name }) => name);
    throw unknownName('action', typeof ref === 'function' ? ref.name : ref, known);
  }

  #tune(action: ActionRef, change: Partial<Registration>): this {
    const entry = this.#entryOf(action);
    this.#enter(entry.name, { ...entry, ...change });
    return this;
  }

  #enter(name: string, registration: Registration): void {
    object(registration, `the registration of "${name}"`);
    const { action, weight, cooldown = 0 } = registration;
    if (typeof action !== 'function') throw mismatch(`the action of "${name}"`, 'a function', action);
    const twin = this.#entries[this.indexOf(action)];
    if (twin && twin.name !== name) {
      throw new RangeError(`"${name}" and "${twin.name}" are the same function; an action has one name in a set`);
    }
    const entry = {
      name,
      action,
      weight: checkWeight(weight, `the weight of "${name}"`),
      cooldown: amount(cooldown, `the cooldown of "${name}"`),
    };
    const index = this.indexOf(name);
    this.#entries = index < 0 ? [...this.#entries, entry] : this.#entries.with(index, entry);
  }

  #enterSuccessors({ handsOverTo = {} }: AnyAction): void {
    for (const [name, action] of Object.entries(handsOverTo)) {
      if (this.indexOf(name) < 0 && this.indexOf(action) < 0)
        this.register(name, { action, weight: 0 } as Registration<N>);
    }
  }

  #listOf(actions: readonly ActionRef[]): ReadonlySet<AnyAction> | undefined {
    if (!Array.isArray(actions)) throw mismatch('an allow or block list', 'a list', actions);
    return actions.length === 0 ? undefined : new Set(actions.map((action) => this.resolve(action)));
  }
}

export function copyTemplate<N extends Npc>(template: ActionSet<N>): ActionSet<N> {
  if (!(template instanceof ActionSet)) throw mismatch("a character's actions", 'an ActionSet', template);
  return template.copy();
}
