import { useState } from 'preact/hooks';
import { callApi } from '../account/api.ts';
import type { Ban } from '../account/session.ts';
import { lengthOf, momentOf } from '../account/words.ts';
import { Choices } from '../shell/parts/choices.tsx';
import { Action, Item, Paged, Who } from './listing.tsx';

interface Sanction extends Ban {
  readonly id: number;
  readonly kind: 'ban' | 'mute';
  readonly account_id: number;
  readonly name: string;
  readonly by_address: boolean;
  readonly author_name: string;
  readonly created_at: number;
  readonly lifted_at: number | null;
}

export function Bans() {
  const [status, setStatus] = useState<'active' | ''>('active');
  const empty = status ? 'Nobody is banned or muted.' : 'Nobody has been banned or muted.';
  return (
    <>
      <Choices label="Status" options={{ active: 'In force', '': 'History' }} value={status} onChange={setStatus} />
      <Paged<Sanction> key={status} list="sanctions" filter={`status=${status}`} empty={empty}>
        {(row, reload) => (
          <Item
            key={row.id}
            actions={
              status && (
                <Action
                  words="Lift"
                  whom={`${row.kind} of ${row.name}`}
                  onClick={() => callApi('mod/lift', { sanction_id: row.id }).then(reload)}
                />
              )
            }
          >
            <div>
              <Who id={row.account_id} name={row.name} /> {row.kind === 'ban' ? 'banned' : 'muted'} {lengthOf(row)}{' '}
              {row.by_address && <span class="listing-tag">with address</span>}
            </div>
            <q>{row.reason}</q>
            <div class="aside">
              By {row.author_name || 'a deleted account'}, {momentOf(row.created_at)}
              {row.lifted_at !== null && `. Lifted ${momentOf(row.lifted_at)}`}
            </div>
          </Item>
        )}
      </Paged>
    </>
  );
}
