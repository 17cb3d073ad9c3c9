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
import { deriveFactor, type FactorRule } from './name-factor.ts';
import { applyTeamRules, isBoosted, isTestTeam } from './special.ts';

/** In UTF-16 units. */
export const MAX_NAME_LENGTH = 80;
export const MAX_TEAM_LENGTH = 64;

export const blankBlueprint = (): Blueprint => new Blueprint(basicAttack);

const bossOf = ({ name, team }: Entry): Boss | undefined => (team === SPECIAL_TEAM ? BOSSES.get(name) : undefined);

/** A strong test opponent, which gains nothing from team-mates. */
const isStrong = ({ name, team }: Entry): boolean => team === SPECIAL_TEAM && !BOSSES.has(name) && !isBoosted(name);

/** Test opponents have no name factor and no limit on their length. */
const isTestOpponent = (entry: Entry): boolean => isTestTeam(entry.team) || isStrong(entry);

/** @throws InputError */
export function checkLength(entry: Entry): void {
  const { name, team, line } = entry;
  const check = (what: string, { length }: string, limit: number): void => {
    if (length > limit)
      throw new InputError('nameTooLong', `${what} may have ${limit} characters, and this one has ${length}`, line);
  };
  if (isTestOpponent(entry)) return;
  check('a name', name, MAX_NAME_LENGTH);
  check(team === null ? 'a name without a team' : 'a team', team ?? name, MAX_TEAM_LENGTH);
}

/** All that does not depend on team-mates. */
function begin(blueprint: Blueprint, entry: Entry, rule: FactorRule): void {
  const { team, weapon, overlay } = entry;
  const isBoss = bossOf(entry) !== undefined;
  deriveName(blueprint, isBoss ? [] : PLAYER_KIT);
  blueprint.kind = isBoss ? 'boss' : 'player';
  blueprint.overlay = overlay;
  blueprint.rule = rule;
  blueprint.title = null;
  blueprint.resists = null;
  blueprint.weapon = weapon === null || isBoss || isTestTeam(team) ? null : weaponFor(weapon, blueprint);
  if (!isBoss) applyTeamRules(blueprint, entry);
  if (isTestOpponent(entry)) return;
  checkLength(entry);
  if (overlay?.usesNameFactor !== false) deriveFactor(blueprint);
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

/** Builds the players of one side, who raise each other's values if they share a team. */
export function buildSide(entries: readonly Entry[], rule: FactorRule): readonly Blueprint[] {
  const side = entries.map(({ name, team }) => {
    const player = blankBlueprint();
    player.name.read(name);
    player.team.read(team ?? name);
    return player;
  });
  deriveSide(side, entries, rule);
  return side;
}

/** Builds a side in place from the names that its blueprints hold. The entries say all else about each player. */
export function deriveSide(side: readonly Blueprint[], entries: readonly Entry[], rule: FactorRule): void {
  for (let index = 0; index < side.length; index++) begin(side[index], entries[index], rule);
  for (let index = 0; index < side.length; index++) {
    const player = side[index];
    for (let other = 0; other < side.length && !isStrong(entries[index]); other++) {
      if (other !== index && side[other].team.equals(player.team)) takeTeamBonus(player, side[other]);
    }
    const boss = bossOf(entries[index]);
    if (boss === undefined) completePlayer(player);
    else completeBoss(player, boss);
  }
}
