/** What the passing of time does by itself. */
import { TURN } from '../content/schema.ts';
import { DIRECTIONS } from '../grid/cells.ts';
import { endEffects, soak } from './effects.ts';
import { finish, touch } from './elements.ts';
import { type Creature, type Entity, Fixture } from './entities.ts';
import type { Floor } from './floor.ts';
import { afflict } from './powers.ts';
import type { World } from './world.ts';

const SPREAD_CHANCE = 0.55;

/** Adds game seconds to an entity's clock, and returns how many whole turns that completes. */
function turnsIn(entity: Entity, seconds: number): number {
  const total = entity.pulse + seconds;
  entity.pulse = total % TURN;
  return (total - entity.pulse) / TURN;
}

/** The ground under a creature, its effects and its cooldowns. */
export function ageCreature(world: World, floor: Floor, creature: Creature, seconds: number): void {
  for (let turns = turnsIn(creature, seconds); turns > 0 && creature.hp > 0; turns--) {
    if (creature.patience > 0) creature.patience--;
    soak(world, creature);
    for (const thing of floor.stackAt(creature)) {
      if (thing instanceof Fixture) afflict(world, floor, creature, thing.row.eachTurn, thing);
    }
    for (const { eachTurn } of creature.profile.effects) afflict(world, floor, creature, eachTurn);
    if (creature.effects.length === 0 && creature.cooldowns.size === 0) continue;
    for (const lasting of creature.effects) {
      if (--lasting.turns === 0) afflict(world, floor, creature, lasting.row.onEnd, creature);
    }
    endEffects(world, creature, ({ turns, row }) => turns <= 0 || (row.fades > 0 && world.random.chance(row.fades)));
    for (const [skill, left] of creature.cooldowns) {
      if (left > 1) creature.cooldowns.set(skill, left - 1);
      else creature.cooldowns.delete(skill);
    }
    creature.version++;
  }
}

export function ageField(world: World, floor: Floor, field: Fixture, seconds: number): void {
  const { spreads, expired } = field.row;
  for (let turns = turnsIn(field, seconds); turns > 0 && field.floor; turns--) {
    if (spreads) {
      touch(world, floor, field, spreads);
      for (const { x, y } of DIRECTIONS) {
        if (world.random.chance(SPREAD_CHANCE)) touch(world, floor, { x: field.x + x, y: field.y + y }, spreads);
      }
    }
    if (--field.turnsLeft > 0 || !field.floor) continue;
    finish(floor, field);
    if (expired) world.reactions.push({ power: expired, floor, at: field, source: field });
  }
}
