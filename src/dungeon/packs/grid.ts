/// <reference path="../../core/papaparse.d.ts" />
/** The cells of a file that a spreadsheet saved, with one entry for each of its rows. */
import Papa from 'papaparse/papaparse.min.js';
import { MAX_CELL_LENGTH } from './reading.ts';

const DELIMITERS = [',', ';', '\t'];
/** Excel obeys this first line, and does not count it as a row. */
const DECLARATION = /^"?sep=([,;\t|])"?[,;\t]*\n/i;
/** Titles and blank rows may stand above the headings. */
const MAX_HEADING_ROW = 50;
const PREVIEW_LENGTH = 65_536;

export interface Grid {
  readonly delimiter: string;
  readonly rows: readonly (readonly string[])[];
  /** These two are indexes into `rows`. From a quotation mark that is out of place, no cell can be trusted. */
  readonly headings: number;
  readonly brokenAt: number | undefined;
}

/** The delimiter and the row of headings are those that give the most cells that `isHeading` knows. */
export function gridOf(file: string, isHeading: (cell: string) => boolean, maxRows: number): Grid | undefined {
  const lines = file.replace(/\r+\n?/g, '\n');
  const [declaration = '', declared] = DECLARATION.exec(lines) ?? [];
  const text = lines.slice(declaration.length);
  let best = { delimiter: '', headings: 0, known: 0 };
  for (const delimiter of declared ? [declared] : DELIMITERS) {
    const { data } = parse(text.slice(0, PREVIEW_LENGTH), delimiter, MAX_HEADING_ROW);
    for (const [headings, cells] of data.entries()) {
      const known = cells.filter(isHeading).length;
      if (known > best.known) best = { delimiter, headings, known };
      if (known > 1) break;
    }
  }
  if (best.known === 0) return undefined;
  const { data, errors } = parse(text, best.delimiter, maxRows);
  return { ...best, rows: data, brokenAt: errors[0]?.row };
}

function parse(text: string, delimiter: string, preview: number) {
  // Whoever types a space after each comma means the quoted cell that follows all the same.
  const tight = text.replace(
    new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,${MAX_CELL_LENGTH}}")`, 'gm'),
    '$1$2',
  );
  return Papa.parse(tight, { delimiter, newline: '\n', preview });
}
