/**
 * Format 1 of a saved run. It holds state, not inputs, and names content by id, so it opens under any later rules.
 * A field may be added if it has a default. Any other change needs a new format, and a step up from this one.
 */
import { z } from 'zod';
import { THEMES } from '../wire/routes.ts';
import { HERO_STATES, MAX_FLOOR_SIDE, MAX_HEROES, OUTCOMES, SLOTS } from '../wire/views.ts';

export const FORMAT = 1;

const whole = z.int().min(0);
const slot = whole.max(MAX_HEROES - 1);
const counts = z.array(z.tuple([z.string(), whole])).default([]);

// Whatever equals its default is left out of a save.
const zero = whole.default(0);
const off = z.boolean().default(false);
const entity = { id: whole.min(1), row: z.string(), x: zero, y: zero, noticed: off };
const clock = { pulse: zero, credit: z.array(whole).length(MAX_HEROES).optional() };

const item = z.object({
  ...entity,
  count: whole.default(1),
  enchantment: zero,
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
  energy: z.int().default(0),
  quarry: z.int().default(-1),
  owner: z.int().default(-1),
  patience: zero,
  unanswered: zero,
  hurtAt: z.int().default(-1),
  met: off,
  summoned: off,
  said: zero,
});

const ending = z.object({
  outcome: z.enum(OUTCOMES),
  text: z.string(),
  bane: z.string().default(''),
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
  level: whole.min(1),
  xp: whole,
  gold: whole,
  kills: whole,
  actions: whole,
  found: zero,
  mending: whole,
  actedAt: whole,
  actedBefore: whole,
  bane: z.string(),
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
  seed: whole,
  theme: z.enum(THEMES),
  random: z.array(z.int()).length(4),
  uniques: z.array(z.string()),
  /** The potions and scrolls that the party knows. */
  known: z.array(z.string()).default([]),
  deepest: whole,
  lastId: whole,
  ticks: whole,
  outcome: z.enum(OUTCOMES).optional(),
  queue: z.array(z.object({ slot, seconds: whole, passed: z.boolean() })),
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
