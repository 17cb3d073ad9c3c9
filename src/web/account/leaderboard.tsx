import { useState } from 'preact/hooks';
import { Avatar } from '../shell/avatar.tsx';
import { t } from '../shell/language.ts';
import { useObserved } from '../shell/observable.ts';
import { onDemand } from '../shell/parts/on-demand.tsx';
import { Table } from '../shell/parts/table.tsx';
import { Answered, type Asked } from './answer.tsx';
import { currentUser } from './session.ts';
import { ratingColumn, type Standing, standingColumns } from './standing.ts';
import './leaderboard.css';

export const RELOAD_SECONDS = 15;

export const ProfileDialog = onDemand(async () => (await import('./profile-dialog.tsx')).ProfileDialog);

export interface Board {
  readonly leaderboard: readonly (Standing & { readonly id: number; readonly name: string })[];
}

export function Leaderboard({ asked, withRating }: { asked: Asked<Board>; withRating?: boolean }) {
  const user = useObserved(currentUser);
  const [shown, setShown] = useState<number>();
  return (
    <>
      <Answered asked={asked}>
        {({ leaderboard }) => (
          <Table
            label={t('Leaderboard')}
            rows={leaderboard}
            wide={t('Player')}
            empty={t('Nobody is ranked yet. Log in and finish a public match to be the first.')}
            isOwn={({ id }) => id === user?.id}
            columns={{
              '#': (_row, index) => index + 1,
              [t('Player')]: ({ id, name }) => (
                <button type="button" class="ranked-name" onClick={() => setShown(id)}>
                  <Avatar name={name} /> {name}
                </button>
              ),
              ...standingColumns(),
              ...(withRating && ratingColumn()),
            }}
          />
        )}
      </Answered>
      {shown && <ProfileDialog id={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
