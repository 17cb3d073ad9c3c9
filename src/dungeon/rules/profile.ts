/** A creature is a mixture of traits: those of its row, as its items and effects add to, replace or remove them. */
import type { Content } from '../content/content.ts';
import {
  type EffectRow,
  type ItemRow,
  type Modifier,
  type MonsterRow,
  type Power,
  powerOf,
  type SkillRow,
  TURN,
} from '../content/schema.ts';
import type { Element } from '../content/terrain.ts';
import { type Creature, Hero, type Item } from './entities.ts';

const PLAIN_BLOW = powerOf({ shape: 'entity', mood: 'attack', careful: true, impacts: [{ do: 'damage', might: 100 }] });
const MAX_STAT = 1_000_000;
/** Speeds multiply, so their product needs limits of its own. */
const SPEEDS = { least: 25, most: 400 };

export interface Profile {
  attack: number;
  defence: number;
  /** Percent. */
  speed: number;
  attackTrait: MonsterRow['attackTrait'];
  movement: MonsterRow['movement'];
  ai: MonsterRow['ai'];
  loyalty: NonNullable<Modifier['loyalty']>;
  /** An attack is a skill: its own, or its weapon's. */
  strike: Power;
  readonly skills: SkillRow[];
  readonly immune: string[];
  readonly weak: Element[];
  readonly resists: Element[];
  /** Innate, worn and passing ones alike. */
  readonly effects: readonly EffectRow[];
  readonly helpless: boolean;
  readonly blind: boolean;
  readonly unseen: boolean;
}

/** Call after any change to a creature's items, effects or level. */
export function reckon(content: Content, creature: Creature): void {
  const { row } = creature;
  const worn = creature.items.filter((item) => item.worn);
  const effects = creature.effects.map((lasting) => lasting.row);
  for (const giver of [creature, ...worn]) {
    for (const id of giver.row.effects)
      if (!effects.some((held) => held.id === id)) effects.push(content.effects.get(id));
  }
  const profile: Profile = {
    attack: row.attack + creature.extraAttack,
    defence: row.defence,
    speed: row.speed,
    attackTrait: row.attackTrait,
    movement: row.movement,
    ai: row.ai,
    loyalty: 'loyal',
    strike: row.strike ? content.skills.get(row.strike) : PLAIN_BLOW,
    skills: row.skills.map((id) => content.skills.get(id)),
    immune: [...row.immune],
    weak: [...row.weak],
    resists: [...row.resists],
    effects,
    helpless: effects.some(({ helpless }) => helpless),
    blind: effects.some(({ blind }) => blind),
    unseen: effects.some(({ unseen }) => unseen),
  };
  if (creature instanceof Hero) addLevels(content, profile, creature);
  for (const { row, enchantment } of worn) {
    modify(content, profile, row);
    profile[enchanted(row)] += enchantment;
  }
  for (const effect of effects) {
    modify(content, profile, effect);
    if (Object.hasOwn(row.under, effect.id)) modify(content, profile, row.under[effect.id]);
  }
  if (profile.attackTrait !== 'basic') profile.strike = weaponOf(creature)?.row.strike ?? profile.strike;
  if (effects.some(({ silent }) => silent)) profile.skills.length = 0;
  profile.speed = Math.min(Math.max(SPEEDS.least, profile.speed), SPEEDS.most);
  profile.attack = Math.min(Math.max(0, profile.attack), MAX_STAT);
  profile.defence = Math.min(Math.max(0, profile.defence), MAX_STAT);
  creature.profile = profile;
  creature.version++;
}

export const weaponOf = (creature: Creature): Item | undefined => creature.items.find(({ worn }) => worn === 'weapon');

/** An enchantment sharpens a weapon and hardens anything else. */
const enchanted = ({ slot }: ItemRow) => (slot === 'weapon' ? 'attack' : 'defence');

export function bonusOf({ row, enchantment }: Pick<Item, 'row' | 'enchantment'>): { attack: number; defence: number } {
  const bonus = { attack: row.attack, defence: row.defence };
  bonus[enchanted(row)] += enchantment;
  return bonus;
}

/** The game seconds that something of the usual cost `seconds` takes a creature. */
export function timeFor({ speed }: Profile, seconds = TURN): number {
  return Math.max(1, Math.round((seconds * 100) / speed));
}

function addLevels(content: Content, profile: Profile, { row, level }: Hero): void {
  profile.attack += Math.floor(row.growth.attack * (level - 1));
  profile.defence += Math.floor(row.growth.defence * (level - 1));
  for (const learned of row.learns) if (level >= learned.level) profile.skills.push(content.skills.get(learned.skill));
}

function modify(content: Content, profile: Profile, modifier: Modifier): void {
  profile.attack += modifier.attack;
  profile.defence += modifier.defence;
  profile.speed = (profile.speed * modifier.speed) / 100;
  profile.attackTrait = modifier.attackTrait ?? profile.attackTrait;
  profile.movement = modifier.movement ?? profile.movement;
  profile.ai = modifier.ai ?? profile.ai;
  profile.loyalty = modifier.loyalty ?? profile.loyalty;
  profile.immune.push(...modifier.immune);
  profile.weak.push(...modifier.weak);
  profile.resists.push(...modifier.resists);
  for (const id of modifier.skills) {
    const skill = content.skills.get(id);
    if (!profile.skills.includes(skill)) profile.skills.push(skill);
  }
}
