import { cast, PHYSICAL, rollPower } from '../combat.ts';
import { skill } from '../skill.ts';
import { AT_ENEMY } from '../targeting.ts';

/** The best of three rolls, each with a larger multiplier. */
export const critical = skill('critical', {
  aim: AT_ENEMY,
  act(user) {
    const first = rollPower(user, PHYSICAL) * Math.fround(1.15);
    const second = rollPower(user, PHYSICAL) * Math.fround(1.2);
    const third = rollPower(user, PHYSICAL) * 1.25;
    cast(user, 'sklCritical', Math.max(first, second, third), PHYSICAL, null);
  },
});
