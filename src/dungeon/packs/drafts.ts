/** What the readers of CSV and JSON hand on: rows as they were written, which know where they stand. */
import type { Path } from './reading.ts';
import { type Row, TABLES, type TableShape } from './shapes.ts';

export interface PackFile {
  /** As messages should show it. One that ends in `.json` is JSON, and any other a sheet. */
  readonly name: string;
  readonly text: string;
}

/** `row` and `column` are a sheet's own; `path` leads into JSON, and `line` and `column` to bad syntax. */
export interface Place {
  readonly file: string;
  readonly row?: number;
  readonly line?: number;
  readonly column?: string | number;
  readonly heading?: string;
  readonly path?: string;
}

export type Report = (place: Place, message: string) => void;

export interface Draft {
  readonly table: TableShape;
  readonly written: Row;
  /** See `readNumber`. */
  readonly pointed: boolean;
  placeOf(path: Path): Place;
  /** Says that a field is needed, which for a sheet without the column is said once. */
  lacks(field: string): void;
}

export function describePlace({ file, row, line, column, heading, path }: Place): string {
  const across = column && `column ${column}${heading ? ` (${heading})` : ''}`;
  return [file, row && `row ${row}`, line && `line ${line}`, across, path].filter(Boolean).join(', ');
}

/** In columns: a file's name outweighs one that belongs elsewhere, and not two. */
const WORTH_OF_NAME = 1.5;
const WORTH_OF_NEAR_MISS = 0.5;

/** The table that rows with these fields, in a file of this name, belong to. */
export function tableFor(file: string, headings: readonly string[]): TableShape {
  const words = (file.split(/[\\/]/).at(-1) ?? '').split(/[^A-Za-z]+|(?=[A-Z][a-z])/);
  const named = words.map((word) => TABLES.get(word));
  const worthOf = (table: TableShape) => {
    const { fields } = table;
    const matches = headings.map((heading) =>
      fields.get(heading) ? 1 : fields.nearest(heading) ? WORTH_OF_NEAR_MISS : 0,
    );
    // Only hit points tell a bare monster from a bare weapon.
    const usual = table.name === 'monsters' ? 0.2 : table.name === 'items' ? 0.3 : 0;
    return matches.reduce((sum: number, worth) => sum + worth, usual + (named.includes(table) ? WORTH_OF_NAME : 0));
  };
  const worths = TABLES.values.map(worthOf);
  return TABLES.values[worths.indexOf(Math.max(...worths))];
}
