import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../shell/language.ts';
import type { Beat } from '../work/script.ts';
import type { Recording } from './recording.ts';
import { Sentences } from './sentences.tsx';

/** How many beats the log reaches back, and how many more each request adds. Most fights are shorter. */
const PAGE = 200;
/** A reader who is nearer than this to the end is taken along as the log grows. */
const FOLLOW_PX = 60;

function Row({ recording, start, beats }: { recording: Recording; start: number; beats: Beat[] }) {
  return useMemo(() => {
    const { round, victory } = beats[0];
    const opensRound = recording.beats[start - 1]?.round !== round;
    return (
      <li data-round={opensRound ? round : undefined} data-victory={victory}>
        <Sentences beats={beats} fighters={recording.fighters} />
      </li>
    );
  }, [recording, start, beats.length]);
}

export function Log({ recording, position }: { recording: Recording; position: number }) {
  const [reach, setReach] = useState(PAGE);
  const pane = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) pane.current?.scrollTo(0, pane.current.scrollHeight);
  }, [position, recording]);
  const from = recording.roundStart(Math.max(position - reach, 0));

  return (
    <section class="panel log" aria-label={t('Battle log')}>
      <h2 class="caption">{t('Battle log')}</h2>
      <div
        ref={pane}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        }}
      >
        {from > 0 && (
          <button type="button" class="button small" onClick={() => setReach(reach + PAGE)}>
            {t('Show earlier rounds')}
          </button>
        )}
        <ol>
          {recording.rows(from, position).map(([start, beats]) => (
            <Row key={start} recording={recording} start={start} beats={beats} />
          ))}
        </ol>
      </div>
    </section>
  );
}
