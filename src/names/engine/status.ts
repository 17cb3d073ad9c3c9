import type { MessageKey } from '../text/messages.ts';
import { type Hook, LAST } from './chain.ts';
import type { Fighter } from './fighter.ts';
import type { AfterAction, OnRefresh } from './hooks.ts';
import { counter } from './registers.ts';

/** A state that a cure or a dispersal can end. `by` is who ended it, or null if it ran out. */
export interface Status {
  readonly mark: number;
  end(self: Fighter, by: Fighter | null): void;
}

/** Ends those of `statuses` that `self` has, in the order given. */
export function endAll(statuses: readonly Status[], self: Fighter, by: Fighter | null): void {
  for (let index = 0; index < statuses.length; index++) {
    if (self.has(statuses[index].mark)) statuses[index].end(self, by);
  }
}

/** Tells, on a line of its own, that a status has ended. */
export function announceEnd(self: Fighter, by: Fighter | null, key: MessageKey): void {
  self.battle.breakLine();
  self.battle.say(key, by, self);
}

/** A status that changes stats and lasts for a number of its bearer's actions. */
export class TimedStatus implements Status {
  readonly mark: number;
  /** The register that counts the actions left. */
  readonly turns = counter();
  readonly #effect: Hook<OnRefresh>;
  readonly #ending: MessageKey;
  readonly #tick: Hook<AfterAction> = {
    priority: LAST,
    run: (self) => {
      if (--self.counters[this.turns] === 0) this.end(self, null);
    },
  };

  constructor(mark: number, ending: MessageKey, effect: Hook<OnRefresh>) {
    this.mark = mark;
    this.#ending = ending;
    this.#effect = effect;
  }

  turnsLeft(self: Fighter): number {
    return self.has(this.mark) ? self.counters[this.turns] : 0;
  }

  begin(self: Fighter, turns: number): void {
    self.marks |= this.mark;
    self.counters[this.turns] = turns;
    self.onRefresh.add(this.#effect);
    self.afterAction.add(this.#tick);
    self.refresh();
  }

  extend(self: Fighter, turns: number): void {
    self.counters[this.turns] += turns;
  }

  end(self: Fighter, by: Fighter | null): void {
    self.marks &= ~this.mark;
    self.onRefresh.remove(this.#effect);
    self.afterAction.remove(this.#tick);
    self.refresh();
    if (self.hp > 0) announceEnd(self, by, this.#ending);
  }
}
