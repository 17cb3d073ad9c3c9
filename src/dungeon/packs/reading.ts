/** Turns what a host wrote, in a cell or in JSON, into what the schema asks for. */
import { namesRow } from '../content/references.ts';
import { unfold } from './phrases.ts';
import { describeNumber, endsOf, Misreading, readFlag, readId, readNumber, readText, slugOf } from './scalars.ts';
import type { Choice, Fields, Numeric, Row, Shape } from './shapes.ts';
import { fold, quote } from './spelling.ts';

export type Path = readonly (string | number)[];

export interface Reader {
  /** See `readNumber`. */
  readonly pointed: boolean;
  report(path: Path, message: string): void;
}

/** Longer than the longest list of the longest texts. */
export const MAX_CELL_LENGTH = 4000;
export const NOTHING = /^(none|[-–—])$/i;

/** A column or a key that is for the host's own eyes. */
export const isRemark = (name: string): boolean => /^[#$]|^(note|comment|remark)s?$/.test(fold(name));
export const isRow = (value: unknown): value is Row => Object(value) === value && !Array.isArray(value);
export const isBlank = (value: unknown): boolean => value == null || (typeof value === 'string' && !value.trim());

/** Undefined if nothing was written, or a mistake was reported. `none` is null. */
export function read(shape: Shape, written: unknown, path: Path, reader: Reader): unknown {
  if (isBlank(written)) return undefined;
  try {
    if (typeof written === 'object') return readCompound(shape, written, path, reader);
    return readCell(shape, `${written}`.trim(), path, reader);
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    reader.report(path, error.message);
    return undefined;
  }
}

function readCell(shape: Shape, cell: string, path: Path, reader: Reader): unknown {
  if (cell.length > MAX_CELL_LENGTH) throw new Misreading(`This has more than ${MAX_CELL_LENGTH} characters.`);
  if (shape.kind === 'text') return readText(cell.replace(/\s+/g, ' '), shape.max);
  // A Chinese or Japanese keyboard types wide digits and letters.
  const text = cell.normalize('NFKC').replace(/\s+/g, ' ');
  if (shape.kind === 'word' && shape.words.get(text)) return shape.words.get(text);
  if (path.length === 1 && NOTHING.test(text)) return null;
  switch (shape.kind) {
    case 'word':
      throw new Misreading(`${quote(text)} is not known.${shape.words.hint(text)}`);
    case 'number':
      return readNumber(text, shape, reader.pointed);
    case 'span':
      return readSpan(shape.of, endsOf(text, shape.of), reader);
    case 'flag':
      return readFlag(text);
    case 'id':
      // Another row may be named in any script. Linking finds it, or says that there is none.
      return namesRow(path) ? slugOf(text) : readId(text);
    default:
      return readCompound(shape, unfold(shape, cell), path, reader);
  }
}

function readCompound(shape: Shape, written: unknown, path: Path, reader: Reader): unknown {
  if (Array.isArray(written)) {
    if (shape.kind === 'span' && written.length === 2) return readSpan(shape.of, written, reader);
    if (shape.kind === 'list') {
      if (written.length > shape.max)
        throw new Misreading(`This lists ${written.length}, and the most is ${shape.max}.`);
      return written.map((entry, at) => {
        if (isBlank(entry)) reader.report([...path, at], 'This entry is empty.');
        return read(shape.of, entry, [...path, at], reader);
      });
    }
  } else if (isRow(written)) {
    if (shape.kind === 'fields') return readWhole(shape, written, path, reader);
    if (shape.kind === 'choice') return readChoice(shape, written, path, reader);
    if (shape.kind === 'keyed') {
      const entryOf = (key: string) => [slugOf(key.trim()), read(shape.of, written[key], [...path, key], reader) ?? {}];
      return Object.fromEntries(Object.keys(written).map(entryOf));
    }
  }
  throw new Misreading(`This should be ${shape.kind === 'number' ? describeNumber(shape) : EXPECTED[shape.kind]}.`);
}

const EXPECTED = {
  flag: 'true or false',
  id: 'an id',
  word: 'a word',
  text: 'text',
  span: 'two numbers, such as [1, 3]',
  list: 'a list, in [ ]',
  fields: 'an object, in { }',
  choice: 'an object, in { }',
  keyed: 'an object, in { }',
};

function readSpan(shape: Numeric, ends: readonly unknown[], { pointed }: Reader): number[] {
  const [from, to] = ends.map((end) => readNumber(typeof end === 'object' ? '' : `${end}`.trim(), shape, pointed));
  if (from > to) throw new Misreading(`The smaller number comes first: ${to} to ${from}.`);
  return [from, to];
}

function readChoice({ key, options }: Choice, written: Row, path: Path, reader: Reader): Row {
  const { [Object.keys(written).find((name) => fold(name) === key) ?? key]: kind, ...rest } = written;
  if (typeof kind !== 'string') throw new Misreading(`This needs "${key}".${options.hint('')}`);
  const option = options.get(kind);
  if (!option) throw new Misreading(`${quote(kind)} is not known.${options.hint(kind)}`);
  return { [key]: option.name, ...readWhole(option, rest, path, reader) };
}

function readWhole(shape: Fields, written: Row, path: Path, reader: Reader): Row {
  const row = readFields(shape, written, path, reader);
  for (const name of missingFrom(row, shape)) reader.report(path, `This needs ${quote(name)}.`);
  return row;
}

/** A field with a mistake in it is there, as undefined. A misspelt one is read as what it must have meant. */
export function readFields({ fields }: Fields, written: Row, path: Path, reader: Reader): Row {
  const row: Row = {};
  for (const [key, value] of Object.entries(written)) {
    if (isRemark(key)) continue;
    if (!fields.get(key)) reader.report([...path, key], `There is no field ${quote(key)}.${fields.hint(key)}`);
    const field = fields.get(key) ?? fields.get(fields.nearest(key) ?? '');
    if (!field || isBlank(value)) continue;
    if (!(field.name in row)) row[field.name] = read(field.shape, value, [...path, field.name], reader);
    else if (fields.get(key)) reader.report([...path, key], `This gives ${field.name} a second time.`);
  }
  return row;
}

export function missingFrom(row: Row, { fields }: Fields): string[] {
  return fields.values.filter(({ name, required }) => required && !(name in row)).map(({ name }) => name);
}
