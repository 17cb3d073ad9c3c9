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

/** Most lists in a row are empty. */
const hasParts = (value: unknown) =>
  typeof value === 'object' && value !== null && (!Array.isArray(value) || value.length > 0);

export function referencesIn(row: object): Reference[] {
  const found: Reference[] = [];
  const walk = (holder: Record<string | number, unknown>, path: Reference['path'], outer: string) => {
    const isList = Array.isArray(holder);
    const isKeyed = outer === 'under';
    for (const name in holder) {
      const value = holder[name];
      const key = isList ? Number(name) : name;
      const field = isList ? outer : name;
      if (hasParts(value)) walk(value as typeof holder, [...path, key], isKeyed ? '' : field);
      const id = isKeyed ? key : value;
      if (typeof id !== 'string') continue;
      const table = TABLE_OF.get(isKeyed ? outer : field);
      if (!table || (field === 'immune' && ELEMENTS.some((known) => known === id))) continue;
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
