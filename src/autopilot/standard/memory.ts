import { listOf, text } from '../values/shape.ts';
import type { Villager } from './body.ts';

/** Memory is free-form, so a list is checked each time that it is read. */
export function recallList(npc: Villager, key: 'friends' | 'interesting_places'): string[] {
  return listOf(text)(npc.memory[key] ?? [], `memory.${key}`);
}
