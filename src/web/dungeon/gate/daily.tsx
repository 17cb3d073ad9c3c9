import { useState } from 'preact/hooks';
import { DAILY_GRACE_HOURS, type Daily, type JoinRequest } from '../../../dungeon/client/index.ts';
import { Answered, useAnswer } from '../../account/answer.tsx';
import { fateWords } from '../../account/dungeon-words.ts';
import { currentUser } from '../../account/session.ts';
import { formatDate, formatNumber, t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { Choices } from '../../shell/parts/choices.tsx';
import { Sprite } from '../panels/sprite.tsx';
import { ClassChoice, useHero } from './hero-form.tsx';

const REFRESH_SECONDS = 60;
const dayBefore = (day: string) => new Date(Date.parse(day) - 1).toISOString().slice(0, 10);

export function DailyDungeon({ onPlay }: { onPlay(request: JoinRequest): void }) {
  const [shown, setShown] = useState<'today' | 'yesterday'>('today');
  const hero = useHero();
  const guest = useObserved(currentUser) === null;
  return (
    <Answered asked={useAnswer<Daily>('dungeon/daily', REFRESH_SECONDS)}>
      {(daily) => (
        <>
          <p>{t('The same dungeon for everyone, played alone. You have one attempt.')}</p>
          {!daily.attempt && <ClassChoice hero={hero} />}
          {!daily.attempt?.over && (
            <button type="button" class="button primary" onClick={() => onPlay(hero.request())}>
              {daily.attempt ? t('Go on with your attempt') : t("Play today's dungeon")}
            </button>
          )}
          <small>
            {t('The next one opens at {time}. An attempt that is under way then has {hours} more {hours:hour|hours}.', {
              time: formatDate(daily.endsAt * 1000, { timeStyle: 'short' }),
              hours: DAILY_GRACE_HOURS,
            })}{' '}
            {guest && t('Only accounts are ranked. Register, before or after, and your score counts.')}
          </small>
          <Choices
            label={t('Day')}
            options={{ today: t('Today'), yesterday: t('Yesterday') }}
            value={shown}
            onChange={setShown}
          />
          {shown === 'today' ? <Board daily={daily} /> : <EarlierBoard day={dayBefore(daily.day)} />}
        </>
      )}
    </Answered>
  );
}

function EarlierBoard({ day }: { day: string }) {
  return <Answered asked={useAnswer<Daily>(`dungeon/daily?day=${day}`)}>{(daily) => <Board daily={daily} />}</Answered>;
}

function resultOf({ score, place, ranked }: NonNullable<Daily['attempt']>): string {
  if (score === undefined) return t('This browser has had its attempt.');
  if (!place) return t('Your score: {score}.', { score });
  return ranked
    ? t('Your score: {score}. Your place: {place}.', { score, place })
    : t('Your score: {score}. With an account, your place would be {place}.', { score, place });
}

function Board({ daily: { leaderboard, attempt } }: { daily: Daily }) {
  const user = useObserved(currentUser);
  return (
    <>
      {attempt?.over && <p class="good">{resultOf(attempt)}</p>}
      {leaderboard.length === 0 ? (
        <p class="aside">{t('Nobody is on the leaderboard.')}</p>
      ) : (
        <ol class="daily-board" aria-label={t('Leaderboard')}>
          {leaderboard.map((entry) => (
            <li key={entry.accountId} aria-current={entry.accountId === user?.id || undefined}>
              <b>{entry.place}</b>
              <Sprite look={entry.look} layer="creature" />
              <span>
                {entry.name}
                <small>{fateWords(entry)}</small>
              </span>
              <b>{formatNumber(entry.score)}</b>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
