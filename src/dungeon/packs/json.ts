/** A pack as JSON: `{ "format": 1, "monsters": [...] }`, or the bare list of one table. */
import { printParseErrorCode, visit } from 'jsonc-parser';
import { tableFor } from './columns.ts';
import type { Draft, PackFile, Place, Report } from './drafts.ts';
import { isRemark, isRow, type Path } from './reading.ts';
import { TABLES, type TableShape } from './shapes.ts';
import { fold, printable, quote } from './spelling.ts';

export const PACK_FORMAT = 1;
export const MAX_NESTING = 16;
/** What a pack may say of itself. */
const LABELS = ['format', 'name', 'description', 'author', 'version'];
/** Enough rows to tell which table a bare list is. */
const SAMPLED_ROWS = 20;

class BadSyntax extends Error {}

export function* draftsOfJson(source: PackFile, report: Report): Generator<Draft> {
  const file = source.name;
  const placeOf = (path: Path): Place => ({ file, path: pathOf(path) });
  const json = parse(source, report);
  if (json === undefined) return;

  function* draftsOf(table: TableShape, rows: unknown, base: Path): Generator<Draft> {
    if (!Array.isArray(rows)) return report(placeOf(base), 'This should be a list, in [ ].');
    for (const [at, written] of rows.entries()) {
      const within = (path: Path) => placeOf([...base, at, ...path]);
      const lacks = (name: string) => report(within([name]), `Every ${table.noun} needs this.`);
      if (isRow(written)) yield { table, written, pointed: true, placeOf: within, lacks };
      else report(within([]), 'This should be an object, in { }.');
    }
  }

  if (Array.isArray(json)) {
    const keys = json.slice(0, SAMPLED_ROWS).flatMap((row) => (isRow(row) ? Object.keys(row).slice(0, 100) : []));
    return yield* draftsOf(tableFor(file, [...new Set(keys)]), json, []);
  }
  if (!isRow(json)) return report({ file }, 'A pack is an object, such as { "format": 1, "monsters": [] }.');
  const [, format = PACK_FORMAT] = Object.entries(json).find(([key]) => fold(key) === 'format') ?? [];
  if (format !== PACK_FORMAT && format !== `${PACK_FORMAT}`) {
    const isNewer = typeof format === 'number' && format > PACK_FORMAT;
    const advice = isNewer ? 'This pack is for a newer release of Arena.' : 'This is not a format.';
    return report(placeOf(['format']), `${advice} This release reads format ${PACK_FORMAT}.`);
  }
  for (const [key, rows] of Object.entries(json)) {
    const table = TABLES.get(key);
    if (table) yield* draftsOf(table, rows, [key]);
    else if (!isRemark(key) && !LABELS.includes(fold(key)))
      report(placeOf([key]), `There is no table ${quote(key)}.${TABLES.hint(key)}`);
  }
}

function pathOf(path: Path): string {
  const stepOf = (step: string | number) => (typeof step === 'number' ? `[${step}]` : `.${step.slice(0, 40)}`);
  return printable(path.map(stepOf).join('').replace(/^\./, ''));
}

/** `JSON.parse` does not always say where a mistake is, and lets a repeated key win in silence. */
function parse({ name: file, text }: PackFile, report: Report): unknown {
  const open: Set<string>[] = [];
  const complain = (line: number, column: number, message: string) =>
    report({ file, line: line + 1, column: column + 1 }, message);
  const enter = (_offset: number, _length: number, line: number, column: number) => {
    if (open.push(new Set()) <= MAX_NESTING) return;
    complain(line, column, `This is nested more than ${MAX_NESTING} deep.`);
    throw new BadSyntax();
  };
  try {
    const visitor: Parameters<typeof visit>[1] = {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(key, _offset, _length, line, column) {
        if (open.at(-1)?.has(key)) complain(line, column, `The key ${quote(key)} is given twice.`);
        open.at(-1)?.add(key);
      },
      onError(code, _offset, _length, line, column) {
        const fault = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        complain(line, column, `This is not valid JSON: ${fault.toLowerCase()}.`);
        throw new BadSyntax();
      },
    };
    visit(text, visitor, { disallowComments: true });
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) report({ file }, `This is not valid JSON: ${printable(error.message)}`);
    else if (!(error instanceof BadSyntax)) throw error;
    return undefined;
  }
}
