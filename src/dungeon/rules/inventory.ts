import { MAX_CARRIED, type Slot } from '../wire/views.ts';
import type { Creature, Item } from './entities.ts';
import { reckon } from './profile.ts';
import type { World } from './world.ts';

const stackFor = ({ items }: Creature, { row }: Item) =>
  row.slot ? undefined : items.find((held) => held.row === row);

export function hasRoomFor(creature: Creature, item: Item): boolean {
  return creature.items.length < MAX_CARRIED || stackFor(creature, item) !== undefined;
}

/** The caller has checked for room, and has taken the item from where it was. */
export function stow(creature: Creature, item: Item): void {
  const stack = stackFor(creature, item);
  if (stack) {
    stack.count += item.count;
    stack.version++;
  } else {
    creature.items.push(item);
  }
  creature.version++;
}

export function release(world: World, creature: Creature, item: Item): void {
  creature.items = creature.items.filter((held) => held !== item);
  creature.version++;
  if (item.worn) wear(world, creature, item, undefined);
}

/** Uses one of a stack up, in a pack or on the ground. */
export function spend(world: World, creature: Creature, item: Item): void {
  if (item.row.slot) return;
  item.version++;
  creature.version++;
  if (--item.count > 0) return;
  if (item.floor) item.floor.depop(item);
  else release(world, creature, item);
}

/** Takes off whatever is in the way. A ring goes on a free hand if there is one. */
export function equip(world: World, creature: Creature, item: Item, fits: Slot): void {
  const wornOn = (slot: Slot) => creature.items.find(({ worn }) => worn === slot);
  const slot = fits === 'leftRing' && wornOn(fits) && !wornOn('rightRing') ? 'rightRing' : fits;
  const replaced = wornOn(slot);
  if (replaced) wear(world, creature, replaced, undefined);
  wear(world, creature, item, slot);
}

export function wear(world: World, creature: Creature, item: Item, slot: Slot | undefined): void {
  item.worn = slot;
  item.version++;
  reckon(world.content, creature);
}
