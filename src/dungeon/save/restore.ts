import { type Content, ContentError } from '../content/content.ts';
import { TERRAINS } from '../content/terrain.ts';
import { Creature, Fixture, Hero, Item, type Thing } from '../rules/entities.ts';
import { Floor } from '../rules/floor.ts';
import { reckon } from '../rules/profile.ts';
import { Run } from '../rules/run.ts';
import { World } from '../rules/world.ts';
import { faultOf } from './checks.ts';
import { FORMAT, type Read, savedRun } from './format.ts';

const BY_SIGN = new Map(TERRAINS.map(({ sign }, terrain) => [sign, terrain]));

/** A save that cannot be opened. The message says why, in words for a player. */
export class SaveError extends Error {
  override name = 'SaveError';
}

/** `nameOf` gives each hero's name, by their id. */
export function restoreRun(json: string, content: Content, nameOf: (heroId: number) => string): Run {
  const saved = parse(json);
  try {
    const world = new World(content, saved.seed, saved.theme);
    const { deepest, lastId, ticks, outcome } = saved;
    Object.assign(world, { deepest, lastId, ticks, outcome });
    world.random.restore(saved.random);
    for (const unique of saved.uniques) world.uniques.add(unique);
    for (const id of saved.known) world.guises.known.add(id);
    for (const floor of saved.floors) world.floors.set(floor.depth, restoreFloor(content, floor));
    restoreParty(world, saved, nameOf);
    return new Run(
      world,
      saved.queue.map(({ slot, ...tick }) => ({ ...tick, hero: world.heroes[slot] })),
    );
  } catch (error) {
    throw error instanceof ContentError ? new SaveError(`it needs content that is not here: ${error.message}`) : error;
  }
}

function parse(json: string): Read<'run'> {
  let written: { format?: unknown } | null;
  try {
    written = JSON.parse(json);
  } catch {
    throw new SaveError('it is damaged: it is not JSON');
  }
  if (typeof written?.format === 'number' && written.format > FORMAT)
    throw new SaveError(`it is from a newer release (format ${written.format})`);
  const { data, error } = savedRun.safeParse(written);
  if (error) throw new SaveError(`it is damaged at ${error.issues[0].path.join('.')}`);
  const fault = faultOf(data);
  if (fault) throw new SaveError(`it is damaged: ${fault}`);
  return data;
}

function restoreParty(world: World, saved: Read<'run'>, nameOf: (heroId: number) => string): void {
  const { content, village } = world;
  const { items, companions, people, ...counts } = saved.village;
  Object.assign(village, counts);
  village.stored = items.map(({ place, ...item }) => ({
    place,
    x: item.x,
    y: item.y,
    item: restoreItem(content, item),
  }));
  const visitors: [Creature, string][] = [];
  for (const { place: where, hireling: _hireling, ...each } of saved.heroes) {
    const hero = restoreCreature(content, new Hero(each.id, content.classes.get(each.row)), each);
    if (hero.depth > content.floors.length) throw new ContentError(`there is no floor ${hero.depth}`);
    hero.name = nameOf(hero.id);
    world.heroes.push(hero);
    if (hero.state === 'left') continue;
    if (where === undefined) place(world.floors.get(hero.depth), hero);
    else visitors.push([hero, where]);
  }
  for (const { place: where, ...each } of companions) visitors.push([restoreMonster(content, each), where]);
  const creatures = [
    ...visitors.map(([creature]) => creature),
    ...[...world.floors.values()].flatMap(({ awake }) => [...awake]),
  ];
  for (const [slot, { hireling }] of saved.heroes.entries()) {
    world.heroes[slot].hireling = creatures.find(
      (each): each is Creature => each instanceof Creature && each.id === hireling,
    );
  }
  if (visitors.length > 0) village.open({ visitors, people: new Map(people.map((person) => [person.id, person])) });
}

function restoreFloor(content: Content, saved: Read<'floor'>): Floor {
  const { depth, width, height } = saved;
  if (depth > content.floors.length) throw new ContentError(`there is no floor ${depth}`);
  const floor = new Floor(depth, { width, height, terrain: terrainOf(saved.terrain, width * height) });
  floor.memory.set(terrainOf(saved.memory, width * height));
  for (const { row, items, ...state } of saved.fixtures) {
    const fixture = Object.assign(new Fixture(state.id, content.objects.get(row)), state);
    fixture.items = items.map((item) => restoreItem(content, item));
    place(floor, fixture);
  }
  for (const item of saved.items) place(floor, restoreItem(content, item));
  for (const each of saved.monsters) place(floor, restoreMonster(content, each));
  floor.awake.clear();
  for (const id of saved.awake) {
    const thing = floor.things.get(id);
    if (thing && !(thing instanceof Item)) floor.awake.add(thing);
  }
  return floor;
}

function terrainOf(signs: string, cells: number): Uint8Array {
  if (signs.length !== cells) throw new SaveError('it is damaged: a floor has the wrong number of cells');
  return Uint8Array.from(signs, (sign) => {
    const terrain = BY_SIGN.get(sign);
    if (terrain === undefined) throw new ContentError(`there is no terrain "${sign}"`);
    return terrain;
  });
}

function place(floor: Floor | undefined, thing: Thing): void {
  if (!floor?.isInside(thing)) throw new SaveError(`it is damaged: the ${thing.row.name} is off the map`);
  const { noticed } = thing;
  floor.pop(thing, thing);
  thing.noticed = noticed;
}

function restoreItem(content: Content, { row, ...state }: Read<'item'>): Item {
  return Object.assign(new Item(state.id, content.items.get(row)), state);
}

function restoreMonster(content: Content, saved: Read<'creature'>): Creature {
  return restoreCreature(content, new Creature(saved.id, content.monsters.get(saved.row)), saved);
}

function restoreCreature<C extends Creature>(content: Content, creature: C, saved: Read<'creature'>): C {
  const { row: _row, items, spells, cooldowns, effects, ...state } = saved;
  Object.assign(creature, state);
  creature.items = items.map((item) => restoreItem(content, item));
  for (const [id, casts] of spells) creature.spells.set(content.skills.get(id).id, casts);
  for (const [id, turns] of cooldowns) creature.cooldowns.set(id, turns);
  creature.effects = effects.map(([id, turns]) => ({ row: content.effects.get(id), turns }));
  reckon(content, creature);
  return creature;
}
