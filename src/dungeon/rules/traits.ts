/** What each named trait means. A new one is an entry here and its name in the schema. */
import { isWalkable, type Terrain } from '../content/terrain.ts';
import type { Creature } from './entities.ts';
import type { Profile } from './profile.ts';

interface Movement {
  /** For a description. */
  readonly words: string;
  enters(terrain: Terrain): boolean;
  /** It is above traps and water, and tramples nothing. */
  readonly airborne: boolean;
  /** The chance that a step goes astray. */
  readonly strays: number;
}

const open = ({ footing }: Terrain) => footing !== 'solid';

export const MOVEMENTS: Record<Profile['movement'], Movement> = {
  still: { words: 'Does not move', enters: isWalkable, airborne: false, strays: 0 },
  walk: { words: '', enters: isWalkable, airborne: false, strays: 0 },
  swim: { words: 'Keeps to water', enters: ({ footing }) => footing === 'water', airborne: false, strays: 0 },
  fly: { words: 'Flies', enters: open, airborne: true, strays: 0 },
  flit: { words: 'Flits about', enters: open, airborne: true, strays: 0.35 },
  phase: { words: 'Passes through walls', enters: () => true, airborne: true, strays: 0 },
};

export const ATTACKS: Record<Profile['attackTrait'], { readonly words: string; readonly blows: number }> = {
  none: { words: '', blows: 0 },
  basic: { words: '', blows: 1 },
  weapon: { words: '', blows: 1 },
  double: { words: 'Strikes twice', blows: 2 },
};

interface Wits {
  readonly words: string;
  /** The percentage of its hit points at which it stops attacking. */
  readonly wavers: number;
  /** Which of its means it takes: one at random, the one worth most, or the skill that is slowest to come back. */
  readonly takes: 'any' | 'best' | 'grandest';
}

/** Undefined for a creature that never acts of its own accord. */
export const WITS: Record<Profile['ai'], Wits | undefined> = {
  none: undefined,
  mindless: { words: 'Never flees', wavers: 0, takes: 'any' },
  base: { words: '', wavers: 20, takes: 'any' },
  strong: { words: 'Cunning', wavers: 20, takes: 'best' },
  relentless: { words: 'Uses each skill as soon as it can', wavers: 0, takes: 'grandest' },
  coward: { words: 'Flees', wavers: 100, takes: 'any' },
};

const LOYALTIES: Record<Profile['loyalty'], (self: Creature, other: Creature) => boolean> = {
  loyal: (self, other) => self.side !== other.side,
  // The party's own never come to blows, whatever they have drunk.
  brawling: (self, other) => self.side !== 'party' || other.side !== 'party',
  turned: (_, other) => other.side === 'monsters',
};

export function isFoeOf(self: Creature, other: Creature): boolean {
  if (self === other || self.side === 'neutral' || other.side === 'neutral') return false;
  return LOYALTIES[self.profile.loyalty](self, other);
}

export const movementOf = ({ profile }: Creature): Movement => MOVEMENTS[profile.movement];
