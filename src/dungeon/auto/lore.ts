/** What a seasoned player knows: the rows behind the names that a client is shown. A guise has no row. */
import type { Content } from '../content/content.ts';
import type { ItemRow, MonsterRow } from '../content/schema.ts';

const known = new WeakMap<Content, Lore>();

export class Lore {
  readonly content: Content;
  /** A pack's item may have the name of one of ours. */
  readonly #items = new Map<string, ItemRow[]>();
  readonly #monsters: Map<string, MonsterRow>;

  static of(content: Content): Lore {
    const lore = known.get(content) ?? new Lore(content);
    known.set(content, lore);
    return lore;
  }

  constructor(content: Content) {
    this.content = content;
    for (const row of content.items.rows) this.#items.set(row.name, [...(this.#items.get(row.name) ?? []), row]);
    this.#monsters = new Map(content.monsters.rows.map((row) => [row.name, row]));
  }

  item({ name, text }: { readonly name: string; readonly text?: string }): ItemRow | undefined {
    const rows = this.#items.get(name) ?? this.#items.get(name.replace(/ \+\d+$/, ''));
    return rows?.find((row) => row.text === text) ?? rows?.[0];
  }

  monster({ name }: { readonly name: string }): MonsterRow | undefined {
    return this.#monsters.get(name);
  }
}
