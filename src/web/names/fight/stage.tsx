import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FighterInfo } from '../../../names/fight.ts';
import { t } from '../../shell/language.ts';
import { reducedMotion } from '../../shell/reduced-motion.ts';
import { Glyph } from '../parts/glyph.tsx';
import type { Beat } from '../work/script.ts';
import { RAISED, sideStyle, THROWN } from './looks.ts';
import { sceneAt } from './on-stage.ts';
import { speed } from './playhead.ts';
import type { Recording } from './recording.ts';
import { Tile } from './tile.tsx';
import './stage.css';

interface Props {
  recording: Recording;
  position: number;
  live: boolean;
  onChoose(fighter: FighterInfo): void;
}

const FLIGHT_MS = 750;

/** Scrolls the stage alone: `scrollIntoView` would pull the whole page along. */
function bringIntoView(stage: HTMLElement, fighter: number | undefined): void {
  const tile = stage.querySelector(`[data-fighter="${fighter}"]`)?.getBoundingClientRect();
  const { top, bottom } = stage.getBoundingClientRect();
  if (tile && (tile.top < top || tile.bottom > bottom)) stage.scrollBy(0, (tile.top + tile.bottom - top - bottom) / 2);
}

export function Stage({ recording, position, live, onChoose }: Props) {
  const { fighters, beats, outcome } = recording;
  const beat: Beat | undefined = beats[position - 1];
  const actor = beat && !beat.victory ? beats[recording.roundStart(position)].casters[0] : undefined;
  const { sides, crowd, census } = sceneAt(recording, position);
  const stage = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (stage.current && beat) bringIntoView(stage.current, beat.targets[0] ?? beat.casters[0]);
  }, [beat]);
  const winner = beat?.victory ? outcome?.winner : undefined;

  return (
    <section ref={stage} class="stage" aria-label={t('Fighters')} data-crowd={crowd} data-sides={sides.length}>
      {sides.map(([side, standings]) => (
        <div key={side} class="side" style={sideStyle({ side })} data-won={side === winner}>
          {standings.map((standing) => (
            <Tile
              key={standing.index}
              fighter={fighters[standing.index]}
              standing={standing}
              acts={actor === standing.index}
              won={side === winner}
              struckBy={live && beat?.changes.includes(standing) ? beat : undefined}
              onChoose={onChoose}
            />
          ))}
        </div>
      ))}
      {census && (
        <p class="census caption">
          {t('{up} of {players} still standing', { up: census.up, players: census.players })}
        </p>
      )}
      {sides.length === 2 && (
        <span class="versus shout" aria-hidden>
          VS
        </span>
      )}
      {live &&
        !reducedMotion.matches &&
        [position - 1, position].map((at) => at > 0 && <Missile key={at} beat={beats[at - 1]} />)}
    </section>
  );
}

/** A skill's picture on its way from one fighter to another. It may still be fading during the next beat. */
function Missile({ beat }: { beat: Beat }) {
  const element = useRef<HTMLSpanElement>(null);
  const glyph = THROWN[beat.key] ?? RAISED[beat.key];
  useLayoutEffect(() => {
    const stage = element.current?.parentElement;
    if (!stage) return;
    const origin = stage.getBoundingClientRect();
    const placeOf = (index: number | undefined) => {
      const icon = stage.querySelector(`[data-fighter="${index}"] .avatar`)?.getBoundingClientRect();
      const [left, top] = [origin.x - stage.scrollLeft, origin.y - stage.scrollTop];
      return icon && `${icon.x + icon.width / 2 - left}px ${icon.y + icon.height / 2 - top}px`;
    };
    const from = placeOf(beat.casters[0]);
    const to = (beat.key in THROWN && placeOf(beat.targets[0])) || from;
    if (from === undefined) return;
    element.current?.animate(
      [
        { translate: from, scale: 0.4, opacity: 0 },
        { translate: from, scale: 1, opacity: 1, offset: 0.25, easing: 'ease-in' },
        { translate: to, scale: 1.1, opacity: 1, offset: 0.75 },
        { translate: to, scale: 2.2, opacity: 0 },
      ],
      FLIGHT_MS / speed.value,
    );
  }, [beat]);
  return glyph === undefined ? null : (
    <span ref={element} class="missile">
      <Glyph name={glyph} />
    </span>
  );
}
