import type { Layer, PartyMember } from '../../../dungeon/client/index.ts';
import * as paint from './palette.ts';
import { CREATURES } from './rows/creatures.ts';
import { ITEMS } from './rows/items.ts';
import { OBJECTS } from './rows/objects.ts';
import type { LookRow } from './rows/row.ts';
import { SIGNS } from './rows/signs.ts';
import type { Drawing } from './sprite.ts';
import type { Colour } from './texels.ts';

const ROWS = new Map<string, LookRow>(Object.entries({ ...CREATURES, ...ITEMS, ...OBJECTS, ...SIGNS }));

/** Any look may end in one of these, as in `potion-green` or `dragon-white`. */
const DYES = new Map(
  Object.entries({
    red: paint.BLOOD,
    orange: paint.FLAME,
    yellow: paint.SPARK,
    green: paint.LEAF,
    teal: paint.TEAL,
    blue: paint.AZURE,
    violet: paint.VIOLET,
    pink: paint.ROSE,
    brown: paint.WOOD,
    grey: paint.STONE,
    white: paint.WHITE,
    black: paint.GLOOM,
  }),
);

const STAND_INS: Record<Layer, LookRow> = {
  creature: SIGNS.stranger,
  item: ITEMS.bundle,
  object: OBJECTS.shrine,
  field: SIGNS.magic,
};

/** By a hero's slot in the party. */
const HERO_DYES = ['blue', 'orange', 'green', 'pink'];

export interface Look {
  readonly drawing: Drawing;
  readonly colour: Colour;
}

const made = new Map<string, Look>();

/** A look's name without its dye, and the dye. */
function partsOf(name: string): [plain: string, dye?: Colour] {
  if (ROWS.has(name)) return [name];
  const [, plain, dye] = /^(.*)-(\w+)$/.exec(name) ?? [];
  return DYES.has(dye) ? [plain, DYES.get(dye)] : [name];
}

function colourFor(name: string): Colour {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return [...DYES.values()][sum % DYES.size];
}

export const undyed = (name: string): string => partsOf(name)[0];

export const isPictured = (name: string): boolean => ROWS.has(undyed(name));

/** A name that has no picture gets the stand-in of its layer, in its dye or else in a colour of its own. */
export function lookOf(name: string, layer: Layer = 'field'): Look {
  const key = `${layer} ${name}`;
  let look = made.get(key);
  if (!look) {
    const [plain, dye] = partsOf(name);
    const [draw, usual] = ROWS.get(plain) ?? [STAND_INS[layer][0], colourFor(plain)];
    const colour = dye ?? usual;
    look = { drawing: draw(colour), colour };
    made.set(key, look);
  }
  return look;
}

/** Heroes wear the colour of their slot. */
export function heroLook({ slot, look }: PartyMember, name = look): Look {
  return lookOf(`${undyed(name)}-${HERO_DYES[slot]}`, 'creature');
}
