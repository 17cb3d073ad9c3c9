/** Damage and death. */
import { powerOf } from '../content/schema.ts';
import { type Element, isWalkable } from '../content/terrain.ts';
import { addEffect, endEffects, hasEffect } from './effects.ts';
import { Creature, Hero, type Thing } from './entities.ts';
import type { Floor } from './floor.ts';
import { earn, heroesOn } from './growth.ts';
import { release } from './inventory.ts';
import { dropNear, nearest, react } from './moving.ts';
import { makeFixture, makeItem } from './spawning.ts';
import type { World } from './world.ts';

/** The turns for which a monster goes on hunting a hero that it has lost sight of. */
export const PATIENCE = 10;
/** Beyond this only what a hero sees wakes. Monsters that raise alarms could otherwise wake thousands, one by another. */
export const MAX_AWAKE = 200;
const LUCK_PERCENT = 20;
/** Against a monster that cannot defend itself. */
const AMBUSH_FACTOR = 2;
/** What a monster gains in hit points for each hero after the first, since it gains no speed. */
const TOUGHNESS_PER_HERO = 0.4;
const WEAK_FACTOR = 1.5;
const PHASE_TURNS = 1000;
const HURTS: Record<Element, { template: string }> = {
  physical: { template: '{A} hit[|s] {b} for {damage}.' },
  fire: { template: '{A} burn[|s] {b} for {damage}.' },
  frost: { template: '{A} chill[|s] {b} for {damage}.' },
  lightning: { template: '{A} shock[|s] {b} for {damage}.' },
  poison: { template: '{A} sicken[|s] {b} for {damage}.' },
  holy: { template: '{A} sear[|s] {b} for {damage}.' },
};
const REPRIEVE = powerOf({ cue: 'heal' });

/** Puts a monster among those that get time, on the trail of a hero. */
export function rouse(world: World, floor: Floor, monster: Creature, hero: Hero, patience = PATIENCE): void {
  if (floor.awake.size >= MAX_AWAKE && !floor.awake.has(monster) && !hero.sight.sees(monster)) return;
  if (!monster.met && monster.side === 'monsters') {
    const company = heroesOn(world, floor).filter((other) => other !== hero && other.online).length;
    monster.maxHp = Math.round(monster.maxHp * (1 + TOUGHNESS_PER_HERO * company));
    monster.hp = Math.round(monster.hp * (1 + TOUGHNESS_PER_HERO * company));
  }
  monster.met = true;
  monster.quarry = hero.slot;
  monster.patience = Math.max(monster.patience, patience);
  floor.awake.add(monster);
}

/** `source` is undefined for the victim's own effects. Returns the hit points taken. */
export function hurt(world: World, victim: Creature, force: number, element: Element, source?: Thing): number {
  const { floor, profile } = victim;
  if (!floor || !world.isExposed(victim)) return 0;
  if (profile.immune.includes(element)) {
    if (source) world.flash(victim, 'miss');
    return 0;
  }
  const taken = Math.min(victim.hp, damageTo(world, victim, force, element, source));
  victim.hp -= taken;
  victim.version++;
  world.flash(victim, 'hit', taken);
  if (source && source !== victim) {
    world.tell(victim.side === 'party' ? 'bad' : 'plain', HURTS[element].template, source, victim, { damage: taken });
    if (source instanceof Creature) endEffects(world, source, ({ row }) => row.endsOnAttack);
  }
  if (victim instanceof Hero) {
    // Poison does not stop a walk until it is a danger.
    if (victim.hp * 3 <= victim.maxHp) victim.alarms++;
  } else if (source instanceof Hero && victim.hurtAt !== world.ticks && !profile.helpless) {
    victim.hurtAt = world.ticks;
    victim.unanswered++;
  }
  endEffects(world, victim, ({ row }) => row.endsOnHarm);
  if (victim.hp === 0) slay(world, floor, victim, source);
  else enterPhases(world, victim);
  return taken;
}

function damageTo(world: World, victim: Creature, force: number, element: Element, source?: Thing): number {
  const { defence, helpless, weak, resists, effects } = victim.profile;
  let damage = (force * world.random.between(100 - LUCK_PERCENT, 100 + LUCK_PERCENT)) / 100;
  // Defence equal to a blow halves it, and no defence stops one altogether.
  if (element === 'physical' && damage > 0) damage *= damage / (damage + defence);
  if (helpless && source instanceof Hero && source !== victim) damage *= AMBUSH_FACTOR;
  if (weak.includes(element)) damage *= WEAK_FACTOR;
  if (resists.includes(element)) damage /= 2;
  for (const { frailty } of effects) damage *= frailty / 100;
  return Math.max(1, Math.round(damage));
}

