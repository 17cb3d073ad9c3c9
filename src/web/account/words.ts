import { formatDate, phrase, t } from '../shell/language.ts';
import type { Ban } from './session.ts';

/** Of a time in Unix seconds. */
export const momentOf = (time: number): string => formatDate(time * 1000);

export const lengthOf = ({ expires_at }: Ban): string =>
  expires_at ? t('until {time}', { time: momentOf(expires_at) }) : t('for good');

export const ROLES = { user: phrase('user'), moderator: phrase('moderator'), admin: phrase('admin') };
