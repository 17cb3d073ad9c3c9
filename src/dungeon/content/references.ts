/** Where one row names another. A field names rows of the same table wherever it stands, so one walk finds them all. */
import { ELEMENTS } from './terrain.ts';

export const NAMED_TABLES = ['skills', 'effects', 'monsters', 'classes', 'items', 'objects'] as const;
export type NamedTable = (typeof NAMED_TABLES)[number];

const FIELDS_NAMING: Partial<Record<NamedTable, readonly string[]>> = {
  skills: ['skill', 'skills', 'spell', 'strike'],
  effects: ['effect', 'effects', 'immune', 'under', 'when', 'unless', 'ends'],
  monsters: ['monster'],
  items: ['item'],
  objects: ['object', 'trail'],
};
const TABLE_OF = new Map(NAMED_TABLES.flatMap((table) => (FIELDS_NAMING[table] ?? []).map((field) => [field, table])));

/** Whether the text at the end of a path is the id of another row. */
export function namesRow(path: Reference['path']): boolean {
  return TABLE_OF.has(`${path.findLast((step) => typeof step === 'string')}`);
}

export interface Reference {
  readonly table: NamedTable;
  readonly id: string;
  readonly path: readonly (string | number)[];
  rename(id: string): void;
}

export function referencesIn(row: object): Reference[] {
  const found: Reference[] = [];
  const walk = (holder: Record<string | number, unknown>, path: Reference['path'], outer: string) => {
    for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
      const value = holder[key];
      const field = typeof key === 'number' ? outer : key;
      const isKeyed = outer === 'under';
      const [id, table] = isKeyed ? [key, TABLE_OF.get(outer)] : [value, TABLE_OF.get(field)];
      if (Object(value) === value) walk(value as typeof holder, [...path, key], isKeyed ? '' : field);
      if (!table || typeof id !== 'string' || (field === 'immune' && ELEMENTS.some((known) => known === id))) continue;
      const rename = (to: string) => {
        if (isKeyed) delete holder[key];
        holder[isKeyed ? to : key] = isKeyed ? value : to;
      };
      found.push({ table, id, path: [...path, key], rename });
    }
  };
  walk(row as Record<string, unknown>, [], '');
  return found;
}
