/**
 * Lists and powers inside one cell, such as `range 4, damage 8 fire, effect burning 3 turns 50%`. This takes one layer
 * apart, into what JSON would have held; the values are still text.
 */
import { isShare, Misreading } from './scalars.ts';
import type { Choice, Field, Fields, Row, Shape } from './shapes.ts';
import { quote, Vocabulary } from './spelling.ts';

/** A comma between two digits is a decimal mark. */
const COMMA = /[;|\n]|,(?!\d)|(?<!\d),/;
const BAR = /[|\n]/;
const SEMICOLON = /[;|\n]/;
const NUMBER = /^[+−-]?[.,]?\d[\d.,]*(%|\+|-\d+)?$/;
/** The fields that a bare percentage is meant for, before it is taken for a chance. */
const PERCENTAGES = ['might', 'percent', 'speed'];

const split = (text: string, at: RegExp) => text.split(at).flatMap((part) => part.trim() || []);
const wordsOf = (text: string) => split(text.replace(/(\d) %/g, '$1%').replace(/(\d) to (\d)/g, '$1-$2'), /[\s=:()]/);

export function unfold(shape: Shape, text: string): unknown {
  switch (shape.kind) {
    case 'list':
      return split(text, shape.of.kind === 'text' ? BAR : COMMA);
    case 'keyed':
      return Object.fromEntries(split(text, SEMICOLON).map(entryOf));
    case 'choice':
      return unfoldChoice(shape, wordsOf(text));
    case 'fields':
      return unfoldFields(shape, split(text, COMMA));
    default:
      return text;
  }
}

function entryOf(text: string): [string, string] {
  const colon = text.indexOf(':');
  if (colon < 1) throw new Misreading(`${quote(text)} should begin with an id and a colon, as "drunk: attack 3" does.`);
  return [text.slice(0, colon), text.slice(colon + 1)];
}

function unfoldChoice({ key, options }: Choice, words: string[]): Row {
  const length = words.length > 1 && options.get(words[0] + words[1]) ? 2 : 1;
  const option = options.get(words.slice(0, length).join(''));
  return option ? fill({ [key]: option.name }, option, words.slice(length)) : { [key]: words[0] };
}

/** A power's impacts stand among its other fields, each as a clause that begins with its kind. */
function unfoldFields(shape: Fields, clauses: string[]): Row {
  const row: Row = {};
  const impacts = impactsOf(shape);
  for (const clause of clauses) {
    const words = wordsOf(clause);
    const named = [words[0] ?? '', words.slice(0, 2).join('')];
    if (impacts && named.some((name) => impacts.options.get(name))) append(row, impacts.name, clause);
    else fill(row, shape, words);
  }
  return row;
}

function impactsOf({ fields }: Fields) {
  for (const { name, shape } of fields.values) {
    if (shape.kind === 'list' && shape.of.kind === 'choice') return { name, options: shape.of.options };
  }
  return undefined;
}

function append(row: Row, name: string, value: string): void {
  row[name] ??= [];
  (row[name] as string[]).push(value);
}

/** A value goes to the field that is named beside it, or else to the first empty one that could hold it. */
function fill(row: Row, shape: Fields, words: readonly string[]): Row {
  const { fields } = shape;
  const set = (field: Field, value: string) => {
    if (field.shape.kind === 'list') return append(row, field.name, value);
    if (field.name in row) throw new Misreading(`${quote(words.join(' '))} gives ${field.name} twice.`);
    row[field.name] = value;
  };
  const counted = (word = '') => [fields.get(word)].find((field) => field && isCounted(field));
  const unnamed: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (NUMBER.test(word)) {
      const [likely, unit] = [fieldForNumber(row, shape, word), counted(words[at + 1])];
      // In "4 turns 30%" the unit follows its number, and in "4 chance 30%" it comes before one.
      const follows = unit && (unit === likely || !NUMBER.test(words[at + 2] ?? '') || counted(words.at(-1)));
      const field = follows ? unit : likely;
      if (!field && unnamed.length > 0 && impactsOf(shape)) break;
      if (!field) throw new Misreading(`In ${quote(words.join(' '))}, it is not clear what ${quote(word)} counts.`);
      set(field, word);
      if (follows) at++;
      continue;
    }
    const pair = at + 1 < words.length ? word + words[at + 1] : undefined;
    const name = pair && (fields.get(pair) || fieldForWord(row, shape, pair)) ? word + words[++at] : word;
    const [field, owner] = [fields.get(name), fieldForWord(row, shape, name)];
    if (field?.shape.kind === 'flag') set(field, 'yes');
    else if (field && at + 1 < words.length && (!isCounted(field) || NUMBER.test(words[at + 1])))
      set(field, words[++at]);
    else if (owner) set(owner, name);
    else if (name.toLowerCase() !== 'for') unnamed.push(name);
  }
  if (unnamed.length === 0) return row;
  const subject = fields.values.find((field) => field.required && field.shape.kind === 'id' && !(field.name in row));
  if (!subject) throw new Misreading(complaintAbout(unnamed[0], shape));
  set(subject, unnamed.join(' '));
  return row;
}

const isCounted = ({ shape }: Field) => shape.kind === 'number' || shape.kind === 'span';

function fieldForNumber(row: Row, shape: Fields, word: string): Field | undefined {
  // A power has too many numbers for their order to be remembered.
  if (impactsOf(shape)) return undefined;
  const empty = shape.fields.values.filter((field) => isCounted(field) && !(field.name in row));
  const share = empty.find(({ shape }) => shape.kind === 'number' && isShare(shape));
  if (word.endsWith('%')) return empty.find(({ name }) => PERCENTAGES.includes(name)) ?? share;
  const amount = empty.find((field) => field !== share);
  return /[.,]/.test(word) ? (share ?? amount) : (amount ?? share);
}

function fieldForWord(row: Row, { fields }: Fields, word: string): Field | undefined {
  return fields.values.find(({ name, shape }) => shape.kind === 'word' && shape.words.get(word) && !(name in row));
}

function complaintAbout(word: string, shape: Fields): string {
  if (shape.fields.get(word)) return `${quote(word)} needs a value after it.`;
  const known = [
    ...(impactsOf(shape)?.options.names ?? []),
    ...shape.fields.values.flatMap(({ name, shape }) => (shape.kind === 'word' ? shape.words.names : name)),
  ];
  return `${quote(word)} means nothing here.${new Vocabulary(known.map((name) => [name, name])).hint(word)}`;
}
