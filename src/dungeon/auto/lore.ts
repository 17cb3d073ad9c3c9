/** What a seasoned player knows: the rows behind the names that a client is shown. A guise has no row. */
import type { Content } from '../content/content.ts';
import type { ItemRow, MonsterRow } from '../content/schema.ts';

const known = new WeakMap<Content, Lore>();

export class Lore {
  readonly content: Content;
  readonly #items: Map<string, ItemRow>;
  readonly #monsters: Map<string, MonsterRow>;

  static of(content: Content): Lore {
    const lore = known.get(content) ?? new Lore(content);
    known.set(content, lore);
    return lore;
  }

  constructor(content: Content) {
    this.content = content;
    this.#items = new Map(content.items.rows.map((row) => [row.name, row]));
    this.#monsters = new Map(content.monsters.rows.map((row) => [row.name, row]));
  }

  item({ name }: { readonly name: string }): ItemRow | undefined {
    return this.#items.get(name) ?? this.#items.get(name.replace(/ \+\d+$/, ''));
  }

  monster({ name }: { readonly name: string }): MonsterRow | undefined {
    return this.#monsters.get(name);
  }
}
