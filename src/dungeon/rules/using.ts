/** Drinking, reading, firing and throwing an item, whether or not the party knows what it is. */
import type { Power } from '../content/schema.ts';
import type { Spot } from '../grid/cells.ts';
import { type Creature, Hero, type Item } from './entities.ts';
import type { Floor } from './floor.ts';
import { blindPower, identify } from './guises.ts';
import { spend } from './inventory.ts';
import type { Result } from './offers.ts';
import { unleash } from './powers.ts';
import type { World } from './world.ts';

type Verb = 'use' | 'fire' | 'throw';

const LINES = {
  use: { template: '{A} use[|s] the {item}.' },
  drink: { template: '{A} drink[|s] the {item}.' },
  eat: { template: '{A} eat[|s] the {item}.' },
  read: { template: '{A} read[|s] the {item}.' },
  fire: { template: '{A} fire[|s] the {item}.' },
  throw: { template: '{A} throw[|s] the {item}.' },
};

/** All that may be done with an item in the village. */
const PEACEFUL = ['heal', 'cure', 'grow', 'enchant', 'learn', 'identify'];

/** The power that the actor takes an item to have. Check an action against this, so that a refusal tells nothing. */
export function expectedOf(world: World, actor: Creature, { row }: Item, verb: Verb): Power | undefined {
  return (actor instanceof Hero ? world.guises.apparent(row) : row)[verb];
}

/** The caller has checked the aim. */
export function useItem(
  world: World,
  floor: Floor,
  actor: Creature,
  item: Item,
  verb: Verb,
  expected: Power,
  to: Spot,
): Result {
  const { row } = item;
  const isGamble = actor instanceof Hero && world.guises.hides(row) && verb !== 'fire';
  if (floor.place && (isGamble || !expected.impacts.every((impact) => PEACEFUL.includes(impact.do)))) return 'peace';
  const power = isGamble ? blindPower(row, verb) : expected;
  const { template } = LINES[verb === 'use' ? world.guises.apparent(row).verb : verb];
  if (!item.worn) world.tell('plain', template, actor, undefined, { item });
  if (row.guise && world.sees(floor, actor)) identify(world, row);
  spend(world, actor, item);
  unleash(world, floor, actor, power, to);
  return power.cost;
}
