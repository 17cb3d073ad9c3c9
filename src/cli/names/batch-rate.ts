import type { Language } from './handler.ts';
import { readGroups, readTargets } from './lists.ts';
import { fixed } from './output.ts';
import { meetingLines, Ranking, type RankingOptions, rateGroup, totalsOf } from './ranking.ts';
import { Runner } from './runner.ts';

export async function runBatchRate(
  options: RankingOptions & { playerListDoublePlus?: boolean },
  { labels }: Language,
): Promise<void> {
  const targets = await readTargets(options.targetList, options.targetFactored);
  const players = await readGroups(options.playerList, options.playerListDoublePlus ? '++' : '+');
  const ranking = await Ranking.open(options, labels);
  ranking.printHeading(
    labels.batchTitle(options.count, players.length, targets.length),
    (where, value) => `${where === 'screen' ? labels.minScreenRate : labels.minFileRate}: ${fixed(value, 2)}%`,
  );
  await Runner.lend(options, players.length * targets.length, async (runner) => {
    const ratings = runner.inOrder(players, ({ members }) => rateGroup(runner, members, targets, options));
    for await (const [{ label }, rating, index] of ratings) {
      const totals = totalsOf([rating]);
      const mean = fixed(rating.mean, options.wrPrecision);
      const meanText = `${labels.meanWinRate}: ${mean}%`;
      const details = (): string[] => [
        `━━━ [${index + 1}/${players.length}] ${label} ━━━`,
        ...meetingLines(rating),
        `${meanText}  ${labels.batchCounts(totals.counted, totals.skipped)}`,
      ];
      const columns = [meanText, `${labels.counted}: ${totals.counted}`];
      ranking.add(
        { ...totals, label, result: rating.mean, columns, details, fields: `"avg_win_rate":${mean}` },
        runner.threads,
      );
    }
  });
  await ranking.close();
}
