import type { ComponentChildren } from 'preact';
import { NOBODY } from '../../../shooter/rules/units.ts';
import { t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { keyOf } from '../controls/bindings.ts';
import { Banners, Feed } from '../hud/news.tsx';
import { ScoreBar } from '../hud/score-bar.tsx';
import { Leaders, Scoreboard } from '../hud/scores.tsx';
import { Tool, Toolbar } from '../hud/toolbar.tsx';
import type { Watch } from './watch.ts';
import './watch.css';

const ICONS = {
  leave: 'M-10 0l9-8v5.5H9v5H-1V8z',
  previous: 'M3-8l2.5 2.5L0 0l5.5 5.5L3 8l-8-8z',
  next: 'M-3-8-5.5-5.5 0 0l-5.5 5.5L-3 8l8-8z',
  closer: 'M-1.5-8h3v6.5H8v3H1.5V8h-3V1.5H-8v-3h6.5z',
  further: 'M-8-1.5H8v3H-8z',
};

interface Props {
  watch: Watch;
  /** What is being watched, in a word or two. */
  status: ComponentChildren;
  onLeave(): void;
  /** A recording's own controls. */
  children?: ComponentChildren;
}

/** What lies over the field for a spectator and for the viewer of a replay alike. */
export function WatchHud({ watch, status, onLeave, children }: Props) {
  const { hud, scoresShown } = watch;
  return (
    <div class="hud" data-menu>
      <div class="corner">
        <Toolbar scoresShown={scoresShown}>
          <Tool label={t('Leave')} icon={ICONS.leave} onClick={onLeave} />
        </Toolbar>
        <p class="network">{status}</p>
      </div>
      <ScoreBar hud={hud} />
      <div class="side">
        <Leaders hud={hud} />
        <Feed hud={hud} />
      </div>
      <Banners hud={hud} />
      <Scoreboard hud={hud} requested={scoresShown} recorded={children !== undefined} />
      <div class="deck">
        {children}
        <CameraBar watch={watch} />
      </div>
    </div>
  );
}

function CameraBar({ watch }: { watch: Watch }) {
  const followed = useObserved(watch.followed);
  // By id, so that the list holds still while it is open.
  const players = useObserved(watch.hud.standings)?.rows.toSorted((a, b) => a.id - b.id);
  const panKeys = (['up', 'left', 'down', 'right'] as const).map((action) => keyOf(action).label).join('');
  return (
    <div class="camera-bar">
      <Tool label={t('Previous player')} icon={ICONS.previous} onClick={() => watch.viewer?.followNext(-1)} />
      <select
        aria-label={t('Camera')}
        value={followed}
        onChange={({ currentTarget }) => {
          watch.follow(Number(currentTarget.value));
          // The camera's keys would go on picking names from the list.
          currentTarget.blur();
        }}
      >
        <option value={NOBODY}>{t('Free camera')}</option>
        {players?.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Tool label={t('Next player')} icon={ICONS.next} onClick={() => watch.viewer?.followNext(1)} />
      <Tool label={t('Zoom out')} icon={ICONS.further} onClick={() => watch.camera.zoomBy(2)} />
      <Tool label={t('Zoom in')} icon={ICONS.closer} onClick={() => watch.camera.zoomBy(-2)} />
      <p class="muted for-keys">
        {t('Drag or {keys} to roam', { keys: panKeys })}
        <br />
        {t('Click a player to follow')}
      </p>
    </div>
  );
}
