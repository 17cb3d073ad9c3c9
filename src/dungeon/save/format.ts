/**
 * Format 1 of a saved run. It holds state, not inputs, and names content by id, so it opens under any later rules.
 * A field may be added if it has a default. Any other change needs a new format, and a step up from this one.
 */
import { z } from 'zod';
import { MAX_FIELD_BITS } from '../../core/bits.ts';
import { MAX_DEPTH } from '../content/schema.ts';
import { THEMES } from '../wire/routes.ts';
import { HERO_STATES, MAX_FLOOR_SIDE, MAX_HEROES, OUTCOMES, SLOTS } from '../wire/views.ts';

export const FORMAT = 1;

/** A count that only ever rises, and that no client is told. */
const tally = z.int().min(0);
/** No more than the wire can carry. */
const whole = tally.max(2 ** MAX_FIELD_BITS - 2);
const slot = whole.max(MAX_HEROES - 1);
const slotOrNone = z
  .int()
  .min(-1)
  .max(MAX_HEROES - 1)
  .default(-1);
/** Of game time. Working off much more would hold the server up. */
const seconds = z.int().min(-10_000).max(10_000);
const sentence = z.string().max(255);
const counts = z.array(z.tuple([z.string(), whole])).default([]);

// Whatever equals its default is left out of a save.
const zero = whole.default(0);
const off = z.boolean().default(false);
const entity = { id: whole.min(1), row: z.string(), x: zero, y: zero, noticed: off };
const clock = { pulse: seconds.min(0).default(0), credit: z.array(whole).length(MAX_HEROES).optional() };

const item = z.object({
  ...entity,
  count: whole.min(1).default(1),
  enchantment: whole.max(10_000).default(0),
  worn: z.enum(SLOTS).optional(),
  forSale: off,
});
const items = z.array(item).default([]);
const fixture = z.object({ ...entity, ...clock, hidden: off, turnsLeft: zero, items });

const creature = z.object({
  ...entity,
  ...clock,
  hp: whole,
  maxHp: whole.min(1),
  side: z.enum(['monsters', 'neutral', 'party']).default('monsters'),
  extraAttack: zero,
  items,
  spells: counts,
  cooldowns: counts,
  effects: counts,
  energy: seconds.default(0),
  quarry: slotOrNone,
  owner: slotOrNone,
  patience: zero,
  unanswered: zero,
  hurtAt: z.int().default(-1),
  met: off,
  summoned: off,
  said: zero,
});

const ending = z.object({
  outcome: z.enum(OUTCOMES),
  text: sentence,
  bane: sentence.default(''),
  depth: whole,
  level: whole,
  kills: whole,
  gold: whole,
  actions: whole,
  score: whole,
});

const hero = creature.extend({
  slot,
  state: z.enum(HERO_STATES),
  depth: whole.min(1),
  /** Where they are in the village, if they are there. */
  place: z.string().optional(),
  /** The id of the creature. */
  hireling: whole.optional(),
  level: whole.min(1).max(999),
  xp: whole,
  gold: whole,
  kills: whole,
  actions: whole,
  firstDepth: whole.default(1),
  found: z.int().default(0),
  mending: whole,
  actedAt: tally,
  actedBefore: tally,
  bane: sentence,
  ending: ending.optional(),
});

const floor = z.object({
  depth: whole.min(1),
  width: whole.max(MAX_FLOOR_SIDE),
  height: whole.max(MAX_FLOOR_SIDE),
  /** Each terrain's sign, row after row. */
  terrain: z.string(),
  memory: z.string(),
  items,
  fixtures: z.array(fixture),
  monsters: z.array(creature),
  /** Ids, in the order in which they get time. */
  awake: z.array(whole),
});

/** Its drawings are no part of a save, so a later release may change them. */
const village = z.object({
  stocked: zero,
  nights: zero,
  items: z.array(item.extend({ place: z.string() })).default([]),
  companions: z.array(creature.extend({ place: z.string() })).default([]),
  /** Only while a hero is there. */
  people: z.array(z.object({ id: z.string(), place: z.string(), x: whole, y: whole, said: zero })).default([]),
});

export const savedRun = z.object({
  format: z.literal(FORMAT),
  seed: tally,
  theme: z.enum(THEMES),
  random: z.array(z.int()).length(4),
  uniques: z.array(z.string()),
  /** The potions and scrolls that the party knows. */
  known: z.array(z.string()).default([]),
  deepest: whole.max(MAX_DEPTH),
  lastId: whole,
  ticks: tally,
  outcome: z.enum(OUTCOMES).optional(),
  queue: z.array(z.object({ slot, seconds: seconds.min(0), passed: z.boolean() })),
  heroes: z.array(hero).max(MAX_HEROES),
  floors: z.array(floor),
  village: village.prefault({}),
});

/** As it is written, and as it is once read. */
export type Written<Part extends keyof Parts> = z.input<Parts[Part]>;
export type Read<Part extends keyof Parts> = z.output<Parts[Part]>;
interface Parts {
  item: typeof item;
  fixture: typeof fixture;
  creature: typeof creature;
  hero: typeof hero;
  floor: typeof floor;
  village: typeof village;
  run: typeof savedRun;
}
