import { growthStatus } from '../bosses/mario.ts';
import { MAGICAL, resists, rollPower, sayDodged, strike } from '../combat.ts';
import type { Fighter } from '../fighter.ts';
import { skill } from '../skill.ts';
import { endAll, type Status } from '../status.ts';
import { aim, rateWeak } from '../targeting.ts';
import { accumulateStatus } from './accumulate.ts';
import { chargeStatus } from './charge.ts';
import { hasteStatus } from './haste.ts';
import { ironStatus } from './iron.ts';
import { shieldStatus } from './shield.ts';
import { upgradeStatus } from './upgrade.ts';

/** In the order in which they are stripped. */
const BOONS: readonly Status[] = [
  accumulateStatus,
  chargeStatus,
  hasteStatus,
  ironStatus,
  growthStatus,
  shieldStatus,
  upgradeStatus,
];

function strip(attacker: Fighter, target: Fighter): void {
  endAll(BOONS, target, attacker);
  target.mp = target.mp > 32 ? Math.max(target.mp - 64, 0) : target.mp - 32;
}

/** Cannot be dodged, guarded or reflected. Minions take double. */
export const disperse = skill('disperse', {
  aim: aim({
    rate(target, smart, roll) {
      rateWeak(target, smart, roll);
      if (smart && target.blueprint.isMinion && target.hp > 100) target.rating *= 2;
    },
  }),
  act(user) {
    const target = user.battle.targets.best;
    rollPower(user, MAGICAL, target.blueprint.isMinion ? 2 : 1);
    user.battle.say('sklDisperse', user, target, 20);
    if (resists(target, 'disperse')) sayDodged(target, user);
    else strike(user, target, MAGICAL, strip);
  },
});
