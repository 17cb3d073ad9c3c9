import { Content } from '../content.ts';
import type { Pack } from '../schema.ts';
import { CLASSES } from './classes.ts';
import { EFFECTS } from './effects.ts';
import { FLOORS } from './floors.ts';
import { ITEMS } from './items.ts';
import { MONSTERS } from './monsters.ts';
import { OBJECTS } from './objects.ts';
import { SKILLS } from './skills.ts';

export const BASE_PACK = {
  skills: SKILLS,
  effects: EFFECTS,
  monsters: MONSTERS,
  classes: CLASSES,
  items: ITEMS,
  objects: OBJECTS,
  floors: FLOORS,
} satisfies Pack;

let checked: Content | undefined;

/** The game as it comes. Its rows are checked on first use. */
export function baseContent(): Content {
  checked ??= new Content(BASE_PACK);
  return checked;
}
