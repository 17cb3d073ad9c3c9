import { useState } from 'preact/hooks';
import { useObserved } from '../shell/observable.ts';
import { Field, Form, NewPassword, PresentPassword } from '../shell/parts/form.tsx';
import { Modal } from '../shell/parts/modal.tsx';
import { Answered, useAnswer } from './answer.tsx';
import { callApi, reloadUser } from './api.ts';
import { LoginNeeded } from './login-needed.tsx';
import { Section, showPage } from './page.tsx';
import { Career, History, type Profile } from './profile.tsx';
import { currentUser, forgetSession, type Grant, holdGrant, type User } from './session.ts';

function AccountPage() {
  const user = useObserved(currentUser);
  if (!user) return <LoginNeeded why="Log in to see your matches and look after your account." />;
  return (
    <div key={user.id} class="page-columns">
      <Record user={user} />
      <Email user={user} />
      <Section title="Password">
        <Form action="Change password" onSubmit={changePassword}>
          <PresentPassword label="Present password" />
          <NewPassword name="new_password" />
        </Form>
      </Section>
      <Section title="Your data">
        <Form action="Download" onSubmit={() => download(user)}>
          <p class="aside">All that this server stores about you, as one JSON file.</p>
        </Form>
      </Section>
      <Deletion user={user} />
    </div>
  );
}

function Record({ user: { id, role } }: { user: User }) {
  return (
    <>
      <Section title="Career">
        {role && role !== 'user' && <p class="aside">Your role: {role}</p>}
        <Answered asked={useAnswer<Profile>(`players/${id}`)}>{(profile) => <Career profile={profile} />}</Answered>
      </Section>
      <Section title="Matches">
        <History id={id} />
      </Section>
    </>
  );
}

function Email({ user: { email, email_verified } }: { user: User }) {
  async function change(values: { email?: string }) {
    await callApi('change-email', values);
    await reloadUser();
    if (!values.email) return 'Your account now has no address.';
    return currentUser.value?.email_verified ? 'That is already your address.' : 'A link to confirm it is on its way.';
  }
  const unconfirmed = email
    ? 'Not confirmed yet. Save it again for a new link.'
    : 'Without one, you cannot reset your password.';
  return (
    <Section title="Email">
      <Form action="Save address" onSubmit={change}>
        <Field
          label="Address"
          name="email"
          type="email"
          required={false}
          defaultValue={email}
          hint={email_verified ? 'Confirmed.' : unconfirmed}
        />
        <PresentPassword />
      </Form>
    </Section>
  );
}

function Deletion({ user: { name } }: { user: User }) {
  const [asking, setAsking] = useState(false);
  return (
    <Section title="Leave for good">
      <p class="aside">Your name, statistics and saves are deleted.</p>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Delete account
      </button>
      {asking && (
        <Modal title="Delete account" onClose={() => setAsking(false)}>
          <Form
            action="Delete for good"
            dangerous
            onSubmit={(values) => callApi('delete-account', values).then(forgetSession)}
          >
            <p>This deletes {name}, and cannot be undone.</p>
            <PresentPassword />
          </Form>
        </Modal>
      )}
    </Section>
  );
}

async function changePassword(values: object) {
  holdGrant(await callApi<Grant>('change-password', values));
  return 'Your password is changed, and your other devices must log in again.';
}

async function download({ name }: User) {
  const file = new Blob([JSON.stringify(await callApi('export'), null, 2)], { type: 'application/json' });
  Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `arena-${name}.json`,
  }).click();
}

showPage('Your account', <AccountPage />);
