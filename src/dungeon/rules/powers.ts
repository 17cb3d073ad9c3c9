/** Runs a power: finds its area, shows it, and applies its impacts. */
import type { Impact, Power } from '../content/schema.ts';
import { around, type Reach, reachOf } from '../grid/aiming.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { hasEffect } from './effects.ts';
import { conducted } from './elements.ts';
import { type Creature, Hero, type Thing } from './entities.ts';
import type { Floor } from './floor.ts';
import { rouse } from './harm.ts';
import { type Deed, IMPACTS } from './impacts.ts';
import { ATTACKS, isFoeOf, movementOf } from './traits.ts';
import type { World } from './world.ts';

/** A chain of reactions ends here, since rows can be written that set each other off for ever. */
const MAX_REACTIONS = 500;
/** How far a power that chains can jump. */
const CHAIN_RANGE = 3;

/** Missiles pass the user's own side, and heroes who cannot be harmed. */
export function reachFor(world: World, floor: Floor, user: Creature, aim: Power, to: Spot): Reach {
  return reachOf(floor, aim, user, to, (spot) => {
    const creature = floor.creatureAt(spot);
    return creature ? isFoeOf(user, creature) && world.isExposed(creature) : floor.isObstructed(spot);
  });
}

/** Returns the creatures that it damaged, with the damage. */
export function unleash(world: World, floor: Floor, user: Creature, power: Power, to: Spot): [Creature, number][] {
  world.witness?.(power);
  const reach = reachFor(world, floor, user, power, to);
  const { cue = 'strike', shape, radius } = power;
  if (shape === 'entity' && !power.cue) world.cue(floor, 'swing', cue, user, reach.landing);
  else if (shape !== 'self') world.cue(floor, 'bolt', cue, user, reach.landing);
  if (power.cue && (radius > 0 || shape === 'self')) world.cue(floor, 'burst', cue, user, reach.landing, radius);
  const { path, landing, area } = reach;
  return carryOut({ world, floor, source: user, user, path, landing, area, careful: power.careful, dealt: 0 }, power);
}

/** An attack is a skill that the attack trait may repeat, and that the effects of both sides react to. */
export function strike(world: World, floor: Floor, user: Creature, target: Creature): void {
  for (let blow = 0; blow < ATTACKS[user.profile.attackTrait].blows; blow++) {
    if (user.hp <= 0 || target.hp <= 0 || distance(user, target) > user.profile.strike.range) return;
    for (const [victim, dealt] of unleash(world, floor, user, user.profile.strike, target)) {
      for (const { onHit } of user.profile.effects) afflict(world, floor, victim, onHit, user, dealt);
      if (distance(user, victim) > 1 || victim.hp <= 0) continue;
      for (const { onStruck } of victim.profile.effects) afflict(world, floor, user, onStruck, victim);
    }
  }
}

/** Applies impacts to one creature alone. Without a source they come of its own effects. */
export function afflict(world: World, floor: Floor, target: Creature, impacts: Impact[], source?: Thing, dealt = 0) {
  if (impacts.length === 0) return;
  const user = source && 'profile' in source ? source : undefined;
  const deed: Deed = { world, floor, source, user, path: [], landing: target, area: [target], careful: false, dealt };
  for (const impact of impacts) if (rolls(world, impact)) applyTo(deed, impact, impact.onSelf && user ? user : target);
  applyToPlace(deed, impacts);
}

/** Runs what has been set off, and what that sets off in turn. */
export function settle(world: World): void {
  const { reactions } = world;
  if (reactions.length === 0) return;
  for (let run = 0; run < Math.min(reactions.length, MAX_REACTIONS); run++) {
    const { power, floor, at, source } = reactions[run];
    const { path, landing, area } = reachOf(floor, power, at, at, () => false);
    if (power.cue) world.cue(floor, 'burst', power.cue, landing, landing, power.radius);
    carryOut({ world, floor, source, user: undefined, path, landing, area, careful: false, dealt: 0 }, power);
  }
  reactions.length = 0;
}

