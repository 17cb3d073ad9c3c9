import type { Blueprint } from '../build/blueprint.ts';
import { BossWeapon } from './boss-weapon.ts';
import { DeathNote } from './death-note.ts';
import { ForgedWeapon } from './forged.ts';
import { Modifier } from './modifier.ts';
import { ShoppingKnife } from './shopping-knife.ts';
import { DarkMoonTrophy, LaurelMoonTrophy } from './trophies.ts';
import { Weapon } from './weapon.ts';

interface NamedWeapon {
  new (name: string): Weapon;
  /** The only teams for which it works. */
  readonly holders?: readonly string[];
}

const NAMED = new Map<string, NamedWeapon>([
  ['剁手刀', ShoppingKnife],
  ['死亡笔记', DeathNote],
  ['属性修改器', Modifier],
  ['桂月奖杯', LaurelMoonTrophy],
  ['玄月奖杯', DarkMoonTrophy],
]);

export function weaponFor(name: string, bearer: Blueprint): Weapon {
  const Named = NAMED.get(name);
  if (Named !== undefined)
    return Named.holders?.includes(String(bearer.team)) === false ? new Weapon(name) : new Named(name);
  return name.endsWith('!') ? new BossWeapon(name, bearer.id) : new ForgedWeapon(name);
}
