import { type ComponentChildren, createPortal } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../language.ts';
import { useModal } from './use-modal.ts';
import './modal.css';

interface Props {
  title: ComponentChildren;

  onClose(): void;
  children: ComponentChildren;
}

/** Closes by Esc, its button or a click outside. It lies outside the page's own elements, and keeps its keys to itself. */
export function Modal({ title, onClose, children }: Props) {
  const modal = useModal(onClose);
  const titleId = useId();
  return createPortal(
    <dialog {...modal} class="modal" aria-labelledby={titleId} onKeyDown={(event) => event.stopPropagation()}>
      <div>
        <h2 id={titleId}>{title}</h2>
        {children}
        <button type="button" class="modal-close" aria-label={t('Close')} onClick={onClose}>
          ✕
        </button>
      </div>
    </dialog>,
    document.body,
  );
}
