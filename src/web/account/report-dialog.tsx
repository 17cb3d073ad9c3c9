import { useState } from 'preact/hooks';
import { rich, t } from '../shell/language.ts';
import { Form, Reason } from '../shell/parts/form.tsx';
import { Modal } from '../shell/parts/modal.tsx';
import { callApi } from './api.ts';

interface Props {
  name: string;
  onClose(): void;
}

/** Reports the holder of a seat in the room where `seatToken` is seated. */
export function ReportDialog({ seatToken, seatId, name, onClose }: Props & { seatToken: string; seatId: number }) {
  return (
    <Report name={name} path="report-seat" about={{ seat_token: seatToken, seat_id: seatId, name }} onClose={onClose} />
  );
}

export function Report({ name, path, about, onClose }: Props & { path: string; about: object }) {
  const [sent, setSent] = useState(false);
  return (
    <Modal title={rich('Report {name}', { name: <bdi class="own-case">{name}</bdi> })} onClose={onClose}>
      {sent ? (
        <p class="success" role="status">
          {t('Thank you. A moderator will look at it.')}
        </p>
      ) : (
        <Form
          action={t('Send report')}
          onSubmit={(values) => callApi(path, { ...about, ...values }).then(() => setSent(true))}
        >
          <Reason hint={t('What did they do? Only staff see this.')} />
        </Form>
      )}
    </Modal>
  );
}
