/** What the readers of CSV and JSON hand on: rows as they were written, which know where they stand. */
import type { Path } from './reading.ts';
import type { Row, TableShape } from './shapes.ts';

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
