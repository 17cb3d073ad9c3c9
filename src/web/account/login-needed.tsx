import { useState } from 'preact/hooks';
import { t } from '../shell/language.ts';
import { EntryDialog } from './account-bar.tsx';

/** What a guest is shown in place of a page for accounts. */
export function LoginNeeded({ why }: { why: string }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="panel">
      <p>{why}</p>
      <div>
        <button type="button" class="button primary" onClick={() => setOpen(true)}>
          {t('Go to login')}
        </button>
      </div>
      {open && <EntryDialog errand={{ step: 'login' }} onClose={() => setOpen(false)} />}
    </div>
  );
}
