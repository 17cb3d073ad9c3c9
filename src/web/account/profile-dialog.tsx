import { useState } from 'preact/hooks';
import { Avatar } from '../shell/avatar.tsx';
import { t } from '../shell/language.ts';
import { useObserved } from '../shell/observable.ts';
import { Modal } from '../shell/parts/modal.tsx';
import { Answered, useAnswer } from './answer.tsx';
import { Career, History, type Profile } from './profile.tsx';
import { Report } from './report-dialog.tsx';
import { currentUser } from './session.ts';

export function ProfileDialog({ id, onClose }: { id: number; onClose(): void }) {
  const user = useObserved(currentUser);
  const asked = useAnswer<Profile>(`players/${id}`);
  const [reporting, setReporting] = useState(false);
  const name = asked.answer?.name;
  return (
    <Modal
      title={
        name ? (
          <span class="own-case">
            <Avatar name={name} /> {name}
          </span>
        ) : (
          t('Profile')
        )
      }
      onClose={onClose}
    >
      <Answered asked={asked}>
        {(profile) => (
          <>
            <Career profile={profile} />
            {user && user.id !== id && (
              <button type="button" class="text-link" onClick={() => setReporting(true)}>
                {t('Report this player')}
              </button>
            )}
            <History id={id} />
            {reporting && (
              <Report name={profile.name} path="report" about={{ target_id: id }} onClose={() => setReporting(false)} />
            )}
          </>
        )}
      </Answered>
    </Modal>
  );
}
