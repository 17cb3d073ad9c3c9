/** The lists that staff work through, and the buttons on their rows. */

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Answered, type Asked, useAnswer } from '../account/answer.tsx';
import { ProfileDialog } from '../account/leaderboard.tsx';
import { t } from '../shell/language.ts';
import './listing.css';

const PAGE_ROWS = 50;

export function Listing({ empty, children }: { empty: string; children: readonly ComponentChildren[] }) {
  return children.length === 0 ? <p class="aside">{empty}</p> : <ul class="listing">{children}</ul>;
}

export function Item({ children, actions }: { children: ComponentChildren; actions?: ComponentChildren }) {
  return (
    <li>
      <div>{children}</div>
      <div class="listing-actions">{actions}</div>
    </li>
  );
}

interface PagedProps<Row> {
  /** The route under `api/mod`, which is also the name of the list in its answer. */
  list: string;
  filter?: string;
  empty: string;
  children(row: Row, reload: Asked<unknown>['reload']): ComponentChildren;
}

/** A list that comes newest first, a page at a time. */
export function Paged<Row extends { id: number }>({ list, filter = '', empty, children }: PagedProps<Row>) {
  const [starts, setStarts] = useState<number[]>([]);
  const query = [`limit=${PAGE_ROWS}`, filter, starts.length > 0 && `before=${starts.at(-1)}`].filter(Boolean);
  const asked = useAnswer<Record<string, Row[]>>(`mod/${list}?${query.join('&')}`);
  return (
    <Answered asked={asked}>
      {({ [list]: rows }) => (
        <>
          <Listing empty={starts.length > 0 ? t('There is nothing older.') : empty}>
            {rows.map((row) => children(row, asked.reload))}
          </Listing>
          <div class="button-row">
            {starts.length > 0 && <Action words={t('Newer')} onClick={() => setStarts(starts.slice(0, -1))} />}
            {rows.length === PAGE_ROWS && (
              <Action words={t('Older')} onClick={() => setStarts([...starts, rows[PAGE_ROWS - 1].id])} />
            )}
          </div>
        </>
      )}
    </Answered>
  );
}

/** A button that says so beside itself if its work fails. `whom` tells it from those of other rows. */
export function Action({ words, whom, onClick }: { words: string; whom?: string; onClick(): unknown }) {
  const [state, setState] = useState<{ busy?: boolean; failure?: string }>({});
  async function act() {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await onClick();
      setState({});
    } catch (error) {
      setState({ failure: (error as Error).message });
    }
  }
  return (
    <>
      <button type="button" class="button" aria-label={whom && `${words} ${whom}`} aria-busy={state.busy} onClick={act}>
        {words}
      </button>
      {state.failure && (
        <p class="failure" role="alert">
          {state.failure}
        </p>
      )}
    </>
  );
}

/** No account's name has a space, so none can pass for the server. */
export const staffName = (name: string): string =>
  name === 'the server' ? t('the server') : name || t('a deleted account');

/** An account's name opens its profile. An id of 0 is a guest's, and with no name either the account was deleted. */
export function Who({ id, name }: { id: number; name: string }) {
  const [open, setOpen] = useState(false);
  if (!name) return <i>{t('a deleted account')}</i>;
  if (!id)
    return (
      <>
        <bdi>{name}</bdi> <span class="listing-tag">{t('guest')}</span>
      </>
    );
  return (
    <>
      <button type="button" class="text-link" onClick={() => setOpen(true)}>
        {name}
      </button>
      {open && <ProfileDialog id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
