import { Random } from '../../core/random.ts';
import type { ItemRow } from '../content/schema.ts';
import type { Spot } from '../grid/cells.ts';
import { Item } from '../rules/entities.ts';
import { dropNear } from '../rules/moving.ts';
import { makeItem } from '../rules/spawning.ts';
import type { World } from '../rules/world.ts';
import { RARITIES } from '../wire/views.ts';
import { Life, type SavedLife } from './life.ts';

/** The stock for each depth has the stream of this plus the depth. */
const STOCK_STREAM = 2000;
const RAREST_STOCKED = RARITIES.indexOf('rare');

/** What the store lays out, in the order of its rugs: a cheap cure, two things to wear, a gamble, and two tools. */
const STOCK: readonly ((row: ItemRow) => boolean)[] = [
  ({ use, guise, rarity }) => use?.mood === 'rescue' && !guise && rarity === 'common',
  ({ slot }) => slot === 'weapon',
  ({ slot }) => slot !== undefined && slot !== 'weapon',
  ({ guise }) => guise !== undefined,
  ({ slot, guise, rarity }) => !slot && !guise && rarity === 'common',
  ({ slot, guise }) => !slot && !guise,
];

export interface Lying extends Spot {
  readonly place: string;
  readonly item: Item;
}

/** What one run's village keeps between visits. With no hero in it, it is no more than this, and costs nothing. */
export class Village {
  life: Life | undefined = undefined;
  /** The deepest floor that had been reached when the store was last stocked. */
  stocked = 0;
  /** How often the tavern's bed has been slept in. */
  nights = 0;
  /** The wares, and what heroes have dropped, while there is no `life`. */
  stored: Lying[] = [];
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  get items(): Lying[] {
    if (!this.life) return this.stored;
    return [...this.life.streets.floors].flatMap(({ place, things }) =>
      [...things.values()].flatMap((item) =>
        item instanceof Item && place ? { place: place.id, x: item.x, y: item.y, item } : [],
      ),
    );
  }

  open(saved?: SavedLife): Life {
    if (this.life) return this.life;
    const life = new Life(this.#world, saved);
    this.life = life;
    for (const lying of this.stored.splice(0)) {
      const floor = life.streets.floorOf(lying.place);
      dropNear(floor, lying.item, floor.clamp(lying));
    }
    return life;
  }

  closeIfEmpty(): void {
    if (!this.life || this.#world.heroes.some(({ floor }) => floor?.place)) return;
    this.stored = this.items;
    for (const { item } of this.stored) item.floor?.depop(item);
    this.life = undefined;
  }

  /** New wares come when the party has been deeper, and at no other time. */
  restock({ streets }: Life): void {
    const world = this.#world;
    const depth = world.deepest;
    if (this.stocked >= depth) return;
    this.stocked = depth;
    for (const { item } of this.items) if (item.forSale) item.floor?.depop(item);
    const random = new Random(world.seed, STOCK_STREAM + depth);
    let rows = world.content.items.rows.filter(
      ({ rarity, role, depth: [from, to] }) =>
        rarity && !role && RARITIES.indexOf(rarity) <= RAREST_STOCKED && from <= depth && depth <= to,
    );
    for (const [at, cell] of streets.layout.spots('store', 'ware').entries()) {
      const fitting = rows.filter(STOCK[at % STOCK.length]);
      if (fitting.length === 0) continue;
      const item = makeItem(world, random.pick(fitting), random);
      item.forSale = true;
      streets.floorOf('store').pop(item, cell);
      rows = rows.filter((row) => row !== item.row);
    }
  }
}
