import { Content } from '../content.ts';
import type { Pack, Rows } from '../schema.ts';
import { CLASSES } from './classes.ts';
import { EFFECTS } from './effects.ts';
import { FRIENDS } from './friends.ts';
import { APPAREL } from './items/apparel.ts';
import { POTIONS } from './items/potions.ts';
import { SCROLLS } from './items/scrolls.ts';
import { SUPPLIES } from './items/supplies.ts';
import { WEAPONS } from './items/weapons.ts';
import { OBJECTS } from './objects.ts';
import { CELLAR } from './regions/cellar.ts';
import { CISTERN } from './regions/cistern.ts';
import { FORGE } from './regions/forge.ts';
import { GARDEN } from './regions/garden.ts';
import { LAIR } from './regions/lair.ts';
import { MAGIC } from './spells.ts';

/** The regions are in order of depth. */
const PARTS: Pack[] = [
  { effects: EFFECTS, objects: OBJECTS, items: [...SUPPLIES, ...WEAPONS, ...APPAREL, ...POTIONS, ...SCROLLS] },
  CLASSES,
  MAGIC,
  CELLAR,
  GARDEN,
  CISTERN,
  FORGE,
  LAIR,
  FRIENDS,
];

const all = <Table extends keyof Pack>(table: Table) =>
  PARTS.flatMap((part): unknown[] => part[table] ?? []) as Rows<Table>;

export const BASE_PACK = {
  skills: all('skills'),
  effects: all('effects'),
  monsters: all('monsters'),
  classes: all('classes'),
  items: all('items'),
  objects: all('objects'),
  floors: all('floors'),
} satisfies Pack;

let checked: Content | undefined;

/** The game as it comes. Its rows are checked on first use. */
export function baseContent(): Content {
  checked ??= new Content(BASE_PACK);
  return checked;
}
