import { useState } from 'preact/hooks';
import { t } from './language.ts';
import { useObserved } from './observable.ts';
import type { SeatLink } from './seat-link.ts';
import './fallback-notice.css';

/** Tells a player who asked for WebRTC that they did not get it, until they put it away. */
export function FallbackNotice({ link }: { link: SeatLink }) {
  const text = useObserved(link.fallbackNotice);
  const [dismissed, setDismissed] = useState(false);
  if (!text || dismissed) return null;
  return (
    <p class="fallback-notice" role="alert">
      {t(text)}
      <button type="button" aria-label={t('Dismiss')} onClick={() => setDismissed(true)}>
        ✕
      </button>
    </p>
  );
}
