import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../shell/language.ts';
import { LanguageChoice } from '../../shell/language-choice.tsx';
import { type Observable, useObserved } from '../../shell/observable.ts';
import { Modal } from '../../shell/parts/modal.tsx';
import { isShortcut } from '../../shell/shortcuts.ts';
import { soundOn } from '../../shell/speaker.ts';
import { ACTIONS, type Action, keyOf, rebind, reboundKeys } from '../controls/bindings.ts';
import './menu.css';

interface Props {
  open: Observable<boolean>;
  onLeave(): void;
  /** What the room adds: its invite link and its people. */
  children: ComponentChildren;
}

export function Menu({ open, onLeave, children }: Props) {
  const sound = useObserved(soundOn);
  const close = () => {
    open.value = false;
  };
  const toggleSound = () => {
    soundOn.value = !sound;
  };

  if (!useObserved(open)) return null;
  return (
    <Modal title={t('Menu')} onClose={close}>
      <p class="caption">{t('The match goes on')}</p>
      <button type="button" class="button primary" onClick={close}>
        {t('Resume')}
      </button>
      {children}
      <KeyBindings />
      <footer class="menu-foot">
        <LanguageChoice />
        <button type="button" class="button" onClick={toggleSound}>
          {sound ? t('Sound on') : t('Sound off')}
        </button>
        <button type="button" class="button" onClick={onLeave}>
          {t('Leave match')}
        </button>
      </footer>
    </Modal>
  );
}

function KeyBindings() {
  const [listeningFor, setListeningFor] = useState<Action>();
  useObserved(reboundKeys);
  useLayoutEffect(() => {
    if (!listeningFor) return undefined;
    const takeKey = (event: KeyboardEvent) => {
      if (isShortcut(event)) return;
      event.preventDefault();
      if (event.code !== 'Escape') rebind(listeningFor, event);
      setListeningFor(undefined);
    };
    addEventListener('keydown', takeKey, { capture: true });
    return () => removeEventListener('keydown', takeKey, { capture: true });
  }, [listeningFor]);
  const reset = () => {
    reboundKeys.value = {};
  };

  return (
    <div class="bindings for-keys">
      {ACTIONS.map(({ action, name }) => (
        <button
          key={action}
          type="button"
          aria-pressed={action === listeningFor}
          onClick={() => setListeningFor(action)}
        >
          {t(name)} <kbd>{action === listeningFor ? t('Press a key') : keyOf(action).label}</kbd>
        </button>
      ))}
      <button type="button" class="caption" onClick={reset}>
        {t('Reset keys')}
      </button>
    </div>
  );
}
