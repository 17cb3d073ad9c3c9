import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Verdict } from '../../shooter/replay/verify.ts';
import { verifying } from '../../shooter/replay/verify.ts';
import { retold, t } from '../shell/language.ts';
import { useObserved } from '../shell/observable.ts';
import { isShortcut } from '../shell/shortcuts.ts';
import { minutesOf } from '../shooter/hud/parts.tsx';
import { Tool } from '../shooter/hud/toolbar.tsx';
import type { Canvases } from '../shooter/presenter.ts';
import { Screen } from '../shooter/screen.tsx';
import { Watch } from '../shooter/watch/watch.ts';
import { WatchHud } from '../shooter/watch/watch-hud.tsx';
import { inSlices } from './in-slices.ts';
import { Marks } from './marks.tsx';
import type { Opened } from './open.ts';
import { Playhead } from './playhead.ts';
import './replay.css';

const SKIP_SECONDS = 5;
const ICONS = { play: 'M-6-8 8 0-6 8z', pause: 'M-7-8h5V8h-5zM2-8h5V8H2z' };

export function ReplayScreen({ opened: { replay, file }, onLeave }: { opened: Opened; onLeave(): void }) {
  function start(canvases: Canvases, signal: AbortSignal) {
    const playhead = new Playhead(replay);
    const watch = new Watch(playhead, canvases, signal);
    const { mode, map } = replay.recording.header.setting;
    return () => (
      <WatchHud watch={watch} status={t('{mode} on {map}', { mode: t(mode.name), map: t(map.name) })} onLeave={onLeave}>
        <Transport playhead={playhead} watch={watch} />
        <Papers playhead={playhead} file={file} signal={signal} />
      </WatchHud>
    );
  }
  return <Screen class="watching" start={start} />;
}

function Transport({ playhead, watch }: { playhead: Playhead; watch: Watch }) {
  const { replay } = playhead;
  const { position, duration, running, speed, damage } = useObserved(playhead.state);

  function seek(seconds: number) {
    replay.seek(seconds);
    watch.forget();
  }

  useEffect(() => {
    const actions: Record<string, () => void> = {
      Space: () => playhead.toggle(),
      ArrowLeft: () => seek(replay.position - SKIP_SECONDS),
      ArrowRight: () => seek(replay.position + SKIP_SECONDS),
      ArrowUp: () => playhead.shiftSpeed(1),
      ArrowDown: () => playhead.shiftSpeed(-1),
    };
    const takeKey = (event: KeyboardEvent) => {
      if (!actions[event.code] || isShortcut(event) || event.target instanceof HTMLSelectElement) return;
      event.preventDefault();
      actions[event.code]();
    };
    addEventListener('keydown', takeKey);
    return () => removeEventListener('keydown', takeKey);
  }, []);

  return (
    <>
      {damage && (
        <p class="notice" role="alert">
          {retold(damage)} {t('All before that plays.')}
        </p>
      )}
      <div class="transport">
        <Tool
          label={running ? t('Pause') : t('Play##a recording')}
          icon={running ? ICONS.pause : ICONS.play}
          onClick={() => playhead.toggle()}
        />
        <button
          type="button"
          class="tool speed"
          aria-label={t('Speed: {speed}×', { speed })}
          onClick={() => playhead.cycleSpeed()}
        >
          {speed}×
        </button>
        <div class="seek-bar">
          <Marks replay={replay} followed={watch.followed} />
          <input
            type="range"
            aria-label={t('Position')}
            aria-valuetext={minutesOf(position)}
            min={0}
            max={Math.ceil(10 * duration) / 10}
            step={0.1}
            value={position}
            style={{ '--played': `${(100 * position) / (duration || 1)}%` }}
            onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
          />
        </div>
        <p class="elapsed">
          {minutesOf(position)} <span class="muted">/ {minutesOf(duration)}</span>
        </p>
      </div>
    </>
  );
}

/** The recording as a file to keep, and the proof that its inputs lead to what it shows. */
function Papers({ playhead: { replay }, file, signal }: { playhead: Playhead; file: File; signal: AbortSignal }) {
  const [check, setCheck] = useState<Verdict | number>();
  const address = useMemo(() => URL.createObjectURL(file), []);
  useEffect(() => () => URL.revokeObjectURL(address), []);

  async function verify() {
    setCheck(0);
    setCheck(await inSlices(verifying(replay.recording), signal, setCheck));
  }

  return (
    <div class="papers">
      <p role="status" class={typeof check === 'object' ? (check.problem ? 'failed' : 'passed') : ''}>
        {typeof check === 'number' && t('Verifying… {percent}%', { percent: Math.round(100 * check) })}
        {typeof check === 'object' && (check.problem ? retold(check.problem) : t('Verified.'))}
        {typeof check === 'object' && check.reached && (
          <>
            {' '}
            {check.problem ? t('Checksum at tick {tick}', { tick: `${check.reached.tick}` }) : t('Checksum')}{' '}
            <code>{check.reached.checksum}</code>
          </>
        )}
      </p>
      <button
        type="button"
        class="button small"
        title={t('Plays the recorded inputs again here, and compares every tick')}
        disabled={typeof check === 'number'}
        onClick={verify}
      >
        {t('Verify')}
      </button>
      <a class="button small" href={address} download={file.name}>
        {t('Download')}
      </a>
    </div>
  );
}
