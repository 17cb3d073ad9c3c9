/** The content's schema in the terms that a cell is read in. Columns, messages and the manual's tables follow from it. */
import { z } from 'zod';
import { type Pack, pack } from '../content/schema.ts';
import { Vocabulary } from './spelling.ts';

export type Shape =
  | Numeric
  | Fields
  | Choice
  | { readonly kind: 'flag' | 'id' }
  | { readonly kind: 'span'; readonly of: Numeric }
  | { readonly kind: 'word'; readonly words: Vocabulary<string> }
  | { readonly kind: 'text'; readonly max: number }
  | { readonly kind: 'list'; readonly of: Shape; readonly max: number }
  /** Values by id. */
  | { readonly kind: 'keyed'; readonly of: Shape };

export interface Numeric {
  readonly kind: 'number';
  readonly whole: boolean;
  readonly min: number;
  readonly max: number;
}

export interface Fields {
  readonly kind: 'fields';
  readonly fields: Vocabulary<Field>;
}

/** Fields that depend on the word in the field `key`, as an impact's do. */
export interface Choice {
  readonly kind: 'choice';
  readonly key: string;
  readonly options: Vocabulary<Fields & { readonly name: string }>;
}

export interface Field {
  readonly name: string;
  readonly shape: Shape;
  readonly required: boolean;
  readonly fallback: unknown;
}

export type TableName = keyof Pack;
export type Row = Record<string, unknown>;
type Schema = z.core.JSONSchema.JSONSchema;

/** What else people call a field. Where a row has a field of that very name, it means that field. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  name: ['monster name', 'item name'],
  text: ['description', 'desc'],
  look: ['icon', 'picture'],
  depth: ['floor', 'floors'],
  hp: ['health', 'hit points', 'max hp'],
  attack: ['atk', 'damage', 'attack bonus'],
  defence: ['def', 'armour', 'defence bonus'],
  xp: ['exp', 'experience'],
  carries: ['drops', 'loot'],
  immune: ['immunities', 'immune to'],
  movement: ['movement trait'],
  ai: ['ai trait'],
  skills: ['skill'],
  turns: ['turn'],
  cells: ['cell'],
  casts: ['cast'],
};

/** And the words of a column. */
const WORD_SYNONYMS = {
  legend: ['legendary'],
  double: ['double attack'],
  walk: ['walks', 'walking'],
  swim: ['swims', 'swimming'],
  fly: ['flies', 'flying', 'flight'],
};

function shapeOf(schema: Schema): Shape {
  const { type, prefixItems, oneOf } = schema;
  if (oneOf) return choiceOf(oneOf);
  const words = schema.enum?.map((word) => [`${word}`, `${word}`] as const);
  if (words) return { kind: 'word', words: new Vocabulary(words, WORD_SYNONYMS) };
  if (type === 'boolean') return { kind: 'flag' };
  if (type === 'string') return schema.pattern ? { kind: 'id' } : { kind: 'text', max: schema.maxLength ?? Infinity };
  if (type === 'integer' || type === 'number') return numericOf(schema);
  if (prefixItems) return { kind: 'span', of: numericOf(prefixItems[0] as Schema) };
  if (type === 'array') return { kind: 'list', of: shapeOf(schema.items as Schema), max: schema.maxItems ?? Infinity };
  if (schema.properties) return fieldsOf(schema);
  if (type === 'object') return { kind: 'keyed', of: shapeOf(schema.additionalProperties as Schema) };
  throw new TypeError(`A pack has no way to write ${JSON.stringify(schema)}.`);
}

function numericOf({ type, minimum = -Infinity, maximum = Infinity }: Schema): Numeric {
  return { kind: 'number', whole: type === 'integer', min: minimum, max: maximum };
}

function fieldsOf({ properties = {}, required = [] }: Schema, except?: string): Fields {
  const fields = Object.entries(properties as Record<string, Schema>)
    .filter(([name]) => name !== except)
    .map(([name, inner]): [string, Field] => [
      name,
      { name, shape: shapeOf(inner), required: required.includes(name), fallback: inner.default },
    ]);
  return { kind: 'fields', fields: new Vocabulary(fields, SYNONYMS) };
}

function choiceOf(schemas: readonly Schema[]): Choice {
  const constantOf = ({ properties = {} }: Schema) =>
    Object.entries(properties as Record<string, Schema>).find(([, inner]) => 'const' in inner) ?? [];
  const [key = ''] = constantOf(schemas[0]);
  const options = schemas.map((schema) => ({ ...fieldsOf(schema, key), name: `${constantOf(schema)[1]?.const}` }));
  return { kind: 'choice', key, options: new Vocabulary(options.map((option) => [option.name, option])) };
}

export interface TableShape extends Fields {
  readonly name: TableName;
  /** What one row is called. */
  readonly noun: string;
  readonly maxRows: number;
}

const tables = fieldsOf(z.toJSONSchema(pack, { io: 'input' })).fields.values.flatMap(({ name, shape }): TableShape[] =>
  shape.kind === 'list' && shape.of.kind === 'fields'
    ? [{ ...shape.of, name: name as TableName, noun: name.replace(/(?<=ss)es$|s$/, ''), maxRows: shape.max }]
    : [],
);

export const TABLES = new Vocabulary(
  tables.map((table) => [table.name, table]),
  { ...Object.fromEntries(tables.map(({ name, noun }) => [name, [noun]])), monsters: ['monster', 'enemies', 'enemy'] },
);
