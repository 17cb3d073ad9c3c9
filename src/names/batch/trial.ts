import { type Entry, type Lineup, parseEntry } from '../input/parse.ts';
import { Matchup } from './matchup.ts';
import { Gauntlet, type ScoreMode } from './score.ts';
import type { Series } from './series.ts';

/** A series as plain data, which can be sent to a worker. */
export interface Trial {
  readonly sides: readonly (readonly Pick<Entry, 'text' | 'line'>[])[];
  /** Null for a win rate. */
  readonly mode: ScoreMode | null;
  readonly rq: 4 | 6;
}

export function trialOf(lineup: Lineup, mode: ScoreMode | null, rq: 4 | 6): Trial {
  return { sides: lineup.map((side) => side.map(({ text, line }) => ({ text, line }))), mode, rq };
}

export function seriesOf({ sides, mode, rq }: Trial): Series {
  const lineup = sides.map((side) => side.map(({ text, line }) => parseEntry(text, line)));
  return mode === null ? new Matchup(lineup, { rq }) : new Gauntlet(lineup.flat(), { mode, rq });
}
