import { useEffect, useMemo, useState } from 'preact/hooks';
import type { TrackEvent } from '../../shooter/replay/format.ts';
import type { Replay } from '../../shooter/replay/replay.ts';
import { t } from '../shell/language.ts';
import { type Observable, useObserved } from '../shell/observable.ts';
import { Emblem } from '../shooter/hud/parts.tsx';
import { inSlices } from './in-slices.ts';

/** Kills are counted in this many stretches of the bar, so that a crowded match shows where it was fiercest. */
const STRETCHES = 240;

type Moment = { seconds: number; event: TrackEvent };

/** Over the seek bar: everyone's kills, the followed player's in gold, and an emblem for each capture. */
export function Marks({ replay, followed }: { replay: Replay; followed: Observable<number> }) {
  const player = useObserved(followed);
  const [moments, setMoments] = useState<readonly Moment[]>([]);
  useEffect(() => {
    const shown = new AbortController();
    const found: Moment[] = [];
    const keep = (some: Moment[]) =>
      found.push(...some.filter(({ event }) => event.kind === 'kill' || event.kind === 'deed'));
    inSlices(replay.events(), shown.signal, keep).then(() => setMoments(found));
    return () => shown.abort();
  }, []);

  const { duration, viewer } = replay;
  return useMemo(() => {
    const kills = new Array<number>(STRETCHES + 1).fill(0);
    const own = new Set<number>();
    const captures: { share: number; side: number }[] = [];
    for (const { seconds, event } of moments) {
      const share = Math.min(1, seconds / (duration || 1));
      const stretch = Math.round(share * STRETCHES);
      if (event.kind === 'kill') {
        kills[stretch]++;
        if (event.killer === player && player >= 0) own.add(stretch);
      } else if (event.kind === 'deed' && event.deed === 'captured') {
        captures.push({ share, side: viewer.scoreboard.objectives[event.objective]?.site.team === 0 ? 1 : 0 });
      }
    }
    const most = Math.max(2, ...kills);
    return (
      <div class="marks">
        <svg viewBox={`0 0 ${STRETCHES} 1`} preserveAspectRatio="none" role="img" aria-label={t('Kills')}>
          <path d={kills.map((count, at) => (count ? `M${at} 1v${-count / most}` : '')).join('')} />
          <path class="own" d={[...own].map((at) => `M${at} 1V0`).join('')} />
        </svg>
        {captures.map(({ share, side }) => (
          <span key={`${share} ${side}`} class="capture" style={{ left: `${100 * share}%` }}>
            <Emblem side={side} />
          </span>
        ))}
      </div>
    );
  }, [moments, player, duration]);
}
