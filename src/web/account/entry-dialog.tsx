/** Every way into an account: logging in, registering, and the two mailed links. */

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { USERNAME_RULE } from '../../core/accounts.ts';
import { phrase, t } from '../shell/language.ts';
import { Field, Form, NewPassword, PresentPassword } from '../shell/parts/form.tsx';
import { Modal } from '../shell/parts/modal.tsx';
import { callApi, reloadUser } from './api.ts';
import { forgetSession, type Grant, holdGrant } from './session.ts';

const TITLES = {
  login: phrase('Log in'),
  register: phrase('Register'),
  forgot: phrase('Forgot password'),
  reset: phrase('Choose a password'),
  verify: phrase('Confirm email'),
};

export interface Errand {
  readonly step: keyof typeof TITLES;
  /** From a mailed link. */
  readonly token?: string;
  /** What the step before has achieved. */
  readonly news?: string;
}

export function EntryDialog({ errand, onClose }: { errand: Errand; onClose(): void }) {
  const [{ step, token = '', news }, setErrand] = useState(errand);
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => content.current?.querySelector('input')?.focus(), [step]);

  async function enter(values: object) {
    holdGrant(await callApi<Grant>(step, values));
    onClose();
    await reloadUser();
  }

  async function askForLink(values: object) {
    await callApi('request-password-reset', values);
    return t('If an account has that address, a link is on its way.');
  }

  async function reset(values: object) {
    await callApi('reset-password', { ...values, token });
    forgetSession();
    setErrand({ step: 'login', news: t('Your password is changed. Log in with it.') });
  }

  const goTo = (next: Errand['step'], words: string) => (
    <button type="button" class="text-link" onClick={() => setErrand({ step: next })}>
      {words}
    </button>
  );

  return (
    <Modal title={t(TITLES[step])} onClose={onClose}>
      <div ref={content} key={step} class="form">
        {news && <p class="success">{news}</p>}
        {step === 'login' && (
          <Form action={t('Log in')} onSubmit={enter}>
            <Field label={t('Username')} name="username" autocomplete="username" />
            <PresentPassword />
          </Form>
        )}
        {step === 'register' && (
          <Form action={t('Create account')} onSubmit={enter}>
            <p class="aside">{t('Keep your name, your saves and your place on the leaderboard.')}</p>
            <Field label={t('Username')} name="username" autocomplete="username" hint={t(USERNAME_RULE)} />
            <NewPassword label={t('Password')} />
            <Field
              label={t('Email')}
              name="email"
              type="email"
              required={false}
              hint={t('Optional. It is the only way to reset a password.')}
            />
          </Form>
        )}
        {step === 'forgot' && (
          <Form action={t('Send link')} onSubmit={askForLink}>
            <Field label={t('Email')} name="email" type="email" autocomplete="email" />
          </Form>
        )}
        {step === 'reset' && (
          <Form action={t('Set password')} onSubmit={reset}>
            <NewPassword />
          </Form>
        )}
        {step === 'verify' ? (
          <Verification token={token} />
        ) : (
          <div class="button-row">
            {step === 'login' ? goTo('register', t('Make an account')) : goTo('login', t('Log in instead'))}
            {step === 'login' && goTo('forgot', t('Forgot password?'))}
            {step === 'reset' && goTo('forgot', t('Ask for a new link'))}
          </div>
        )}
      </div>
    </Modal>
  );
}

function Verification({ token }: { token: string }) {
  const [outcome, setOutcome] = useState({ look: 'aside', text: t('Checking the link…') });
  useEffect(() => {
    callApi('verify-email', { token })
      .then(reloadUser)
      .then(
        () => setOutcome({ look: 'success', text: t('Your email address is confirmed.') }),
        ({ message }: Error) => setOutcome({ look: 'failure', text: message }),
      );
  }, [token]);
  return (
    <p class={outcome.look} role="status">
      {outcome.text}
    </p>
  );
}
