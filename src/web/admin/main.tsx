import { Answered, useAnswer } from '../account/answer.tsx';
import { LoginNeeded } from '../account/login-needed.tsx';
import { showPage } from '../account/page.tsx';
import { currentUser, type User } from '../account/session.ts';
import { phrase, t, translateAll } from '../shell/language.ts';
import { Observable, useObserved } from '../shell/observable.ts';
import { Choices } from '../shell/parts/choices.tsx';
import { Bans } from './bans.tsx';
import { People } from './people.tsx';
import { Anticheat, StaffLog } from './records.tsx';
import { Reports } from './reports.tsx';
import { Rooms } from './rooms.tsx';

const TITLES = {
  reports: phrase('Reports'),
  rooms: phrase('Live rooms'),
  bans: phrase('Bans'),
  people: phrase('Accounts'),
  anticheat: phrase('Anti-cheat'),
  log: phrase('Log'),
};
const VIEWS = { reports: Reports, rooms: Rooms, bans: Bans, people: People, anticheat: Anticheat, log: StaffLog };
type View = keyof typeof VIEWS;

/** It is kept in the address, so that a reload and the back button work. */
const viewInAddress = () => (Object.hasOwn(VIEWS, location.hash.slice(1)) ? location.hash.slice(1) : 'reports') as View;
const shown = new Observable(viewInAddress());
addEventListener('hashchange', () => {
  shown.value = viewInAddress();
});

function AdminPage() {
  const user = useObserved(currentUser);
  return user ? <Desk key={user.id} /> : <LoginNeeded why={t('This page is for the server’s staff.')} />;
}

function Desk() {
  const view = useObserved(shown);
  const Shown = VIEWS[view];
  return (
    <Answered asked={useAnswer<User>('me')}>
      {({ role }) =>
        role === 'user' ? (
          <p class="failure" role="alert">
            {t('Only moderators and admins can use this page.')}
          </p>
        ) : (
          <>
            <Choices
              label={t('Section')}
              options={translateAll(TITLES)}
              value={view}
              onChange={(next) => location.assign(`#${next}`)}
            />
            <div class="panel">
              <Shown />
            </div>
          </>
        )
      }
    </Answered>
  );
}

showPage(phrase('Admin'), AdminPage, 'admin');
