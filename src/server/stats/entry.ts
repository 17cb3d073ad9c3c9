/** A finished match as the statistics see it. It waits on disk in this form, so the form has a version. */
import { z } from 'zod';
import { storedModeOf } from '../../core/accounts.ts';
import type { MatchResult, Participation } from '../../core/room.ts';
import { flag } from '../store/tables.ts';
import { Field } from './field.ts';
import { NO_TALLY } from './tables.ts';

const ENTRY_VERSION = 1;
/** Who played less of a match than this had no fair part in it: they keep their rating, and beating them is no win. */
const FAIR_SHARE = 1 / 3;

const count = z.int();
const tally = z.object({ kills: count, deaths: count, games: count, wins: count });

export const entrySchema = z.object({
  version: z.literal(ENTRY_VERSION),
  match: z.object({
    key: z.string(),
    mode: z.string(),
    map: z.string(),
    seed: count,
    private: z.literal([0, 1]),
    drawn: z.literal([0, 1]),
    started_at: count,
    ended_at: count,
  }),
  players: z.array(
    z.object({
      accountId: count,
      name: z.string(),
      /** `games` is 0 for one who left. */
      career: tally,
      /** What counts for rank. Absent in a private match. */
      ranked: tally.optional(),
      /** Players with one `side` won or lost together, and a higher `score` beat a lower. Absent: not rated. */
      contest: z.object({ side: count, score: z.number() }).optional(),
    }),
  ),
});

export type Entry = z.output<typeof entrySchema>;
export type EntryPlayer = Entry['players'][number];

export function entryOf(result: MatchResult): Entry {
  const { id, mode, map, seed, isPrivate, startedAt, endedAt, participations } = result;
  const field = new Field(participations);
  const drawn = flag(!participations.some(({ won }) => won));
  const [started_at, ended_at] = [startedAt, endedAt].map(Math.floor);
  return {
    version: ENTRY_VERSION,
    match: { key: id, mode: storedModeOf(mode), map, seed, private: flag(isPrivate), drawn, started_at, ended_at },
    players: [...field.byAccount].map(([accountId, parts]) => playerOf(result, field, accountId, parts)),
  };
}

/** An account has several parts if it left and came back, or played in two tabs. */
function playerOf(result: MatchResult, field: Field, accountId: number, parts: readonly Participation[]): EntryPlayer {
  const whole = merged(parts);
  const { kills, deaths, botKills, botDeaths, left, won } = whole;
  const career = { kills, deaths, games: flag(!left), wins: flag(won) };
  const player = { accountId, name: whole.identity?.name ?? '', career };
  if (result.isPrivate) return player;
  const rivals = field.rivalsOf(whole);
  if (rivals.count === 0) return { ...player, ranked: NO_TALLY };

  const againstPeople = { kills: kills - botKills, deaths: deaths - botDeaths };
  const fairSeconds = (result.endedAt - result.startedAt) * FAIR_SHARE;
  if (rivals.seconds < fairSeconds) return { ...player, ranked: { ...NO_TALLY, ...againstPeople } };
  const contest =
    field.wasPlayedOut && whole.playedSeconds >= fairSeconds ? contestOf(result, accountId, whole) : undefined;
  return { ...player, ranked: { ...career, ...againstPeople }, contest };
}

/** The team is that of the longest part, so that a second seat on the winning side wins nothing. */
function merged(parts: readonly Participation[]): Participation {
  const longest = parts.reduce((best, part) => (part.playedSeconds > best.playedSeconds ? part : best));
  const sums = (['kills', 'deaths', 'botKills', 'botDeaths', 'playedSeconds'] as const).map((count) => [
    count,
    parts.reduce((sum, part) => sum + part[count], 0),
  ]);
  return {
    ...longest,
    ...Object.fromEntries(sums),
    score: parts.reduce((best, { score }) => Math.max(best, score), longest.score),
    won: parts.some(({ won, team }) => won && team === longest.team),
    left: parts.every(({ left }) => left),
  };
}

function contestOf({ teamScores }: MatchResult, accountId: number, { team, score, won }: Participation) {
  if (team < 0) return { side: accountId, score };
  // Leaving escapes no defeat, and shares in no victory.
  const leftTheWinners = !won && teamScores[team] > teamScores[1 - team];
  return leftTheWinners ? undefined : { side: team, score: teamScores[team] };
}
