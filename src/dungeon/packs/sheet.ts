/** A pack as CSV: a row of headings, and under it a row for each monster, item or the like. */
import { type Column, columnOf, isHeading, lettersOf, overlap, put, tableFor } from './columns.ts';
import type { Draft, PackFile, Place, Report } from './drafts.ts';
import { type Grid, gridOf } from './grid.ts';
import { isBlank, isRemark } from './reading.ts';
import { type Row, TABLES, type TableShape } from './shapes.ts';
import { fold, printable, quote } from './spelling.ts';

/** These two count blank ones as well. */
export const MAX_SHEET_ROWS = 100_000;
export const MAX_COLUMNS = 200;
/** The column that says what each row is, in a sheet of several tables. */
const KIND = /^(kind|type|table|category)$/;
/** A row that begins so is a comment, closes a Markdown block that was copied whole, or sums up the others. */
const PASSED_OVER = /^\s*(#(\s|$)|```|(grand )?totals?:?\s*$)/i;
const ASIDE = ' Put # before a heading to have its column passed over.';
const SLOTS = TABLES.get('items')?.fields.get('slot')?.shape;

export function* draftsOfSheet({ name: file, text }: PackFile, report: Report): Generator<Draft> {
  const grid = gridOf(text, isHeading, MAX_SHEET_ROWS + 2);
  if (!grid) return report({ file, row: 1 }, 'No row of headings was found, such as: name, hp, attack, defence.');
  if (grid.rows.length > MAX_SHEET_ROWS + 1) return report({ file }, `This has more than ${MAX_SHEET_ROWS} rows.`);
  if (grid.rows[grid.headings]?.findLastIndex((cell) => !isBlank(cell)) >= MAX_COLUMNS)
    return report({ file, row: grid.headings + 1 }, `This has more than ${MAX_COLUMNS} columns.`);
  const { brokenAt = grid.rows.length } = grid;
  if (brokenAt > grid.headings) yield* new Sheet(file, grid, report).drafts(brokenAt);
  if (brokenAt === grid.rows.length) return;
  const column = lettersOf(Math.max(0, grid.rows[brokenAt]?.findIndex((cell) => /["\n]/.test(cell)) ?? 0));
  report({ file, row: brokenAt + 1, column }, 'A quotation mark is not closed, or one inside a cell is not doubled.');
}

class Sheet {
  readonly #file: string;
  readonly #grid: Grid;
  readonly #report: Report;
  readonly #headings: readonly string[];
  readonly #kindAt: number;
  readonly #usual: TableShape;
  readonly #columns = new Map<TableShape, readonly (Column | undefined)[]>();
  readonly #lacking = new Set<string>();

  constructor(file: string, grid: Grid, report: Report) {
    this.#file = file;
    this.#grid = grid;
    this.#report = report;
    this.#headings = grid.rows[grid.headings].slice(0, MAX_COLUMNS).map((heading) => heading.trim());
    this.#usual = tableFor(file, this.#headings);
    this.#kindAt = this.#headings.findIndex((heading) => KIND.test(fold(heading)) && !this.#usual.fields.get(heading));
  }

  *drafts(end: number): Generator<Draft> {
    const { rows, headings } = this.#grid;
    this.#columnsOf(this.#usual);
    for (let at = headings + 1; at < end; at++) {
      const first = rows[at].find((cell) => !isBlank(cell));
      if (first === undefined || PASSED_OVER.test(first)) continue;
      const draft = this.#draftOf(at);
      if (draft) yield draft;
    }
  }

  #placeOf(row: number, column: number): Place {
    const place = { file: this.#file, row: row + 1 };
    if (column < 0) return place;
    return { ...place, column: lettersOf(column), heading: printable(this.#headings[column] ?? '').slice(0, 40) };
  }

  #isOurs(at: number): boolean {
    return at !== this.#kindAt && !isRemark(this.#headings[at] ?? '');
  }

  /** Mistakes in the headings are told with the first table. A misspelt one is read as what it must have meant. */
  #columnsOf(table: TableShape): readonly (Column | undefined)[] {
    const known = this.#columns.get(table);
    if (known) return known;
    const columns = this.#headings.map((heading, at) => (this.#isOurs(at) ? columnOf(table, heading) : undefined));
    const firstOf = (column: Column) => columns.findIndex((other) => other && overlap(column, other));
    for (const [at, heading] of this.#headings.entries()) {
      const column = columns[at];
      const complain = (message: string) => {
        if (this.#columns.size === 0) this.#report(this.#placeOf(this.#grid.headings, at), message);
      };
      if (column && firstOf(column) < at) {
        complain(`Column ${lettersOf(firstOf(column))} already gives ${column.field.name}.`);
        columns[at] = undefined;
      } else if (!column && heading && this.#isOurs(at) && !(this.#kindAt >= 0 && isHeading(heading))) {
        const hint = table.fields.hint(heading) || ASIDE;
        complain(`There is no column ${quote(heading)} for ${table.name}.${hint}`);
        const meant = columnOf(table, table.fields.nearest(heading) ?? '');
        if (meant && firstOf(meant) < 0) columns[at] = meant;
      }
    }
    this.#columns.set(table, columns);
    return columns;
  }

  #draftOf(row: number): Draft | undefined {
    const cells = this.#grid.rows[row];
    const kind = cells[this.#kindAt]?.trim();
    const slot = kind && SLOTS?.kind === 'word' ? SLOTS.words.get(kind) : undefined;
    const table = kind ? TABLES.get(slot ? 'items' : kind) : this.#usual;
    if (!table) {
      this.#report(this.#placeOf(row, this.#kindAt), `${quote(kind)} is no kind of row.${TABLES.hint(kind)}${ASIDE}`);
      return undefined;
    }
    const columns = this.#columnsOf(table);
    const written: Row = slot ? { slot } : {};
    const numbered: { at: number; column: Column; entry: number }[] = [];
    for (const [at, cell] of cells.entries()) {
      if (isBlank(cell) || !this.#isOurs(at)) continue;
      const column = columns[at];
      if (column?.entry !== undefined) {
        numbered.push({ at, column, entry: column.entry });
      } else if (column) {
        put(written, column, cell);
      } else if (!this.#headings[at]) {
        const advice = `If a cell before it holds a ${quote(this.#grid.delimiter)}, put that cell in quotation marks.`;
        this.#report(this.#placeOf(row, at), `${quote(cell)} stands under no heading. ${advice}`);
        if (at >= this.#headings.length) break;
      } else if (this.#kindAt >= 0 && !columnOf(table, this.#headings[at]) && isHeading(this.#headings[at])) {
        this.#report(this.#placeOf(row, at), `This column is not for ${table.name}. Leave the cell empty.`);
      }
    }
    /** The columns that gave one entry of a list each, by their numbers and not their places. */
    const entries: number[] = [];
    for (const { at, column } of numbered.sort((a, b) => a.entry - b.entry))
      if (put(written, column, cells[at])) entries.push(at);
    const indexOf = (name: unknown) => columns.findIndex((column) => column && column.field.name === name);
    return {
      table,
      written,
      pointed: this.#grid.delimiter === ',',
      placeOf: ([name, entry]) =>
        this.#placeOf(row, entries.filter((at) => columns[at]?.field.name === name)[Number(entry)] ?? indexOf(name)),
      lacks: (name) => {
        if (indexOf(name) >= 0) this.#report(this.#placeOf(row, indexOf(name)), `Every ${table.noun} needs this.`);
        else if (!this.#lacking.has(name))
          this.#report(this.#placeOf(this.#grid.headings, -1), `A sheet of ${table.name} needs a column "${name}".`);
        this.#lacking.add(name);
      },
    };
  }
}
