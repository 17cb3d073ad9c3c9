import { absorb } from '../skills/absorb.ts';
import { physicalAttack } from '../skills/basic-attack.ts';
import { type Boss, resisting } from './boss.ts';

export const mosquito: Boss = {
  title: 'bossName_mosquito',
  bonus: [-3, 24, 29, 729, 5, 7, 12, -35],
  basicAttack: physicalAttack,
  skills: [[absorb, 100]],
  resists: resisting({ nearlyAlways: ['assassinate', 'disperse'], often: ['berserk', 'charm'] }),
};
