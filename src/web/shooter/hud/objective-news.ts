/** Words and sounds for zones and flags. They go by an objective's kind, whatever the mode. */

import type { KnownObjective } from '../../../shooter/client/scoreboard.ts';
import type { FieldPicture, SeenObjective } from '../../../shooter/client/sights.ts';
import type { Deed } from '../../../shooter/rules/objective.ts';
import type { KnownSite, ObjectiveStatus } from '../../../shooter/wire/messages.ts';
import { t } from '../../shell/language.ts';
import type { Sound } from '../../shell/sound.ts';
import { badgeOf } from '../art/objectives.ts';
import { GOLD } from '../art/palette.ts';
import { SIDES, type Sides } from '../art/sides.ts';
import { SOUNDS } from '../audio/sounds.ts';
import type { Banner, ObjectiveChip } from './model.ts';
import type { Who } from './standings.ts';

export interface News extends Banner {
  readonly sound: Sound;
  /** Worth the big banner. */
  readonly major?: boolean;
}

function nameOf({ kind, label, team }: KnownSite, sides: Sides): string {
  if (kind === 'zone') return label ? t('Zone {label}', { label }) : t('Hill');
  if (sides.partisan) return sides.isOurs(team) ? t('Your flag') : t('Enemy flag');
  return sides.of(team)?.index ? t('Red flag') : t('Blue flag');
}

export function newsOfDeed(deed: Deed, site: KnownSite, who: Who | undefined, sides: Sides): News {
  const flag = nameOf(site, sides);
  const ours = sides.isOurs(site.team);
  const owner = sides.of(site.team) ?? SIDES[0];
  const taker = SIDES[1 - owner.index];
  switch (deed) {
    case 'took': {
      const sound = ours ? SOUNDS.flagStolen : SOUNDS.flagTaken;
      if (who?.own && sides.partisan) return { title: t('You have the flag'), colour: GOLD, sound, major: true };
      return { title: t('{flag} taken', { flag }), who, detail: t('has it'), colour: taker.light, sound, major: ours };
    }
    case 'dropped':
      return {
        title: t('{flag} dropped', { flag }),
        who,
        detail: who && t('fell'),
        colour: owner.light,
        sound: SOUNDS.flagDropped,
      };
    case 'returned':
      return {
        title: t('{flag} returned', { flag }),
        who,
        detail: who && t('saved it'),
        colour: owner.light,
        sound: SOUNDS.flagReturned,
      };
    case 'captured': {
      const scorer = sides.partisan ? (ours ? t('Enemy') : t('Your team')) : t(taker.name);
      const sound = ours ? SOUNDS.conceded : SOUNDS.captured;
      return {
        title: t('{team} scores', { team: scorer }),
        who,
        detail: t('captured the flag'),
        colour: taker.light,
        sound,
        major: true,
      };
    }
  }
}

/** Zones change hands all the time, so a player hears only of their own side's, and a spectator only of each taking. */
export function newsOfZone(
  before: KnownObjective,
  after: ObjectiveStatus,
  sides: Sides,
  ownId: number,
): News | undefined {
  const zone = nameOf(before.site, sides);
  if (!sides.partisan) {
    const taker = sides.of(after.holdingTeam);
    return (
      taker && {
        title: t('{zone} taken', { zone }),
        detail: t('by {team}', { team: t(taker.name) }),
        colour: taker.light,
        sound: SOUNDS.zoneWon,
      }
    );
  }
  const isOurs = ({ state, holder, holdingTeam }: ObjectiveStatus) =>
    state === 'held' && (holder === ownId || sides.isOurs(holdingTeam));
  if (isOurs(after)) return { title: t('{zone} taken', { zone }), colour: SIDES[0].light, sound: SOUNDS.zoneWon };
  if (isOurs(before) && after.state === 'contested')
    return { title: t('{zone} contested', { zone }), sound: SOUNDS.zoneContested };
  if (!isOurs(before) && !sides.of(after.holdingTeam)) return undefined;
  const { label } = before.site;
  const lost = label ? t('Enemy holds Zone {label}', { label }) : t('Enemy holds the hill');
  const title = after.state === 'held' ? lost : t('{zone} left empty', { zone });
  return { title, colour: SIDES[1].light, sound: SOUNDS.zoneLost };
}

export function chipsOf(objectives: readonly SeenObjective[], sides: Sides): ObjectiveChip[] {
  const chipOf = (objective: SeenObjective) => {
    const { site, state, secondsLeft, holdingTeam } = objective;
    const isFlag = site.kind === 'flag';
    const holder = sides.of(holdingTeam)?.name;
    const status = {
      idle: isFlag ? t('at home') : t('empty'),
      held: isFlag ? t('taken') : holder ? t('held by {team}', { team: t(holder) }) : t('held'),
      dropped: t('dropped'),
      contested: t('contested'),
    }[state];
    const note =
      state === 'dropped'
        ? t('{seconds} s', { seconds: Math.ceil(secondsLeft) })
        : isFlag && state === 'held'
          ? status
          : '';
    return { badge: badgeOf(objective, sides), description: `${nameOf(site, sides)}: ${status}`, note };
  };
  const sideOf = ({ site }: SeenObjective) => sides.of(site.team)?.index ?? 0;
  return objectives
    .filter(({ site }) => site.kind !== 'base')
    .sort((a, b) => sideOf(a) - sideOf(b))
    .map(chipOf);
}

export function adviceOn({ players, objectives }: FieldPicture, sides: Sides): string {
  const self = players.find(({ own }) => own);
  if (!self) return '';
  const flags = objectives.filter(({ site }) => site.kind === 'flag');
  const ownFlag = flags.find(({ site }) => sides.isOurs(site.team))?.state;
  if (flags.some(({ holder }) => holder === self.id)) {
    return ownFlag === 'idle' ? t('Bring the flag to your base') : t('Your own flag must be home before you can score');
  }
  if (ownFlag === 'dropped') return t('Touch your flag to send it home');
  if (ownFlag === 'held') return t('Stop the carrier of your flag');
  const zone = objectives.find(
    ({ site }) => site.kind === 'zone' && Math.hypot(site.x - self.x, site.y - self.y) <= site.radius,
  );
  if (zone?.state === 'contested') return t('Contested: clear the enemy out to score');
  return zone?.state === 'held' ? t('Scoring: hold your ground') : '';
}
