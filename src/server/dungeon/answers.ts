/** The shapes of `dungeon/wire/routes.ts`, for the OpenAPI document. The compiler holds the two together. */
import { z } from 'zod';
import { THEMES } from '../../dungeon/wire/routes.ts';
import { OUTCOMES, RARITIES } from '../../dungeon/wire/views.ts';

const text = z.string();
const whole = z.int();
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();
const theme = z.enum(THEMES);
const fate = z.enum([...OUTCOMES, 'abandoned']);
const numbers = { hp: whole, attack: whole, defence: whole };
const standing = {
  class: text,
  look: text,
  level: whole,
  depth: whole,
  kills: whole,
  gold: whole,
  score: whole,
  bane: text,
};

export const day = z.iso.date('A day is written as 2030-01-31.');

export const summary = z.object({
  id: text,
  invite: text.describe('For `dungeon?invite=`. Empty in a daily run, and for a watcher.'),
  watch: text.describe('For `dungeon?watch=`.'),
  theme,
  day: day.optional(),
  depth: whole,
  heroes: listOf(z.object({ name: text, look: text, level: whole })),
  outcome: z.enum(OUTCOMES).optional(),
  playedAt: whole,
});

export const admission = z.object({
  run: summary,
  ticket: z.object({ url: text, token: text }),
  watching: z.boolean().optional(),
});

export const classes = z.object({ classes: listOf(z.object({ id: text, name: text, look: text, text, ...numbers })) });

export const records = z.object({
  records: listOf(
    z.object({
      id: whole,
      outcome: fate,
      ...standing,
      theme,
      day: day.optional(),
      party: listOf(text),
      endedAt: whole,
    }),
  ),
});

export const daily = z.object({
  day,
  endsAt: whole,
  leaderboard: listOf(z.object({ place: whole, accountId: whole, name: text, outcome: fate, ...standing })),
  attempt: z
    .object({ over: z.boolean(), score: whole.optional(), place: whole.optional(), ranked: z.boolean() })
    .optional(),
});

const known = z.object({
  id: text,
  name: text,
  text,
  rarity: z.enum(RARITIES),
  ...numbers,
  traits: listOf(text),
  skills: listOf(z.object({ name: text, text })),
  slain: whole,
});
export const bestiary = z.object({ beasts: listOf(z.object({ look: text, depth: whole, known: known.optional() })) });
