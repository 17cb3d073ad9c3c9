/** How heroes come and go: joining, stairs, revival and the end. */
import type { ClassRow } from '../content/schema.ts';
import { openFloor } from '../generation/generate.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { MAX_HEROES, type Outcome } from '../wire/views.ts';
import { Creature, Fixture, Hero } from './entities.ts';
import type { Floor } from './floor.ts';
import { heroesOn, levelUp } from './growth.ts';
import { identify } from './guises.ts';
import { isFree, isHazard, nearest } from './moving.ts';
import { reckon } from './profile.ts';
import { outfit } from './spawning.ts';
import type { World } from './world.ts';

const REVIVED_PERCENT = 40;
/** Each fall costs this share of a hero's greatest hit points for good. */
const FALL_TOLL_PERCENT = 10;
const COMPANION_RANGE = 6;
const POINTS = { floor: 250, kill: 10, won: 2000, escaped: 200, lost: 0 };
const MAX_SCORE = 9_999_999;

/** The slot that a newcomer would get. Undefined if the party is full or the run is over. */
export function freeSlot({ heroes, outcome }: World): number | undefined {
  const slot = heroes.length < MAX_HEROES ? heroes.length : heroes.findIndex(({ state }) => state === 'left');
  return outcome || slot < 0 ? undefined : slot;
}

/** A latecomer appears beside a friend, at the level of the weakest. */
export function addHero(world: World, slot: number, name: string, row: ClassRow): Hero {
  const friends = world.heroes.filter(({ state }) => state !== 'left');
  const hero = outfit(world, new Hero(++world.lastId, row), world.random);
  hero.slot = slot;
  hero.name = name;
  if (slot < world.heroes.length) ration(world, hero, world.heroes[slot]);
  world.heroes[slot] = hero;
  for (const { row } of hero.items) identify(world, row, { quietly: true });
  while (friends.length > 0 && friends.every(({ level }) => level > hero.level)) levelUp(world, hero);
  const host = likeliestHelper(friends);
  if (host?.floor) {
    arrive(world, hero, host.floor, host);
    world.tell('story', '{A} join[|s] the party.', hero);
  } else {
    descend(world, hero, 1);
  }
  return hero;
}

/** One who takes a leaver's place brings no more than left with them, or coming and going would be a well of items. */
function ration(world: World, hero: Hero, leaver: Hero): void {
  hero.items = hero.items.filter(({ worn }) => worn && leaver.items.some((item) => item.worn === worn));
  reckon(world.content, hero);
}

export function descend(world: World, hero: Hero, depth: number): void {
  const from = hero.floor;
  const floor = world.floors.get(depth) ?? openFloor(world, depth);
  const things = [...floor.things.values()];
  const stairs = things.find((thing) => thing instanceof Fixture && thing.row.stairs === 'up');
  const { name, text } = world.content.floors[depth - 1];
  const companions = [...(from?.awake ?? [])].filter(
    (thing) => thing instanceof Creature && thing.owner === hero.slot && distance(thing, hero) <= COMPANION_RANGE,
  );
  arrive(world, hero, floor, stairs ?? things[0]);
  for (const companion of companions as Creature[]) {
    arrive(world, companion, floor, hero);
    floor.awake.add(companion);
  }
  world.tell('story', '{A} enter[|s] floor {depth}, {name}. {text}', hero, undefined, { depth, name, text });
}

export function revive(world: World, rescuer: Creature, hero: Hero): void {
  hero.state = 'standing';
  hero.maxHp -= Math.floor((hero.maxHp * FALL_TOLL_PERCENT) / 100);
  hero.hp = Math.ceil((hero.maxHp * REVIVED_PERCENT) / 100);
  hero.version++;
  world.flash(hero, 'heal', hero.hp);
  world.tell('good', '{A} revive[|s] {b}.', rescuer, hero);
}

/** By the stairs up, or by giving up. */
export function leave(world: World, hero: Hero): void {
  const standing = hero.state === 'standing';
  world.tell('story', standing ? '{A} climb[|s] out of the dungeon.' : '{A} give[|s] up.', hero);
  conclude(hero, standing ? 'escaped' : 'lost');
  hero.floor?.depop(hero);
  hero.state = 'left';
}

export function win(world: World): void {
  world.outcome = 'won';
  for (const hero of world.heroes) conclude(hero, 'won');
}

/** Ends the run when nobody stands, brings the fallen to where help is, and forgets the floors that are behind. */
export function regroup(world: World): void {
  const { heroes, floors } = world;
  if (world.outcome || (floors.size === 1 && heroes.every(({ state }) => state === 'standing'))) return;
  const helper = likeliestHelper(heroes);
  if (!helper?.floor) {
    world.outcome = heroes.some(({ ending }) => ending?.outcome === 'escaped') ? 'escaped' : 'lost';
    for (const hero of heroes) conclude(hero, 'lost');
    return;
  }
  for (const hero of heroes) {
    if (hero.state !== 'fallen' || !hero.floor) continue;
    // A friend who is away is help only while nobody else is playing.
    if (heroesOn(world, hero.floor).some(({ online }) => online || !helper.online)) continue;
    arrive(world, hero, helper.floor, helper);
    world.tell('story', '{A} [are|is] carried to {b}.', hero, helper);
  }
  for (const depth of floors.keys()) {
    if (heroes.every((hero) => !hero.floor || hero.depth > depth)) floors.delete(depth);
  }
}

function likeliestHelper(heroes: readonly Hero[]): Hero | undefined {
  const standing = heroes.filter(({ state }) => state === 'standing');
  return standing.find(({ online }) => online) ?? standing[0];
}

/** Arriving sets nothing off. */
function arrive(world: World, creature: Creature, floor: Floor, near: Spot): void {
  const isSafe = (spot: Spot) => !floor.stackAt(spot).some((thing) => thing instanceof Fixture && isHazard(thing));
  const at = nearest(floor, near, (spot) => isFree(floor, creature, spot) && isSafe(spot));
  if (!at) return;
  creature.floor?.depop(creature);
  floor.pop(creature, at);
  if (!(creature instanceof Hero)) return;
  creature.depth = floor.depth;
  creature.sightRevision = -1;
  creature.alarms++;
  world.flash(creature, 'teleport');
}

function conclude(hero: Hero, outcome: Outcome): void {
  const { depth, level, kills, gold, actions, bane } = hero;
  const texts = {
    won: 'The crown is yours. The deep fires gutter out, and the way home lies open.',
    escaped: `You climbed out from floor ${depth}, alive and without the crown.`,
    lost: `You fell on floor ${depth}, to ${hero.bane}.`,
  };
  const score = scoreOf(hero, outcome);
  hero.ending ??= { outcome, text: texts[outcome], bane, depth, level, kills, gold, actions, score };
}

export function scoreOf({ found, depth, kills }: Hero, outcome: Outcome): number {
  return Math.min(MAX_SCORE, found + POINTS.floor * Math.max(0, depth - 1) + POINTS.kill * kills + POINTS[outcome]);
}
