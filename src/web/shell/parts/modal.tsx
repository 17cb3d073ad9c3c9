import { type ComponentChildren, createPortal } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../language.ts';
import './modal.css';

interface Props {
  title: ComponentChildren;

  onClose(): void;
  children: ComponentChildren;
}

/** Closes by Esc, its button or a press outside. It lies outside the page's own elements, and keeps its keys to itself. */
export function Modal({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  const close = () => dialog.current?.close();

  return createPortal(
    <dialog
      ref={dialog}
      class="modal"
      aria-labelledby={titleId}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
      onPointerDown={({ target }) => target === dialog.current && close()}
    >
      <div>
        <h2 id={titleId}>{title}</h2>
        {children}
        <button type="button" class="modal-close" aria-label={t('Close')} onClick={close}>
          ✕
        </button>
      </div>
    </dialog>,
    document.body,
  );
}
