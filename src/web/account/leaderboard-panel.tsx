import { t } from '../shell/language.ts';
import { useAnswer } from './answer.tsx';
import { type Board, Leaderboard, RELOAD_SECONDS } from './leaderboard.tsx';

/** The top ten, as wide as the place that it is given. */
export function LeaderboardPanel() {
  const asked = useAnswer<Board>('leaderboard', RELOAD_SECONDS);
  return (
    <section class="leaderboard-panel" aria-label={t('Top players')}>
      <header>
        <h2>{t('Top players')}</h2>
        <button type="button" class="text-link" onClick={asked.reload}>
          {t('Refresh')}
        </button>
      </header>
      <Leaderboard asked={asked} />
    </section>
  );
}
