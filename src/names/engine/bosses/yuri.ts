import { CHARMED } from '../marks.ts';
import { skill } from '../skill.ts';
import { physicalAttack } from '../skills/basic-attack.ts';
import { AT_UNCHARMED, enthral } from '../skills/charm.ts';
import { defend } from '../skills/defend.ts';
import { reflect } from '../skills/reflect.ts';
import { aim } from '../targeting.ts';
import { type Boss, resisting } from './boss.ts';

/** A charm that cannot fail. It lasts a turn for each player that the target's team began with, and at least three. */
export const mindControl = skill('mindControl', {
  aim: aim({
    ...AT_UNCHARMED,
    accepts: (target, _smart, user) => target.team !== user.allies && target !== user && !target.has(CHARMED),
  }),
  act(user) {
    const target = user.battle.targets.best;
    user.battle.say('sklYuriControl', user, target, 1);
    enthral(user, target, Math.max(target.team.players, 3));
  },
});

export const yuri: Boss = {
  title: 'bossName_yuri',
  bonus: [26, 31, 46, 9, 40, 5, 32, 24],
  basicAttack: physicalAttack,
  skills: [
    [mindControl, 256],
    [defend, 48],
    [reflect, 48],
  ],
  resists: resisting({}),
};
