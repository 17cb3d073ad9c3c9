/** Seeds and opponents are numbered from here. */
export const FIRST_NUMBER = 33_554_431;

export const DEFAULT_FIGHTS = 10_000;

/** Fights numbered from 0. Each depends only on its number, so any share of them can be played anywhere. */
export interface Series {
  /** Returns the index of the winning side, or -1 if the fight did not end. */
  play(fight: number): number;
}

export interface Tally {
  /** Wins of the first side. */
  readonly wins: number;
  readonly fights: number;
  /** Fights that nobody won. They count as not won. */
  readonly unfinished: number;
}

export interface SeriesOptions {
  /** The name-factor setting. The default is 6, as in the game's own tests. */
  readonly rq?: 4 | 6;
}

/** Plays the fights from `from` up to, but not including, `to`. */
export function tally(series: Series, from: number, to: number): Tally {
  if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to) || from < 0 || to < from) {
    throw new RangeError(`fights are counted in whole numbers from 0, so ${from} to ${to} is no range`);
  }
  let wins = 0;
  let unfinished = 0;
  for (let fight = from; fight < to; fight++) {
    const winner = series.play(fight);
    if (winner === 0) wins++;
    else if (winner < 0) unfinished++;
  }
  return { wins, fights: to - from, unfinished };
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum = (field: keyof Tally): number => tallies.reduce((total, part) => total + part[field], 0);
  return { wins: sum('wins'), fights: sum('fights'), unfinished: sum('unfinished') };
}

/** Wins per 100 fights. */
export const percentOf = ({ wins, fights }: Tally): number => (wins * 100) / Math.max(fights, 1);

/** Wins per 10,000 fights. */
export const scoreOf = ({ wins, fights }: Tally): number => (wins * 10_000) / Math.max(fights, 1);
