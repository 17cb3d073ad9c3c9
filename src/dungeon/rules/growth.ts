/** How heroes mend and grow. */
import type { Creature, Hero } from './entities.ts';
import type { Floor } from './floor.ts';
import { reckon } from './profile.ts';
import type { World } from './world.ts';

const MAX_LEVEL = 50;
/** The cells of new ground whose discovery heals a hero in full. It takes the place of both resting and hunger. */
const CELLS_TO_MEND = 340;
const LEVEL_HEALS_PERCENT = 30;

export const xpNeededAt = (level: number): number => 6 + 8 * level + level * level;

export function heroesOn(world: World, floor: Floor): Hero[] {
  return world.heroes.filter((hero) => hero.floor === floor && hero.state === 'standing');
}

/** Returns how much it gave. */
export function heal(creature: Creature, amount: number): number {
  const gained = creature.hp > 0 ? Math.min(amount, creature.maxHp - creature.hp) : 0;
  creature.hp += gained;
  if (gained > 0) creature.version++;
  return gained;
}

/** All the heroes on a floor share what any of them finds, so nobody gains by running ahead. */
export function mend(world: World, floor: Floor, cells: number): void {
  for (const hero of world.heroes) {
    if (hero.floor !== floor || hero.hp === hero.maxHp) continue;
    hero.mending += cells * hero.maxHp;
    heal(hero, Math.floor(hero.mending / CELLS_TO_MEND));
    hero.mending %= CELLS_TO_MEND;
  }
}

export function earn(world: World, hero: Hero, xp: number): void {
  hero.xp = hero.level < MAX_LEVEL ? hero.xp + xp : 0;
  hero.version++;
  while (hero.xp >= xpNeededAt(hero.level) && hero.level < MAX_LEVEL) {
    hero.xp -= xpNeededAt(hero.level);
    levelUp(world, hero);
    world.flash(hero, 'level-up');
    world.tell('good', '{A} reach[|es] level {level}.', hero, undefined, { level: hero.level });
    for (const { skill, level } of hero.row.learns) {
      if (level !== hero.level) continue;
      world.tell('good', '{A} learn[|s] {skill}.', hero, undefined, { skill: world.content.skills.get(skill).name });
    }
  }
}

export function levelUp(world: World, hero: Hero): void {
  hero.level++;
  hero.maxHp += hero.row.growth.hp;
  heal(hero, hero.row.growth.hp + Math.round((hero.maxHp * LEVEL_HEALS_PERCENT) / 100));
  study(hero);
  reckon(world.content, hero);
}

/** A level's worth of a class's spells. */
export function study({ row, spells }: Hero): void {
  for (const { spell, casts } of row.studies) spells.set(spell, (spells.get(spell) ?? 0) + casts);
}
