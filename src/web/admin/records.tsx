/** What staff only read. */

import type { Rank } from '../../core/accounts.ts';
import { Answered, useAnswer } from '../account/answer.tsx';
import { lengthOf, momentOf, ROLES } from '../account/words.ts';
import { phrase, rich, t } from '../shell/language.ts';
import { Item, Listing, Paged, staffName, Who } from './listing.tsx';
import { SanctionButtons } from './sanctions.tsx';

export function Anticheat() {
  return (
    <Answered asked={useAnswer<{ anticheat: { id: number; name: string; total: number }[] }>('mod/anticheat')}>
      {({ anticheat }) => (
        <Listing empty={t('No account has set off the anti-cheat checks.')}>
          {anticheat.map(({ id, name, total }) => (
            <Item key={id} actions={<SanctionButtons name={name} target={{ account_id: id }} />}>
              <div>
                <Who id={id} name={name} />
              </div>
              <div class="aside">{t('Suspect shots: {total}', { total })}</div>
            </Item>
          ))}
        </Listing>
      )}
    </Answered>
  );
}

interface LogRow {
  readonly id: number;
  readonly created_at: number;
  readonly actor_name: string;
  readonly action: string;
  readonly target_id: number;
  readonly target_name: string;
  readonly detail: string;
}

const DEEDS: Record<string, string> = {
  ban: phrase('{actor} banned {target}'),
  unban: phrase('{actor} unbanned {target}'),
  mute: phrase('{actor} muted {target}'),
  unmute: phrase('{actor} unmuted {target}'),
  kick: phrase('{actor} kicked {target}'),
  role: phrase('{actor} set the role of {target}'),
  'close-report': phrase('{actor} closed a report about {target}'),
};

/** The log is kept in English, around the staff's own words. */
function detailOf({ action, detail }: LogRow): string {
  if (action === 'role') return t(ROLES[detail as Rank] ?? detail);
  if (action === 'kick') return t('Room {id}', { id: detail.replace('room ', '') });
  if (action === 'close-report') return detail.replace('report ', '#');
  const sanction = /^(?:until (.+?) UTC|for good)(, with address)?: (.*)$/s.exec(detail);
  if (!sanction) return detail;
  const [, until, withAddress, reason] = sanction;
  const length = lengthOf({ reason, expires_at: until ? Date.parse(`${until.replace(' ', 'T')}Z`) / 1000 : 0 });
  return [length, withAddress && t('with address'), reason].filter(Boolean).join(' · ');
}

export function StaffLog() {
  return (
    <Paged<LogRow> list="log" empty={t('Staff have done nothing yet.')}>
      {(row) => (
        <Item key={row.id}>
          <div>
            {rich(DEEDS[row.action] ?? `{actor} ${row.action} {target}`, {
              actor: staffName(row.actor_name),
              target: <Who id={row.target_id} name={row.target_name} />,
            })}
          </div>
          <div class="aside">{[momentOf(row.created_at), detailOf(row)].filter(Boolean).join(' · ')}</div>
        </Item>
      )}
    </Paged>
  );
}
