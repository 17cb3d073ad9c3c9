/** Buying, selling and gifts. A trader pays far less than they ask, and what they buy is gone. */
import { priceOf, TURN } from '../content/schema.ts';
import { distance } from '../grid/cells.ts';
import { SIGHT_RADIUS } from '../grid/sight.ts';
import { IDENTIFY_FEE, MAX_GOLD } from '../wire/views.ts';
import { Creature, Hero, Item, type Thing } from './entities.ts';
import type { Floor } from './floor.ts';
import { identify } from './guises.ts';
import { hasRoomFor, release, spend, stow } from './inventory.ts';
import type { Result } from './offers.ts';
import type { World } from './world.ts';

const RESALE_PERCENT = 30;
/** What each enchantment adds to the worth of an item. */
const ENCHANTMENT_WORTH = 25;

const worthOf = (world: World, { row, enchantment }: Item) =>
  priceOf(world.guises.apparent(row)) + ENCHANTMENT_WORTH * enchantment;

/** For the whole stack. */
export const askedFor = (world: World, item: Item): number => Math.min(MAX_GOLD, worthOf(world, item) * item.count);

/** For one of the stack. */
export const paidFor = (world: World, item: Item): number => Math.floor((worthOf(world, item) * RESALE_PERCENT) / 100);

export const isTrader = (thing: Thing): boolean =>
  thing instanceof Creature && thing.row.trades && thing.side === 'neutral';

/** Whether the party sees a trader near the hero. */
export function isAtShop(world: World, hero: Hero): boolean {
  const { floor } = hero;
  if (!floor) return false;
  for (const trader of floor.traders) {
    if (isTrader(trader) && distance(trader, hero) <= SIGHT_RADIUS && world.sees(floor, trader)) return true;
  }
  return false;
}

/** Takes gold from a hero's purse, if there is enough. */
export function charge(hero: Hero, gold: number): boolean {
  if (hero.gold < gold) return false;
  hero.gold -= gold;
  hero.version++;
  return true;
}

export function credit(hero: Hero, gold: number): void {
  hero.gold = Math.min(MAX_GOLD, hero.gold + gold);
  hero.version++;
}

export function buy(world: World, floor: Floor, hero: Hero, item: Item): Result {
  const gold = askedFor(world, item);
  if (!hasRoomFor(hero, item)) return 'full';
  if (!charge(hero, gold)) return 'poor';
  world.flash(item, 'pickup');
  world.tell('good', '{A} buy[|s] the {item} for {gold} gold.', hero, undefined, { item, gold });
  floor.depop(item);
  item.forSale = false;
  stow(hero, item);
  identify(world, item.row);
  return TURN;
}

export function sell(world: World, hero: Hero, item: Item): Result {
  if (!isAtShop(world, hero)) return 'noTrader';
  const gold = paidFor(world, item);
  world.flash(hero, 'gold', gold);
  world.tell('plain', '{A} sell[|s] the {item} for {gold} gold.', hero, undefined, { item, gold });
  if (item.row.slot) release(world, hero, item);
  else spend(world, hero, item);
  credit(hero, gold);
  return TURN;
}

export function appraise(world: World, hero: Hero, item: Item): Result {
  if (!isAtShop(world, hero)) return 'noTrader';
  if (!world.guises.hides(item.row)) return 'cannot';
  if (!charge(hero, IDENTIFY_FEE)) return 'poor';
  identify(world, item.row);
  return TURN;
}

export function giveItem(world: World, giver: Creature, item: Item, friend: Thing | undefined): Result {
  if (!(friend instanceof Hero) || friend === giver) return 'noTarget';
  if (distance(giver, friend) > 1) return 'tooFar';
  if (!hasRoomFor(friend, item)) return 'full';
  // Potions and the like are shared out one at a time. Darts, and the charges of a wand, stay together.
  const isShared = item.count > 1 && item.row.count[1] === 1;
  if (isShared) spend(world, giver, item);
  else release(world, giver, item);
  stow(friend, isShared ? new Item(++world.lastId, item.row) : item);
  world.tell('good', '{A} give[|s] {b} the {item}.', giver, friend, { item });
  return TURN;
}

export function giveGold(world: World, giver: Hero, gold: number, friend: Thing | undefined): Result {
  if (!(friend instanceof Hero) || friend === giver) return 'noTarget';
  if (distance(giver, friend) > 1) return 'tooFar';
  if (gold === 0) return 'cannot';
  if (friend.gold + gold > MAX_GOLD) return 'full';
  if (!charge(giver, gold)) return 'poor';
  credit(friend, gold);
  world.flash(friend, 'gold', gold);
  world.tell('good', '{A} give[|s] {b} {gold} gold.', giver, friend, { gold });
  return TURN;
}
