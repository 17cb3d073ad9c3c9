import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../dungeon/wire/routes.ts';
import { formatDate, formatNumber, t } from '../shell/language.ts';
import { Answered, useAnswer } from './answer.tsx';
import { baneWords, fateWords, listWords } from './dungeon-words.ts';
import './dungeon-records.css';

const PAGE = 10;

interface Props {
  /** The route that lists them. */
  path: string;
  /** Only those before the one with this id. */
  before?: number;
  picture?(record: RunRecord): ComponentChildren;
}

/** Summaries of finished runs, latest first, a page at a time. */
export function DungeonRecords({ path, before, picture }: Props) {
  const asked = useAnswer<{ records: RunRecord[] }>(`${path}?limit=${PAGE + 1}${before ? `&before=${before}` : ''}`);
  const [more, setMore] = useState(false);
  return (
    <Answered asked={asked}>
      {({ records }) =>
        records.length === 0 ? (
          <p class="aside">{t('No finished dungeon runs yet.')}</p>
        ) : (
          <>
            <ul class="dungeon-records" aria-label={t('Dungeon runs')}>
              {records.slice(0, PAGE).map((record) => (
                <li key={record.id} class={record.outcome}>
                  {picture?.(record)}
                  <Summary record={record} />
                </li>
              ))}
            </ul>
            {more && <DungeonRecords path={path} before={records[PAGE - 1].id} picture={picture} />}
            {!more && records.length > PAGE && (
              <button type="button" class="text-link" onClick={() => setMore(true)}>
                {t('Earlier runs')}
              </button>
            )}
          </>
        )
      }
    </Answered>
  );
}

function Summary({ record }: { record: RunRecord }) {
  const { level, kills, score, bane, party, day, endedAt } = record;
  const names = listWords(party.map((name) => name || t('someone')));
  const company = day ? t('Daily dungeon') : party.length > 0 ? t('With {names}', { names }) : t('Alone');
  return (
    <>
      <div>
        <strong>{fateWords(record)}</strong>
        {bane && <p class="bane">{t('Cause: {bane}', { bane: baneWords(bane) })}</p>}
        <p>{t('Level {level} {class}, {kills} {kills:kill|kills}', { level, class: t(record.class), kills })}</p>
        <p class="aside">
          {company} · {formatDate(endedAt * 1000)}
        </p>
      </div>
      <p class="score">
        <span class="caption">{t('Score')}</span> {formatNumber(score)}
      </p>
    </>
  );
}
