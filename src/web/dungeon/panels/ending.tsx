import { useEffect, useState } from 'preact/hooks';
import type { Ending, Outcome } from '../../../dungeon/client/index.ts';
import { formatNumber, phrase, t } from '../../shell/language.ts';
import { chance } from '../art/texels.ts';
import { ownMember } from '../company.ts';
import { endingWords } from '../log-words.ts';
import type { Run } from '../run.ts';
import { Figures } from './figures.tsx';
import { Sheet } from './sheet.tsx';
import { Sprite } from './sprite.tsx';
import { MemberFace } from './status.tsx';
import './ending.css';

const ENDINGS: Record<Outcome, { title: string; look: string }> = {
  won: { title: phrase('Victory'), look: 'crown' },
  lost: { title: phrase('The dungeon wins'), look: 'fallen' },
  escaped: { title: phrase('Out alive'), look: 'signpost' },
};
/** Long enough to see the last blow. */
const ENDING_AFTER_MS = 1100;
const CONFETTI = 36;

export function EndingSheet({ run, ending }: { run: Run; ending: Ending }) {
  const [due, setDue] = useState(false);
  useEffect(() => void setTimeout(() => setDue(true), ENDING_AFTER_MS), []);
  const { client } = run;
  const { outcome, depth, level, kills, gold, actions, score } = ending;
  const cast = client.party.filter((member) => outcome === 'won' || member === ownMember(client));
  if (!due) return null;
  return (
    <Sheet title={t(ENDINGS[outcome].title)} class={`ending ${outcome}`} steadfast onClose={() => run.leave()}>
      <div class="sheet-body">
        <div class="tableau">
          <Sprite look={ENDINGS[outcome].look} />
          {outcome !== 'lost' && (
            <ul>
              {cast.map((member) => (
                <li key={member.slot}>
                  <MemberFace member={{ ...member, state: 'standing' }} />
                  <bdi>{member.name}</bdi>
                </li>
              ))}
            </ul>
          )}
          {outcome === 'won' && <Confetti />}
        </div>
        <p>{endingWords(ending)}</p>
        <Descent reached={depth} last={client.scene.lastDepth} />
        <Figures
          of={{
            [t('Floor')]: depth,
            [t('Level')]: level,
            [t('Kills')]: kills,
            [t('Gold')]: gold,
            [t('Turns')]: actions,
          }}
        />
        <p class="score">
          <span class="caption">{t('Score')}</span> {formatNumber(score)}
        </p>
        <button type="button" class="button primary" onClick={() => run.leave()}>
          {t('Back to the gate')}
        </button>
      </div>
    </Sheet>
  );
}

/** A step for each floor, lit as far as the hero came. */
function Descent({ reached, last }: { reached: number; last: number }) {
  return (
    <div class="descent" aria-hidden="true">
      {Array.from({ length: last }, (_, floor) => (
        <span key={floor} class={floor < reached ? 'reached' : ''} />
      ))}
    </div>
  );
}

function Confetti() {
  return Array.from({ length: CONFETTI }, (_, at) => (
    <i key={at} style={{ left: `${100 * chance(at, 0)}%`, top: `${90 * chance(at, 1)}%`, '--luck': chance(at, 2) }} />
  ));
}
