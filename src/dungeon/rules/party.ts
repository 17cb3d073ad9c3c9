/** How heroes come and go: joining, revival and the end. */
import type { ClassRow } from '../content/schema.ts';
import { openFloor } from '../generation/generate.ts';
import { MAX_HEROES, type Outcome } from '../wire/views.ts';
import { type Creature, Hero } from './entities.ts';
import { heroesOn, levelUp } from './growth.ts';
import { identify } from './guises.ts';
import { reckon } from './profile.ts';
import { outfit } from './spawning.ts';
import { carry, companionsOf, surface } from './travel.ts';
import type { World } from './world.ts';

const REVIVED_PERCENT = 40;
/** Each fall costs this share of a hero's greatest hit points for good. */
const FALL_TOLL_PERCENT = 10;
const RESCUE_TOLL_PERCENT = 20;
const FIRST_PURSE = 30;
/** `escaped` is for each floor left behind, so that a run which goes nowhere scores nothing. */
const POINTS = { floor: 250, kill: 10, won: 2000, escaped: 50 };
const MAX_SCORE = 9_999_999;

/** The slot that a newcomer would get. Undefined if the party is full or the run is over. */
export function freeSlot({ heroes, outcome }: World): number | undefined {
  const slot = heroes.length < MAX_HEROES ? heroes.length : heroes.findIndex(({ state }) => state === 'left');
  return outcome || slot < 0 ? undefined : slot;
}

/** The first hero begins in the village. A latecomer appears beside a friend, at the level of the weakest. */
export function addHero(world: World, slot: number, name: string, row: ClassRow): Hero {
  const friends = world.heroes.filter(({ state }) => state !== 'left');
  const hero = outfit(world, new Hero(++world.lastId, row), world.random);
  hero.slot = slot;
  hero.name = name;
  while (friends.length > 0 && friends.every(({ level }) => level > hero.level)) levelUp(world, hero);
  if (slot < world.heroes.length) ration(world, hero, world.heroes[slot]);
  else hero.gold = FIRST_PURSE;
  world.heroes[slot] = hero;
  for (const { row } of hero.items) identify(world, row, { quietly: true });
  const host = likeliestHelper(friends);
  if (host?.floor) {
    hero.depth = hero.firstDepth = host.depth;
    carry(world, hero, host.floor, host);
    // A pack's monsters or hazards can fill a whole floor.
    if (!hero.floor) surface(world, hero, 'square');
    world.tell('story', '{A} join[|s] the party.', hero);
  } else {
    if (!world.floors.has(1)) openFloor(world, 1);
    surface(world, hero, 'square');
    world.tell(
      'story',
      '{A} come[|s] to the village above the dungeon. The stairs lead down to the Ember Crown.',
      hero,
    );
  }
  return hero;
}

/** One who takes a leaver's place brings no more gear, spells or health than left, or rejoining would be a well. */
function ration(world: World, hero: Hero, leaver: Hero): void {
  hero.items = hero.items.filter(({ worn }) => worn && leaver.items.some((item) => item.worn === worn));
  for (const [spell, casts] of hero.spells) {
    const left = leaver.spells.get(spell);
    if (left) hero.spells.set(spell, Math.min(casts, left));
    else hero.spells.delete(spell);
  }
  hero.hp = Math.ceil(hero.maxHp * Math.max(leaver.hp / leaver.maxHp, REVIVED_PERCENT / 100));
  reckon(world.content, hero);
}

export function revive(world: World, rescuer: Creature, hero: Hero): void {
  raise(world, hero, FALL_TOLL_PERCENT);
  world.tell('good', '{A} revive[|s] {b}.', rescuer, hero);
}

/** So that a fallen hero need never wait for a friend. It costs more than their help, and somebody must still stand. */
export function callForHelp(world: World, hero: Hero): void {
  const gold = Math.ceil(hero.gold / 2);
  hero.gold -= gold;
  surface(world, hero, 'tavern');
  raise(world, hero, RESCUE_TOLL_PERCENT);
  world.tell('story', '{A} wake[|s] in the tavern, frailer, and {gold} gold the poorer.', hero, undefined, { gold });
}

function raise(world: World, hero: Hero, tollPercent: number): void {
  hero.state = 'standing';
  hero.maxHp -= Math.floor((hero.maxHp * tollPercent) / 100);
  hero.hp = Math.ceil((hero.maxHp * REVIVED_PERCENT) / 100);
  hero.version++;
  world.flash(hero, 'heal', hero.hp);
}

export function climb(world: World, hero: Hero): void {
  surface(world, hero, 'square');
  world.tell('story', '{A} climb[|s] up to the village.', hero);
}

/** Only one who stands in the village has got away. Otherwise giving up would be a way out of any fight. */
export function leave(world: World, hero: Hero): void {
  const isSafe = hero.state === 'standing' && hero.floor?.place !== undefined;
  world.tell('story', isSafe ? '{A} take[|s] the road home.' : '{A} give[|s] up.', hero);
  if (hero.state === 'standing') hero.bane = '';
  conclude(hero, isSafe ? 'escaped' : 'lost');
  for (const each of [...companionsOf(hero), hero]) each.floor?.depop(each);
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
    carry(world, hero, helper.floor, helper);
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

function conclude(hero: Hero, outcome: Outcome): void {
  const { depth, level, kills, gold, actions, bane } = hero;
  const texts = {
    won: 'The crown is yours. The deep fires gutter out, and the way home lies open.',
    escaped: `You went home from floor ${depth}, alive and without the crown.`,
    lost: bane ? `You fell on floor ${depth}, to ${bane}.` : `You gave up on floor ${depth}.`,
  };
  const score = scoreOf(hero, outcome);
  hero.ending ??= { outcome, text: texts[outcome], bane, depth, level, kills, gold, actions, score };
}

export function scoreOf({ found, depth, firstDepth, kills }: Hero, outcome: Outcome): number {
  const perFloor = POINTS.floor + (outcome === 'escaped' ? POINTS.escaped : 0);
  return Math.min(
    MAX_SCORE,
    Math.max(0, found) +
      perFloor * Math.max(0, depth - firstDepth) +
      POINTS.kill * kills +
      (outcome === 'won' ? POINTS.won : 0),
  );
}
