import { SCORE_MODES, type ScoreMode } from '../../names/batch/score.ts';
import { scoreOf, type Tally } from '../../names/batch/series.ts';
import { trialOf } from '../../names/batch/trial.ts';
import { fixed } from '../../names/fixed.ts';
import type { Group } from '../../names/input/lists.ts';
import { UsageError } from './errors.ts';
import { tallyJson } from './figures.ts';
import { readGroups } from './lists.ts';
import { type CountOptions, rqOf, type SourceOptions } from './options.ts';
import { print, printJson } from './output.ts';
import { Runner } from './runner.ts';
import type { Sheet } from './sheet.ts';

interface Options extends CountOptions, SourceOptions {
  readonly mode?: string[];
  readonly precision: number;
  readonly top?: number;
  readonly outFile?: string;
  readonly force?: boolean;
}

interface Rated {
  readonly label: string;
  readonly tallies: readonly Tally[];
  readonly scores: readonly number[];
  readonly sum: number;
}

/** Always in the order pp, pd, qp, qd. */
function modesOf(given: readonly string[] = SCORE_MODES): ScoreMode[] {
  const wanted = given.flatMap((list) => list.toLowerCase().split(','));
  const unknown = wanted.find((mode) => !SCORE_MODES.some((known) => known === mode));
  if (unknown !== undefined) throw new UsageError(`--mode takes ${SCORE_MODES.join(', ')}, not '${unknown}'`);
  return SCORE_MODES.filter((mode) => wanted.includes(mode));
}

function ratedOf(label: string, tallies: readonly Tally[]): Rated {
  const scores = tallies.map(scoreOf);
  return { label, tallies, scores, sum: scores.reduce((total, score) => total + score) };
}

/** Of two with one sum, the earlier stays ahead. */
function keepBest(lines: Rated[], count: number): Rated[] {
  lines.sort((one, other) => other.sum - one.sum).splice(count);
  return lines;
}

async function sheetOf({ outFile, force }: Options, modes: readonly ScoreMode[]): Promise<Sheet | undefined> {
  if (outFile !== undefined) return (await import('./sheet.ts')).Sheet.claim(outFile, force, ['name', ...modes, 'sum']);
  if (force) throw new UsageError('--force needs --out-file');
  return undefined;
}

export async function runNamerPf(options: Options): Promise<void> {
  const { top, json, precision } = options;
  const modes = modesOf(options.mode);
  const sheet = await sheetOf(options, modes);
  const groups = await readGroups(options, '+');

  function report({ label, tallies, scores, sum }: Rated): void {
    const figures = [...scores, sum].map((score) => fixed(score, precision));
    const byMode = modes.map((mode, index) => [mode, { score: scores[index], ...tallyJson(tallies[index]) }]);
    if (json) printJson({ label, scores: Object.fromEntries(byMode), sum });
    else print((top ? [...figures, label] : figures).join('|'));
    sheet?.add([label, ...figures.map(Number)]);
  }

  if (!json) print((top ? [...modes, 'sum', 'name'] : modes).join('|'));
  const best: Rated[] = [];
  await Runner.lend(options, groups.length * modes.length, (runner) => {
    const play = ({ members }: Group) =>
      Promise.all(modes.map((mode) => runner.play(trialOf([members], mode, rqOf(options)), 0, options.count)));
    return runner.inOrder(groups, play, (tallies, { label }) => {
      if (!top) report(ratedOf(label, tallies));
      else if (best.push(ratedOf(label, tallies)) > 2 * top) keepBest(best, top);
    });
  });
  if (top) keepBest(best, top).forEach(report);
  await sheet?.write();
}
