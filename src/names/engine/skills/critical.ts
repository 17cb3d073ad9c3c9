import { cast, PHYSICAL, rollForBetter, rollPower } from '../combat.ts';
import { skill } from '../skill.ts';
import { AT_ENEMY } from '../targeting.ts';

const FIRST = Math.fround(1.15);
const SECOND = Math.fround(1.2);
const THIRD = 1.25;

/** The best of three rolls, each with a larger multiplier. */
export const critical = skill('critical', {
  aim: AT_ENEMY,
  act(user) {
    rollPower(user, PHYSICAL, FIRST);
    rollForBetter(user, PHYSICAL, SECOND);
    rollForBetter(user, PHYSICAL, THIRD);
    cast(user, 'sklCritical', PHYSICAL, null);
  },
});
