import { useState } from 'preact/hooks';
import type { Outcome, RunSummary } from '../../../dungeon/client/index.ts';
import { abandonRun } from '../api.ts';
import { Sprite } from '../panels/sprite.tsx';
import { CloseButton, Sheet } from '../panels/sheet.tsx';

const FINISHED_SHOWN = 3;
const PAST: Record<Outcome, { words: string; look: string }> = {
  won: { words: 'Won on', look: 'crown' },
  lost: { words: 'Fell on', look: 'fallen' },
  escaped: { words: 'Climbed out from', look: 'stairs-up' },
};
const dates = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

export const partyOf = ({ heroes }: RunSummary) => new Intl.ListFormat('en').format(heroes.map(({ name }) => name));

interface Props {
  runs: readonly RunSummary[];
  onResume(run: RunSummary): void;
  onChange(change: Promise<unknown>): void;
}

export function SavedRuns({ runs, onResume, onChange }: Props) {
  const [doomed, setDoomed] = useState<RunSummary>();
  const shown = [
    ...runs.filter(({ outcome }) => !outcome),
    ...runs.filter(({ outcome }) => outcome).slice(0, FINISHED_SHOWN),
  ];
  const giveUp = (run: RunSummary) => {
    setDoomed(undefined);
    onChange(abandonRun(run));
  };
  return (
    <>
      <ul class="saved-runs" aria-label="Your runs">
        {shown.map((run, at) => (
          <li key={run.id} class={run.outcome}>
            <Sprite look={run.outcome ? PAST[run.outcome].look : 'hero'} />
            <span>
              {run.outcome ? `${PAST[run.outcome].words} floor` : 'Floor'} {run.depth}
              <small>{partyOf(run)}</small>
              <small>{dates.format(run.playedAt * 1000)}</small>
            </span>
            {!run.outcome && (
              <>
                <button type="button" class={at ? 'button' : 'button primary'} onClick={() => onResume(run)}>
                  Continue
                </button>
                <CloseButton label="Give up this run" onClick={() => setDoomed(run)} />
              </>
            )}
          </li>
        ))}
      </ul>
      {doomed && (
        <Sheet title="Give up this run?" onClose={() => setDoomed(undefined)}>
          <div class="sheet-body choices">
            <p class="wide">Your hero leaves floor {doomed.depth} for good. Friends in the run play on.</p>
            <button type="button" class="button primary" data-first onClick={() => setDoomed(undefined)}>
              Keep it
            </button>
            <button type="button" class="button" onClick={() => giveUp(doomed)}>
              Give up
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
