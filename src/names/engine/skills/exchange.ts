import { afterHurt, dodges, resists, sayDodged } from '../combat.ts';
import { CHARGED } from '../marks.ts';
import { halveLevel, skill } from '../skill.ts';
import { aim, rateStrong } from '../targeting.ts';

/** Swaps HP with a healthier enemy. Charged, it cannot be dodged and takes the target's move points too. */
export const exchange = skill('exchange', {
  aim: aim({
    accepts: (target, smart, user) => target.hp - user.hp > (smart ? 32 : 0),
    rate(target, smart, roll) {
      rateStrong(target, smart, roll);
      if (smart) target.rating *= target.hp;
    },
  }),
  act(user, slot) {
    const { battle } = user;
    const target = battle.targets.best;
    const charged = user.has(CHARGED);
    halveLevel(user, slot);
    battle.say('sklExchange', user, target, 1);
    const evasion = target.resistance + target.defence + target.agility;
    if (resists(target, 'exchange') || (!charged && dodges(target, user.magic, evasion))) {
      sayDodged(target, user);
      return;
    }
    if (charged) {
      user.move += target.move;
      target.move = 0;
    }
    const taken = target.hp;
    target.hp = user.hp;
    user.hp = Math.min(taken, user.maxHp);
    battle.say('sklExchanged', user, target, (taken - target.hp) * 2);
    afterHurt(user, target, taken - target.hp);
  },
});