function carryOut(deed: Deed, power: Power): [Creature, number][] {
  const { world, user } = deed;
  const damaged: [Creature, number][] = [];
  for (const aimedAt of targetsOf(deed, power)) {
    const target = user && power.mood === 'attack' ? struckFor(world, user, aimedAt, power) : aimedAt;
    if (!target) continue;
    deed.dealt = 0;
    for (const impact of power.impacts) if (!impact.onSelf && rolls(world, impact)) applyTo(deed, impact, target);
    if (deed.dealt > 0) damaged.push([target, deed.dealt]);
  }
  for (const impact of power.impacts) if (user && impact.onSelf && rolls(world, impact)) applyTo(deed, impact, user);
  applyToPlace(deed, power.impacts);
  return damaged;
}

/** Whom an attack on a creature comes to: nobody if it is evaded, and its user if it is reflected. */
function struckFor(world: World, user: Creature, target: Creature, { radius }: Power): Creature | undefined {
  if (radius > 0 || target === user || target.profile.helpless || !world.isExposed(target)) return target;
  for (const { evades, reflects } of target.profile.effects) {
    if (reflects > 0 && distance(user, target) > 1 && user.floor && world.random.chance(reflects)) {
      world.cue(user.floor, 'bolt', 'magic', target, user);
      world.tell('plain', '{A} turn[|s] the attack back on {b}.', target, user);
      return user;
    }
    if (evades > 0 && world.random.chance(evades)) {
      if (target instanceof Hero) target.alarms++;
      world.flash(target, 'miss');
      world.tell('plain', '{A} dodge[|s] {b}.', target, user);
      return undefined;
    }
  }
  return target;
}

function targetsOf(deed: Deed, { careful, friendly, chains, impacts, cue = 'magic' }: Power): Creature[] {
  const { world, floor, user, area } = deed;
  const targets: Creature[] = [];
  for (const spot of area) {
    const creature = floor.creatureAt(spot);
    if (!creature || (user && ((careful && !isFoeOf(user, creature)) || (friendly && creature.side !== user.side))))
      continue;
    targets.push(creature);
  }
  for (let left = chains, last = targets.at(-1); left > 0 && last && user; left--) {
    const from = last;
    last = around(floor, from, CHAIN_RANGE)
      .flatMap((spot) => floor.creatureAt(spot) ?? [])
      .filter((other) => isFoeOf(user, other) && !targets.includes(other))
      .sort((a, b) => distance(a, from) - distance(b, from))[0];
    if (!last) break;
    world.cue(floor, 'bolt', cue, from, last);
    targets.push(last);
  }
  for (const impact of impacts) {
    if (impact.do !== 'damage' || impact.element === 'physical') continue;
    for (const spot of conducted(floor, area, impact.element)) {
      world.cue(floor, 'spot', cue, spot, spot);
      const creature = floor.creatureAt(spot);
      if (creature && !movementOf(creature).airborne && !targets.includes(creature)) targets.push(creature);
    }
  }
  return targets;
}

const rolls = (world: World, { chance }: Impact) => chance === 1 || world.random.chance(chance);

function applyTo(deed: Deed, impact: Impact, target: Creature): void {
  const { world, floor, source } = deed;
  const handler = IMPACTS[impact.do];
  // Life is drained even by the blow that kills.
  if (!handler.creature || (target.hp <= 0 && impact.do !== 'drain')) return;
  if (impact.when && !hasEffect(target, impact.when)) return;
  if (handler.harms?.(impact as never, world)) {
    if (!world.isExposed(target)) return;
    if (target instanceof Hero) target.alarms += source && (source !== target || deed.user) ? 1 : 0;
    else if (source && source !== target && world.actor) rouse(world, floor, target, world.actor);
  }
  handler.creature(deed, impact as never, target);
}

function applyToPlace(deed: Deed, impacts: readonly Impact[]): void {
  for (const impact of impacts) {
    const { place } = IMPACTS[impact.do];
    if (place && rolls(deed.world, impact)) place(deed, impact as never);
  }
}
