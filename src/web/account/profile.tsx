import { Table } from '../shell/parts/table.tsx';
import { Answered, useAnswer } from './answer.tsx';
import { MODE_NAMES } from './mode-names.ts';
import type { Stats } from './session.ts';
import { RATING_COLUMN, STANDING_COLUMNS, type Standing } from './standing.ts';
import { momentOf } from './words.ts';
import './profile.css';

export interface Profile {
  readonly name: string;
  readonly stats: Stats;
  readonly standings: readonly (Standing & { readonly mode: string })[];
}

interface PlayedMatch {
  readonly mode: string;
  readonly ended_at: number;
  readonly kills: number;
  readonly deaths: number;
  readonly won: boolean;
  readonly drawn: boolean;
  readonly private: boolean;
  readonly replay: string | null;
}

const nameOf = (mode: string) => MODE_NAMES[mode] ?? mode;

export function Career({ profile: { stats, standings } }: { profile: Profile }) {
  const { kills, deaths, wins, games } = stats;
  const totals = {
    Kills: kills,
    Deaths: deaths,
    Ratio: (kills / Math.max(deaths, 1)).toFixed(2),
    Wins: wins,
    Games: games,
  };
  return (
    <>
      <dl class="career">
        {Object.entries(totals).map(([name, total]) => (
          <div key={name}>
            <dt class="caption">{name}</dt>
            <dd class="shout">{total}</dd>
          </div>
        ))}
      </dl>
      <Table
        label="Ranked play"
        rows={standings}
        wide="Ranked"
        empty="Not ranked yet."
        columns={{ Ranked: ({ mode }) => nameOf(mode), ...STANDING_COLUMNS, ...RATING_COLUMN }}
      />
    </>
  );
}

export function History({ id }: { id: number }) {
  return (
    <Answered asked={useAnswer<{ matches: PlayedMatch[] }>(`players/${id}/matches`)}>
      {({ matches }) => (
        <Table
          label="Latest matches"
          rows={matches}
          wide="Match"
          empty="No matches yet."
          columns={{
            Match: (match) => (
              <div class="played-match">
                {nameOf(match.mode)}
                {match.private && ' (private)'}
                <div class="aside">{momentOf(match.ended_at)}</div>
              </div>
            ),
            K: ({ kills }) => kills,
            D: ({ deaths }) => deaths,
            Result: ({ won, drawn }) => (
              <span class={won ? 'match-won' : 'aside'}>{won ? 'Won' : drawn ? 'Draw' : 'Lost'}</span>
            ),
            Replay: ({ replay }) =>
              replay && (
                <a class="text-link" href={replay}>
                  Watch
                </a>
              ),
          }}
        />
      )}
    </Answered>
  );
}
