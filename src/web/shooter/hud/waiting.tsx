import { t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import type { SeatLink } from '../../shell/seat-link.ts';

/** Covers the screen for as long as a link is not live. */
export function Waiting({ link, reassurance }: { link: SeatLink; reassurance?: string }) {
  const state = useObserved(link.state);
  if (state === 'live') return null;
  return (
    <div class="waiting" role="status" data-menu>
      <p class="shout">{state === 'joining' ? t('Joining…') : t('Reconnecting…')}</p>
      {state === 'reconnecting' && <p>{reassurance}</p>}
      <button type="button" class="button" onClick={() => link.leave()}>
        {t('Leave')}
      </button>
    </div>
  );
}
