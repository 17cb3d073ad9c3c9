import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MAX_REASON_BYTES, MIN_PASSWORD_BYTES } from '../../../core/accounts.ts';
import { t } from '../language.ts';
import './form.css';
import './text.css';

interface FormProps {
  /** The button's words. */
  action: string;
  dangerous?: boolean;
  /** May resolve with words that confirm it. What it throws is shown instead. */
  onSubmit(values: Record<string, string>): Promise<unknown>;
  children?: ComponentChildren;
}

export function Form({ action, dangerous, onSubmit, children }: FormProps) {
  const [state, setState] = useState<{ busy?: boolean; failure?: string; success?: string }>({});

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (state.busy) return;
    const form = event.currentTarget as HTMLFormElement;
    setState({ busy: true });
    try {
      const outcome = await onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>);
      for (const secret of form.querySelectorAll<HTMLInputElement>('[type=password]')) secret.value = '';
      setState(typeof outcome === 'string' ? { success: outcome } : {});
    } catch (error) {
      setState({ failure: (error as Error).message });
    }
  }

  return (
    <form class="form" aria-busy={state.busy} onSubmit={submit}>
      {children}
      <p class="failure" role="alert">
        {state.failure}
      </p>
      <p class="success" role="status">
        {state.success}
      </p>
      <button type="submit" class={`button ${dangerous ? 'dangerous' : 'primary'}`}>
        {action}
      </button>
    </form>
  );
}

type InputProps = InputHTMLAttributes<HTMLInputElement>;

export function Field({ label, hint, ...input }: { label: string; hint?: string } & InputProps) {
  const id = useId();
  return (
    <div class="form-field">
      <label class="caption" for={id}>
        {label}
      </label>
      <input
        id={id}
        required
        spellcheck={false}
        autocapitalize="off"
        aria-describedby={hint && `${id}-hint`}
        {...(input as InputProps)}
      />
      {hint && (
        <p id={`${id}-hint`} class="aside">
          {hint}
        </p>
      )}
    </div>
  );
}

export function PresentPassword({ label = t('Password') }) {
  return <Field label={label} name="password" type="password" autocomplete="current-password" />;
}

export function NewPassword({ label = t('New password'), name = 'password' }) {
  const hint = t('At least {count} characters.', { count: MIN_PASSWORD_BYTES });
  return <Field label={label} name={name} type="password" autocomplete="new-password" hint={hint} />;
}

export function Reason({ hint }: { hint: string }) {
  return (
    <Field label={t('Reason')} name="reason" maxLength={MAX_REASON_BYTES} autocomplete="off" spellcheck hint={hint} />
  );
}
