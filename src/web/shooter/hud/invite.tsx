import { useState } from 'preact/hooks';
import { t } from '../../shell/language.ts';
import { CopyField } from '../../shell/parts/copy-field.tsx';
import { LoopbackNote } from '../../shell/parts/loopback-note.tsx';
import { Modal } from '../../shell/parts/modal.tsx';
import { Tool } from './toolbar.tsx';

const ICON = 'M-7-4.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0zM-10 8q0-7 7-7t7 7zM5-5h2.4v3h3v2.4h-3v3H5v-3H2V-2h3z';

/** A private room's link, at once for whoever has just opened the room and later on request. */
export function Invite({ code, atOnce }: { code: string; atOnce: boolean }) {
  const [open, setOpen] = useState(atOnce);
  const close = () => setOpen(false);
  return (
    <>
      <Tool label={t('Invite')} icon={ICON} onClick={() => setOpen(true)} />
      {open && (
        <Modal title={t('Invite friends')} onClose={close}>
          <p class="muted">{t('This room is private. Anyone with its link can join or watch.')}</p>
          <CopyField
            isLink
            text={new URL(`./?invite=${encodeURIComponent(code)}`, location.href).href}
            label={t('Invite link')}
          />
          <LoopbackNote />
          <button type="button" class="button primary" autofocus onClick={close}>
            {t('To the match')}
          </button>
        </Modal>
      )}
    </>
  );
}
