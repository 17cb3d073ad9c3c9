import { formatNumber, t } from '../shell/language.ts';
import type { Stats } from './session.ts';

export interface Standing extends Stats {
  readonly rating: number | null;
}

export const standingColumns = () => ({
  [t('Kills')]: ({ kills }: Standing) => formatNumber(kills),
  [t('Deaths')]: ({ deaths }: Standing) => formatNumber(deaths),
  [t('Wins')]: ({ wins }: Standing) => formatNumber(wins),
});
export const ratingColumn = () => ({ [t('Rating')]: ({ rating }: Standing) => rating ?? '–' });
