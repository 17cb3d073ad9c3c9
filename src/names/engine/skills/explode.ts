import { attack, fall, MAGICAL } from '../combat.ts';
import { skill } from '../skill.ts';
import { AT_ENEMY } from '../targeting.ts';
import { burn, rollFirePower } from './fire.ts';

/** A familiar's last act. If the blast ends the fight, the familiar is left standing at 0 HP. */
export const explode = skill('explode', {
  aim: AT_ENEMY,
  act(user) {
    const target = user.battle.targets.best;
    rollFirePower(user, 4);
    user.battle.say('sklExplode', user, target);
    user.hp = 0;
    attack(user, target, MAGICAL, burn);
    fall(user, null);
  },
});
