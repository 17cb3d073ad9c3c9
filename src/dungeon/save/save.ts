import { TERRAINS } from '../content/terrain.ts';
import { Creature, Fixture, Hero, type Item } from '../rules/entities.ts';
import type { Floor } from '../rules/floor.ts';
import type { Run } from '../rules/run.ts';
import { companionsOf } from '../rules/travel.ts';
import type { World } from '../rules/world.ts';
import { FORMAT, type Written } from './format.ts';

// Every runtime has it, but the language's own typings do not.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const decoder = new TextDecoder();
const SIGNS = Uint8Array.from(TERRAINS, ({ sign }) => sign.charCodeAt(0));

const unless = <T>(usual: T, value: T) => (value === usual ? undefined : value);
const itemsOf = (items: readonly Item[]) => (items.length > 0 ? items.map(savedItem) : undefined);
const countsOf = (counts: Map<string, number>) => (counts.size > 0 ? [...counts] : undefined);

/** The whole state of a run, as JSON. The heroes' names are left out: they belong to the players. */
export function saveRun({ world, queue }: Run): string {
  const saved: Written<'run'> = {
    format: FORMAT,
    seed: world.seed,
    theme: world.theme,
    random: world.random.save(),
    uniques: [...world.uniques],
    known: [...world.guises.known],
    deepest: world.deepest,
    lastId: world.lastId,
    ticks: world.ticks,
    outcome: world.outcome,
    queue: queue.map(({ hero, seconds, passed }) => ({ slot: hero.slot, seconds, passed })),
    heroes: world.heroes.map(savedHero),
    floors: [...world.floors.values()].map(savedFloor),
    village: savedVillage(world),
  };
  return JSON.stringify(saved);
}

function savedFloor({ depth, width, height, terrain, memory, things, awake }: Floor): Written<'floor'> {
  const items: Written<'item'>[] = [];
  const fixtures: Written<'fixture'>[] = [];
  const monsters: Written<'creature'>[] = [];
  for (const thing of things.values()) {
    if (thing instanceof Fixture) fixtures.push(savedFixture(thing));
    else if (!(thing instanceof Creature)) items.push(savedItem(thing));
    else if (!(thing instanceof Hero)) monsters.push(savedCreature(thing));
  }
  const order = [...awake].map(({ id }) => id);
  return {
    depth,
    width,
    height,
    terrain: signsOf(terrain),
    memory: signsOf(memory),
    items,
    fixtures,
    monsters,
    awake: order,
  };
}

function savedVillage({ village, heroes }: World): Written<'village'> {
  const { stocked, nights, items, life } = village;
  return {
    stocked,
    nights,
    items: items.map(({ item, ...where }) => ({ ...savedItem(item), ...where })),
    companions: heroes.flatMap((hero) => {
      const place = hero.floor?.place?.id;
      return place ? companionsOf(hero).map((companion) => ({ ...savedCreature(companion), place })) : [];
    }),
    people: [...(life?.people ?? [])].flatMap(([id, { body }]) => {
      const { x, y, said } = body.creature;
      return body.location ? { id, place: body.location, x, y, said } : [];
    }),
  };
}

function signsOf(terrain: Uint8Array): string {
  const signs = new Uint8Array(terrain.length);
  for (let cell = 0; cell < terrain.length; cell++) signs[cell] = SIGNS[terrain[cell]];
  return decoder.decode(signs);
}

function savedItem({ id, row, x, y, floor, noticed, count, enchantment, worn, forSale }: Item): Written<'item'> {
  return {
    id,
    row: row.id,
    x: floor && x,
    y: floor && y,
    noticed: floor && unless(false, noticed),
    count: unless(1, count),
    enchantment: unless(0, enchantment),
    worn,
    forSale: unless(false, forSale),
  };
}

function savedFixture({
  id,
  row,
  x,
  y,
  noticed,
  pulse,
  credit,
  hidden,
  turnsLeft,
  items,
}: Fixture): Written<'fixture'> {
  return {
    id,
    row: row.id,
    x,
    y,
    noticed: unless(false, noticed),
    pulse: unless(0, pulse),
    credit,
    hidden: unless(false, hidden),
    turnsLeft: unless(0, turnsLeft),
    items: itemsOf(items),
  };
}

function savedCreature(creature: Creature): Written<'creature'> {
  const { id, row, x, y, credit, hp, maxHp, effects } = creature;
  return {
    id,
    row: row.id,
    x,
    y,
    pulse: unless(0, creature.pulse),
    credit,
    hp,
    maxHp,
    side: unless('monsters', creature.side),
    extraAttack: unless(0, creature.extraAttack),
    items: itemsOf(creature.items),
    spells: countsOf(creature.spells),
    cooldowns: countsOf(creature.cooldowns),
    effects: effects.length > 0 ? effects.map((lasting) => [lasting.row.id, lasting.turns]) : undefined,
    energy: unless(0, creature.energy),
    quarry: unless(-1, creature.quarry),
    owner: unless(-1, creature.owner),
    patience: unless(0, creature.patience),
    unanswered: unless(0, creature.unanswered),
    hurtAt: unless(-1, creature.hurtAt),
    met: unless(false, creature.met),
    summoned: unless(false, creature.summoned),
    said: unless(0, creature.said),
  };
}

function savedHero(hero: Hero): Written<'hero'> {
  const { slot, state, depth, level, xp, gold, kills, actions, mending, actedAt, actedBefore, bane, ending } = hero;
  const progress = { slot, state, depth, level, xp, gold, kills, actions, mending, actedAt, actedBefore, bane, ending };
  return Object.assign(savedCreature(hero), progress, {
    firstDepth: unless(1, hero.firstDepth),
    found: hero.found,
    place: hero.floor?.place?.id,
    hireling: hero.hireling?.floor && hero.hireling.id,
  });
}
