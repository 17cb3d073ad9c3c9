/** Carries out actions, for heroes and monsters alike. Every check comes before the first change. */
import { type Power, TURN } from '../content/schema.ts';
import { faultOfAim } from '../grid/aiming.ts';
import { distance, type Spot } from '../grid/cells.ts';
import type { Action } from '../wire/messages.ts';
import type { Refusal } from '../wire/refusals.ts';
import { Creature, Hero, type Item, type Thing } from './entities.ts';
import type { Floor } from './floor.ts';
import { equip, release, wear } from './inventory.ts';
import { canStand, dropNear, enter } from './moving.ts';
import { type Result, takeOffer } from './offers.ts';
import { strike, unleash } from './powers.ts';
import { appraise, giveGold, giveItem, sell } from './trade.ts';
import { ATTACKS, isFoeOf } from './traits.ts';
import { expectedOf, useItem } from './using.ts';
import { partySees } from './vision.ts';
import type { World } from './world.ts';

type Aimed = Extract<Action, { kind: 'handle' | 'invoke' }>;

/** A skill that comes back sooner than this is not worth a line of the log. */
const NEWS_COOLDOWN = 3;

export function perform(world: World, floor: Floor, actor: Creature, action: Action): Result {
  switch (action.kind) {
    case 'wait':
      return TURN;
    case 'step':
      return step(world, floor, actor, action);
    case 'address': {
      const target = find(world, floor, actor, action.target);
      if (!target) return 'gone';
      if (action.offer === 'attack') return attack(world, floor, actor, target);
      return takeOffer(world, floor, actor, action.offer, target);
    }
    case 'handle': {
      const item = actor.items.find(({ id }) => id === action.item);
      return item ? handle(world, floor, actor, item, action) : 'notCarried';
    }
    case 'invoke':
      return invoke(world, floor, actor, action);
    case 'giveGold':
      return actor instanceof Hero
        ? giveGold(world, actor, action.gold, find(world, floor, actor, action.target))
        : 'cannot';
    case 'callForHelp':
      return 'cannot';
  }
}

/** A hero changes places with any friend, and a monster with whoever is idle. The other is moved for free. */
export function mayDisplace(world: World, floor: Floor, actor: Creature, other: Creature): boolean {
  const yields = actor instanceof Hero ? other.side !== 'monsters' : world.isIdle(other);
  return yields && canStand(floor, other, actor);
}

function step(world: World, floor: Floor, actor: Creature, to: Spot): Result {
  if (distance(actor, to) !== 1) return 'tooFar';
  if (actor.profile.movement === 'still') {
    world.tell('bad', '{A} struggle[|s] to get free.', actor);
    if (actor instanceof Hero) actor.alarms++;
    return TURN;
  }
  const other = floor.creatureAt(to);
  if (!canStand(floor, actor, to) || (other && !mayDisplace(world, floor, actor, other))) return 'blocked';
  if (other) floor.move(other, actor);
  if (other instanceof Hero) other.alarms++;
  enter(world, floor, actor, { x: to.x, y: to.y });
  return TURN;
}

/** What the party cannot see is not there for a hero, so that a refusal gives nothing away. */
function find(world: World, floor: Floor, actor: Creature, id: number): Thing | undefined {
  const thing = floor.things.get(id);
  return thing && (!(actor instanceof Hero) || partySees(world, thing)) ? thing : undefined;
}

function attack(world: World, floor: Floor, actor: Creature, target: Thing): Result {
  const { strike: power, attackTrait } = actor.profile;
  if (!(target instanceof Creature) || !isFoeOf(actor, target) || ATTACKS[attackTrait].blows === 0) return 'cannot';
  const fault = faultOfAim(floor, power, actor, target, true);
  if (fault) return fault;
  strike(world, floor, actor, target);
  return power.cost;
}

function handle(world: World, floor: Floor, actor: Creature, item: Item, action: Action & { kind: 'handle' }): Result {
  const { verb } = action;
  switch (verb) {
    case 'equip':
    case 'unequip':
      if (!item.row.slot || (verb === 'equip') === (item.worn !== undefined)) return 'cannot';
      if (verb === 'equip') equip(world, actor, item, item.row.slot);
      else wear(world, actor, item, undefined);
      world.tell(
        'plain',
        verb === 'equip' ? '{A} equip[|s] the {item}.' : '{A} put[|s] away the {item}.',
        actor,
        undefined,
        { item },
      );
      return TURN;
    case 'drop':
      release(world, actor, item);
      dropNear(floor, item, actor);
      world.tell('plain', '{A} drop[|s] the {item}.', actor, undefined, { item });
      return TURN;
    case 'give':
      return giveItem(world, actor, item, find(world, floor, actor, action.target));
    case 'sell':
    case 'identify':
      return actor instanceof Hero ? (verb === 'sell' ? sell : appraise)(world, actor, item) : 'cannot';
    case 'attack': {
      const target = find(world, floor, actor, action.target);
      return item.worn !== 'weapon' ? 'cannot' : target ? attack(world, floor, actor, target) : 'noTarget';
    }
    default: {
      const power = expectedOf(world, actor, item, verb);
      if (!power || (item.row.slot && !item.worn)) return 'cannot';
      const to = aimAt(world, floor, actor, power, action);
      return typeof to === 'string' ? to : useItem(world, floor, actor, item, verb, power, to);
    }
  }
}

function invoke(world: World, floor: Floor, actor: Creature, action: Action & { kind: 'invoke' }): Result {
  if (floor.place) return 'peace';
  const id = action.power;
  const innate = actor.profile.skills.some((skill) => skill.id === id);
  const casts = actor.spells.get(id) ?? 0;
  if (!innate && casts === 0) return 'spent';
  if (innate && actor.cooldowns.has(id)) return 'notReady';
  const skill = world.content.skills.get(id);
  const to = aimAt(world, floor, actor, skill, action);
  if (typeof to === 'string') return to;
  if (innate && skill.cooldown > 0) actor.cooldowns.set(id, skill.cooldown + 1);
  else if (!innate && casts > 1) actor.spells.set(id, casts - 1);
  else if (!innate) actor.spells.delete(id);
  actor.version++;
  if (!innate) world.tell('plain', '{A} cast[|s] {skill}.', actor, undefined, { skill: skill.name });
  else if (!(actor instanceof Hero) && skill.cooldown >= NEWS_COOLDOWN)
    world.tell('plain', '{A} use[|s] {skill}.', actor, undefined, { skill: skill.name });
  unleash(world, floor, actor, skill, to);
  return skill.cost;
}

function aimAt(world: World, floor: Floor, actor: Creature, power: Power, action: Aimed): Spot | Refusal {
  if (power.shape === 'self') return actor;
  const to = action.target === 0 ? action : find(world, floor, actor, action.target);
  if (!to) return 'gone';
  if (power.shape === 'entity' && !(to instanceof Creature && to.hp > 0)) return 'noTarget';
  const inSight = !(actor instanceof Hero) || world.sees(floor, to);
  return faultOfAim(floor, power, actor, to, inSight) ?? to;
}
