import { type Overlay, readSuffix } from './overlay.ts';

/** One player or seed, as written. */
export interface Entry {
  readonly name: string;
  readonly team: string | null;
  readonly weapon: string | null;
  readonly overlay: Overlay | null;
  /** A line that reads as this entry on its own. */
  readonly text: string;
  /** The line it came from, for error messages. */
  readonly line: number | null;
}

/** The sides of a fight, each a list of entries. */
export type Lineup = readonly (readonly Entry[])[];

export const SPECIAL_TEAM = '!';

export const idOf = ({ name, team }: Entry): string => (team === null || team === name ? name : `${name}@${team}`);

export const isSeed = ({ name, team }: Entry): boolean => team === SPECIAL_TEAM && name.startsWith('seed:');

/** An indent shrinks to one space, which is what marks a line as indented. */
const tidy = (line: string): string => line.replace(/^\s+[:@]*\s*/, ' ').trimEnd();

/** Reads `name@team+weapon+overlay`. `heading` is the team of an indented name that gives none. */
function readEntry(text: string, line: number | null, heading: string | null): Entry {
  const plus = text.indexOf('+');
  const identity = plus < 0 ? text : text.slice(0, plus).trimEnd();
  const indented = identity.startsWith(' ');
  const [name, written] = identity.slice(indented ? 1 : 0).split('@', 2) as [string, string?];
  const team = written === undefined ? (indented ? heading : null) : written.includes(':') ? null : written;
  const { weapon, overlay } = plus < 0 ? { weapon: null, overlay: null } : readSuffix(text.slice(plus + 1), line);
  const alone = written === undefined && team ? `${name}@${team}${plus < 0 ? '' : text.slice(plus)}` : text.trimStart();
  return { name, team: team || null, weapon, overlay, text: alone, line };
}

/** Reads one player that stands alone, as in a list. */
export function parseEntry(text: string, line: number | null = null): Entry {
  return readEntry(tidy(text), line, null);
}

/** Reads the game's input box. If there is a blank line, blank lines part the sides; otherwise each line fights alone. */
export function parseLineup(input: string): Entry[][] {
  const lines = input.split(/\r?\n/).map(tidy);
  while (lines.at(-1) === '') lines.pop();
  // The game lets a blank line at the top put everyone on one side, which makes no fight. Here it counts for nothing.
  const hasSides = lines.includes('', lines.findIndex(Boolean));
  const sides: Entry[][] = [[]];
  let heading: string | null = null;
  for (const [index, text] of lines.entries()) {
    if (text === '' || !hasSides) sides.push([]);
    const identity = text.split('+', 1)[0].trimEnd();
    const bare = !identity.startsWith(' ') && !identity.includes('@');
    if (bare) heading = text !== '' && !identity.includes(':') && lines[index + 1]?.startsWith(' ') ? identity : null;
    if (text !== '' && !(bare && heading !== null)) sides[sides.length - 1].push(readEntry(text, index + 1, heading));
  }
  return sides.filter((side) => side.length > 0);
}
