/** Words over the field: what has just happened, what to try, and how the run ended. */
import { useEffect, useState } from 'preact/hooks';
import type { Ending, Outcome } from '../../../dungeon/client/index.ts';
import { FallbackNotice } from '../../shell/fallback-notice.tsx';
import { useObserved } from '../../shell/observable.ts';
import type { Run } from '../run.ts';
import { Figures } from './parts.tsx';
import { CloseButton, Sheet } from './sheet.tsx';
import { Sprite } from './sprite.tsx';
import './news.css';

const LINK_WORDS = {
  live: '',
  joining: 'Lighting the torches…',
  reconnecting: 'Reconnecting. Your hero is safe.',
  resting: 'The run is saved. Touch the screen or a key to go on.',
};
const ENDINGS: Record<Outcome, { title: string; look: string }> = {
  won: { title: 'Victory', look: 'crown' },
  lost: { title: 'The dungeon wins', look: 'fallen' },
  escaped: { title: 'Out alive', look: 'stairs-up' },
};
/** Long enough to see the last blow. */
const ENDING_AFTER_MS = 1100;

export function Feed({ run }: { run: Run }) {
  return (
    <ol class="feed log" aria-live="polite">
      {run.feed.map(({ key, tone, text }) => (
        <li key={key} class={tone}>
          {text}
        </li>
      ))}
    </ol>
  );
}

/** The one thing that the player most needs to be told. */
export function Advice({ run }: { run: Run }) {
  const { client, coach, link, sights } = run;
  const state = useObserved(link.state);
  const { lesson } = coach;
  const fallen = client.party.some(({ id, state }) => id === client.heroId && state === 'fallen');
  const urgent = LINK_WORDS[state] || (fallen && 'You have fallen. A friend who reaches you can revive you.');
  const dismiss = () => {
    coach.saw(lesson?.id);
    run.refresh();
  };
  if (client.ending) return null;
  return (
    <>
      {link.seat && <FallbackNotice link={link.seat} />}
      {urgent && (
        <p class="advice urgent" role="status">
          {urgent}
        </p>
      )}
      {!urgent && lesson && !sights.at && (
        <p key={lesson.id} class="advice" role="status">
          <span class="for-touch">{lesson.touch}</span>
          <span class="for-keys">{lesson.keys}</span>
          <CloseButton label="Got it" onClick={dismiss} />
        </p>
      )}
    </>
  );
}

export function EndingSheet({ run, ending }: { run: Run; ending: Ending }) {
  const [due, setDue] = useState(false);
  useEffect(() => void setTimeout(() => setDue(true), ENDING_AFTER_MS), []);
  const { outcome, text, depth, level, kills, gold, actions, score } = ending;
  if (!due) return null;
  return (
    <Sheet title={ENDINGS[outcome].title} class={`ending ${outcome}`} onClose={() => run.leave()}>
      <div class="sheet-body">
        <Sprite look={ENDINGS[outcome].look} />
        <p>{text}</p>
        <Figures of={{ Floor: depth, Level: level, Kills: kills, Gold: gold, Turns: actions, Score: score }} />
        <button type="button" class="button primary" data-first onClick={() => run.leave()}>
          Back to the gate
        </button>
      </div>
    </Sheet>
  );
}
