import type { Catalogue, ReplayListing } from '../../shooter/lobby.ts';
import { REPLAY_EXTENSION } from '../../shooter/replay/blocks.ts';
import { useAnswer } from '../account/answer.tsx';
import { Logo } from '../shell/logo.tsx';
import './shelf.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  loading: boolean;
  problem: string;
  onFile(file: File | undefined): void;
}

/** Where a replay is chosen: a file, or one of the server's latest. */
export function Shelf({ loading, problem, onFile }: Props) {
  const replays = useAnswer<{ replays: ReplayListing[] }>('replays').answer?.replays;
  const modes = useAnswer<Catalogue>('catalogue').answer?.modes;
  return (
    <main class="shelf" data-menu aria-busy={loading}>
      <header>
        <a href="./" title="Back to the lobby">
          <Logo />
        </a>
        <h1 class="shout">Replays</h1>
      </header>
      <label class="drop-zone">
        <span class="button primary">{loading ? 'Opening…' : 'Open a file'}</span>
        <span class="muted">or drop one here. It stays on your device.</span>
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
      <h2 class="caption">The latest public matches</h2>
      {replays?.length === 0 && <p class="muted">None has finished yet.</p>}
      <ul>
        {replays?.map(({ id, mode, map, endedAt }) => (
          <li key={id}>
            <a href={`replay?id=${encodeURIComponent(id)}`}>
              <b class="shout">{modes?.find((known) => known.id === mode)?.name ?? mode}</b>
              <span>{map}</span>
              <span class="muted">{WHEN.format(1000 * endedAt)}</span>
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}
