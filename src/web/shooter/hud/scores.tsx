import type { ComponentChildren } from 'preact';
import { Avatar } from '../../shell/avatar.tsx';
import { retold, rich, t } from '../../shell/language.ts';
import { type Observable, useObserved } from '../../shell/observable.ts';
import { SIDES } from '../art/sides.ts';
import { Emblem, Name, type PanelProps, Player } from './parts.tsx';
import type { Standings, Who } from './standings.ts';
import './scores.css';

const LEADERS = 5;

export function Leaders({ hud }: PanelProps) {
  const standings = useObserved(hud.standings);
  if (!standings?.playing) return null;
  return (
    <ol class="leaders" aria-label={t('Leaders')}>
      {standings.rows.map(
        (row, place) =>
          (place < LEADERS || row.own) && (
            <li key={row.id} class={row.own ? 'own' : ''}>
              <span class="place">{place + 1}</span>
              <Player who={row} />
              <b>{row.score}</b>
            </li>
          ),
      )}
    </ol>
  );
}

interface Props extends PanelProps {
  requested: Observable<boolean>;
  /** A recording has no next match to wait for, and is its own replay. */
  recorded?: boolean;
}

/** Everyone's score: on request during play, and with the result in the intermission. */
export function Scoreboard({ hud, requested, recorded = false }: Props) {
  const standings = useObserved(hud.standings);
  const wanted = useObserved(requested);
  if (!standings || (standings.playing && !wanted)) return null;
  const { mode, teams, rows, playing } = standings;
  return (
    <section class={`scoreboard ${mode.teams ? 'of-teams' : ''}`} aria-label={t('Scoreboard')}>
      {playing ? (
        <header>
          <h2>{t(mode.name)}</h2>
          <p class="muted">{retold(mode.goal)}</p>
        </header>
      ) : (
        <Result hud={hud} standings={standings} recorded={recorded} />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="rows teams" tabIndex={0}>
        {!mode.teams && <Table standings={standings} rows={rows} />}
        {teams.map(({ side, name, score }) => (
          <Table key={side} standings={standings} rows={rows.filter((row) => row.side === side)}>
            <caption class="shout" style={{ color: SIDES[side].light }}>
              <Emblem side={side} /> {name} <b>{score}</b>
            </caption>
          </Table>
        ))}
      </div>
    </section>
  );
}

function Table({
  standings,
  rows,
  children,
}: {
  standings: Standings;
  rows: readonly Who[];
  children?: ComponentChildren;
}) {
  const { scoreName, pointsPerKill } = standings.mode;
  const scoreIsKills = pointsPerKill === 1;
  return (
    <table>
      {children}
      <thead class="caption">
        <tr>
          <th>#</th>
          <th>{t('Player')}</th>
          <th>{t(scoreName)}</th>
          {!scoreIsKills && <th>{t('Kills')}</th>}
          <th>{t('Deaths')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={row.id} class={row.own ? 'own' : ''}>
            <td class="place">{place + 1}</td>
            <td>
              <Avatar name={row.name} />
              <Name who={row} />
              {row.bot && <small>{t('bot')}</small>}
              {row.away && <small>{t('away')}</small>}
            </td>
            <td>{row.score}</td>
            {!scoreIsKills && <td>{row.kills}</td>}
            <td>{row.deaths}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Result({ hud, standings, recorded }: PanelProps & { standings: Standings; recorded: boolean }) {
  const seconds = useObserved(hud.secondsLeft);
  const { rows, partisan, recording, mode, winningSide } = standings;
  const own = partisan ? rows.find((row) => row.own) : undefined;
  const facts = [
    t(mode.name),
    own && t('You placed {place} of {count}', { place: rows.indexOf(own) + 1, count: rows.length }),
    !recorded && t('Next match in {seconds}', { seconds }),
  ];
  return (
    <header class="result">
      <svg viewBox="0 0 40 28" aria-hidden="true" style={{ fill: SIDES[winningSide ?? -1]?.colour }}>
        <path d="M4 22 1 5l11 8 8-13 8 13 11-8-3 17zM4 24h32v4H4z" />
      </svg>
      <h2>
        <Verdict standings={standings} />
      </h2>
      <p class="caption">
        {facts.filter(Boolean).map((fact, place) => (
          <span key={place}>{fact}</span>
        ))}
      </p>
      {recording && !recorded && (
        // In another tab, so that the seat is kept.
        <a class="button small" href={`replay?id=${encodeURIComponent(recording)}`} target="_blank" rel="noopener">
          {t('Watch the replay')}
        </a>
      )}
    </header>
  );
}

function Verdict({ standings: { winner, winningSide, partisan } }: { standings: Standings }) {
  if (winningSide !== undefined)
    return (
      <>
        {partisan ? [t('Victory'), t('Defeat')][winningSide] : t('{team} wins', { team: t(SIDES[winningSide].name) })}
      </>
    );
  if (!winner) return <>{t('Draw')}</>;
  if (winner.own && partisan) return <>{t('Victory')}</>;
  return <>{rich('{name} wins', { name: <Name who={winner} /> })}</>;
}
