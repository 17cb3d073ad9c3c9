/** Single values, as they are typed or as a spreadsheet writes them. */
import { isReadable } from '../../core/readable.ts';
import type { Numeric } from './shapes.ts';
import { fold, quote } from './spelling.ts';

/** What is wrong with one value. Whoever catches it knows the place. */
export class Misreading extends Error {}

export const MAX_ID_LENGTH = 31;
const ID = /^[a-z0-9][a-z0-9-]*$/;
const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'’ ])\d{3}(\1\d{3})*$/;
const SPAN = /^(.+?) ?(?:to|\.{2,3}|[-–—~…]|, ) ?(.+)$/i;
/** What a spreadsheet makes of 1-3. */
const DATE = /^\d+[-/.]\d+[-/.]\d+|^\d+\/\d+$|^\d+[-. ]+\p{L}{3}|^\p{L}{3,}[-. ]+\d+$|^4\d{4}$|\d月/u;
/** A spreadsheet writes its truth values in its own language. */
const YES = ['yes', 'y', 'true', '1', 'x', 'wahr', 'vrai', 'verdadero', 'истина'];
const NO = ['no', 'n', 'false', '0', 'falsch', 'faux', 'falso', 'ложь'];

/** `pointed` says that the file's decimal mark is known to be the point. Elsewhere 1.000 could be one or a thousand. */
export function readNumber(text: string, shape: Numeric, pointed: boolean): number {
  const percent = text.endsWith('%');
  const digits = (percent ? text.slice(0, -1).trimEnd() : text).replace('−', '-');
  const mark = GROUPED.exec(digits)?.[1];
  const readings: number[] = [];
  if (mark && !(pointed && digits.length < 8 && mark === '.')) readings.push(Number(digits.replaceAll(mark, '')));
  if (DECIMAL.test(digits) && !(pointed && mark === ',')) readings.push(Number(digits.replace(',', '.')));
  const fitting = readings
    .map((value) => (percent && isShare(shape) ? value / 100 : value))
    .filter((value) => value >= shape.min && value <= shape.max && (!shape.whole || Number.isInteger(value)));
  if (fitting.length > 1) throw new Misreading(`${quote(text)} could be ${fitting.join(' or ')}. Write one of those.`);
  if (fitting.length === 0) throw new Misreading(`${quote(text)} is not ${describeNumber(shape)}.`);
  // Minus zero would not survive a save.
  return fitting[0] + 0;
}

export const isShare = ({ whole, max }: Numeric): boolean => !whole && max === 1;

export function describeNumber(shape: Numeric): string {
  if (isShare(shape)) return 'a chance from 0% to 100%';
  return `a ${shape.whole ? 'whole ' : ''}number from ${shape.min} to ${shape.max}`;
}

/** The two ends of `3`, `1 to 3`, `1-3` or `3+`. */
export function endsOf(text: string, { max }: Numeric): [string, string] {
  if (DATE.test(text)) {
    throw new Misreading(`${quote(text)} looks like a date, which a spreadsheet makes of 1-3. Write 1 to 3 instead.`);
  }
  if (text.endsWith('+')) return [text.slice(0, -1).trimEnd(), `${max}`];
  const [, from = text, to = text] = SPAN.exec(text) ?? [];
  return [from, to];
}

export function readFlag(text: string): boolean {
  if (YES.includes(fold(text))) return true;
  if (NO.includes(fold(text))) return false;
  throw new Misreading(`${quote(text)} is neither yes nor no.`);
}

export const slugOf = (text: string): string => text.toLowerCase().replace(/[ _]+/g, '-');

export function readId(text: string): string {
  const id = slugOf(text);
  if (ID.test(id) && id.length <= MAX_ID_LENGTH) return id;
  throw new Misreading(
    `${quote(text)} is not an id, which is up to ${MAX_ID_LENGTH} letters a to z, digits and hyphens.`,
  );
}

export function readText(text: string, max: number): string {
  if (text.length > max) throw new Misreading(`This has ${text.length} characters, and the most is ${max}.`);
  if (!isReadable(text)) throw new Misreading(`${quote(text)} holds a character that cannot be shown.`);
  return text.normalize();
}
