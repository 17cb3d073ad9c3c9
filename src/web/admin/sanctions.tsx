/** The buttons that ban and mute, with the dialog behind them. */

import { useId, useState } from 'preact/hooks';
import { callApi } from '../account/api.ts';
import { formatNumber, phrase, rich, t } from '../shell/language.ts';
import { Form, Reason } from '../shell/parts/form.tsx';
import { Modal } from '../shell/parts/modal.tsx';
import { Action } from './listing.tsx';

const HOUR = 3600;
const DAY = 24 * HOUR;
const UNIT_SECONDS = { minute: 60, hour: HOUR, day: DAY, week: 7 * DAY };
const LENGTHS = [
  [10, 'minute'],
  [1, 'hour'],
  [1, 'day'],
  [1, 'week'],
  [30, 'day'],
] as const;
const WORDS = {
  mute: {
    verb: phrase('Mute##for everyone'),
    title: phrase('Mute {name}##for everyone'),
    confirm: phrase('Confirm mute'),
    hint: phrase('This goes in the log.'),
  },
  ban: {
    verb: phrase('Ban'),
    title: phrase('Ban {name}'),
    confirm: phrase('Confirm ban'),
    hint: phrase('The player is shown this.'),
  },
};
type Kind = keyof typeof WORDS;

interface Props {
  name: string;
  target: { account_id: number } | { report_id: number } | { seat: string };
  /** Absent where the server knows no address. */
  address?: { readonly ofGuest: boolean; readonly isOwn: boolean };
  onDone?(): void;
}

export function SanctionButtons(props: Props) {
  const [kind, setKind] = useState<Kind>();
  return (
    <>
      {(Object.keys(WORDS) as Kind[]).map((each) => (
        <Action key={each} words={t(WORDS[each].verb)} whom={props.name} onClick={() => setKind(each)} />
      ))}
      {kind && <SanctionDialog {...props} kind={kind} onClose={() => setKind(undefined)} />}
    </>
  );
}

function SanctionDialog({ kind, name, target, address, onDone, onClose }: Props & { kind: Kind; onClose(): void }) {
  const [done, setDone] = useState(false);
  const lengthId = useId();

  async function impose({ reason, seconds, with_address }: Record<string, string>) {
    await callApi('mod/sanction', {
      kind,
      ...target,
      reason,
      duration_seconds: Number(seconds),
      with_address: with_address === 'on',
    });
    // Where there is a list to reload, the list shows the outcome.
    if (!onDone) return setDone(true);
    onClose();
    onDone();
  }

  return (
    <Modal title={rich(WORDS[kind].title, { name: <bdi class="own-case">{name}</bdi> })} onClose={onClose}>
      {done ? (
        <p class="success" role="status">
          {t('Done. It can be lifted under Bans.')}
        </p>
      ) : (
        <Form action={t(WORDS[kind].confirm)} dangerous onSubmit={impose}>
          <Reason hint={t(WORDS[kind].hint)} />
          <div class="form-field">
            <label class="caption" for={lengthId}>
              {t('Length')}
            </label>
            <select id={lengthId} name="seconds">
              {LENGTHS.map(([count, unit]) => {
                const seconds = count * UNIT_SECONDS[unit];
                return (
                  <option key={seconds} value={seconds} selected={seconds === (kind === 'ban' ? DAY : HOUR)}>
                    {formatNumber(count, { style: 'unit', unit, unitDisplay: 'long' })}
                  </option>
                );
              })}
              <option value={0}>{t('For good')}</option>
            </select>
          </div>
          {address && (
            <label class="check">
              <input type="checkbox" name="with_address" defaultChecked={address.ofGuest && !address.isOwn} />
              {t('Also every guest at the same address')}
            </label>
          )}
          {address?.isOwn && (
            <p class="aside">{t('That address is yours, or the server’s. Behind a proxy, it may be everybody’s.')}</p>
          )}
        </Form>
      )}
    </Modal>
  );
}
