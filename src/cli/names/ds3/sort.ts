import { readFigures } from '../../../names/ds3/lines.ts';
import { fixed } from '../../../names/fixed.ts';
import { Spool } from '../spool.ts';

/** A longer list is sorted in runs of this many lines, which are then merged. */
const RUN_LENGTH = 20_000;
/** Each run takes a file and a block of memory, so this many of one size are merged into a longer one. */
const RUNS_AT_ONCE = 64;

export interface SortOrder {
  /** How many stand before a name. */
  readonly figures: number;
  /** Which of them counts, from 0. */
  readonly key: number;
  readonly keepsFigures: boolean;
}

interface Row {
  readonly text: string;
  readonly key: number;
  readonly nameStart: number;
}

/** Moving the surrogates above all other units gives the order of code points. */
const rankOf = (unit: number): number => (unit < 0xd800 ? unit : unit + (unit < 0xe000 ? 0x2000 : -0x800));

/** Ties go by the code points of the names, as in tswn. */
function compare(a: Row, b: Row): number {
  if (a.key !== b.key) return b.key - a.key;
  const lengthOfA = a.text.length - a.nameStart;
  const lengthOfB = b.text.length - b.nameStart;
  for (let at = 0; at < lengthOfA && at < lengthOfB; at++) {
    const unitOfA = a.text.charCodeAt(a.nameStart + at);
    const unitOfB = b.text.charCodeAt(b.nameStart + at);
    if (unitOfA !== unitOfB) return rankOf(unitOfB) - rankOf(unitOfA);
  }
  return lengthOfB - lengthOfA;
}

/** Gives the next row of a sorted run, and null from its end on. */
type Run = () => Row | null;

function runOf<Item>(items: Iterable<Item>, rowOf: (item: Item) => Row): Run {
  const rest = items[Symbol.iterator]();
  return () => {
    const { done, value } = rest.next();
    return done ? null : rowOf(value);
  };
}

/** Of equal rows, that of the earlier run comes first. */
function merge(runs: readonly Run[]): Run {
  if (runs.length === 1) return runs[0];
  const earlier = merge(runs.slice(0, runs.length >> 1));
  const later = merge(runs.slice(runs.length >> 1));
  let a = earlier();
  let b = later();
  return () => {
    const row = b === null || (a !== null && compare(a, b) <= 0) ? a : b;
    if (row === a) a = earlier();
    else b = later();
    return row;
  };
}

/** Nearly all are whole, and `toFixed` is slow. */
const figureText = (figure: number): string => (Number.isInteger(figure) ? `${figure}.000` : fixed(figure, 3));

/** Best first, and without the lines that repeat a name with its key. */
export function sortList(
  lists: readonly Spool[],
  { figures, key, keepsFigures }: SortOrder,
  runLength = RUN_LENGTH,
  runsAtOnce = RUNS_AT_ONCE,
): Spool {
  const numbers = new Array<number>(figures).fill(0);
  const rowOf = (text: string): Row => {
    const nameStart = readFigures(text, numbers);
    return { text, key: numbers[key], nameStart };
  };
  const spools: Spool[] = [];
  const mergeLast = (): void => {
    const parts = spools.splice(-runsAtOnce);
    const longer = new Spool();
    const next = merge(parts.map((part) => runOf(part, rowOf)));
    for (let row = next(); row !== null; row = next()) longer.push(row.text);
    for (const part of parts) part.discard();
    spools.push(longer);
  };
  let lastRun: Row[] = [];
  for (const list of lists) {
    for (const text of list) {
      if (lastRun.push(rowOf(text)) < runLength) continue;
      spools.push(Spool.of(lastRun.sort(compare).map((row) => row.text)));
      lastRun = [];
      while (spools.at(-runsAtOnce)?.length === spools.at(-1)?.length) mergeLast();
    }
  }
  const sorted = new Spool();
  const next = merge([...spools.map((spool) => runOf(spool, rowOf)), runOf(lastRun.sort(compare), (row) => row)]);
  for (let row = next(), previous = null; row !== null; previous = row, row = next()) {
    if (previous !== null && compare(previous, row) === 0) continue;
    let start = '';
    if (keepsFigures) {
      readFigures(row.text, numbers);
      for (const figure of numbers) start += `${figureText(figure)} `;
    }
    sorted.push(start + row.text.slice(row.nameStart));
  }
  for (const spool of spools) spool.discard();
  return sorted;
}
