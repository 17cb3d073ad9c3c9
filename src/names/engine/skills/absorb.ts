import { cast, MAGICAL, recover, rollPower } from '../combat.ts';
import type { Fighter } from '../fighter.ts';
import { rollsLevel, skill } from '../skill.ts';
import { AT_ENEMY } from '../targeting.ts';

const POWER = Math.fround(1.3);

function drain(attacker: Fighter, _target: Fighter, damage: number): void {
  if (attacker.hp <= 0) return;
  const amount = Math.min((damage + 1) >> 1, attacker.maxHp - attacker.hp);
  recover(attacker, attacker, amount, amount);
}

export const absorb = skill('absorb', {
  wants: (user, smart, slot) => !(smart && user.maxHp - user.hp < 32) && rollsLevel(user, slot),
  aim: AT_ENEMY,
  act(user) {
    rollPower(user, MAGICAL, POWER);
    cast(user, 'sklAbsorb', MAGICAL, drain);
  },
});
