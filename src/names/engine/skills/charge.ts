import { type Hook, LAST } from '../chain.ts';
import type { AfterAction, OnRefresh } from '../hooks.ts';
import { CHARGED, CHARGING } from '../marks.ts';
import { counter } from '../registers.ts';
import { rollsLevel, skill } from '../skill.ts';
import { announceEnd, type Status } from '../status.ts';

/** A dispersed charge leaves its turn behind, and the next one lasts longer for it. */
const TURNS = counter();

const tick: Hook<AfterAction> = {
  priority: LAST,
  run(self) {
    if (--self.counters[TURNS] <= 0) chargeStatus.end(self, null);
  },
};

const triple: Hook<OnRefresh> = {
  priority: LAST,
  run(self) {
    self.powerScale *= 3;
  },
};

export const chargeStatus: Status = {
  mark: CHARGING,
  end(self, by) {
    self.marks &= ~(CHARGING | CHARGED);
    self.afterAction.remove(tick);
    self.onRefresh.remove(triple);
    self.refresh();
    if (by !== null) announceEnd(self, by, 'sklChargeCancel');
  },
};

export const charge = skill('charge', {
  wants: (user, smart, slot) => !user.has(CHARGED) && !(smart && user.hp < 100) && rollsLevel(user, slot),
  act(user) {
    user.battle.say('sklCharge', user, user, 1);
    user.marks |= CHARGING | CHARGED;
    user.counters[TURNS] += 2;
    user.afterAction.add(tick);
    user.onRefresh.add(triple);
    user.refresh();
    user.mp += 32;
  },
});
