import { useLayoutEffect } from 'preact/hooks';
import { phrase, t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { isShortcut } from '../../shell/shortcuts.ts';
import { type Playhead, SPEEDS, speed } from './playhead.ts';
import type { Recording } from './recording.ts';

const SIGNS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 4h4v16H6zm8 0h4v16h-4z',
  again: 'M12 5V1L6 6.5l6 5.5V8a5 5 0 1 1-5 5H4a8 8 0 1 0 8-8z',
  back: 'M15 4l2 2-6 6 6 6-2 2-8-8z',
  forward: 'M9 4 7 6l6 6-6 6 2 2 8-8z',
  end: 'M5 5l10 7-10 7zm11 0h3v14h-3z',
};

const SIGN_NAMES = {
  play: phrase('Play##a recording'),
  pause: phrase('Pause'),
  again: phrase('Watch again'),
  back: phrase('Round before'),
  forward: phrase('Next round'),
  end: phrase('Skip to the result'),
};

const KEY_CAPS = { play: ['Space'], step: ['←', '→'], ends: ['Home', 'End'], speed: ['−', '+'] };

const KEY_USES = {
  play: phrase('play or pause'),
  step: phrase('round'),
  ends: phrase('start, result'),
  speed: phrase('speed'),
};

function Key({ sign, onPress }: { sign: keyof typeof SIGNS; onPress(): void }) {
  const label = t(SIGN_NAMES[sign]);
  return (
    <button type="button" class="key" data-sign={sign} aria-label={label} title={label} onClick={onPress}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[sign]} />
      </svg>
    </button>
  );
}

function shiftSpeed(by: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value;
}

function useKeys(playhead: Playhead, enabled: boolean): void {
  useLayoutEffect(() => {
    const commands: Record<string, (() => void) | undefined> = {
      ' ': playhead.toggle,
      ArrowLeft: () => playhead.step(-1),
      ArrowRight: () => playhead.step(1),
      Home: () => playhead.seek(0),
      End: playhead.skipToEnd,
      '+': () => shiftSpeed(1),
      '=': () => shiftSpeed(1),
      '-': () => shiftSpeed(-1),
    };
    function onKey(event: KeyboardEvent): void {
      const { key, target } = event;
      const ownUse = key === ' ' ? 'textarea, select, button, summary' : 'textarea, select, input';
      if (!enabled || !commands[key] || isShortcut(event) || (target as Element).matches(ownUse)) return;
      event.preventDefault();
      commands[key]();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [playhead, enabled]);
}

interface Props {
  recording: Recording;
  playhead: Playhead;
  takesKeys: boolean;
}

export function Transport({ recording: { beats }, playhead, takesKeys }: Props) {
  const pace = useObserved(speed);
  useKeys(playhead, takesKeys);
  const { position, playing, ended } = playhead;
  const round = t('Round {round} / {rounds}', {
    round: beats[position - 1]?.round ?? 0,
    rounds: beats.at(-1)?.round ?? 0,
  });
  return (
    <div class="transport">
      <div class="timeline">
        <input
          type="range"
          max={beats.length}
          value={position}
          aria-label={t('Position in the fight')}
          aria-valuetext={round}
          onInput={({ currentTarget }) => playhead.seek(currentTarget.valueAsNumber)}
        />
        <span class="muted">{round}</span>
      </div>
      <Key sign="back" onPress={() => playhead.step(-1)} />
      <Key sign={ended ? 'again' : playing ? 'pause' : 'play'} onPress={playhead.toggle} />
      <Key sign="forward" onPress={() => playhead.step(1)} />
      <Key sign="end" onPress={playhead.skipToEnd} />
      <select
        aria-label={t('Speed##of playing')}
        value={pace}
        onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((one) => (
          <option key={one} value={one}>
            {one}×
          </option>
        ))}
      </select>
      <p class="aside for-keys">
        {Object.entries(KEY_CAPS).map(([command, caps]) => (
          <span key={command}>
            {caps.map((cap) => (
              <kbd key={cap}>{cap}</kbd>
            ))}
            {t(KEY_USES[command as keyof typeof KEY_CAPS])}
          </span>
        ))}
      </p>
    </div>
  );
}
