import { type Entry, idOf } from '../input/parse.ts';
import { percentOf, sumTallies, type Tally } from './series.ts';

/** A side to measure others against. */
export interface Target {
  readonly members: readonly Entry[];
  /** Null in a plain list. */
  readonly weight: number | null;
}

export type Meeting<Result extends Tally> =
  | { readonly kind: 'played'; readonly target: Target; readonly tally: Result }
  /** The same players on both sides of a weighted matchup, which counts as 50%. */
  | { readonly kind: 'mirror'; readonly target: Target }
  /** A plain matchup in which an id occurs twice. */
  | { readonly kind: 'skipped'; readonly target: Target; readonly sharedId: string };

export interface Rating<Result extends Tally> {
  readonly meetings: readonly Meeting<Result>[];
  /** The mean of the percentages, by weight if there are weights. */
  readonly mean: number;
  /** All fights together. */
  readonly pooled: Tally;
  readonly counted: number;
  readonly skipped: number;
}

function repeatedId(entries: readonly Entry[]): string | undefined {
  const seen = new Set<string>();
  return entries.map(idOf).find((id) => seen.has(id) || !seen.add(id));
}

/** Rates a group against every target. `play` runs one win rate, here or elsewhere. */
export async function rateAgainst<Result extends Tally>(
  group: readonly Entry[],
  targets: readonly Target[],
  play: (sides: readonly (readonly Entry[])[]) => Result | Promise<Result>,
): Promise<Rating<Result>> {
  const ownIds = new Set(group.map(idOf));
  const meet = async (target: Target): Promise<Meeting<Result>> => {
    const sharedId = target.weight === null ? repeatedId([...group, ...target.members]) : undefined;
    if (sharedId !== undefined) return { kind: 'skipped', target, sharedId };
    // A repeated id is dropped from the second side, so a target with nobody else cannot take the field.
    const others = target.members.filter((member) => !ownIds.has(idOf(member)));
    if (others.length > 0) return { kind: 'played', target, tally: await play([group, target.members]) };
    const isMirror = new Set(target.members.map(idOf)).size === ownIds.size;
    return isMirror ? { kind: 'mirror', target } : { kind: 'skipped', target, sharedId: idOf(target.members[0]) };
  };
  const meetings = await Promise.all(targets.map(meet));
  const counted = meetings.filter((meeting) => meeting.kind !== 'skipped');
  let points = 0;
  let weights = 0;
  for (const meeting of counted) {
    const weight = meeting.target.weight ?? 1;
    points += (meeting.kind === 'mirror' ? 50 : percentOf(meeting.tally)) * weight;
    weights += weight;
  }
  return {
    meetings,
    mean: weights === 0 ? 0 : points / weights,
    pooled: sumTallies(counted.flatMap((meeting) => (meeting.kind === 'played' ? [meeting.tally] : []))),
    counted: counted.length,
    skipped: meetings.length - counted.length,
  };
}
