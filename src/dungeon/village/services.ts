/** What the village does for a hero. Nothing in it is free, since gold is the one thing that a run has only so much of. */
import { TURN } from '../content/schema.ts';
import { type Creature, Fixture, type Hero, isResident, type Thing } from '../rules/entities.ts';
import type { Floor } from '../rules/floor.ts';
import { heal } from '../rules/growth.ts';
import type { Result } from '../rules/offers.ts';
import { makeMonster } from '../rules/spawning.ts';
import { charge } from '../rules/trade.ts';
import { train, travel } from '../rules/travel.ts';
import type { World } from '../rules/world.ts';

const HIRE = { base: 20, perFloor: 10 };
const BED = { base: 10, perFloor: 5 };

export const isForHire = (thing: Thing): boolean => isResident(thing) && thing.row.tags.includes('hireling');

/** 0 for anything but a hireling and the tavern's bed. */
export function feeOf({ deepest, heroes, village }: World, thing: Thing): number {
  if (isForHire(thing)) return HIRE.base + HIRE.perFloor * deepest;
  if (!(thing instanceof Fixture && thing.row.tags.includes('rest'))) return 0;
  // A party pays what one hero would for as many nights each.
  return (BED.base + BED.perFloor * deepest) * (1 + Math.floor(village.nights / heroes.length));
}

export function hire(world: World, floor: Floor, hero: Hero, resident: Creature): Result {
  const gold = feeOf(world, resident);
  if (hero.hireling?.floor) return 'attended';
  if (!charge(hero, gold)) return 'poor';
  world.village.life?.remove(resident);
  const hireling = makeMonster(world, resident.row);
  hireling.side = 'party';
  hireling.owner = hero.slot;
  hireling.met = true;
  hero.hireling = hireling;
  train(world, hero);
  floor.pop(hireling, resident);
  floor.awake.add(hireling);
  world.flash(hireling, 'level-up');
  world.tell('good', '{A} hire[|s] {b} for {gold} gold.', hero, hireling, { gold });
  return TURN;
}

export function rest(world: World, hero: Hero, bed: Fixture): Result {
  const gold = feeOf(world, bed);
  const sleepers = hero.hireling?.floor ? [hero, hero.hireling] : [hero];
  if (sleepers.every(({ hp, maxHp }) => hp === maxHp) && hero.cooldowns.size === 0) return 'rested';
  if (!charge(hero, gold)) return 'poor';
  world.village.nights++;
  for (const sleeper of sleepers) {
    world.flash(sleeper, 'heal', heal(sleeper, sleeper.maxHp));
    sleeper.cooldowns.clear();
  }
  world.tell('good', '{A} pay[|s] {gold} gold, and sleep[|s] until morning.', hero, undefined, { gold });
  return TURN;
}

export function passDoor(world: World, floor: Floor, hero: Hero, door: Fixture): Result {
  const streets = world.village.life?.streets;
  const beyond = floor.place && streets?.layout.cellAt(floor.place.id, door)?.beyond;
  if (!streets || !beyond) return 'cannot';
  return travel(world, hero, streets.floorOf(beyond.place.id), beyond) ? TURN : 'blocked';
}
