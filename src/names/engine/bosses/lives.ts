import type { Hook } from '../chain.ts';
import { cure } from '../cure.ts';
import type { Fighter } from '../fighter.ts';
import type { OnDeath } from '../hooks.ts';
import { counter } from '../registers.ts';
import { type Skill, skill } from '../skill.ts';

/** Lives gained less lives lost. */
export const LIFE_BALANCE = counter();

/** A skill that gives its bearer several lives. `restore` brings back its HP; `after` runs once that is announced. */
export function extraLives(lives: number, restore: (self: Fighter) => void, after?: (self: Fighter) => void): Skill {
  const riseAgain: Hook<OnDeath> = {
    priority: 10,
    run(self) {
      const left = (lives + --self.counters[LIFE_BALANCE]) | 0;
      if (left <= 0) return false;
      cure(self, null);
      restore(self);
      self.battle.say('bossMarioRevive', self);
      self.battle.say('bossMarioLife', self, null, 0, left);
      after?.(self);
      return true;
    },
  };
  return skill('extraLives', { equip: (owner) => owner.onDeath.add(riseAgain) });
}
