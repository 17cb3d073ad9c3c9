import { divide } from '../attributes.ts';
import { type Hook, LAST } from '../chain.ts';
import type { Fighter } from '../fighter.ts';
import type { Mitigate } from '../hooks.ts';
import { counter } from '../registers.ts';
import { skill } from '../skill.ts';
import { punch } from '../skills/basic-attack.ts';
import { AT_ENEMY } from '../targeting.ts';
import { type Boss, resisting } from './boss.ts';

// On Saitama.
const TURNS_WAITED = counter();
const DAMAGE_SHRUGGED = counter();
const CHALLENGERS = counter();
const UNDERLINGS = counter();

/** Whom he has counted. A fight holds one Saitama at most, since ids are unique. */
const counted = new WeakMap<Fighter, { challengers: Set<Fighter>; underlings: Set<Fighter> }>();

const PATIENCE = 10;

/** Only a hundredth gets through. A clone or a minion counts as its owner, and as a third of one more. */
const shrug: Hook<Mitigate> = {
  priority: LAST,
  run(self, attacker, damage) {
    const known = self.counters[CHALLENGERS] > 0 ? counted.get(self) : undefined;
    const seen = known ?? { challengers: new Set<Fighter>(), underlings: new Set<Fighter>() };
    counted.set(self, seen);
    self.counters[CHALLENGERS] = seen.challengers.add(attacker.owner ?? attacker).size;
    if (attacker.owner !== null) self.counters[UNDERLINGS] = seen.underlings.add(attacker).size;
    self.counters[DAMAGE_SHRUGGED] += damage;
    return divide(damage, 100);
  },
};

const onePunch = skill('onePunch', {
  aim: AT_ENEMY,
  act(user) {
    const { battle, counters } = user;
    if (counters[DAMAGE_SHRUGGED] / (counters[CHALLENGERS] + counters[UNDERLINGS] / 3 + 1) > 255) {
      battle.say('saitamaHungry', user);
      battle.breakLine();
      battle.say('saitamaLeave', user);
      battle.leave(user);
    } else if (counters[TURNS_WAITED] < PATIENCE) {
      counters[TURNS_WAITED]++;
    } else {
      punch(user, 12, null);
      for (let index = 0; index < battle.living.size; index++) battle.living.items[index].move = 0;
      user.move = 1700;
    }
  },
  equip: (owner) => owner.mitigate.add(shrug),
});

export const saitama: Boss = {
  title: 'bossName_saitama',
  bonus: [72, 39, 69, 76, 67, 66, 0, 84],
  basicAttack: onePunch,
  skills: [[onePunch, 0]],
  resists: resisting({ nearlyAlways: ['half', 'exchange'], often: ['berserk', 'slow', 'ice'] }),
};
