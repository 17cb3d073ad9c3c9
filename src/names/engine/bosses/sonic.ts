import { physicalAttack } from '../skills/basic-attack.ts';
import { counter } from '../skills/counter.ts';
import { critical } from '../skills/critical.ts';
import { rapid } from '../skills/rapid.ts';
import { type Boss, resisting } from './boss.ts';

export const sonic: Boss = {
  title: 'bossName_sonic',
  bonus: [10, -6, 1000, 0, 10, -15, 6, 0],
  basicAttack: physicalAttack,
  skills: [
    [rapid, 48],
    [critical, 48],
    [counter, 48],
  ],
  resists: resisting({ often: ['poison'] }),
};
