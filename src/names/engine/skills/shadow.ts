import { CHARGED } from '../marks.ts';
import { rollsLevel, skill } from '../skill.ts';
import { beget } from '../spawn.ts';
import { MOVE_PER_ACTION } from '../tempo.ts';

/** Calls a phantom, which starts a whole action behind, or ahead if the user is charged. */
export const shadow = skill('shadow', {
  wants: (user, smart, slot) => !(smart && user.hp < 80) && rollsLevel(user, slot),
  act(user, slot) {
    const { battle } = user;
    user.levels[slot] = Math.ceil(user.levels[slot] * 0.75);
    battle.say('sklShadow', user, null, 60);
    const phantom = beget(user, 'shadow');
    phantom.awaken();
    phantom.move = user.has(CHARGED) ? MOVE_PER_ACTION : -MOVE_PER_ACTION;
    battle.enter(phantom);
    battle.say('sklShadowed', user, phantom);
  },
});
