import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../dungeon/wire/routes.ts';
import { formatDate, formatNumber, language, phrase, t } from '../shell/language.ts';
import { Answered, useAnswer } from './answer.tsx';
import './dungeon-records.css';

const PAGE = 10;
const FATES: Record<RunRecord['outcome'], string> = {
  won: phrase('Won the crown'),
  lost: phrase('Fell on floor {depth}'),
  escaped: phrase('Went home from floor {depth}'),
  abandoned: phrase('Gave up on floor {depth}'),
};

export const fateWords = ({ outcome, depth }: Pick<RunRecord, 'outcome' | 'depth'>) => t(FATES[outcome], { depth });
export const listWords = (names: readonly string[]) => new Intl.ListFormat(language()).format(names);

/** The rules call a killer "the ogre", "being poisoned" or by a fixed phrase. */
export function baneWords(bane: string): string {
  const [, form, name] = /^(the|being) (.+)$/.exec(bane) ?? [];
  if (!form) return t(bane);
  return form === 'the' ? t('the {name}', { name: t(name) }) : t('being {name}', { name: t(name) });
}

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
