import { useState } from 'preact/hooks';
import { MAX_LIMIT } from '../../core/accounts.ts';
import { phrase, t, translateAll } from '../shell/language.ts';
import { Choices } from '../shell/parts/choices.tsx';
import { useAnswer } from './answer.tsx';
import { type Board, Leaderboard, RELOAD_SECONDS } from './leaderboard.tsx';
import { modeNames } from './mode-names.ts';
import { showPage } from './page.tsx';

const ORDERS = { kills: phrase('Most kills'), rating: phrase('Best rating') };
const RULES = {
  kills: phrase('Only what you do against other people in public rooms counts here. Bots and private rooms do not.'),
  rating: phrase(
    'You get a rating by playing a public match against another account. It rises as you beat better players.',
  ),
};

function LeaderboardPage() {
  const [mode, setMode] = useState('');
  const [sort, setSort] = useState<keyof typeof ORDERS>('kills');
  const asked = useAnswer<Board>(`leaderboard?mode=${mode}&sort=${sort}&limit=${MAX_LIMIT}`, RELOAD_SECONDS);
  return (
    <>
      <Choices label={t('Mode')} options={modeNames()} value={mode} onChange={setMode} />
      <div class="panel">
        <Choices label={t('Order')} options={translateAll(ORDERS)} value={sort} onChange={setSort} />
        <Leaderboard asked={asked} withRating />
      </div>
      <p class="aside">{t(RULES[sort])}</p>
    </>
  );
}

showPage(phrase('Leaderboard'), LeaderboardPage);
