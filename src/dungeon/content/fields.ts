/** The kinds of value that rows are made of. */
import { z } from 'zod';
import { RARITIES } from '../wire/views.ts';
import { ELEMENTS } from './terrain.ts';

export const id = z.string().regex(/^[a-z0-9][a-z0-9-]{0,30}$/, 'an id is up to 31 small letters, digits and hyphens');
export const whole = (min: number, max: number) => z.int().min(min).max(max);
export const amount = whole(0, 10_000);
export const bonus = whole(-10_000, 10_000).default(0);
export const turns = whole(1, 1000);
export const percent = whole(0, 1000);
export const chance = z.number().min(0).max(1);
export const off = z.boolean().default(false);
export const some = <T extends z.ZodType>(item: T, max = 8) => z.array(item).max(max).default([]);
export const span = (min: number, max: number) =>
  z.tuple([whole(min, max), whole(min, max)]).refine(([from, to]) => from <= to, 'the smaller number comes first');
export const element = z.enum(ELEMENTS);
export const rarity = z.enum(RARITIES);

/** A row has every field, even those that are undefined, so that all rows of a table look alike to the compiler. */
export function rowOf<Shape extends z.ZodRawShape>(shape: Shape) {
  const fields = Object.keys(shape);
  const complete = <Row extends Record<string, unknown>>(row: Row) =>
    Object.fromEntries(fields.map((field) => [field, row[field]])) as Row;
  return z.strictObject(shape).overwrite(complete);
}
