import { NAMED_TABLES, type NamedTable, referencesIn } from './references.ts';
import type * as rows from './schema.ts';
import { type Pack, pack as packSchema } from './schema.ts';

/** A mistake in a pack, or a row that a save names and no pack has. */
export class ContentError extends Error {
  override name = 'ContentError';
}

/** The rows of one kind, by id. */
export class Table<Row extends { readonly id: string }> {
  readonly rows: readonly Row[];
  readonly #noun: string;
  readonly #byId = new Map<string, Row>();

  constructor(noun: string, rows: readonly Row[]) {
    this.#noun = noun;
    this.rows = rows;
    for (const row of rows) {
      if (this.#byId.has(row.id)) throw new ContentError(`the ${noun} "${row.id}" is declared twice`);
      this.#byId.set(row.id, row);
    }
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  get(id: string): Row {
    const row = this.#byId.get(id);
    if (!row) throw new ContentError(`there is no ${this.#noun} "${id}"`);
    return row;
  }
}

/** Checked rows, from packs that add to each other. The last pack with floors sets the floors. */
export class Content {
  readonly skills: Table<rows.SkillRow>;
  readonly effects: Table<rows.EffectRow>;
  readonly monsters: Table<rows.MonsterRow>;
  readonly classes: Table<rows.ClassRow>;
  readonly items: Table<rows.ItemRow>;
  readonly objects: Table<rows.ObjectRow>;
  readonly floors: readonly rows.FloorRow[];

  /** Content that is passed in has been checked, and is not parsed again. */
  constructor(...parts: (Pack | Content)[]) {
    const packs = parts.map((part) => (part instanceof Content ? rowsOf(part) : parse(part)));
    const all = <Name extends NamedTable>(table: Name) =>
      packs.flatMap((pack): readonly unknown[] => pack[table]) as Tables[Name];
    this.skills = new Table('skill', all('skills'));
    this.effects = new Table('effect', all('effects'));
    this.monsters = new Table('monster', all('monsters'));
    this.classes = new Table('class', all('classes'));
    this.items = new Table('item', all('items'));
    this.objects = new Table('object', all('objects'));
    this.floors = packs.findLast(({ floors }) => floors.length > 0)?.floors ?? [];
    for (const holder of NAMED_TABLES) {
      for (const row of this[holder].rows) {
        const lost = referencesIn(row).find(({ table, id }) => !this[table].has(id));
        if (lost) throw new ContentError(`${[holder, row.id, ...lost.path].join('.')}: nothing is called "${lost.id}"`);
      }
    }
  }
}

export type Tables = { readonly [Name in NamedTable]: Content[Name]['rows'] } & Pick<Content, 'floors'>;

export function rowsOf(content: Content): Tables {
  const tables = Object.fromEntries(NAMED_TABLES.map((table) => [table, content[table].rows]));
  return { ...tables, floors: content.floors } as Tables;
}

function parse(written: Pack): Tables {
  // A pack is checked once, so compiling the schema would cost more than it saves.
  const { data, error } = packSchema.safeParse(written, { jitless: true });
  if (error)
    throw new ContentError(error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'));
  return data;
}

export const lookOf = (row: { readonly id: string; readonly look?: string }): string => row.look ?? row.id;
