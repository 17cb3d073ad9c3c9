import type { AnyAction } from './action.ts';
import type { Entry, Registration } from './action-set.ts';

/** Names for the actions that a character may run without having them in its own set. Saves depend on them. */
export class Catalogue {
  readonly #declared = new Map<string, AnyAction>();
  /** Undefined for a name that different sets give to different actions. */
  readonly #learnt = new Map<string, AnyAction | undefined>();
  readonly #names = new Map<AnyAction, Set<string>>();
  readonly #seen = new WeakSet<readonly Entry[]>();

  constructor(declared: Readonly<Record<string, AnyAction | Registration>>) {
    for (const [name, item] of Object.entries(declared)) {
      const action = typeof item === 'function' ? item : item.action;
      this.#declared.set(name, action);
      this.#addName(action, name);
    }
  }

  /** Takes in a set's names, so that one character can draw another into an action that only the first has. */
  learn(entries: readonly Entry[]): void {
    if (this.#seen.has(entries)) return;
    this.#seen.add(entries);
    for (const { name, action } of entries) {
      const ambiguous = this.#learnt.has(name) && this.#learnt.get(name) !== action;
      this.#learnt.set(name, ambiguous ? undefined : action);
      this.#addName(action, name);
    }
  }

  find(name: string): AnyAction | undefined {
    return this.#declared.get(name) ?? this.#learnt.get(name);
  }

  /** A name by which `find` gives the action back. */
  nameOf(action: AnyAction): string | undefined {
    return [...(this.#names.get(action) ?? [])].find((name) => this.find(name) === action);
  }

  #addName(action: AnyAction, name: string): void {
    this.#names.set(action, (this.#names.get(action) ?? new Set<string>()).add(name));
  }
}
