/** Words over the field: where the hero has come to, what has just happened or been said, and what to try. */
import { clamp } from '../../../core/geometry.ts';
import { type DungeonClient, LOOKS } from '../../../dungeon/client/index.ts';
import { FallbackNotice } from '../../shell/fallback-notice.tsx';
import { phrase, t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { regionOf } from '../art/regions.ts';
import { css, shade } from '../art/texels.ts';
import { isOver, ownMember } from '../company.ts';
import { isWarning } from '../draw/fields.ts';
import { lineWords } from '../log-words.ts';
import { spokenWords } from '../news.ts';
import type { Run } from '../run.ts';
import { titleOf } from '../wording.ts';
import { CloseButton } from './sheet.tsx';
import './news.css';

const LINK_WORDS = {
  live: '',
  joining: phrase('Lighting the torches…'),
  reconnecting: phrase('Reconnecting. The run is safe.'),
  resting: phrase('The run is saved. Touch the screen or a key to go on.'),
};
const NUMERALS = ['I', 'II', 'III', 'IV', 'V'];
/** Half the width of the widest speech bubble, in CSS pixels. */
const BUBBLE_REACH = 116;

export function Arrival({ run }: { run: Run }) {
  if (!run.news.arrival || run.sights.at) return null;
  const { scene, newRegion } = run.news.arrival;
  const part = newRegion && NUMERALS[LOOKS.regions.indexOf(scene.region)];
  return (
    <p key={scene} class={part ? 'arrival grand' : 'arrival'} style={{ color: css(shade(regionOf(scene).lamp, 1.5)) }}>
      {part && <b>{part}</b>}
      {titleOf(scene.name)}
      {scene.depth > 0 && <small>{t('Floor {depth}', { depth: scene.depth })}</small>}
    </p>
  );
}

export function Feed({ run }: { run: Run }) {
  return (
    <ol class="feed log" aria-live="polite">
      {run.news.feed.map(({ key, line }) => (
        <li key={key} class={line.tone}>
          {lineWords(line)}
        </li>
      ))}
    </ol>
  );
}

/** What is said hangs over its speaker, and keeps within the screen. */
export function Bubbles({ run }: { run: Run }) {
  useObserved(run.frames);
  const { viewport, show } = run.stage;
  return (
    <div class="bubbles" aria-live="polite">
      {run.news.speeches.map(({ key, line }) => {
        const place =
          show.figures.get(line.speaker)?.placeAt(performance.now()) ?? run.client.scene.entities.get(line.speaker);
        if (!place) return null;
        const { x, y } = viewport.middleOf(place);
        const left = clamp(x, BUBBLE_REACH, viewport.pixels.width - BUBBLE_REACH);
        const under = y < viewport.pixels.height / 3;
        const top = y + (under ? 0.7 : -0.7) * viewport.cellPx;
        if (x < 0 || y < 0 || x > viewport.pixels.width || y > viewport.pixels.height) return null;
        return (
          <p
            key={key}
            class={under ? 'bubble under' : 'bubble'}
            style={{ left: `${left}px`, top: `${top}px`, '--tail': `${x - left}px` }}
          >
            {t(spokenWords(line))}
          </p>
        );
      })}
    </div>
  );
}

const standsInDanger = ({ hero, scene }: DungeonClient) => hero && scene.stackAt(hero.x, hero.y).some(isWarning);

/** The one thing that the player most needs to be told. */
export function Advice({ run }: { run: Run }) {
  const { link } = run;
  const state = useObserved(link.state);
  if (isOver(run.client)) return null;
  return (
    <>
      {link.seat && <FallbackNotice link={link.seat} />}
      {LINK_WORDS[state] ? <Urgent text={t(LINK_WORDS[state])} /> : <Counsel run={run} />}
    </>
  );
}

function Urgent({ text }: { text: string }) {
  return (
    <p class="advice urgent" role="status">
      {text}
    </p>
  );
}

function Counsel({ run }: { run: Run }) {
  const { client, coach, sights } = run;
  const { lesson } = coach;
  const own = ownMember(client);
  const dismiss = () => {
    coach.saw(lesson?.id);
    run.refresh();
  };
  if (client.watching) return <p class="on-air">{t('Watching {name}', { name: own?.name ?? '' })}</p>;
  if (own?.state === 'fallen')
    return (
      <p class="advice urgent fallen" role="status">
        {t('You have fallen. A friend who reaches you can revive you.')}
        <button type="button" class="button" onClick={() => client.callForHelp()}>
          {t('Call for help')}
        </button>
        <small>{t('You wake in the tavern, for half your gold and a fifth of your greatest health.')}</small>
      </p>
    );
  if (standsInDanger(client)) return <Urgent text={t('Your square is about to be struck. Step off it!')} />;
  if (!lesson || sights.at || run.news.arrival) return null;
  return (
    <p key={lesson.id} class="advice" role="status">
      <span class="for-touch">{t(lesson.touch)}</span>
      <span class="for-keys">{t(lesson.keys ?? lesson.touch)}</span>
      <CloseButton label={t('Got it')} onClick={dismiss} />
    </p>
  );
}
