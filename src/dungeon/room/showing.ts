/** The rules' state, as views for a client. */
import { type Content, lookOf } from '../content/content.ts';
import type { Power } from '../content/schema.ts';
import { Creature, Fixture, Hero, Item, type Thing } from '../rules/entities.ts';
import type { Floor } from '../rules/floor.ts';
import { xpNeededAt } from '../rules/growth.ts';
import { isHazard } from '../rules/moving.ts';
import { offersOf } from '../rules/offers.ts';
import { bonusOf, weaponOf } from '../rules/profile.ts';
import { askedFor, paidFor } from '../rules/trade.ts';
import type { World } from '../rules/world.ts';
import { feeOf } from '../village/services.ts';
import type { Report } from '../wire/messages.ts';
import type { Aim, EntityView, ItemView, PartyMember, PowerView, Sheet } from '../wire/views.ts';
import { RARITIES } from '../wire/views.ts';

const UNAIMED: Aim = { shape: 'self', range: 0, radius: 0, pierces: false, mood: undefined };
const BESIDE: Aim = { ...UNAIMED, shape: 'entity', range: 1 };
const MAX_MARKS = 15;
const MAX_POWERS = 255;
const SIDES = { monsters: 'foe', neutral: 'friend', party: 'friend' } as const;

const aimOf = ({ shape, range, radius, pierces, mood }: Power): Aim => ({ shape, range, radius, pierces, mood });
export const healthOf = ({ hp, maxHp }: Creature): number => Math.ceil((100 * hp) / maxHp);

export function priceShownOf(world: World, thing: Thing): number {
  if (thing instanceof Item) return thing.forSale ? askedFor(world, thing) : 0;
  if (thing.floor?.place) return feeOf(world, thing);
  return thing instanceof Fixture ? thing.row.price : 0;
}

export function entityViewOf(world: World, thing: Thing): EntityView {
  const row = thing instanceof Item ? world.guises.apparent(thing.row) : thing.row;
  const view: EntityView = {
    id: thing.id,
    x: thing.x,
    y: thing.y,
    look: lookOf(row),
    name: row.name,
    layer: 'item',
    side: 'none',
    rank: RARITIES.indexOf(row.rarity ?? 'common'),
    health: 0,
    marks: [],
    offers: offersOf(thing),
    blocks: false,
    hazard: false,
    price: priceShownOf(world, thing),
    facing: undefined,
    pose: 'stand',
  };
  if (thing instanceof Creature) {
    const weapon = thing instanceof Hero ? undefined : weaponOf(thing);
    view.layer = 'creature';
    view.side = thing instanceof Hero ? 'hero' : SIDES[thing.side];
    view.health = healthOf(thing);
    view.marks = thing.effects.slice(0, MAX_MARKS).map(({ row }) => lookOf(row));
    view.blocks = true;
    if (thing.bearing) Object.assign(view, thing.bearing);
    if (thing instanceof Hero) view.name = thing.name;
    if (thing.hp === 0) view.look = 'fallen';
    if (weapon && thing.row.attackTrait !== 'basic') view.marks = [...view.marks.slice(1 - MAX_MARKS), 'armed'];
  } else if (thing instanceof Fixture) {
    view.layer = thing.row.layer;
    view.blocks = thing.row.blocks;
    view.hazard = isHazard(thing);
  } else {
    view.name = world.nameOf(thing);
  }
  return view;
}

export function itemViewOf(world: World, item: Item, atShop: boolean): ItemView {
  const { id, count, worn, enchantment } = item;
  const row = world.guises.apparent(item.row);
  const unknown = world.guises.hides(item.row);
  const verbs: ItemView['verbs'][number][] = [];
  if (row.slot && !worn) verbs.push({ verb: 'equip', aim: UNAIMED });
  for (const verb of ['use', 'fire', 'throw'] as const) {
    const power = row[verb];
    if (power && (worn || !row.slot)) verbs.push({ verb, aim: aimOf(power) });
  }
  if (worn === 'weapon')
    verbs.push({ verb: 'attack', aim: row.strike ? aimOf(row.strike) : { ...BESIDE, mood: 'attack' } });
  if (worn) verbs.push({ verb: 'unequip', aim: UNAIMED });
  if (atShop) verbs.push({ verb: 'sell', aim: UNAIMED });
  if (atShop && unknown) verbs.push({ verb: 'identify', aim: UNAIMED });
  verbs.push({ verb: 'give', aim: BESIDE }, { verb: 'drop', aim: UNAIMED });
  const { text, rarity = 'common', slot: fits } = row;
  const { attack, defence } = bonusOf({ row, enchantment });
  const [look, name, price] = [lookOf(row), world.nameOf(item), paidFor(world, item)];
  return { id, look, name, text, rarity, count, worn, fits, attack, defence, unknown, price, verbs };
}

/** Skills, and then spells. */
export function powerIdsOf({ profile, spells }: Hero): string[] {
  return [...new Set([...profile.skills.map(({ id }) => id), ...spells.keys()])].slice(0, MAX_POWERS);
}

export function powerViewOf(content: Content, hero: Hero, id: string): PowerView {
  const skill = content.skills.get(id);
  const casts = hero.profile.skills.includes(skill) ? undefined : hero.spells.get(id);
  const { name, text } = skill;
  return { id, look: lookOf(skill), name, text, aim: aimOf(skill), casts, readyIn: hero.cooldowns.get(id) ?? 0 };
}

export function sheetOf({ hp, maxHp, profile, level, xp, gold, effects }: Hero): Sheet {
  return {
    hp,
    maxHp,
    attack: profile.attack,
    defence: profile.defence,
    level,
    xp,
    xpNeeded: xpNeededAt(level),
    gold,
    reach: Math.max(1, profile.strike.range),
    effects: effects
      .slice(0, MAX_MARKS)
      .map(({ row, turns }) => ({ look: lookOf(row), name: row.name, good: row.good, turns })),
  };
}

export function floorReportOf({ content }: World, { depth, place, width, height }: Floor): Report {
  const { name, region } = place ?? content.floors[depth - 1];
  return { kind: 'floor', depth, lastDepth: content.floors.length, name, region, width, height };
}

export const placeOf = ({ content }: World, { floor, depth }: Hero): string =>
  (floor?.place ?? content.floors[depth - 1]).name;

export function memberOf(world: World, hero: Hero): PartyMember {
  const { depth } = hero.floor ?? hero;
  const { id, slot, name, x, y, level, state, online, hireling } = hero;
  const companion = hireling?.floor && {
    id: hireling.id,
    look: lookOf(hireling.row),
    name: hireling.row.name,
    health: healthOf(hireling),
  };
  const [look, place, health] = [lookOf(hero.row), placeOf(world, hero), healthOf(hero)];
  return { id, slot, name, look, depth, place, x, y, health, level, state, online, companion };
}
