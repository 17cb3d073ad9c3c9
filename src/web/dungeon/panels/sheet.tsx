import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../core/geometry.ts';
import { t } from '../../shell/language.ts';
import { useModal } from '../../shell/parts/use-modal.ts';
import { headingOf } from '../input/gestures.ts';
import './sheet.css';

interface Props {
  title: string;
  /** The side from which it slides in, and towards which it is swiped away. Without one it stands in the middle. */
  side?: 'left' | 'right';
  class?: string;
  /** It comes unasked, so a tap that was meant for the game must not close it. */
  steadfast?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A panel over the game. It is open for as long as it is rendered. */
export function Sheet({ title, side, class: kind = '', steadfast, onClose, children }: Props) {
  const modal = useModal(onClose, steadfast ? () => {} : onClose);
  const press = useRef<Point>(undefined);
  useLayoutEffect(() => {
    const dialog = modal.ref.current;
    (dialog?.querySelector<HTMLElement>('[data-first]') ?? dialog)?.focus();
  }, []);

  function down({ clientX, clientY, target }: PointerEvent) {
    press.current = target instanceof HTMLInputElement ? undefined : { x: clientX, y: clientY };
  }
  function up({ clientX, clientY }: PointerEvent) {
    if (side && press.current && headingOf(press.current, { x: clientX, y: clientY }) === side) onClose();
  }

  return (
    <dialog
      {...modal}
      class={`sheet ${side ?? 'middle'} ${kind}`}
      aria-label={title}
      onPointerDown={down}
      onPointerUp={up}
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
