import { type Hook, LAST } from '../chain.ts';
import type { AfterAction, Mitigate, OnRefresh } from '../hooks.ts';
import { CHARGED, IRONCLAD } from '../marks.ts';
import { counter } from '../registers.ts';
import { rollsLevel, skill } from '../skill.ts';
import { announceEnd, type Status } from '../status.ts';

/** The largest blow that the wall holds. It does not wear down. */
const STRENGTH = counter();
const TURNS = counter();

const block: Hook<Mitigate> = {
  priority: 10,
  run(self, attacker, damage) {
    const strength = self.counters[STRENGTH] | 0;
    if (damage <= 0) return 0;
    if (damage <= strength) return 1;
    ironStatus.end(self, attacker);
    return damage - strength;
  },
};

const tick: Hook<AfterAction> = {
  priority: LAST,
  run(self) {
    if (--self.counters[TURNS] !== 0) return;
    ironStatus.end(self, null);
    self.move -= 128;
  },
};

const taunt: Hook<OnRefresh> = {
  priority: LAST,
  run(self) {
    self.attraction *= Math.fround(1.12);
  },
};

export const ironStatus: Status = {
  mark: IRONCLAD,
  end(self, by) {
    self.marks &= ~IRONCLAD;
    self.mitigate.remove(block);
    self.afterAction.remove(tick);
    self.onRefresh.remove(taunt);
    self.refresh();
    announceEnd(self, by ?? self, by === null ? 'sklIronEnd' : 'sklIronCancel');
  },
};

export const iron = skill('iron', {
  wants: (user, _smart, slot) => !user.has(IRONCLAD) && rollsLevel(user, slot),
  act(user) {
    user.battle.say('sklIron', user, user, 60);
    user.marks |= IRONCLAD;
    user.mitigate.add(block);
    user.afterAction.add(tick);
    user.onRefresh.add(taunt);
    user.refresh();
    const charged = user.has(CHARGED);
    user.counters[TURNS] = charged ? 7 : 3;
    user.counters[STRENGTH] = charged ? 350 + user.magic * 5 : 110 + user.magic;
    user.move -= 256;
    user.battle.say('sklIrond', user, user);
  },
});
