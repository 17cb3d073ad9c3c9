import type { Catalogue, ReplayListing } from '../../shooter/lobby.ts';
import { REPLAY_EXTENSION } from '../../shooter/replay/blocks.ts';
import { Answered, useAnswer } from '../account/answer.tsx';
import { Page } from '../account/page.tsx';
import { momentOf } from '../account/words.ts';
import { t } from '../shell/language.ts';
import './shelf.css';

interface Props {
  loading: boolean;
  problem: string;
  onFile(file: File | undefined): void;
}

/** Where a replay is chosen: a file, or one of the server's latest. */
export function Shelf({ loading, problem, onFile }: Props) {
  const asked = useAnswer<{ replays: ReplayListing[] }>('replays');
  const modes = useAnswer<Catalogue>('catalogue').answer?.modes;
  return (
    <Page title={t('Replays')}>
      <label class="drop-zone" aria-busy={loading}>
        <span class="button primary">{loading ? t('Opening…') : t('Open a file')}</span>
        <span class="muted">{t('or drop one here. It stays on your device.')}</span>
        <input
          type="file"
          // A phone would grey out a kind of file that it does not know.
          accept={matchMedia('(pointer: coarse)').matches ? undefined : REPLAY_EXTENSION}
          onChange={({ currentTarget }) => {
            onFile(currentTarget.files?.[0]);
            currentTarget.value = '';
          }}
        />
      </label>
      <p class="notice" role="alert">
        {problem}
      </p>
      <h2 class="caption">{t('The latest public matches')}</h2>
      <Answered asked={asked}>
        {({ replays }) =>
          replays.length === 0 ? (
            <p class="aside">{t('None has finished yet.')}</p>
          ) : (
            <ul class="shelf">
              {replays.map(({ id, mode, map, endedAt }) => (
                <li key={id}>
                  <a href={`replay?id=${encodeURIComponent(id)}`}>
                    <b class="shout">{t(modes?.find((known) => known.id === mode)?.name ?? mode)}</b>
                    <span>{t(map)}</span>
                    <span class="muted">{momentOf(endedAt)}</span>
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Answered>
    </Page>
  );
}
