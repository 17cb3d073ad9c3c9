/** What each kind of impact does. A new kind is an entry here and one in the schema. */
import { type Impact, MAX_HP } from '../content/schema.ts';
import { TERRAIN, TERRAINS, UNKNOWN } from '../content/terrain.ts';
import type { Reach } from '../grid/aiming.ts';
import { DIRECTIONS, distance } from '../grid/cells.ts';
import { isMighty, push, slide, swap, teleport } from './displacing.ts';
import { addEffect, endEffects } from './effects.ts';
import { layField, touch } from './elements.ts';
import { Creature, Fixture, Hero, type Thing } from './entities.ts';
import type { Floor } from './floor.ts';
import { heal, mend } from './growth.ts';
import { identify } from './guises.ts';
import { hurt, rouse, slay } from './harm.ts';
import { hasRoomFor, release, stow } from './inventory.ts';
import { enter, isFree } from './moving.ts';
import { reckon } from './profile.ts';
import { makeItem } from './spawning.ts';
import { summon, transform } from './summoning.ts';
import type { World } from './world.ts';

const ALARM_RANGE = 14;
const ALARM_PATIENCE = 30;
/** Of an item's enchantment and a spell's casts, which an effect could otherwise raise without end. */
const MAX_GAIN = 999;
/** The ground that can be flooded or grown over. */
const BARE = ['floor', 'ash', 'grass'];

/** One use of a power. */
export interface Deed extends Reach {
  readonly world: World;
  readonly floor: Floor;
  /** Undefined for a creature's own effects. */
  readonly source: Thing | undefined;
  readonly user: Creature | undefined;
  /** The user's own side is left alone. */
  readonly careful: boolean;
  /** The damage done to the present target. */
  dealt: number;
}

interface Handler<I> {
  /** It is kept from heroes outside their own tick. */
  harms?(impact: I, world: World): boolean;
  /** Once for each creature in the area, and once for the area. */
  creature?(deed: Deed, impact: I, target: Creature): void;
  place?(deed: Deed, impact: I): void;
}

const always = () => true;

