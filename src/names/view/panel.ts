import type { FightEvent, FighterInfo } from '../fight.ts';
import type { MessageKey } from '../text/messages.ts';
import type { HpChange, SnapshotAdapter } from './model.ts';

type Role = 'caster' | 'target';

/** Whose HP each sentence shows changing. A loss that has no sentence of its own shows in the death sentence. */
const CHANGES: Partial<Record<MessageKey, readonly Role[]>> = {
  bossMarioRevive: ['caster'],
  damage: ['target'],
  die: ['target'],
  minionDie: ['target'],
  recover: ['target'],
  sklClone: ['caster'],
  sklConanKill: ['target'],
  sklConanKillLast: ['target'],
  sklExchanged: ['caster', 'target'],
  sklHalfDamage: ['target'],
};

/** Whom each sentence brings on to the field. */
const ARRIVALS: Partial<Record<MessageKey, readonly Role[]>> = {
  sklCloned: ['target'],
  sklShadowed: ['target'],
  sklSlimeSpawned: ['caster', 'target'],
  sklSummoned: ['target'],
  sklZombied: ['target'],
};

export interface Shown extends HpChange {
  readonly maxHp: number;
  readonly hasBar: boolean;
}

/** The side panel, as it moves from one frame's end to the next sentence by sentence. */
export class Panel<Snapshot> {
  current: readonly Snapshot[];
  readonly #adapter: SnapshotAdapter<Snapshot>;
  readonly #start: ReadonlyMap<number, Snapshot>;
  readonly #end: ReadonlyMap<number, Snapshot>;

  constructor(before: readonly Snapshot[], after: readonly Snapshot[], adapter: SnapshotAdapter<Snapshot>) {
    const byIndex = (snapshots: readonly Snapshot[]) => new Map(snapshots.map((one) => [adapter.index(one), one]));
    this.current = before;
    this.#adapter = adapter;
    this.#start = byIndex(before);
    this.#end = byIndex(after);
  }

  /** Applies a sentence. Returns how each fighter in it is shown. */
  apply(event: FightEvent): Map<FighterInfo, Shown> {
    const shown = new Map<FighterInfo, Shown>();
    for (const fighter of [event.caster, event.target, event.subject]) {
      if (fighter !== null && !shown.has(fighter)) shown.set(fighter, this.#show(fighter, event));
    }
    return shown;
  }

  #show(fighter: FighterInfo, event: FightEvent): Shown {
    const adapter = this.#adapter;
    const player = fighter.index;
    const plays = (roles: readonly Role[] = []): boolean => roles.some((role) => event[role] === fighter);
    const atEnd = this.#end.get(player);
    if (atEnd === undefined) throw new RangeError(`the frame has no snapshot of player ${player}`);
    const place = this.current.findIndex((one) => adapter.index(one) === player);
    const arrives = place < 0 || plays(ARRIVALS[event.key]);
    const present = event.target === fighter ? event.targetHp : event.casterHp;
    // Cloning halves the maximum too.
    const snapshot = arrives || event.key === 'sklClone' ? atEnd : this.current[place];
    const maxHp = adapter.maxHp(snapshot);
    const hpBefore = arrives ? present : adapter.hp(this.current[place]);
    const changed = event.key === 'recover' ? Math.min(present, Math.max(maxHp, hpBefore)) : present;
    const hpAfter = plays(CHANGES[event.key]) ? changed : hpBefore;
    if (arrives || hpAfter !== hpBefore) {
      this.current = this.current.toSpliced(
        place < 0 ? this.current.length : place,
        1,
        adapter.withHp(snapshot, hpAfter),
      );
    }
    const atStart = this.#start.get(player);
    const differsOverFrame = atStart === undefined || adapter.hp(atStart) !== adapter.hp(atEnd);
    const hasBar = arrives || event.key === 'sklExchanged' || (hpAfter !== hpBefore && differsOverFrame);
    return { player, hpBefore, hpAfter, maxHp, hasBar };
  }
}
