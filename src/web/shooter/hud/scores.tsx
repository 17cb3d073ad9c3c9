import { useObserved } from '../../shell/observable.ts';
import type { Controls } from '../controls/controls.ts';
import type { Standings } from './model.ts';
import { Name, type PanelProps, Player } from './parts.tsx';
import './scores.css';

const LEADERS = 5;

export function Leaders({ hud }: PanelProps) {
  const { rows, playing } = useObserved(hud.standings);
  if (!playing) return null;
  return (
    <ol class="leaders" aria-label="Leaders">
      {rows.map(
        (row, place) =>
          (place < LEADERS || row.own) && (
            <li key={row.id} class={row.own ? 'own' : ''}>
              <span class="place">{place + 1}</span>
              <Player who={row} />
              <b>{row.kills}</b>
            </li>
          ),
      )}
    </ol>
  );
}

/** Everyone's score: on request during play, and with the result in the intermission. */
export function Scoreboard({ hud, controls }: PanelProps & { controls: Controls }) {
  const standings = useObserved(hud.standings);
  const requested = useObserved(controls.scoresShown);
  if (standings.playing && !requested) return null;
  return (
    <section class="scoreboard" aria-label="Scoreboard">
      {standings.playing ? <h2>Scoreboard</h2> : <Result hud={hud} standings={standings} />}
      <div class="rows">
        <table>
          <thead class="caption">
            <tr>
              <th>#</th>
              <th>Player</th>
              <th>Kills</th>
              <th>Deaths</th>
            </tr>
          </thead>
          <tbody>
            {standings.rows.map((row, place) => (
              <tr key={row.id} class={row.own ? 'own' : ''}>
                <td class="place">{place + 1}</td>
                <td>
                  <Player who={row} />
                  {row.bot && <small>bot</small>}
                  {row.away && <small>away</small>}
                </td>
                <td>{row.kills}</td>
                <td>{row.deaths}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Result({ hud, standings: { winner, rows } }: PanelProps & { standings: Standings }) {
  const seconds = useObserved(hud.secondsLeft);
  const place = rows.findIndex(({ own }) => own) + 1;
  return (
    <header class="result">
      <svg viewBox="0 0 40 28" aria-hidden="true">
        <path d="M4 22 1 5l11 8 8-13 8 13 11-8-3 17zM4 24h32v4H4z" />
      </svg>
      <h2>
        {!winner && 'Draw'}
        {winner?.own && 'Victory'}
        {winner && !winner.own && (
          <>
            <Name who={winner} /> wins
          </>
        )}
      </h2>
      <p class="caption">
        You placed {place} of {rows.length} · Next match in {seconds}
      </p>
    </header>
  );
}
