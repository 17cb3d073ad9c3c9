import { useCallback, useEffect, useMemo } from 'preact/hooks';
import type { ScoreMode } from '../../../names/batch/score.ts';
import { percentOf, scoreOf, sumTallies, type Tally } from '../../../names/batch/series.ts';
import { trialOf } from '../../../names/batch/trial.ts';
import { fixed } from '../../../names/fixed.ts';
import { type Entry, idOf, isSeed } from '../../../names/input/parse.ts';
import { confidenceInterval } from '../../../names/search/interval.ts';
import { Avatar } from '../../shell/avatar.tsx';
import { t } from '../../shell/language.ts';
import { sideStyle } from '../fight/looks.ts';
import { Progress } from '../parts/progress.tsx';
import { useJob, type Work } from '../parts/use-job.ts';
import type { Measuring } from '../play/request.ts';
import { SCORE_MODE_NAMES } from '../terms.ts';
import { CREW_SIZE } from '../work/crew.ts';
import { NO_FIGHTS, playSeries } from '../work/series.ts';
import { Plot } from './plot.tsx';
import './rates.css';

/** Each point of a plot has this much more fights than the one before, which is even on its logarithmic axis. */
const GROWTH = 0.08;
const MAX_NAMES_SHOWN = 8;

export function Rates({ plan, onFailure }: { plan: Measuring; onFailure(failure: unknown): void }) {
  const { lineup, modes, fights } = plan;
  const histories = useMemo(() => plan.modes.map((): Tally[] => []), [plan]);
  const measure = useCallback<Work>(
    (signal, changed) => {
      const lanes = Math.ceil(CREW_SIZE / modes.length);
      const play = (mode: ScoreMode | null, history: Tally[]) =>
        playSeries(trialOf(lineup, mode, 6), fights, {
          signal,
          lanes,
          growth: GROWTH,
          onProgress(soFar) {
            // Slow fights come in small pieces, which would crowd the plot.
            if (soFar.fights < (history.at(-2)?.fights ?? 0) * (1 + GROWTH / 4)) history.pop();
            history.push(soFar);
            changed();
          },
        });
      return Promise.all(modes.map((mode, place) => play(mode, histories[place])));
    },
    [histories],
  );
  const job = useJob(measure);
  useEffect(() => void (job.failure && onFailure(job.failure)), [job.failure, onFailure]);

  const total = sumTallies(histories.map((history) => history.at(-1) ?? NO_FIGHTS));
  const all = fights * modes.length;
  const [first, ...others] = lineup.map((side) => side.filter((one) => !isSeed(one))).filter((side) => side.length);
  return (
    <section class="panel rates">
      <h2 class="contenders">
        <Names entries={first} side={0} />
        {others.length > 0 && <span class="caption">{t('against')}</span>}
        <Names entries={others.flat()} side={1} />
      </h2>
      <Progress
        job={job}
        share={total.fights / all}
        count={t('{done} of {all} fights', { done: total.fights, all })}
        unfinished={total.unfinished}
      />
      <div class="estimates">
        {modes.map((mode, place) => (
          <Estimate key={mode} mode={mode} history={histories[place]} fights={fights} />
        ))}
      </div>
      {modes[0] !== null && <p class="aside">{t('A score is the wins in 10,000 fights against ever new names.')}</p>}
    </section>
  );
}

function Names({ entries, side }: { entries: readonly Entry[]; side: number }) {
  return (
    <>
      {entries.slice(0, MAX_NAMES_SHOWN).map((entry) => (
        <span key={entry.line} class="who" style={sideStyle({ side })}>
          <Avatar name={entry.team ?? entry.name} />
          <bdi>{idOf(entry)}</bdi>
        </span>
      ))}
      {entries.length > MAX_NAMES_SHOWN && (
        <span class="caption">{t('and {count} more', { count: entries.length - MAX_NAMES_SHOWN })}</span>
      )}
    </>
  );
}

function Estimate({ mode, history, fights }: { mode: ScoreMode | null; history: readonly Tally[]; fights: number }) {
  const tally = history.at(-1) ?? NO_FIGHTS;
  const figure = mode === null ? `${fixed(percentOf(tally), 2)}%` : fixed(scoreOf(tally), 0);
  const format = (chance: number) => (mode === null ? `${fixed(chance * 100, 2)}%` : fixed(chance * 10_000, 0));
  const tick = (chance: number) => (mode === null ? `${Math.round(chance * 1000) / 10}%` : format(chance));
  return (
    <figure class="estimate">
      <figcaption>
        <span class="caption">{mode === null ? t('Win rate') : `${mode} · ${t(SCORE_MODE_NAMES[mode])}`}</span>
        <strong class="shout">{tally.fights > 0 ? figure : '–'}</strong>
        <span class="muted">
          {t('95% interval')} {confidenceInterval(tally.wins, tally.fights).map(format).join(' – ')}
          <br />
          {t('won {wins} of {fights}', { wins: tally.wins, fights: tally.fights })}
        </span>
      </figcaption>
      <Plot history={history} fights={fights} format={tick} />
    </figure>
  );
}
