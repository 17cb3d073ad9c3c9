import type { ComponentChildren } from 'preact';
import { t } from '../../shell/language.ts';
import { type Observable, useObserved } from '../../shell/observable.ts';
import { soundOn } from '../../shell/speaker.ts';
import { Glyph } from './parts.tsx';

const ICONS = {
  scores: 'M-9-1h5v9h-5zM-2.5-8h5V8h-5zM4 2h5v6H4z',
  loud: 'M-9-3h4l5-5V8l-5-5h-4zM3-4q4 4 0 8zM5-8q9 8 0 16 5-8 0-16z',
  mute: 'M-9-3h4l5-5V8l-5-5h-4zM2-2.5 3.5-4 10 2.5 8.5 4zM10-2.5 3.5 4 2 2.5 8.5-4z',
};

/** Each screen's own tools come first. */
export function Toolbar({ scoresShown, children }: { scoresShown: Observable<boolean>; children: ComponentChildren }) {
  return (
    <div class="toolbar">
      {children}
      <Switch label={t('Sound')} icon={useObserved(soundOn) ? ICONS.loud : ICONS.mute} setting={soundOn} />
      <Switch label={t('Scores')} icon={ICONS.scores} setting={scoresShown} />
    </div>
  );
}

export function Switch({ setting, ...look }: { label: string; icon: string; setting: Observable<boolean> }) {
  const on = useObserved(setting);
  const flip = () => {
    setting.value = !on;
  };
  return <Tool {...look} pressed={on} onClick={flip} />;
}

interface ToolProps {
  label: string;
  icon: string;
  pressed?: boolean;
  onClick(): void;
}

export function Tool({ label, icon, pressed, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      // A button that took the focus would be pressed again by the space bar, which has other work here.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Glyph path={icon} />
    </button>
  );
}
