import type { Hook } from '../chain.ts';
import { MAGICAL, strike } from '../combat.ts';
import type { Mitigate } from '../hooks.ts';
import { skill } from '../skill.ts';
import { basicAttack } from '../skills/basic-attack.ts';
import { barrage } from './barrage.ts';
import { type Boss, resisting } from './boss.ts';

/** Odd damage heals it. */
const polarity: Hook<Mitigate> = {
  priority: 20_000,
  run(self, _attacker, damage) {
    if (damage <= 0 || damage % 2 === 0) return damage;
    self.battle.say('sklIkarugaDefend', self, null, damage);
    return -damage;
  },
};

const discharge = barrage('discharge', 'sklIkarugaAttack', (user, target) => strike(user, target, MAGICAL, null));

export const ikaruga: Boss = {
  title: 'bossName_ikaruga',
  bonus: [48, 28, 21, 45, 10, 19, 33, 150],
  basicAttack,
  skills: [
    [skill('polarity', { equip: (owner) => owner.mitigate.add(polarity) }), 0],
    [discharge, 48],
  ],
  resists: resisting({ often: ['assassinate', 'half', 'exchange', 'poison', 'slow', 'ice'], never: ['curse'] }),
};
