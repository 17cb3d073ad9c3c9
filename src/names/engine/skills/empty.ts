import { skill } from '../skill.ts';

/** An empty slot. It never fires, but with a level from a weapon it takes a place among the actions. */
export const empty = skill('none', { wants: () => false, act() {} });
