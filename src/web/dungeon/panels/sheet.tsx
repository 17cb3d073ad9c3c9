import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../core/geometry.ts';
import { t } from '../../shell/language.ts';
import { headingOf } from '../input/gestures.ts';
import './sheet.css';

interface Props {
  title: string;
  /** The side from which it slides in, and towards which it is swiped away. Without one it stands in the middle. */
  side?: 'left' | 'right';
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A panel over the game. It is open for as long as it is rendered. */
export function Sheet({ title, side, class: kind = '', onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const press = useRef<Point & { outside: boolean }>(undefined);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    (dialog.current?.querySelector<HTMLElement>('[data-first]') ?? dialog.current)?.focus();
  }, []);

  function down({ clientX, clientY, target }: PointerEvent) {
    press.current =
      target instanceof HTMLInputElement ? undefined : { x: clientX, y: clientY, outside: target === dialog.current };
  }

  function up({ clientX, clientY }: PointerEvent) {
    if (side && press.current && headingOf(press.current, { x: clientX, y: clientY }) === side) onClose();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop closes it, as Escape does by itself.
    <dialog
      ref={dialog}
      class={`sheet ${side ?? 'middle'} ${kind}`}
      aria-label={title}
      onClose={onClose}
      onPointerDown={down}
      onPointerUp={up}
      onClick={({ target }) => target === dialog.current && press.current?.outside && onClose()}
    >
      <div class="sheet-frame">
        <header>
          <h2>{title}</h2>
          <CloseButton onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

export function CloseButton({ onClick, label = t('Close') }: { onClick(): void; label?: string }) {
  return (
    <button type="button" class="close" aria-label={label} onClick={onClick}>
      ✕
    </button>
  );
}
