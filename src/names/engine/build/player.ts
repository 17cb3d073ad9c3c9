import { InputError } from '../../input/errors.ts';
import { type Entry, SPECIAL_TEAM } from '../../input/parse.ts';
import { HP } from '../attributes.ts';
import { BOSSES } from '../bosses/all.ts';
import type { Boss } from '../bosses/boss.ts';
import { basicAttack } from '../skills/basic-attack.ts';
import { PLAYER_KIT } from '../skills/kits.ts';
import { weaponFor } from '../weapons/all.ts';
import { Blueprint } from './blueprint.ts';
import { applyOverlay, deriveAttributes, deriveLevels, deriveName, takeTeamBonus } from './derive.ts';
import { type FactorRule, nameFactor } from './name-factor.ts';
import { applyTeamRules, isTestTeam } from './special.ts';

/** In UTF-16 units. */
export const MAX_NAME_LENGTH = 80;
export const MAX_TEAM_LENGTH = 64;

export const blankBlueprint = (): Blueprint => new Blueprint(basicAttack);

function checkLength({ name, team, line }: Entry): void {
  const limit = team === null ? MAX_TEAM_LENGTH : MAX_NAME_LENGTH;
  const excess =
    name.length > limit
      ? `the name has ${name.length} characters, and the limit is ${limit}${team === null ? ' without a team' : ''}`
      : team !== null && team.length > MAX_TEAM_LENGTH
        ? `the team has ${team.length} characters, and the limit is ${MAX_TEAM_LENGTH}`
        : null;
  if (excess !== null) throw new InputError('nameTooLong', excess, line);
}

const bossOf = ({ name, team }: Entry): Boss | undefined => (team === SPECIAL_TEAM ? BOSSES.get(name) : undefined);

/** All that does not depend on team-mates. Returns whether they can raise its values. */
function begin(blueprint: Blueprint, entry: Entry, rule: FactorRule): boolean {
  const { name, team, weapon, overlay } = entry;
  const isBoss = bossOf(entry) !== undefined;
  deriveName(blueprint, name, team ?? name, isBoss ? [] : PLAYER_KIT);
  blueprint.kind = isBoss ? 'boss' : 'player';
  blueprint.overlay = overlay;
  blueprint.rule = rule;
  blueprint.title = null;
  blueprint.resists = null;
  blueprint.weapon = weapon === null || isBoss || isTestTeam(team) ? null : weaponFor(weapon, blueprint);
  const standing = isBoss ? 'ordinary' : applyTeamRules(blueprint, team);
  if (standing === 'ordinary') {
    checkLength(entry);
    if (overlay?.usesNameFactor !== false) blueprint.factor = nameFactor(name, blueprint.team, rule);
  }
  return standing !== 'strong';
}

/** Attributes and skills from the final name values, the weapon and the overlay. */
export function completePlayer(blueprint: Blueprint): void {
  const { weapon } = blueprint;
  weapon?.temper(blueprint);
  deriveAttributes(blueprint.values, blueprint.attrs);
  deriveLevels(blueprint);
  weapon?.arm(blueprint.attrs);
  weapon?.teach(blueprint);
  applyOverlay(blueprint, blueprint.overlay);
  blueprint.seal();
}

/** An overlay replaces a boss's attributes, and puts its skills in front of the boss's own. */
export function completeBoss(blueprint: Blueprint, boss: Boss): void {
  blueprint.title = boss.title;
  blueprint.basicAttack = boss.basicAttack;
  blueprint.resists = boss.resists;
  deriveAttributes(blueprint.values, blueprint.attrs);
  for (let attribute = 0; attribute <= HP; attribute++) blueprint.attrs[attribute] += boss.bonus[attribute];
  applyOverlay(blueprint, blueprint.overlay);
  blueprint.firstInnate = blueprint.kit.length;
  for (const [skill, level] of boss.skills) blueprint.learn(skill, level);
  blueprint.seal();
}

/** Builds the players of one side, who raise each other's values if they share a team. `into` is storage to reuse. */
export function buildSide(
  entries: readonly Entry[],
  rule: FactorRule,
  into: Blueprint[] = entries.map(blankBlueprint),
): Blueprint[] {
  const receptive = entries.map((entry, index) => begin(into[index], entry, rule));
  for (let index = 0; index < entries.length; index++) {
    const player = into[index];
    if (receptive[index])
      for (const mate of into) if (mate !== player && mate.team === player.team) takeTeamBonus(player, mate);
    const boss = bossOf(entries[index]);
    if (boss === undefined) completePlayer(player);
    else completeBoss(player, boss);
  }
  return into;
}
