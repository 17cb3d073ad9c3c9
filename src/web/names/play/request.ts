import { SCORE_MODES, type ScoreMode } from '../../../names/batch/score.ts';
import { DEFAULT_FIGHTS } from '../../../names/batch/series.ts';
import { type Cast, castOf } from '../../../names/engine/cast.ts';
import { parseTestInput } from '../../../names/input/lists.ts';
import { isSeed, type Lineup } from '../../../names/input/parse.ts';
import { inputOfLink, linkFragment } from '../../../names/link.ts';
import { t } from '../../shell/language.ts';
import { FIGHT_COUNTS } from '../parts/fields.tsx';
import { Mistake } from '../parts/problem.tsx';

/** All that a result depends on, which is what its link holds. */
export interface Request {
  readonly input: string;
  readonly action: 'fight' | 'rate' | 'score';
  readonly fights: number;
}

export function fragmentOf({ input, action, fights }: Request): string {
  const settings = [action !== 'fight' && `do=${action}`, fights !== DEFAULT_FIGHTS && `fights=${fights}`];
  return [linkFragment(input), ...settings.filter(Boolean)].join('&');
}

/** Null if the text is no link. */
export function requestOfLink(link: string): Request | null {
  let input: string | null;
  try {
    input = inputOfLink(link);
  } catch {
    throw new Mistake(() => t('This link is damaged: part of it may have been cut off.'));
  }
  if (input === null) return null;
  const settings = new URLSearchParams(link.slice(link.indexOf('#') + 1).trim());
  const action = (['rate', 'score'] as const).find((known) => known === settings.get('do')) ?? 'fight';
  const fights = FIGHT_COUNTS.find((known) => known === Number(settings.get('fights'))) ?? DEFAULT_FIGHTS;
  return { input, action, fights };
}

export interface Measuring {
  readonly kind: 'measure';
  readonly lineup: Lineup;
  /** Null is the first side's win rate. */
  readonly modes: readonly (ScoreMode | null)[];
  readonly fights: number;
}

export type Plan = { readonly kind: 'fight'; readonly input: string; readonly cast: Cast } | Measuring;

/** `!test!` turns a fight into a score or a win rate, as it does for `arena names raw`. */
export function planOf({ input, action, fights }: Request): Plan {
  const { marked, strong, lineup } = parseTestInput(input);
  const firstSide = lineup.find((side) => !side.every(isSeed));
  if (firstSide === undefined) throw new Mistake(() => t('Type some names first, one a line.'));
  if (action === 'score') return { kind: 'measure', lineup: [firstSide], modes: SCORE_MODES, fights };
  if (action === 'rate') return { kind: 'measure', lineup, modes: [null], fights };
  if (!marked) return { kind: 'fight', input, cast: castOf(lineup) };
  if (lineup.length > 2)
    throw new Mistake(() =>
      t('After !test! comes one side for a score or two for a win rate, not {count}.', { count: lineup.length }),
    );
  const scores: ScoreMode[] = strong ? ['qp', 'pp'] : ['pp', 'qp'];
  return { kind: 'measure', lineup, modes: lineup.length === 2 ? [null] : scores, fights };
}

/** The same input with a new seed in its last line. */
export function reseeded(input: string): string {
  const unseeded = input.trimEnd().replace(/\nseed:\d+@!$/, '');
  return `${unseeded}\nseed:${Math.floor(Math.random() * 1_000_000)}@!`;
}
