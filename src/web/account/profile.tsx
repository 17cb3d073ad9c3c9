import { formatDate, formatNumber, t } from '../shell/language.ts';
import { Table } from '../shell/parts/table.tsx';
import { Answered, useAnswer } from './answer.tsx';
import { DungeonRecords } from './dungeon-records.tsx';
import { modeNames } from './mode-names.ts';
import type { Stats } from './session.ts';
import { ratingColumn, type Standing, standingColumns } from './standing.ts';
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

const nameOf = (mode: string) => modeNames()[mode] ?? mode;

export function Career({ profile: { stats, standings } }: { profile: Profile }) {
  const { kills, deaths, wins, games } = stats;
  const totals = {
    [t('Kills')]: formatNumber(kills),
    [t('Deaths')]: formatNumber(deaths),
    [t('Ratio')]: formatNumber(kills / Math.max(deaths, 1), { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    [t('Wins')]: formatNumber(wins),
    [t('Games')]: formatNumber(games),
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
        label={t('Ranked play')}
        rows={standings}
        wide={t('Ranked')}
        empty={t('Not ranked yet.')}
        columns={{ [t('Ranked')]: ({ mode }) => nameOf(mode), ...standingColumns(), ...ratingColumn() }}
      />
    </>
  );
}

export function History({ id }: { id: number }) {
  return (
    <>
      <Matches id={id} />
      <h3 class="caption">{t('Dungeon runs')}</h3>
      <DungeonRecords path={`players/${id}/dungeon-records`} />
    </>
  );
}

function Matches({ id }: { id: number }) {
  return (
    <Answered asked={useAnswer<{ matches: PlayedMatch[] }>(`players/${id}/matches`)}>
      {({ matches }) => (
        <Table
          label={t('Latest matches')}
          rows={matches}
          wide={t('Match')}
          empty={t('No matches yet.')}
          columns={{
            [t('Match')]: (match) => (
              <div class="played-match">
                {nameOf(match.mode)}
                {match.private && ` ${t('(private)')}`}
                <div class="aside">{formatDate(match.ended_at * 1000)}</div>
              </div>
            ),
            [t('K')]: ({ kills }) => kills,
            [t('D')]: ({ deaths }) => deaths,
            [t('Result')]: ({ won, drawn }) => (
              <span class={won ? 'match-won' : 'aside'}>{won ? t('Won') : drawn ? t('Draw') : t('Lost')}</span>
            ),
            [t('Replay')]: ({ replay }) =>
              replay && (
                <a class="text-link" href={replay}>
                  {t('Watch')}
                </a>
              ),
          }}
        />
      )}
    </Answered>
  );
}
