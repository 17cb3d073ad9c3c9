import { useState } from 'preact/hooks';
import type { RunSummary } from '../../../dungeon/client/index.ts';
import { listWords } from '../../account/dungeon-words.ts';
import { formatDate, t } from '../../shell/language.ts';
import { abandonRun } from '../api.ts';
import { CloseButton, Sheet } from '../panels/sheet.tsx';
import { Sprite } from '../panels/sprite.tsx';

const BRIEFLY = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

export const partyOf = ({ heroes }: RunSummary) => listWords(heroes.map(({ name }) => name));

interface Props {
  /** Those that go on. */
  runs: readonly RunSummary[];
  onResume(run: RunSummary): void;
  onChange(change: Promise<unknown>): void;
}

export function SavedRuns({ runs, onResume, onChange }: Props) {
  const [doomed, setDoomed] = useState<RunSummary>();
  const giveUp = (run: RunSummary) => {
    setDoomed(undefined);
    onChange(abandonRun(run));
  };
  if (runs.length === 0) return null;
  return (
    <>
      <ul class="saved-runs" aria-label={t('Your runs')}>
        {runs.map((run, at) => (
          <li key={run.id}>
            <Sprite look={run.heroes[0]?.look ?? 'hero'} layer="creature" />
            <span>
              {run.depth > 0 ? t('Floor {depth}', { depth: run.depth }) : t('In the village')}
              <small>{run.day ? t('Daily dungeon') : partyOf(run)}</small>
              <small>{formatDate(run.playedAt * 1000, BRIEFLY)}</small>
            </span>
            <button type="button" class={at ? 'button' : 'button primary'} onClick={() => onResume(run)}>
              {t('Continue')}
            </button>
            <CloseButton label={t('Give up this run')} onClick={() => setDoomed(run)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Sheet title={t('Give up this run?')} onClose={() => setDoomed(undefined)}>
          <div class="sheet-body choices">
            <p class="wide">
              {doomed.day
                ? t('Your score counts as it stands, and there is no second attempt.')
                : t('Your hero leaves it for good. Friends in the run play on.')}
            </p>
            <button type="button" class="button primary" data-first onClick={() => setDoomed(undefined)}>
              {t('Keep it')}
            </button>
            <button type="button" class="button" onClick={() => giveUp(doomed)}>
              {t('Give up')}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
