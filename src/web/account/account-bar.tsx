import { useEffect, useState } from 'preact/hooks';
import { Avatar } from '../shell/avatar.tsx';
import { t } from '../shell/language.ts';
import { useObserved } from '../shell/observable.ts';
import { onDemand } from '../shell/parts/on-demand.tsx';
import { logOut, reloadUser } from './api.ts';
import type { Errand } from './entry-dialog.tsx';
import { currentUser } from './session.ts';
import { lengthOf } from './words.ts';
import './account-bar.css';
import '../shell/parts/text.css';

/** So that a ban which ends or is lifted needs no reload. */
const BAN_CHECK_MS = 15_000;

export const EntryDialog = onDemand(async () => (await import('./entry-dialog.tsx')).EntryDialog);

/** A mailed link's token leaves the address at once, so that it is in no bookmark or shared link. */
function takeMailedLink(): Errand | undefined {
  const url = new URL(location.href);
  const step = (['verify', 'reset'] as const).find((name) => url.searchParams.has(name));
  if (!step) return undefined;
  const token = url.searchParams.get(step) ?? '';
  url.searchParams.delete(step);
  history.replaceState(history.state, '', url);
  return { step, token };
}

/** Who is logged in, or the ways to log in. */
export function AccountBar() {
  const user = useObserved(currentUser);
  const [errand, setErrand] = useState(takeMailedLink);
  const [failure, setFailure] = useState<string>();
  const banned = user?.ban !== undefined;
  useEffect(() => void reloadUser(), []);
  useEffect(() => {
    const timer = banned ? setInterval(reloadUser, BAN_CHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [banned]);
  const leave = () =>
    logOut().then(
      () => setFailure(undefined),
      ({ message }: Error) => setFailure(t('You are still logged in. {cause}', { cause: message })),
    );

  return (
    <div class="account-bar">
      {user ? (
        <>
          <a class="account-chip" href="account">
            <Avatar name={user.name} /> {user.name}
          </a>
          <button type="button" onClick={leave}>
            {t('Log out')}
          </button>
        </>
      ) : (
        <>
          <button type="button" onClick={() => setErrand({ step: 'login' })}>
            {t('Log in')}
          </button>
          <button type="button" class="account-chip" onClick={() => setErrand({ step: 'register' })}>
            {t('Register')}
          </button>
        </>
      )}
      {(failure || user?.ban) && (
        <p class="failure" role="alert">
          {failure ??
            (user?.ban &&
              t('You are banned {length}. Reason: {reason}', { length: lengthOf(user.ban), reason: user.ban.reason }))}
        </p>
      )}
      {errand && <EntryDialog errand={errand} onClose={() => setErrand(undefined)} />}
    </div>
  );
}
