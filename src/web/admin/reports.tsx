import { useState } from 'preact/hooks';
import { callApi } from '../account/api.ts';
import { momentOf } from '../account/words.ts';
import { rich, t } from '../shell/language.ts';
import { Choices } from '../shell/parts/choices.tsx';
import { Action, Item, Paged, Who } from './listing.tsx';
import { SanctionButtons } from './sanctions.tsx';

interface Report {
  readonly id: number;
  readonly reporter_id: number;
  readonly reporter_name: string;
  readonly target_id: number;
  readonly target_name: string;
  readonly reason: string;
  readonly created_at: number;
  readonly has_address: boolean;
  readonly shares_your_address: boolean;
}

export function Reports() {
  const [status, setStatus] = useState<'open' | 'reviewed'>('open');
  return (
    <>
      <Choices
        label={t('Status')}
        options={{ open: t('Open##reports'), reviewed: t('Reviewed') }}
        value={status}
        onChange={setStatus}
      />
      <Paged<Report>
        key={status}
        list="reports"
        filter={`status=${status}`}
        empty={status === 'open' ? t('There are no open reports.') : t('There are no reviewed reports.')}
      >
        {(report, reload) => (
          <Item key={report.id} actions={status === 'open' && <Verdicts report={report} onDone={reload} />}>
            <div>
              <Who id={report.target_id} name={report.target_name} />
            </div>
            <q>{report.reason}</q>
            <div class="aside">
              {rich('From {name}, {time}', {
                name: <Who id={report.reporter_id} name={report.reporter_name} />,
                time: momentOf(report.created_at),
              })}
            </div>
          </Item>
        )}
      </Paged>
    </>
  );
}

function Verdicts({ report, onDone }: { report: Report; onDone(): void }) {
  const { id, target_id, target_name, has_address, shares_your_address } = report;
  const address = has_address ? { ofGuest: !target_id, isOwn: shares_your_address } : undefined;
  return (
    <>
      <SanctionButtons name={target_name} target={{ report_id: id }} address={address} onDone={onDone} />
      <Action
        words={t('Close')}
        whom={t('report about {name}', { name: target_name })}
        onClick={() => callApi('mod/close-report', { report_id: id }).then(onDone)}
      />
    </>
  );
}
