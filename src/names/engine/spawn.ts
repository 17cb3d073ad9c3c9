import type { OffspringKind } from './build/blueprint.ts';
import type { Fighter } from './fighter.ts';

/** The player at the top of a line of clones and minions. */
export function founder(fighter: Fighter): Fighter {
  return fighter.owner === null ? fighter : founder(fighter.owner);
}

/** A loaded and numbered clone or minion of `parent`. The caller wakes it and puts it on the field. */
export function beget(parent: Fighter, kind: OffspringKind): Fighter {
  const { battle } = parent;
  const child = battle.recruit(battle.breed(parent.blueprint, kind), parent.team);
  child.owner = kind === 'clone' && parent.blueprint.kind === 'clone' ? parent.owner : parent;
  // Clones and slimes number their offspring in the series they belong to; a minion starts a series of its own.
  const namesake = parent.blueprint.isMinion ? parent : (parent.namesake ?? parent);
  child.namesake = namesake;
  child.serial = namesake.serialsIssued++;
  if (child.blueprint.isMinion) parent.dependents.push(child);
  // A minion's clone is a fighter like any other, except that it leaves with the player.
  else if (namesake.blueprint.isMinion) founder(parent).dependents.push(child);
  return child;
}
