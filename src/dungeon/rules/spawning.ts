/** Instances of rows. Whatever a row leaves to chance is rolled here. */
import type { Random } from '../../core/random.ts';
import type { ItemRow, MonsterRow, ObjectRow } from '../content/schema.ts';
import { uniqueKey } from '../generation/probability.ts';
import { Creature, Fixture, Hero, Item } from './entities.ts';
import { study } from './growth.ts';
import { reckon } from './profile.ts';
import type { World } from './world.ts';

export function makeItem(world: World, row: ItemRow, random: Random = world.random): Item {
  const item = new Item(++world.lastId, row);
  item.count = random.between(...row.count);
  return item;
}

export function makeFixture(world: World, row: ObjectRow, random: Random = world.random): Fixture {
  const fixture = new Fixture(++world.lastId, row);
  fixture.hidden = row.hidden;
  if (row.lasts) fixture.turnsLeft = random.between(...row.lasts);
  return fixture;
}

export function makeMonster(world: World, row: MonsterRow, random: Random = world.random): Creature {
  return outfit(world, new Creature(++world.lastId, row), random);
}

/** Whether a row may appear now. A unique may once, and this counts as that once. */
export function admit({ uniques }: World, kind: 'monster' | 'item', row: MonsterRow | ItemRow): boolean {
  if (row.rarity !== 'unique') return true;
  const key = uniqueKey(kind, row);
  if (uniques.has(key)) return false;
  uniques.add(key);
  return true;
}

export function outfit<C extends Creature>(world: World, creature: C, random: Random): C {
  const { content } = world;
  for (const { item: id, chance } of creature.row.carries) {
    if (!random.chance(chance)) continue;
    const item = makeItem(world, content.items.get(id), random);
    const wears = creature.side !== 'neutral' && !creature.items.some(({ worn }) => worn === item.row.slot);
    if (wears) item.worn = item.row.slot;
    creature.items.push(item);
  }
  for (const { effect, turns, chance } of creature.row.starts) {
    if (random.chance(chance)) creature.effects.push({ row: content.effects.get(effect), turns });
  }
  if (creature instanceof Hero) study(creature);
  reckon(content, creature);
  return creature;
}
