import { cast, MAGICAL, rollPower, takesHold } from '../combat.ts';
import type { Fighter } from '../fighter.ts';
import { BURNT } from '../marks.ts';
import { counter } from '../registers.ts';
import { skill } from '../skill.ts';
import type { Status } from '../status.ts';
import { AT_ENEMY } from '../targeting.ts';

const BURNS = counter();

export const burnStatus: Status = {
  mark: BURNT,
  end(self) {
    self.marks &= ~BURNT;
    self.counters[BURNS] = 0;
  },
};

export function burn(_attacker: Fighter, target: Fighter): void {
  if (!takesHold(target, 'fire')) return;
  target.marks |= BURNT;
  target.counters[BURNS]++;
}

/** Each earlier burn on the target adds 0.5 to the multiplier. */
export function rollFirePower(user: Fighter, multiplier: number): void {
  const { battle } = user;
  rollPower(user, MAGICAL);
  battle.power *= multiplier + battle.targets.best.counters[BURNS] * 0.5;
}

export const fire = skill('fire', {
  aim: AT_ENEMY,
  act(user) {
    rollFirePower(user, 1.5);
    cast(user, 'sklFire', MAGICAL, burn);
  },
});
