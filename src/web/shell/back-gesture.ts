/** On a phone, a thumb that comes in from the screen's edge means Back to the browser, and would take it off the page. */

const BUFFER = 'in a game';

let caught: (() => void) | undefined;

function wentBack({ state }: PopStateEvent): void {
  if (state === BUFFER) return;
  if (caught) caught();
  // Once the game is over its entry stands for nothing, so Back goes on past it.
  else history.back();
}

/** Until `signal` aborts, the first Back after a touch calls `onBack` instead. A second in a row leaves the page. */
export function catchBackGesture(signal: AbortSignal, onBack: () => void): void {
  const addBuffer = ({ pointerType }: PointerEvent) => {
    if (pointerType === 'touch' && history.state !== BUFFER) history.pushState(BUFFER, '');
  };
  caught = onBack;
  addEventListener('popstate', wentBack);
  addEventListener('pointerup', addBuffer, { signal, capture: true });
  signal.addEventListener('abort', () => (caught = undefined));
}
