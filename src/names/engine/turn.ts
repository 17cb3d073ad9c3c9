import type { Battle } from './battle.ts';
import { cure } from './cure.ts';
import type { Fighter } from './fighter.ts';
import { CURE_PENDING, FROZEN, WINDING_DOWN } from './marks.ts';
import { NO_SLOT, rollsLevel, type Skill } from './skill.ts';
import { MOVE_PER_ACTION } from './tempo.ts';

/** If this many steps for each fighter bring no action, nobody can move any more: Death Notes make speed negative. */
const MAX_SILENT_STEPS = 10_000;

/** Plays steps until one of them has something to tell. Returns false if the fight was over, or has come to a standstill. */
export function playRound(battle: Battle): boolean {
  if (battle.over) return false;
  const { turnOrder } = battle;
  battle.eventful = false;
  for (let steps = MAX_SILENT_STEPS * turnOrder.size; !battle.eventful; steps--) {
    if (steps === 0) {
      battle.finish(null);
      return false;
    }
    let next = battle.cursor + 1;
    if (next >= turnOrder.size) next = next === turnOrder.size ? 0 : next % turnOrder.size;
    else if (next < 0) next = ((next % turnOrder.size) + turnOrder.size) % turnOrder.size;
    battle.cursor = next;
    step(turnOrder.items[next]);
  }
  if (battle.reactions.size > 0) react(battle);
  battle.rounds++;
  return true;
}

/** A reaction may queue further ones. */
function react(battle: Battle): void {
  const { reactions, reactors } = battle;
  for (let index = 0; index < reactions.size && !battle.over; index++) reactions.items[index](reactors.items[index]);
  reactions.clear();
  reactors.clear();
}

function step(fighter: Fighter): void {
  if (fighter.hp <= 0) return;
  let gain = fighter.speed * fighter.rng.roll(4);
  for (let link = fighter.beforeStep.first; link !== null; link = link.next) gain = link.hook.run(fighter, gain);
  fighter.move = (fighter.move + gain) | 0;
  if (fighter.move <= MOVE_PER_ACTION) return;
  fighter.move -= MOVE_PER_ACTION;
  takeAction(fighter);
}

function takeAction(fighter: Fighter): void {
  const { battle, rng } = fighter;
  const smart = rng.roll(64) < fighter.wisdom;
  let forced: Skill | null = null;
  for (let link = fighter.beforeAction.first, next = link; link !== null; link = next) {
    next = link.next;
    if (link.live) forced = link.hook.run(fighter, forced, link.slot);
  }
  if (fighter.has(FROZEN)) return;

  const slot = forced === null ? chooseSlot(fighter, smart) : NO_SLOT;
  const skill = slot === NO_SLOT ? (forced ?? fighter.blueprint.basicAttack) : fighter.blueprint.kit[slot];
  if (slot !== NO_SLOT || findsTargets(fighter, skill, smart)) skill.act?.(fighter, slot, smart);
  if (battle.over) return;

  if (rng.roll(128) < fighter.wisdom + 64) fighter.mp += 16;
  battle.breakLine();
  if (fighter.afterAction.first !== null) windDown(fighter);
}

/** The first skill that fires and finds a target. The MP is spent even if none does. */
function chooseSlot(fighter: Fighter, smart: boolean): number {
  const cost = fighter.rng.roll(16) + 8;
  if (fighter.mp < cost) return NO_SLOT;
  fighter.mp -= cost;
  const { items, size } = fighter.actions;
  const { kit } = fighter.blueprint;
  for (let index = 0; index < size; index++) {
    const slot = items[index];
    const skill = kit[slot];
    const fires = skill.wants === null ? rollsLevel(fighter, slot) : skill.wants(fighter, smart, slot);
    if (fires && findsTargets(fighter, skill, smart)) return slot;
  }
  return NO_SLOT;
}

function findsTargets(fighter: Fighter, { aim }: Skill, smart: boolean): boolean {
  return aim === null || fighter.battle.targets.choose(fighter, aim, smart);
}

function windDown(fighter: Fighter): void {
  fighter.marks |= WINDING_DOWN;
  for (let link = fighter.afterAction.first, next = link; link !== null && !fighter.battle.over; link = next) {
    next = link.next;
    if (link.live) link.hook.run(fighter, link.slot);
  }
  fighter.marks &= ~WINDING_DOWN;
  if (fighter.has(CURE_PENDING)) cure(fighter, null);
}
