/** What a sheet's headings mean, and which table they are of. */
import { NOTHING } from './reading.ts';
import { type Field, type Row, TABLES, type TableName, type TableShape } from './shapes.ts';
import { fold } from './spelling.ts';

/** A span may take two columns, such as `min depth` and `max depth`. */
const ENDS = [/^(?:min|from|first)(.+)$|^(.+)(?:min|from)$/, /^(?:max|to|last)(.+)$|^(.+)(?:max|to)$/];
/** A list may take a column for each entry, such as `skill 1` and `skill 2`. */
const NUMBERED = /^(\D+)(\d+)$/;
const HEALING = /^heal(s|ing)?$/;

export interface Column {
  readonly field: Field;
  readonly end?: number;
  readonly entry?: number;
  /** The cell is the rest of this impact. */
  readonly impact?: string;
}

export function columnOf({ fields }: TableShape, heading: string): Column | undefined {
  const whole = fields.get(heading);
  if (whole) return { field: whole };
  const use = fields.get('use');
  if (use && HEALING.test(fold(heading))) return { field: use, impact: 'heal' };
  for (const [end, pattern] of ENDS.entries()) {
    const [, before, after = before] = pattern.exec(fold(heading)) ?? [];
    const field = fields.get(after ?? '');
    if (field?.shape.kind === 'span') return { field, end };
  }
  const [, stem = '', entry] = NUMBERED.exec(fold(heading)) ?? [];
  const field = fields.get(stem);
  return field?.shape.kind === 'list' ? { field, entry: Number(entry) } : undefined;
}

export const isHeading = (cell: string) => cell.length < 40 && TABLES.values.some((table) => columnOf(table, cell));
export const lettersOf = (index: number): string =>
  (index < 26 ? '' : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export function overlap(a: Column, b: Column): boolean {
  const [mine, theirs] = [a, b].map(({ end, entry }) => end ?? entry);
  return a.field === b.field && a.impact === b.impact && (mine ?? theirs) === (theirs ?? mine);
}

/** Returns whether the cell said anything. */
export function put(written: Row, { field, end, entry, impact }: Column, cell: string): boolean {
  const { name, shape, fallback } = field;
  if ((impact && cell.trim() === '0') || (entry !== undefined && NOTHING.test(cell.trim()))) return false;
  if (entry !== undefined) {
    written[name] = [...((written[name] ?? []) as string[]), cell];
  } else if (end === undefined || shape.kind !== 'span') {
    const clause = impact ? `${impact} ${cell}` : cell;
    written[name] = shape.kind === 'fields' && name in written ? `${written[name]}; ${clause}` : clause;
  } else {
    // With only its lower end, a depth goes on to the last floor and a count is just that.
    const isOpen = Array.isArray(fallback) && fallback[1] === shape.of.max;
    written[name] ??= end === 0 ? [cell, isOpen ? shape.of.max : cell] : [shape.of.min, cell];
    (written[name] as unknown[])[end] = cell;
  }
  return true;
}

/** In columns: a file's name outweighs one that belongs elsewhere, and not two. */
const WORTH_OF_NAME = 1.5;
const WORTH_OF_NEAR_MISS = 0.5;
/** Other tables have these two's columns as well. Only hit points tell a bare monster from a bare weapon. */
const HEAD_START: Partial<Record<TableName, number>> = { monsters: 0.6, items: 0.7 };

/** The table that rows with these fields, in a file of this name, belong to. */
export function tableFor(file: string, headings: readonly string[]): TableShape {
  const words = (file.split(/[\\/]/).at(-1) ?? '').split(/[^A-Za-z]+|(?=[A-Z][a-z])/);
  const named = words.map((word) => TABLES.get(word));
  const worthOf = (table: TableShape) => {
    const { fields } = table;
    const matches = headings.map((heading) =>
      columnOf(table, heading) ? 1 : fields.nearest(heading) ? WORTH_OF_NEAR_MISS : 0,
    );
    const usual = HEAD_START[table.name] ?? 0;
    return matches.reduce((sum: number, worth) => sum + worth, usual + (named.includes(table) ? WORTH_OF_NAME : 0));
  };
  const worths = TABLES.values.map(worthOf);
  return TABLES.values[worths.indexOf(Math.max(...worths))];
}
