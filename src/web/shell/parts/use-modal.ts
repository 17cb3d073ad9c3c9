import { useLayoutEffect, useRef } from 'preact/hooks';

/** The props of a `<dialog>` that is modal for as long as it is rendered, and then gives the focus back. */
export function useModal(onClose: () => void, onClickOutside = onClose) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    ref.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return {
    ref,
    onClose,
    onPointerDownCapture({ target }: Event) {
      pressedOutside.current = target === ref.current;
    },
    // Not on the press itself, or the tap would go on to click whatever lies under the backdrop.
    onClick({ target }: Event) {
      if (target === ref.current && pressedOutside.current) onClickOutside();
    },
  };
}
