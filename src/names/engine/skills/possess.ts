import { dodges, fall, resists, sayDodged } from '../combat.ts';
import { skill } from '../skill.ts';
import { AT_ENEMY } from '../targeting.ts';
import { enrage } from './berserk.ts';

/** A phantom gives itself up to drive an enemy berserk. */
export const possess = skill('possess', {
  aim: AT_ENEMY,
  act(user) {
    const { battle } = user;
    const target = battle.targets.best;
    battle.say('sklPossess', user, target);
    if (resists(target, 'berserk') || dodges(target, user.magic, target.resistance)) {
      sayDodged(target, user);
      return;
    }
    enrage(target, 4);
    battle.say('sklBerserkHit', user, target);
    user.hp = 0;
    fall(user, null);
  },
});
