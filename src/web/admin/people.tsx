import { useState } from 'preact/hooks';
import { outranks, RANKS, type Rank } from '../../core/accounts.ts';
import { Answered, useAnswer } from '../account/answer.tsx';
import { callApi } from '../account/api.ts';
import { currentUser } from '../account/session.ts';
import { momentOf, ROLES } from '../account/words.ts';
import { phrase, t } from '../shell/language.ts';
import { Field } from '../shell/parts/form.tsx';
import { Action, Item, Listing, Who } from './listing.tsx';
import { SanctionButtons } from './sanctions.tsx';

interface Account {
  readonly id: number;
  readonly name: string;
  readonly role: Rank;
  readonly created_at: number;
}

const PROMOTIONS = { user: phrase('Make user'), moderator: phrase('Make moderator'), admin: phrase('Make admin') };

export function People() {
  const [search, setSearch] = useState('');
  const asked = useAnswer<{ accounts: Account[] }>(`mod/accounts?name=${encodeURIComponent(search)}`);
  const { id: ownId, role: ownRole = 'user' } = currentUser.value ?? {};

  const actionsOn = ({ id, name, role }: Account) => (
    <>
      {outranks(ownRole, role) && <SanctionButtons name={name} target={{ account_id: id }} />}
      {RANKS.filter((other) => ownRole === 'admin' && id !== ownId && other !== role).map((other) => (
        <Action
          key={other}
          words={t(PROMOTIONS[other])}
          whom={name}
          onClick={() => callApi('mod/role', { account_id: id, role: other }).then(asked.reload)}
        />
      ))}
    </>
  );

  return (
    <>
      <Field
        label={t('Find an account')}
        type="search"
        required={false}
        autocomplete="off"
        hint={t('The start of a name. With none, the staff are listed.')}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <Answered asked={asked}>
        {({ accounts }) => (
          <Listing empty={t('No name starts like that.')}>
            {accounts.map((account) => (
              <Item key={account.id} actions={actionsOn(account)}>
                <div>
                  <Who id={account.id} name={account.name} /> <span class="listing-tag">{t(ROLES[account.role])}</span>
                </div>
                <div class="aside">{t('Registered {time}', { time: momentOf(account.created_at) })}</div>
              </Item>
            ))}
          </Listing>
        )}
      </Answered>
    </>
  );
}
