import { parseTestInput } from '../../names/input/lists.ts';
import { HostError } from '../../server/host-error.ts';
import { within } from './errors.ts';
import { type FightOptions, tell } from './fight.ts';
import { printParagraphs } from './fight-text.ts';
import type { Language } from './handler.ts';
import { readSource } from './input.ts';
import type { CountOptions } from './options.ts';

export async function runRaw(options: FightOptions & CountOptions, language: Language): Promise<void> {
  const input = await readSource(options);
  const { marked, lineup } = within(options.file, () => parseTestInput(input));
  if (!marked) return tell(input, options, language, printParagraphs);
  if (lineup.length === 0 || lineup.length > 2) {
    throw new HostError(`after !test! comes one side for a score or two for a win rate, not ${lineup.length}`);
  }
  const { reportScores, reportWinRate } = await import('./bench.ts');
  const { labels } = language;
  if (lineup.length === 1)
    await reportScores(lineup[0], ['pp', 'qp'], labels.rawScoreTitle(options.count), options, labels);
  else await reportWinRate(lineup, [labels.rawWinRateTitle(options.count)], { ...options, brief: true }, labels);
}
