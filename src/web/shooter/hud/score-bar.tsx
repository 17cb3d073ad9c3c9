import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { type Badge, paintBadge } from '../art/objectives.ts';
import { SIDES } from '../art/sides.ts';
import type { Pen } from '../draw/pen.ts';
import { COUNTDOWN_SECONDS } from './announcer.ts';
import { Emblem, minutesOf, type PanelProps } from './parts.tsx';
import './score-bar.css';

const BADGE_PIXELS = 100;
const BADGE_REACH = 12.5;

/** The clock between the teams' scores, and under it the state of each objective. */
export function ScoreBar({ hud }: PanelProps) {
  const seconds = useObserved(hud.secondsLeft);
  const standings = useObserved(hud.standings);
  const chips = useObserved(hud.objectives);
  if (!standings?.playing) return null;
  return (
    <div class="score-bar">
      <p class={`clock shout ${seconds <= 2 * COUNTDOWN_SECONDS ? 'urgent' : ''}`} role="timer">
        {minutesOf(seconds)}
      </p>
      {standings.teams.map(({ side, name, score }) => (
        <p key={side} class={`team-score side-${side}`} style={{ color: SIDES[side].light }}>
          <span class="caption">
            <Emblem side={side} /> {name}
          </span>
          <b class="shout">{score}</b>
        </p>
      ))}
      <ul class="chips" aria-label={t('Objectives')}>
        {chips.map(({ badge, description, note }, index) => (
          <li key={index} aria-label={description} class={note && 'astray'}>
            <BadgeIcon badge={badge} />
            {note && <small>{note}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function BadgeIcon({ badge }: { badge: Badge }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true }) as Pen;
    const centre = BADGE_PIXELS / 2;
    pen.setTransform(centre / BADGE_REACH, 0, 0, centre / BADGE_REACH, centre, centre);
    pen.clearRect(-BADGE_REACH, -BADGE_REACH, 2 * BADGE_REACH, 2 * BADGE_REACH);
    pen.lineJoin = 'round';
    paintBadge(pen, badge);
  }, [badge]);
  return <canvas ref={canvas} width={BADGE_PIXELS} height={BADGE_PIXELS} />;
}
