/** The shape and the limits of a power, and of each kind of impact. */
import { z } from 'zod';
import { AIM_SHAPES, MAX_RANGE, MOODS, SLOTS } from '../wire/views.ts';
import { amount, chance, element, id, off, percent, rowOf, some, turns, whole } from './fields.ts';

/** The game seconds of a step, and of most other actions. Durations in content are counted in these turns. */
export const TURN = 4;

/** `when` names an effect without which a creature is left alone. */
const impactOf = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ do: z.literal(kind), chance: chance.default(1), onSelf: off, when: id.optional(), ...shape });

/** One thing that a power does to each creature in its area, or with `onSelf` to its user. */
export const impact = z.discriminatedUnion('do', [
  /** `amount`, plus `might` percent of the user's attack, plus `deeper` for each floor below the first. */
  impactOf('damage', {
    amount: amount.default(0),
    might: percent.default(0),
    element: element.default('physical'),
    deeper: z.number().min(0).max(100).default(0),
  }),
  impactOf('heal', { amount: amount.default(0), percent: percent.default(0) }),
  /** Heals the user by a share of the damage just dealt. */
  impactOf('drain', { percent }),
  impactOf('effect', { effect: id, turns }),
  /** These two end the bad effects and the good ones. */
  impactOf('cure', {}),
  impactOf('dispel', {}),
  /** Makes every skill ready. */
  impactOf('refresh', {}),
  /** Death, whatever its hit points. It spares heroes and uniques. */
  impactOf('perish', {}),
  /** Into another monster, as hurt as it was. It spares heroes and uniques. */
  impactOf('transform', { monster: id }),
  /** Away from the user, or towards them if negative. */
  impactOf('push', { cells: whole(-MAX_RANGE, MAX_RANGE) }),
  impactOf('teleport', {}),
  /** It changes places with the user. */
  impactOf('swap', {}),
  /** An item from the pack, or with `gold` up to so much from the purse. */
  impactOf('steal', { gold: amount.default(0) }),
  impactOf('learn', { spell: id, casts: whole(1, 99) }),
  impactOf('enchant', { slot: z.enum(SLOTS) }),
  impactOf('grow', { hp: amount.default(0), attack: amount.default(0) }),
  /** The user goes as far along the path as there is room. */
  impactOf('leap', {}),
  /** The user springs back from where it lands. */
  impactOf('recoil', { cells: whole(1, MAX_RANGE) }),
  /** On a `share` of the area's cells, but for those that are less than `hollow` from its middle. */
  impactOf('spawn', { object: id, share: chance.default(1), hollow: whole(0, MAX_RANGE).default(0) }),
  /** Covers the bare and the grassy ground of the area. */
  impactOf('cover', { terrain: z.enum(['water', 'grass', 'thicket']) }),
  /** None comes while `most` of its kind are about. */
  impactOf('summon', { monster: id, count: whole(1, 8).default(1), most: whole(1, 40).default(4) }),
  impactOf('alarm', {}),
  impactOf('reveal', {}),
  /** The party learns what the potions and scrolls in its pack are. */
  impactOf('identify', {}),
]);
export const impacts = some(impact);

/** What a skill, a spell, an attack, an item's use and a trap have in common. */
export const powerShape = {
  shape: z.enum(AIM_SHAPES).default('self'),
  range: whole(0, MAX_RANGE).default(1),
  radius: whole(0, MAX_RANGE).default(0),
  pierces: off,
  /** It jumps on to so many more foes, each near the last. */
  chains: whole(0, 8).default(0),
  /** It touches only the user's foes. */
  careful: off,
  /** It touches only the user's side. */
  friendly: off,
  mood: z.enum(MOODS).optional(),
  /** In game seconds. */
  cost: whole(1, 10 * TURN).default(TURN),
  /** The look of its cue. */
  cue: id.optional(),
  impacts,
};
export const power = rowOf(powerShape);
