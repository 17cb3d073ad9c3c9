import { WireError } from '../../core/bits.ts';
import { VersionError } from '../../shooter/wire/messages.ts';
import { t } from '../shell/language.ts';
import { outdated, type Parting } from '../shell/seat.ts';

/** What to tell someone whose page could not read a message. Any other error is thrown on. */
export function partingAfter(error: unknown): Parting {
  if (!(error instanceof WireError)) throw error;
  return error instanceof VersionError
    ? outdated()
    : { text: t('The server sent a message that this page could not read.') };
}
