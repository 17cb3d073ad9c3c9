import type { Tally } from '../../../names/batch/series.ts';
import { confidenceInterval } from '../../../names/search/interval.ts';
import { formatNumber, t } from '../../shell/language.ts';

interface Props {
  /** The running result, in order. */
  history: readonly Tally[];
  /** Where the axis ends. */
  fights: number;
  format(chance: number): string;
}

const FIRST_POWER = 1;
/** The plot shows four steps of win chance around the present estimate, of one of these sizes. */
const STEPS = 4;
const STEP_SIZES = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1];
/** The interval fits into the plot from this share of the fights onwards. */
const FITS_FROM = 0.01;

const percent = (share: number) => `${share * 100}%`;

/** Only the curves are stretched to fit, so the labels keep their size on any screen. */
export function Plot({ history, fights, format }: Props) {
  const last = history.at(-1);
  const estimate = last ? last.wins / last.fights : 0.5;
  const [low, high] = confidenceInterval(estimate * fights * FITS_FROM, fights * FITS_FROM);
  const step = STEP_SIZES.find((size) => size * STEPS >= high - low) ?? 1 / STEPS;
  const bottom = Math.min(Math.max(Math.round(estimate / step) - STEPS / 2, 0), 1 / step - STEPS) * step;
  const decades = Math.log10(fights) - FIRST_POWER;
  const x = (count: number) => Math.max(Math.log10(count) - FIRST_POWER, 0) / decades;
  const y = (chance: number) => 1 - (chance - bottom) / (step * STEPS);
  const curve = (chanceOf: (tally: Tally) => number) => history.map((one) => `${x(one.fights)},${y(chanceOf(one))}`);
  const bound = (end: 0 | 1) => curve((one) => confidenceInterval(one.wins, one.fights)[end]);
  const levels = Array.from({ length: STEPS + 1 }, (_, place) => bottom + place * step);
  const counts = Array.from({ length: decades + 1 }, (_, power) => 10 ** (FIRST_POWER + power));

  return (
    <div class="plot">
      <svg role="img" aria-label={t('The estimate and its 95% interval as fights add up')}>
        {levels.map((level) => (
          <g key={level}>
            <line x2="100%" y1={percent(y(level))} y2={percent(y(level))} />
            <text y={percent(y(level))} dx="-0.6em" dy="0.35em" text-anchor="end">
              {format(level)}
            </text>
          </g>
        ))}
        {counts.map((count) => (
          <text key={count} x={percent(x(count))} y="100%" dy="1.5em" text-anchor="middle">
            {formatNumber(count, { notation: 'compact' })}
          </text>
        ))}
        <text x="50%" y="100%" dy="2.9em" text-anchor="middle">
          {t('fights')}
        </text>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={[...bound(0), ...bound(1).reverse()].join(' ')} />
          <polyline points={curve((one) => one.wins / one.fights).join(' ')} />
        </svg>
        {last && <circle cx={percent(x(last.fights))} cy={percent(y(estimate))} r="4" />}
      </svg>
    </div>
  );
}
