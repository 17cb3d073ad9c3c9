import { useState } from 'preact/hooks';
import { callApi } from '../account/api.ts';
import type { Ban } from '../account/session.ts';
import { lengthOf, momentOf } from '../account/words.ts';
import { phrase, rich, t } from '../shell/language.ts';
import { Choices } from '../shell/parts/choices.tsx';
import { Action, Item, Paged, staffName, Who } from './listing.tsx';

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

const WORDS = {
  ban: { told: phrase('{name} banned {length}'), whose: phrase('ban of {name}') },
  mute: { told: phrase('{name} muted {length}'), whose: phrase('mute of {name}') },
};

export function Bans() {
  const [status, setStatus] = useState<'active' | ''>('active');
  const empty = status ? t('Nobody is banned or muted.') : t('Nobody has been banned or muted.');
  return (
    <>
      <Choices
        label={t('Status')}
        options={{ active: t('In force'), '': t('History') }}
        value={status}
        onChange={setStatus}
      />
      <Paged<Sanction> key={status} list="sanctions" filter={`status=${status}`} empty={empty}>
        {(row, reload) => (
          <Item
            key={row.id}
            actions={
              status && (
                <Action
                  words={t('Lift')}
                  whom={t(WORDS[row.kind].whose, { name: row.name })}
                  onClick={() => callApi('mod/lift', { sanction_id: row.id }).then(reload)}
                />
              )
            }
          >
            <div>
              {rich(WORDS[row.kind].told, { name: <Who id={row.account_id} name={row.name} />, length: lengthOf(row) })}{' '}
              {row.by_address && <span class="listing-tag">{t('with address')}</span>}
            </div>
            <q>{row.reason}</q>
            <div class="aside">
              {t('By {name}, {time}', {
                name: staffName(row.author_name),
                time: momentOf(row.created_at),
              })}
              {row.lifted_at !== null && ` · ${t('Lifted {time}', { time: momentOf(row.lifted_at) })}`}
            </div>
          </Item>
        )}
      </Paged>
    </>
  );
}
