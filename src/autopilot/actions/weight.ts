import { amount, mismatch, type Shape, whole } from '../values/shape.ts';
import type { Npc } from './npc.ts';

/** From `min` to `max`, both included. */
export type Range = readonly [min: number, max: number];

/** A number, a range of integers that is rolled for each draw, or a function that judges the situation. */
export type Weight<N = never> = number | Range | ((npc: N) => number);

export function checkRange(value: unknown, path: string, bound: Shape<number> = amount): Range {
  if (!Array.isArray(value) || value.length !== 2 || value[0] > value[1]) {
    throw mismatch(path, '[min, max] with min no greater than max', value);
  }
  return [bound(value[0], `${path}[0]`), bound(value[1], `${path}[1]`)];
}

export function checkWeight(value: unknown, path: string): Weight {
  if (typeof value === 'function') return value as Weight;
  return Array.isArray(value) ? checkRange(value, path, whole) : amount(value, path);
}

export function weigh(weight: Weight, npc: Npc): number {
  if (typeof weight === 'number') return weight;
  if (typeof weight === 'function') return amount(weight(npc as never), 'its result');
  return npc.random.between(weight[0], weight[1]);
}
