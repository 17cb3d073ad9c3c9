import { NORMAL } from '../chain.ts';
import { dodges, resists, sayDodged } from '../combat.ts';
import type { Fighter } from '../fighter.ts';
import { BERSERK, CHARGED, CHARMED } from '../marks.ts';
import { link } from '../registers.ts';
import { skill } from '../skill.ts';
import { TimedStatus } from '../status.ts';
import { aim, discounted, rateStrong } from '../targeting.ts';

/** A member of the team that the charmed fighter serves. */
const MASTER = link();

export const charmStatus = new TimedStatus(CHARMED, 'sklCharmEnd', {
  priority: NORMAL,
  run(self) {
    self.allies = (self.links[MASTER] ?? self).team;
  },
});

/** Turns the target to the user's side. One who is already charmed changes sides at its next refresh. */
export function enthral(user: Fighter, target: Fighter, turns: number): void {
  target.links[MASTER] = user.allies.members.items[0];
  if (target.has(CHARMED)) charmStatus.extend(target, turns);
  else charmStatus.begin(target, turns);
  user.battle.say('sklCharmHit', user, target, 120);
}

export const AT_UNCHARMED = aim({
  accepts: (target, smart) => !smart || charmStatus.turnsLeft(target) <= 1,
  rate: discounted(rateStrong, CHARMED | BERSERK, 2),
});

export const charm = skill('charm', {
  aim: AT_UNCHARMED,
  act(user) {
    const target = user.battle.targets.best;
    user.battle.say('sklCharm', user, target, 1);
    if (resists(target, 'charm') || dodges(target, user.magic, target.agility + target.resistance)) {
      sayDodged(target, user);
      return;
    }
    const takenOver = target.has(CHARMED) && target.links[MASTER]?.team !== user.allies;
    enthral(user, target, (takenOver ? 0 : 1) + (user.has(CHARGED) ? 3 : 0));
  },
});
