/** The buttons that ban and mute, with the dialog behind them. */
import { useId, useState } from 'preact/hooks';
import { callApi } from '../account/api.ts';
import { Form, Reason } from '../shell/parts/form.tsx';
import { Modal } from '../shell/parts/modal.tsx';
import { Action } from './listing.tsx';

const HOUR = 3600;
const DAY = 24 * HOUR;
const LENGTHS = {
  '10 minutes': HOUR / 6,
  '1 hour': HOUR,
  '1 day': DAY,
  '1 week': 7 * DAY,
  '30 days': 30 * DAY,
  'For good': 0,
};
const WORDS = { mute: 'Mute', ban: 'Ban' };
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
        <Action key={each} words={WORDS[each]} whom={props.name} onClick={() => setKind(each)} />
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
    <Modal
      title={
        <>
          {WORDS[kind]} <span class="own-case">{name}</span>
        </>
      }
      onClose={onClose}
    >
      {done ? (
        <p class="success" role="status">
          Done. It can be lifted under Bans.
        </p>
      ) : (
        <Form action={`Confirm ${kind}`} dangerous onSubmit={impose}>
          <Reason hint={kind === 'ban' ? 'The player is shown this.' : 'This goes in the log.'} />
          <div class="form-field">
            <label class="caption" for={lengthId}>
              Length
            </label>
            <select id={lengthId} name="seconds">
              {Object.entries(LENGTHS).map(([words, seconds]) => (
                <option key={words} value={seconds} selected={seconds === (kind === 'ban' ? DAY : HOUR)}>
                  {words}
                </option>
              ))}
            </select>
          </div>
          {address && (
            <label class="form-check">
              <input type="checkbox" name="with_address" defaultChecked={address.ofGuest && !address.isOwn} />
              Also every guest at the same address
            </label>
          )}
          {address?.isOwn && (
            <p class="aside">That address is yours, or the server’s. Behind a proxy, it may be everybody’s.</p>
          )}
        </Form>
      )}
    </Modal>
  );
}
