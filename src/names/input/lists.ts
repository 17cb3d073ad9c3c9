import { checkLength } from '../engine/build/player.ts';
import { InputError } from './errors.ts';
import { isOverlay, splitAtPlus } from './overlay.ts';
import { type Entry, isSeed, type Lineup, parseEntry, parseLineup } from './parse.ts';

/** What joins the members on a line of a list. With `++`, a single `+` brings a weapon. */
export type Joiner = '+' | '++';

/** One line of a list. */
export interface Group {
  readonly label: string;
  readonly members: readonly Entry[];
}

/** An overlay always stays with the name before it. */
function splitMembers(line: string, joiner: Joiner): string[] {
  if (joiner === '++') return line.split(joiner);
  const members: string[] = [];
  for (const part of splitAtPlus(line)) {
    if (isOverlay(part) && members.length > 0) members[members.length - 1] += `+${part}`;
    else members.push(part);
  }
  return members;
}

/** The start of a CSV file's headings, such as `namer-pf` writes. */
const HEADINGS = /^"?name"?[,;]/i;

/** The game would take a whole row of a spreadsheet as one name, and rate that. */
function checkOneColumn({ name, team, line }: Entry): void {
  const refuse = (sign: string): never => {
    throw new InputError('badInput', `${sign}: copy the column of names alone`, line);
  };
  if (name.includes('\t') || team?.includes('\t')) refuse('a tab inside a name, as between the cells of a table');
  if (line === 1 && HEADINGS.test(name)) refuse('the headings of a table');
}

/** Reads and checks each member, so that a mistake is found before any fight. */
export function parseMembers(texts: readonly string[], line: number | null): Entry[] {
  const members = texts.filter((text) => text.trim() !== '').map((text) => parseEntry(text.trim(), line));
  if (members.every(isSeed)) throw new InputError('tooFewPlayers', 'too few players: a group needs a name', line);
  members.forEach(checkOneColumn);
  members.forEach(checkLength);
  return members;
}

/** Reads one line of a list, or gives null for a blank one. The space around names is dropped. */
export function parseGroup(written: string, joiner: Joiner, line: number): Group | null {
  const label = written.trim();
  // The game would take it as part of a name, but in a list it is more likely to be meant as a line end.
  if (label.includes('\r')) throw new InputError('badInput', 'a CR inside the line: end lines with LF or CRLF', line);
  return label === '' ? null : { label, members: parseMembers(splitMembers(label, joiner), line) };
}

/** Reads a list with one group a line. */
export function parseGroups(text: string, joiner: Joiner = '+'): Group[] {
  return text.split('\n').flatMap((written, index) => parseGroup(written, joiner, index + 1) ?? []);
}

export interface TestInput {
  /** It opens with the line `!test!`. */
  readonly marked: boolean;
  /** A line `!` right under the mark asks for strong opponents. */
  readonly strong: boolean;
  readonly lineup: Lineup;
}

/** Reads the game's input box, which may ask for a score or a win rate rather than a fight. */
export function parseTestInput(input: string): TestInput {
  const lineup = parseLineup(input);
  const [first = [], ...rest] = lineup;
  if (first[0]?.name !== '!test!') return { marked: false, strong: false, lineup };
  const strong = first[1]?.name === '!';
  return { marked: true, strong, lineup: [first.slice(strong ? 2 : 1), ...rest].filter((side) => side.length > 0) };
}
