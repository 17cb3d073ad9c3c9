/** The commonest parts of rows, so that a row reads as a line or two. Each is plain data. */
import type { Rows } from '../schema.ts';
import type { Element } from '../terrain.ts';

/** A percentage of the user's attack. */
export const blow = (might = 100, element: Element = 'physical') => ({ do: 'damage', might, element }) as const;
/** As on the first floor. It grows by a seventh with each floor, and so keeps pace with hit points. */
export const harm = (amount: number, element: Element = 'physical') =>
  ({ do: 'damage', amount, deeper: Math.round((100 * amount) / 7) / 100, element }) as const;
export const inflict = (effect: string, turns: number, chance = 1) =>
  ({ do: 'effect', effect, turns, chance }) as const;
export const gain = (effect: string, turns: number) => ({ do: 'effect', effect, turns, onSelf: true }) as const;
export const lay = (object: string, share = 1) => ({ do: 'spawn', object, share }) as const;
export const mend = (percent: number) => ({ do: 'heal', percent }) as const;
export const push = (cells: number) => ({ do: 'push', cells }) as const;
export const call = (monster: string, count = 1, most = 4) => ({ do: 'summon', monster, count, most }) as const;
export const FLOOD = { do: 'cover', terrain: 'water' } as const;

export const MELEE = { shape: 'entity', mood: 'attack', careful: true } as const;
export const MISSILE = { shape: 'direction', mood: 'attack', range: 6 } as const;
export const LOBBED = { shape: 'cell', mood: 'attack', range: 5 } as const;
/** At the foes around the user, and for its own side. */
export const AROUND = { mood: 'attack', careful: true } as const;
export const RALLY = { mood: 'attack', friendly: true } as const;
/** For marking cells: a line, which one step leaves, and a patch, which takes two, as does the marking of it. */
export const LINE = { ...MISSILE, pierces: true, careful: true, cue: 'alert' } as const;
export const PATCH = { ...LOBBED, range: 6, radius: 1, careful: true, cue: 'alert', cost: 8 } as const;

export const DOZES = [{ effect: 'dozing', chance: 0.5 }];
export const POISON = ['poison', 'poisoned'];
export const FIRE = ['fire', 'burning'];

type Kin = Partial<Rows<'monsters'>[number]>;
export const UNDEAD: Kin = { ai: 'mindless', immune: [...POISON, 'bleeding', 'afraid', 'drunk'], weak: ['holy'] };
export const MADE: Kin = { ai: 'mindless', immune: [...POISON, 'bleeding', 'afraid', 'drunk', 'asleep', 'charmed'] };
export const STEADFAST = ['afraid', 'asleep', 'frozen', 'charmed', 'blind'];
export const BOSS: Kin = { boss: true, rarity: 'unique', ai: 'relentless', immune: STEADFAST };

/** A field that warns of a blow, which falls as it expires. */
export const marks = (turns: 1 | 2, dye?: string): Partial<Rows<'objects'>[number]> => ({
  look: dye ? `warning-${dye}` : 'warning',
  text: turns === 1 ? 'It strikes here after your next action.' : 'It strikes here within two turns.',
  layer: 'field',
  lasts: [turns, turns],
});
