import type { EffectRow } from '../content/schema.ts';
import type { Creature, Lasting } from './entities.ts';
import { reckon } from './profile.ts';
import { movementOf } from './traits.ts';
import type { World } from './world.ts';

/** A second dose renews an effect and does not add to it. */
export function addEffect(world: World, creature: Creature, row: EffectRow, turns: number): void {
  if (creature.profile.immune.includes(row.id)) return;
  // Otherwise a hero could be kept passing until they died.
  if (row.helpless && creature === world.actor && (world.passing || creature.profile.helpless)) return;
  if (row.ends.length > 0) endEffects(world, creature, (lasting) => row.ends.includes(lasting.row.id));
  const held = creature.effects.find((lasting) => lasting.row === row);
  if (held) {
    held.turns = Math.max(held.turns, turns);
    creature.version++;
    return;
  }
  creature.effects.push({ row, turns });
  reckon(world.content, creature);
  if (row.soaks) return;
  const tone = row.good === (creature.side === 'party') ? 'good' : 'bad';
  world.tell(tone, '{A} [are|is] {effect}.', creature, undefined, { effect: row.name });
}

export const hasEffect = ({ profile }: Creature, id: string): boolean => profile.effects.some((row) => row.id === id);

/** Wading gives the effects that come of water, for this many turns after it. */
const DRYING_TURNS = 4;

export function soak(world: World, creature: Creature): void {
  if (creature.floor?.terrainAt(creature).footing !== 'water' || movementOf(creature).airborne) return;
  for (const row of world.content.effects.rows) if (row.soaks) addEffect(world, creature, row, DRYING_TURNS);
}

export function endEffects(world: World, creature: Creature, ends: (lasting: Lasting) => boolean): void {
  if (creature.effects.length === 0) return;
  const kept = creature.effects.filter((lasting) => !ends(lasting));
  if (kept.length === creature.effects.length) return;
  creature.effects = kept;
  reckon(world.content, creature);
}
