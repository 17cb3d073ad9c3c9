import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { action, MAX_TOP, withCount, withJson, withKeepRq, withRedis, withRestart } from './options.ts';

const MAX_LENGTH = 80;
const placeInPattern = wholeNumber(0, Number.MAX_SAFE_INTEGER);

function bounds(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const given = text.split(',').map((part) => {
    const [, trait, amount] = /^\s*([a-z]+)\s*=\s*(\d+)\s*$/.exec(part.toLowerCase()) ?? [];
    if (trait === undefined) throw new InvalidArgumentError('Give attributes and skills as in hp=330,clone=20.');
    return [trait, Number(amount)];
  });
  return { ...earlier, ...Object.fromEntries(given) };
}

function deviations(text: string): number {
  if (Number(text) >= 1 && Number(text) <= 20) return Number(text);
  throw new InvalidArgumentError('Give a number from 1 to 20.');
}

export function declareSearch(names: Command): void {
  const command = names
    .command('search')
    .description('find the names of a pattern that have the highest scores')
    .option('--prefix <text>', 'what comes before the number')
    .option('--suffix <text>', 'what comes after it')
    .option('--team <team>', "the names' team")
    .option('--alphabet <characters>', "the number's digits, with ranges as in a-z0-9 (default: 0-9)")
    .option(
      '--length <digits>',
      'pad the number to this many digits; without --to, try them all',
      wholeNumber(1, MAX_LENGTH),
    )
    .option('--from <number>', 'the first number (default: 0)', placeInPattern)
    .option('--to <number>', 'the last number', placeInPattern)
    .option('--min <bounds>', 'the least attributes and skill levels, as in hp=330,clone=20', bounds)
    .option('--max <bounds>', 'the greatest', bounds)
    .option('--top <count>', 'how many names to find', wholeNumber(1, MAX_TOP), 10)
    .addOption(new Option('--mode <mode>', 'the score to rank by').choices(['pp', 'pd', 'qp', 'qd']).default('pp'))
    .option('--caution <deviations>', 'how far out of reach a name must be to be dropped (default: 4)', deviations)
    .addOption(new Option('--exhaustive', 'score every name within the bounds in full').conflicts('caution'))
    .option('-o, --out-file <file>', 'also write "score name" lines to this file')
    .option('-f, --force', 'replace the file if it exists')
    .option('--pure', 'write only the names to the file');
  withJson(withRedis(withRestart(withKeepRq(withCount(command))))).action(
    action(async () => (await import('./search.ts')).runSearch),
  );
}
