import { useState } from 'preact/hooks';
import { download } from '../shell/download.ts';
import { phrase, t } from '../shell/language.ts';
import { useObserved } from '../shell/observable.ts';
import { Field, Form, NewPassword, PresentPassword } from '../shell/parts/form.tsx';
import { Modal } from '../shell/parts/modal.tsx';
import { Answered, useAnswer } from './answer.tsx';
import { callApi, reloadUser } from './api.ts';
import { LoginNeeded } from './login-needed.tsx';
import { Section, showPage } from './page.tsx';
import { Career, History, type Profile } from './profile.tsx';
import { currentUser, forgetSession, type Grant, holdGrant, type User } from './session.ts';
import { ROLES } from './words.ts';

function AccountPage() {
  const user = useObserved(currentUser);
  if (!user) return <LoginNeeded why={t('Log in to see your matches and look after your account.')} />;
  return (
    <div key={user.id} class="page-columns">
      <Record user={user} />
      <Email user={user} />
      <Section title={t('Password')}>
        <Form action={t('Change password')} onSubmit={changePassword}>
          <PresentPassword label={t('Present password')} />
          <NewPassword name="new_password" />
        </Form>
      </Section>
      <Section title={t('Your data')}>
        <Form action={t('Download')} onSubmit={() => downloadData(user)}>
          <p class="aside">{t('All that this server stores about you, as one JSON file.')}</p>
        </Form>
      </Section>
      <Deletion user={user} />
    </div>
  );
}

function Record({ user: { id, role } }: { user: User }) {
  return (
    <>
      <Section title={t('Career')}>
        {role && role !== 'user' && <p class="aside">{t('Your role: {role}', { role: t(ROLES[role]) })}</p>}
        <Answered asked={useAnswer<Profile>(`players/${id}`)}>{(profile) => <Career profile={profile} />}</Answered>
      </Section>
      <Section title={t('Matches')}>
        <History id={id} />
      </Section>
    </>
  );
}

function Email({ user: { email, email_verified } }: { user: User }) {
  async function change(values: { email?: string }) {
    await callApi('change-email', values);
    await reloadUser();
    if (!values.email) return t('Your account now has no address.');
    return currentUser.value?.email_verified
      ? t('That is already your address.')
      : t('A link to confirm it is on its way.');
  }
  const unconfirmed = email
    ? t('Not confirmed yet. Save it again for a new link.')
    : t('Without one, you cannot reset your password.');
  return (
    <Section title={t('Email')}>
      <Form action={t('Save address')} onSubmit={change}>
        <Field
          label={t('Address')}
          name="email"
          type="email"
          required={false}
          defaultValue={email}
          hint={email_verified ? t('Confirmed.') : unconfirmed}
        />
        <PresentPassword />
      </Form>
    </Section>
  );
}

function Deletion({ user: { name } }: { user: User }) {
  const [asking, setAsking] = useState(false);
  return (
    <Section title={t('Leave for good')}>
      <p class="aside">{t('Your name, statistics and saves are deleted.')}</p>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t('Delete account')}
      </button>
      {asking && (
        <Modal title={t('Delete account')} onClose={() => setAsking(false)}>
          <Form
            action={t('Delete for good')}
            dangerous
            onSubmit={(values) => callApi('delete-account', values).then(forgetSession)}
          >
            <p>{t('This deletes {name}, and cannot be undone.', { name })}</p>
            <PresentPassword />
          </Form>
        </Modal>
      )}
    </Section>
  );
}

async function changePassword(values: object) {
  holdGrant(await callApi<Grant>('change-password', values));
  return t('Your password is changed, and your other devices must log in again.');
}

async function downloadData({ name }: User) {
  download(`arena-${name}.json`, 'application/json', JSON.stringify(await callApi('export'), null, 2));
}

showPage(phrase('Your account'), AccountPage);
