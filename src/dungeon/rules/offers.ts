/** What can be done to things on the map. The list that a player is offered is the list that is allowed. */
import { TURN } from '../content/schema.ts';
import { distance } from '../grid/cells.ts';
import { speak } from '../village/life.ts';
import { hire, isForHire, passDoor, rest } from '../village/services.ts';
import type { Refusal } from '../wire/refusals.ts';
import type { Offer } from '../wire/views.ts';
import { finish, smash } from './elements.ts';
import { Creature, Fixture, Hero, Item, type Thing } from './entities.ts';
import type { Floor } from './floor.ts';
import { equip, hasRoomFor, release, stow } from './inventory.ts';
import { dropNear } from './moving.ts';
import { climb, leave, revive, win } from './party.ts';
import { unleash } from './powers.ts';
import { buy, charge, credit, isTrader } from './trade.ts';
import { descend } from './travel.ts';
import { expectedOf, useItem } from './using.ts';
import type { World } from './world.ts';

/** The offers that the village's furniture makes by its tags. */
const SERVICES = ['enter', 'read', 'rest', 'retire'] as const;

/** The game seconds that an action took at the usual speed, or why it was not carried out. */
export type Result = number | Refusal;

/** A bare tap takes the first. */
export function offersOf(thing: Thing): Offer[] {
  if (thing instanceof Hero) return [thing.state === 'fallen' ? 'revive' : 'talk'];
  if (isForHire(thing)) return ['hire', 'talk'];
  if (thing instanceof Creature) return [thing.side === 'monsters' ? 'attack' : isTrader(thing) ? 'trade' : 'talk'];
  if (thing instanceof Item) {
    if (thing.forSale) return ['buy'];
    // Every potion and scroll offers the same, known or not.
    return thing.row.slot || thing.row.guise || thing.row.use?.shape === 'self' ? ['pickUp', 'use'] : ['pickUp'];
  }
  const { stairs, use, brokenBy } = thing.row;
  if (stairs) return [stairs === 'up' ? 'climb' : 'descend'];
  if (thing.floor?.place) return SERVICES.filter((offer) => thing.row.tags.includes(offer));
  const offers: Offer[] = use ? ['use'] : [];
  return brokenBy.includes('physical') ? [...offers, 'break'] : offers;
}

/** Every offer but `attack`, which is aimed. */
export function takeOffer(world: World, floor: Floor, actor: Creature, offer: Offer, target: Thing): Result {
  if (target === actor || !offersOf(target).includes(offer)) return 'cannot';
  const beside = target instanceof Creature || (target instanceof Fixture && target.row.blocks) || offer === 'break';
  if (distance(actor, target) > (beside ? 1 : 0)) return 'tooFar';
  if (target instanceof Item && offer === 'buy')
    return actor instanceof Hero ? buy(world, floor, actor, target) : 'cannot';
  if (target instanceof Item)
    return offer === 'use' ? useLoose(world, floor, actor, target) : pickUp(world, floor, actor, target);
  if (target instanceof Fixture) return work(world, floor, actor, offer, target);
  if (offer === 'hire' && isForHire(target) && actor instanceof Hero) return hire(world, floor, actor, target);
  if (offer !== 'revive' || !(target instanceof Hero)) return talk(world, floor, actor, target);
  revive(world, actor, target);
  return 2 * TURN;
}

function pickUp(world: World, floor: Floor, actor: Creature, item: Item): Result {
  const { role } = item.row;
  const pocketed = actor instanceof Hero && role !== undefined;
  if (!pocketed && !hasRoomFor(actor, item)) return 'full';
  world.flash(item, role === 'gold' ? 'gold' : 'pickup', role === 'gold' ? item.count : 0);
  const { count } = item;
  if (role === 'gold') world.tell('plain', '{A} pick[|s] up {count} gold.', actor, undefined, { count });
  else if (count > 1) world.tell('plain', '{A} pick[|s] up {item} × {count}.', actor, undefined, { item, count });
  else world.tell('plain', '{A} pick[|s] up the {item}.', actor, undefined, { item });
  floor.depop(item);
  if (!pocketed) stow(actor, item);
  else if (role === 'goal') win(world);
  else {
    credit(actor, count);
    actor.found += count;
  }
  return TURN;
}

function useLoose(world: World, floor: Floor, actor: Creature, item: Item): Result {
  const { slot } = item.row;
  if (slot) {
    const result = pickUp(world, floor, actor, item);
    if (typeof result === 'number') equip(world, actor, item, slot);
    return result;
  }
  const use = expectedOf(world, actor, item, 'use');
  return use?.shape === 'self' ? useItem(world, floor, actor, item, 'use', use, actor) : 'cannot';
}

function work(world: World, floor: Floor, actor: Creature, offer: Offer, fixture: Fixture): Result {
  const { use, price } = fixture.row;
  if (offer === 'break') {
    world.cue(floor, 'swing', 'strike', actor, fixture);
    smash(world, floor, fixture);
    return TURN;
  }
  if (!(actor instanceof Hero)) return 'cannot';
  if (offer === 'enter') return passDoor(world, floor, actor, fixture);
  if (offer === 'rest') return rest(world, actor, fixture);
  if (offer === 'read') world.tell('speech', '{A}: “{words}”', fixture, undefined, { words: fixture.row.text });
  else if (offer === 'retire') leave(world, actor);
  else if (offer === 'climb') climb(world, actor);
  else if (offer === 'descend') descend(world, actor, floor.place ? actor.depth : floor.depth + 1);
  if (offer !== 'use' || !use) return TURN;
  if (!charge(actor, price)) return 'poor';
  if (price > 0) world.tell('plain', '{A} pay[|s] {gold} gold at {b}.', actor, fixture, { gold: price });
  else world.tell('plain', '{A} use[|s] {b}.', actor, fixture);
  finish(floor, fixture);
  unleash(world, floor, actor, use, actor);
  return use.cost;
}

/** A stranger parts with what they carry, one thing for each talk. */
function talk(world: World, floor: Floor, actor: Creature, other: Creature): Result {
  if (!speak(world, other)) world.tell('speech', '{A} greet[|s] {b}.', actor, other);
  const gift = other.side === 'neutral' ? other.items[0] : undefined;
  if (gift) {
    release(world, other, gift);
    if (hasRoomFor(actor, gift)) stow(actor, gift);
    else dropNear(floor, gift, actor);
    world.tell('good', '{A} give[|s] {b} the {item}.', other, actor, { item: gift });
  }
  return TURN;
}
