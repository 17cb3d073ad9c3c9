/** What staff only read. */

import { Answered, useAnswer } from '../account/answer.tsx';
import { momentOf } from '../account/words.ts';
import { phrase, rich, t } from '../shell/language.ts';
import { Item, Listing, Paged, Who } from './listing.tsx';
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

export function StaffLog() {
  return (
    <Paged<LogRow> list="log" empty={t('Staff have done nothing yet.')}>
      {({ id, created_at, actor_name, action, target_id, target_name, detail }) => (
        <Item key={id}>
          <div>
            {rich(DEEDS[action] ?? `{actor} ${action} {target}`, {
              actor: actor_name,
              target: <Who id={target_id} name={target_name} />,
            })}
          </div>
          <div class="aside">
            {momentOf(created_at)}
            {detail && ` · ${detail}`}
          </div>
        </Item>
      )}
    </Paged>
  );
}
