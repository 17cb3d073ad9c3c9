import * as rng from '../rc4.ts';

/** The first entry gives lists of numbers and of objects one layout in V8. A constant literal would be shared until written. */
export function storage<Item>(filler: unknown = null): Item[] {
  return [filler as Item];
}

/** An ordered list that keeps its storage from fight to fight. */
export class Roster<Item> {
  /** Whatever lies from `size` on is stale. */
  readonly items = storage<Item>();
  size = 0;

  clear(): void {
    this.size = 0;
  }

  indexOf(item: Item): number {
    for (let index = 0; index < this.size; index++) if (this.items[index] === item) return index;
    return -1;
  }

  push(item: Item): void {
    this.items[this.size++] = item;
  }

  pushIfAbsent(item: Item): void {
    if (this.indexOf(item) < 0) this.push(item);
  }

  insert(at: number, item: Item): void {
    const { items } = this;
    for (let index = this.size++; index > at; index--) items[index] = items[index - 1];
    items[at] = item;
  }

  /** Returns where it stood, or -1. */
  remove(item: Item): number {
    const at = this.indexOf(item);
    if (at < 0) return at;
    const { items } = this;
    this.size--;
    for (let index = at; index < this.size; index++) items[index] = items[index + 1];
    return at;
  }

  /** A random item. With fewer than two to choose from, nothing is drawn. */
  pick(): Item | null {
    if (this.size === 0) return null;
    return this.items[this.size === 1 ? 0 : rng.below(this.size)];
  }

  toArray(): Item[] {
    return this.items.slice(0, this.size);
  }
}
