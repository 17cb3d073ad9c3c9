/** Unidentified potions and scrolls. The seed deals each row a guise, and the party sees through it all at once. */
import { Random } from '../../core/random.ts';
import type { Content } from '../content/content.ts';
import { type ItemRow, type Power, powerOf } from '../content/schema.ts';
import { Item } from './entities.ts';
import type { World } from './world.ts';

/** Apart from the streams of play and of the floors. */
const GUISE_STREAM = 1000;

// biome-ignore format: a table
const GUISES = {
  potion: [
    ['crimson potion', 'red'], ['amber potion', 'orange'], ['golden potion', 'yellow'], ['mossy potion', 'green'],
    ['turquoise potion', 'teal'], ['azure potion', 'blue'], ['violet potion', 'violet'], ['rosy potion', 'pink'],
    ['muddy potion', 'brown'], ['smoky potion', 'grey'], ['milky potion', 'white'], ['inky potion', 'black'],
    ['fizzing potion', 'yellow'], ['murky potion', 'green'], ['glittering potion', 'blue'], ['steaming potion', 'red'],
  ],
  scroll: [
    ['scorched scroll', 'red'], ['rusty scroll', 'orange'], ['gilded scroll', 'yellow'], ['mouldy scroll', 'green'],
    ['damp scroll', 'teal'], ['starry scroll', 'blue'], ['sealed scroll', 'violet'], ['perfumed scroll', 'pink'],
    ['tattered scroll', 'brown'], ['dusty scroll', 'grey'], ['faded scroll', 'white'], ['sooty scroll', 'black'],
    ['waxed scroll', 'yellow'], ['knotted scroll', 'green'], ['humming scroll', 'blue'], ['stained scroll', 'red'],
  ],
};

/** What every unknown one of a kind passes for. Its powers are there for their aim alone. */
const FRONTS = {
  potion: {
    text: 'Nobody knows what it does. Drink it, throw it, or ask a trader.',
    verb: 'drink',
    use: powerOf({}),
    throw: powerOf({ shape: 'cell', range: 5 }),
  },
  scroll: {
    text: 'Nobody knows what it does. Read it, or ask a trader.',
    verb: 'read',
    use: powerOf({}),
    throw: undefined,
  },
} as const;
const UNKNOWN_PRICE = 30;

/** What one party knows, and what it is shown instead. */
export class Guises {
  /** The ids of the rows that have been seen through. */
  readonly known = new Set<string>();
  readonly #rows = new Map<ItemRow, { readonly masked: ItemRow; readonly bare: ItemRow }>();

  constructor({ items }: Content, seed: number) {
    const random = new Random(seed, GUISE_STREAM);
    for (const kind of ['potion', 'scroll'] as const) {
      const rows = items.rows.filter(({ guise }) => guise === kind);
      const guises = GUISES[kind];
      const deck = Array.from({ length: Math.max(rows.length, guises.length) }, (_, at) => at);
      for (const row of rows) {
        const [card] = deck.splice(random.below(deck.length), 1);
        const [name, dye] = guises[card % guises.length];
        // Packs may add more rows than there are guises.
        const round = Math.floor(card / guises.length);
        const look = `${kind}-${dye}`;
        const masked = maskOf(row, kind, round > 0 ? `${name} ${round + 1}` : name, look);
        this.#rows.set(row, { masked, bare: { ...row, look } });
      }
    }
  }

  hides(row: ItemRow): boolean {
    return row.guise !== undefined && !this.known.has(row.id);
  }

  /** The row as the party takes it to be. Whatever a player is told of an item is read from this, never from its own. */
  apparent(row: ItemRow): ItemRow {
    const rows = row.guise && this.#rows.get(row);
    return !rows ? row : this.known.has(row.id) ? rows.bare : rows.masked;
  }
}

function maskOf(row: ItemRow, kind: keyof typeof FRONTS, name: string, look: string): ItemRow {
  const plain = { rarity: 'common', price: UNKNOWN_PRICE, attack: 0, defence: 0, fire: undefined } as const;
  return { ...row, ...plain, ...FRONTS[kind], id: kind, name, look };
}

/** Tells the whole party what a row is, and shows every such item anew. */
export function identify(world: World, row: ItemRow, { quietly = false } = {}): void {
  const { guises } = world;
  if (!guises.hides(row)) return;
  const names = { guise: guises.apparent(row).name, item: row.name };
  if (!quietly) world.tell('good', 'The {guise} is known now: {item}.', undefined, undefined, names);
  guises.known.add(row.id);
  for (const floor of [...world.floors.values(), ...(world.village.life?.streets.floors ?? [])]) {
    for (const thing of floor.things.values()) if (thing instanceof Item && thing.row === row) thing.version++;
  }
  for (const hero of world.heroes) {
    for (const item of hero.items) if (item.row === row) item.version++;
    hero.version++;
  }
}

/** What comes of drinking, reading or throwing an unknown item: whichever power it has, where the hero meant it. */
export function blindPower(row: ItemRow, verb: 'use' | 'throw'): Power {
  const { use, fire, throw: thrown } = row;
  const { shape, range } = FRONTS.potion[verb];
  const power = verb === 'use' ? (use ?? thrown ?? fire) : (thrown ?? fire ?? use);
  return { ...(power ?? FRONTS.potion[verb]), shape, range, pierces: false };
}
