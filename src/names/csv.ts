/// <reference path="../core/papaparse.d.ts" />
import Papa from 'papaparse/papaparse.min.js';

/** Tells a spreadsheet that the file is UTF-8. */
export const BOM = '\uFEFF';

/**
 * What a spreadsheet would take for something other than text, even in quotes. Formulas, numbers, sums of money and
 * times start with no letter; truth values and dates such as `Mar1` do.
 */
const MISREAD = /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s,./-]*\d/iu;

export type Cells = readonly (string | number | undefined)[];

/** A text that would be misread gets an apostrophe in front. */
export const csvLineOf = (cells: Cells): string =>
  Papa.unparse([cells], { escapeFormulae: MISREAD, quotes: (cell) => typeof cell === 'string' });

export const csvOf = (rows: Cells[]): string => `${BOM}${rows.map(csvLineOf).join('\r\n')}\r\n`;