function enterPhases(world: World, creature: Creature): void {
  for (const { below, effect, cry } of creature.row.phases) {
    if (creature.hp * 100 > creature.maxHp * below || hasEffect(creature, effect)) continue;
    if (cry) world.tell('speech', '{A}: “{words}”', creature, undefined, { words: cry });
    addEffect(world, creature, world.content.effects.get(effect), PHASE_TURNS);
  }
}

export function slay(world: World, floor: Floor, victim: Creature, source?: Thing): void {
  if (victim.hp === 0 && reprieve(world, floor, victim)) return;
  victim.hp = 0;
  world.flash(victim, 'death');
  if (victim instanceof Hero) {
    victim.state = 'fallen';
    victim.bane = baneOf(world, floor, victim, source);
    victim.cooldowns.clear();
    endEffects(world, victim, () => true);
    world.tell('story', '{A} fall[|s].', victim);
    return;
  }
  if (victim.summoned && source === victim) world.tell('plain', '{A} is gone.', victim);
  else world.tell(victim.side === 'party' ? 'bad' : 'good', '{A} dies.', victim);
  floor.depop(victim);
  for (const item of victim.items.splice(0)) dropNear(floor, item, victim);
  if (victim.row.death) world.reactions.push({ power: victim.row.death, floor, at: victim, source: victim });
  if (victim.side !== 'monsters') return;
  if (victim.row.boss) openWay(world, floor, victim);
  if (source instanceof Creature && source.floor === floor && source.hp > 0) {
    for (const { onKill } of source.profile.effects) react(world, floor, source, onKill, source);
  }
  // What was summoned is worth nothing, or a summoner would be a well of score and experience.
  if (world.actor) {
    if (!victim.summoned) world.actor.kills++;
    world.actor.tally.slay(victim.row);
  }
  if (!victim.summoned) for (const hero of heroesOn(world, floor)) earn(world, hero, victim.row.xp);
}

/** What a boss has called up goes with it. It leaves the stairs down, or on the last floor the goal. */
function openWay(world: World, floor: Floor, boss: Creature): void {
  for (const thing of floor.things.values()) {
    if (thing instanceof Creature && thing.summoned && thing.side === 'monsters') slay(world, floor, thing);
  }
  const { floors, items, objects } = world.content;
  if (floor.depth === floors.length) {
    const goal = items.rows.find(({ role }) => role === 'goal');
    const isLeft = [...floor.things.values()].some(({ row }) => row === goal);
    if (goal && !isLeft) dropNear(floor, makeItem(world, goal), boss);
    return;
  }
  const stairs = objects.rows.find(({ stairs }) => stairs === 'down');
  const at = nearest(floor, boss, (spot) => isWalkable(floor.terrainAt(spot)) && floor.stackAt(spot).length === 0);
  if (!stairs || !at) return;
  floor.pop(makeFixture(world, stairs), at);
  world.tell('story', 'The way down opens.');
}

function baneOf(world: World, floor: Floor, hero: Hero, source?: Thing): string {
  if (source && source !== hero) return world.sees(floor, source) ? `the ${source.row.name}` : 'something unseen';
  const ailment = hero.effects.find(({ row }) => !row.good && [row.eachTurn, row.onMove, row.onEnd].flat().length > 0);
  return ailment ? `being ${ailment.row.name}` : 'your own hand';
}

function reprieve(world: World, floor: Floor, victim: Creature): boolean {
  const saving = victim.profile.effects.find(({ onDeath }) => onDeath.length > 0);
  const charm = victim.items.find(({ worn, row }) => worn && saving && row.effects.includes(saving.id));
  if (!saving || (!charm && !victim.effects.some(({ row }) => row === saving))) return false;
  if (charm) release(world, victim, charm);
  endEffects(world, victim, ({ row }) => row === saving);
  victim.hp = 1;
  world.tell('story', '{A} rise[|s] again!', victim);
  world.reactions.push({ power: { ...REPRIEVE, impacts: saving.onDeath }, floor, at: victim, source: victim });
  return true;
}
