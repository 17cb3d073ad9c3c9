import { MAX_NAME_LENGTH, MAX_TEAM_LENGTH } from '../../../names/engine/build/player.ts';
import { MAX_PLAYERS } from '../../../names/engine/cast.ts';
import { InputError } from '../../../names/input/errors.ts';
import { language, t } from '../../shell/language.ts';

/** A mistake that the page itself finds, and so can word in whichever language is chosen by the time it is shown. */
export class Mistake extends Error {
  readonly tell: () => string;

  constructor(tell: Mistake['tell']) {
    super();
    this.tell = tell;
  }
}

/** The engine's own reason is the most exact, but it is in English. */
function reasonOf({ code, reason }: InputError): string {
  if (language() === 'en') return `${reason[0].toUpperCase()}${reason.slice(1)}.`;
  return {
    tooFewPlayers: t('Too few players: a group needs a name, and a fight needs different names on two sides.'),
    tooManyPlayers: t('Too many players: a fight holds at most {count}.', { count: MAX_PLAYERS }),
    nameTooLong: t('Too long: a name may have {name} characters, and a team or a name without one {team}.', {
      name: MAX_NAME_LENGTH,
      team: MAX_TEAM_LENGTH,
    }),
    badOverlay: t('Broken overlay: {reason}.', { reason: reason.replace('broken overlay: ', '') }),
    badInput: t('Bad input: {reason}.', { reason }),
  }[code];
}

export function explain(failure: unknown): string {
  if (failure instanceof Mistake) return failure.tell();
  if (!(failure instanceof InputError)) {
    return t('The work could not be done. Check the connection and try again. ({detail})', { detail: String(failure) });
  }
  const reason = reasonOf(failure);
  return failure.line === null ? reason : t('Line {line}: {reason}', { line: `${failure.line}`, reason });
}

export function Problem({ failure }: { failure: unknown }) {
  return failure === undefined ? null : (
    <p class="notice" role="alert">
      {explain(failure)}
    </p>
  );
}