export const IMPACTS: { [Kind in Impact['do']]: Handler<Extract<Impact, { do: Kind }>> } = {
  damage: {
    harms: always,
    creature(deed, { amount, might, deeper, element }, target) {
      const { world, floor, user, source } = deed;
      const force = amount + deeper * (floor.depth - 1) + ((user?.profile.attack ?? 0) * might) / 100;
      deed.dealt += hurt(world, target, force, element, source);
    },
    place({ world, floor, area, source }, { element }) {
      if (source) for (const spot of area) touch(world, floor, spot, element);
    },
  },
  heal: {
    creature({ world }, { amount, percent }, target) {
      const gained = heal(target, amount + Math.round((target.maxHp * percent) / 100));
      if (gained > 0) world.flash(target, 'heal', gained);
    },
  },
  drain: {
    creature({ world, user, dealt }, { percent }) {
      const gained = user ? heal(user, Math.ceil((dealt * percent) / 100)) : 0;
      if (user && gained > 0) world.flash(user, 'heal', gained);
    },
  },
  effect: {
    harms: ({ effect }, { content }) => !content.effects.get(effect).good,
    creature: ({ world }, { effect, turns }, target) =>
      addEffect(world, target, world.content.effects.get(effect), turns),
  },
  cure: { creature: ({ world }, _, target) => endEffects(world, target, ({ row }) => !row.good) },
  dispel: { harms: always, creature: ({ world }, _, target) => endEffects(world, target, ({ row }) => row.good) },
  refresh: {
    creature(_, __, target) {
      target.cooldowns.clear();
      target.version++;
    },
  },
  perish: {
    harms: always,
    creature({ world, floor, source }, _, target) {
      if (!isMighty(target)) slay(world, floor, target, source);
    },
  },
  transform: { harms: always, creature: (deed, { monster }, target) => transform(deed, target, monster) },
  push: { harms: always, creature: (deed, { cells }, target) => push(deed, target, cells) },
  teleport: { harms: always, creature: (deed, _, target) => teleport(deed, target) },
  swap: { harms: always, creature: (deed, _, target) => swap(deed, target) },
  steal: {
    harms: always,
    creature({ world, user }, { gold }, target) {
      if (user && gold === 0) stealItem(world, user, target);
      else if (user && target instanceof Hero) stealGold(world, user, target, gold);
    },
  },
  learn: {
    creature({ world }, { spell, casts }, target) {
      target.spells.set(spell, Math.min(MAX_GAIN, (target.spells.get(spell) ?? 0) + casts));
      target.version++;
      const { name } = world.content.skills.get(spell);
      world.tell('good', '{A} can cast {spell} {casts} more times.', target, undefined, { spell: name, casts });
    },
  },
  enchant: {
    creature({ world }, { slot }, target) {
      const item = target.items.find(({ worn }) => worn === slot) ?? target.items.find(({ worn }) => worn);
      if (!item) return;
      item.enchantment = Math.min(MAX_GAIN, item.enchantment + 1);
      item.version++;
      reckon(world.content, target);
      world.tell('good', '{A} now [have|has] the {item}.', target, undefined, { item });
    },
  },
  grow: {
    creature({ world }, { hp, attack }, target) {
      target.maxHp = Math.min(MAX_HP, target.maxHp + hp);
      target.extraAttack = Math.min(MAX_HP, target.extraAttack + attack);
      heal(target, hp);
      reckon(world.content, target);
      world.tell('good', '{A} feel[|s] stronger for good.', target);
    },
  },
  leap: {
    place({ world, floor, user, path }) {
      const to = user?.floor && user.hp > 0 && path.findLast((spot) => isFree(floor, user, spot));
      if (user && to) enter(world, floor, user, to);
    },
  },
  recoil: {
    place(deed, { cells }) {
      const { user, landing } = deed;
      if (user?.floor && user.hp > 0) slide(deed, user, landing, cells);
    },
  },
  spawn: {
    place({ world, floor, area, landing, user, careful }, { object, share, hollow }) {
      const row = world.content.objects.get(object);
      for (const spot of area) {
        if (distance(spot, landing) < hollow || (careful && user && floor.creatureAt(spot)?.side === user.side))
          continue;
        if (share === 1 || world.random.chance(share)) layField(world, floor, spot, row);
      }
    },
  },
  cover: {
    place({ floor, area }, { terrain }) {
      for (const spot of area) if (BARE.includes(floor.terrainAt(spot).id)) floor.change(spot, TERRAIN[terrain]);
    },
  },
  summon: { place: (deed, impact) => summon(deed, impact) },
  alarm: {
    place({ world, floor, landing }) {
      for (const thing of floor.things.values()) {
        if (!(thing instanceof Creature) || thing.side !== 'monsters' || distance(thing, landing) > ALARM_RANGE)
          continue;
        if (thing.row.boss || !world.actor) continue;
        endEffects(world, thing, ({ row }) => row.endsOnHarm);
        rouse(world, floor, thing, world.actor, ALARM_PATIENCE);
      }
    },
  },
  identify: {
    creature({ world }, _, { items }) {
      for (const { row } of items) identify(world, row);
    },
  },
  reveal: {
    place({ world, floor }) {
      if (world.revealed === floor) return;
      world.revealed = floor;
      let discovered = 0;
      const isOpen = (cell: number) => (TERRAINS[floor.terrain[cell]]?.footing ?? 'solid') !== 'solid';
      for (let cell = 0; cell < floor.terrain.length; cell++) {
        if (!isOpen(cell) && !DIRECTIONS.some(({ x, y }) => isOpen(cell + y * floor.width + x))) continue;
        if (isOpen(cell) && floor.memory[cell] === UNKNOWN) discovered++;
        floor.memory[cell] = floor.terrain[cell];
      }
      // None of this ground will be new when it is walked, so it heals now.
      mend(world, floor, discovered);
      for (const thing of floor.things.values()) {
        if (thing instanceof Fixture) thing.hidden = false;
        thing.noticed = true;
      }
      floor.revelations++;
    },
  },
};

function stealItem(world: World, thief: Creature, target: Creature): void {
  const loose = target.items.filter((item) => !item.worn && hasRoomFor(thief, item));
  if (loose.length === 0) return;
  const item = world.random.pick(loose);
  release(world, target, item);
  stow(thief, item);
  world.tell('bad', '{A} steal[|s] the {item} from {b}!', thief, target, { item });
}

function stealGold(world: World, thief: Creature, target: Hero, most: number): void {
  const row = world.content.items.rows.find(({ role }) => role === 'gold');
  const coins = row && makeItem(world, row);
  if (!coins || target.gold === 0 || !hasRoomFor(thief, coins)) return;
  coins.count = Math.min(most, target.gold);
  target.gold -= coins.count;
  // Or it would count twice when it is won back.
  target.found -= coins.count;
  target.version++;
  world.tell('bad', '{A} steal[|s] {gold} gold from {b}!', thief, target, { gold: coins.count });
  stow(thief, coins);
}
