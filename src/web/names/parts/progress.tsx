import { phrase, t } from '../../shell/language.ts';
import { Problem } from './problem.tsx';
import type { Job } from './use-job.ts';

const STATES = {
  running: phrase('Playing…'),
  done: phrase('Done'),
  stopped: phrase('Stopped'),
  failed: phrase('Failed'),
};

interface Props {
  job: Job;
  /** From 0 to 1. */
  share: number;
  /** What has been done so far, in words. */
  count: string;
  unfinished: number;
}

export function Progress({ job, share, count, unfinished }: Props) {
  return (
    <>
      <div class="job" data-state={job.state}>
        <strong role="status">{t(STATES[job.state])}</strong>
        <progress value={share} aria-label={t('Progress')} />
        <span class="muted">{count}</span>
        {job.state === 'running' && (
          <button type="button" class="button small" onClick={job.stop}>
            {t('Stop')}
          </button>
        )}
      </div>
      <Problem failure={job.failure} />
      {unfinished > 0 && (
        <p class="aside">{t('Fights that did not end, and count as not won: {count}', { count: unfinished })}</p>
      )}
    </>
  );
}
