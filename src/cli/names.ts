import { type Command, Option } from 'commander';
import { wholeNumber } from './arguments.ts';
import { declareBench } from './names/declare-bench.ts';
import { declareSearch } from './names/declare-search.ts';
import { declareDs3 } from './names/ds3/declare.ts';
import { runDiff, runFight } from './names/fight.ts';
import {
  action,
  alias,
  MAX_COUNT,
  MAX_TOP,
  withCount,
  withJson,
  withKeepRq,
  withSource,
  withThreads,
} from './names/options.ts';

const NORMALIZED_RUN_ROUNDS = 20_000;

function withRoundLimit(command: Command, fallback = 100_000): Command {
  return command.option('--max-rounds <count>', 'stop a fight that lasts longer', wholeNumber(1, MAX_COUNT), fallback);
}

function declareFights(names: Command): void {
  const fightCommand = (parent: Command, name: string, description: string): Command =>
    withJson(withSource(parent.command(name).description(description)));
  const declareDiff = (parent: Command): Command =>
    withRoundLimit(
      fightCommand(parent, 'diff', 'play a fight, one line an action, with the names shown on screen'),
    ).action(action(() => runDiff));

  withRoundLimit(fightCommand(names, 'fight', 'play a fight and tell it round by round'))
    .addOption(new Option('--out-raw', 'tell it as `raw` does').conflicts(['jsonl', 'json']))
    .addOption(new Option('--jsonl', 'print JSON lines: initial, a frame a round, result').conflicts('json'))
    .action(action(() => runFight));
  withCount(
    withRoundLimit(
      fightCommand(names, 'raw', 'play a fight, one paragraph an action; after !test!, a score or a win rate'),
    ),
  ).action(action(async () => (await import('./names/raw.ts')).runRaw));
  declareDiff(names);

  const runtime = names.command('runtime').description('forms of a fight for comparing engines');
  declareDiff(runtime);
  withRoundLimit(
    fightCommand(runtime, 'normalized-run', 'print every event, roll position and HP as JSON'),
    NORMALIZED_RUN_ROUNDS,
  ).action(action(async () => (await import('./names/trace.ts')).runNormalized));
  withRoundLimit(withJson(names.command('digest')))
    .description('read JSON lines with an "input"; write the winner, rounds, rc4 and digest of each')
    .option('-f, --file <file>', 'read this file instead of standard input')
    .action(action(async () => (await import('./names/trace.ts')).runDigest));
}

function declareScores(names: Command): void {
  withJson(withKeepRq(withCount(withSource(names.command('namer-pf')))))
    .description('score each line of a list; + joins the members of a group')
    .option('--mode <modes...>', 'any of pp, pd, qp and qd (default: all)')
    .option('--precision <digits>', 'decimal places', wholeNumber(0, 9), 0)
    .option('--top <count>', 'only the best by sum, best first and with their names', wholeNumber(1, MAX_TOP))
    .option('-o, --out-file <file>', 'also write the names and scores to this CSV file')
    .option('--force', 'replace the file if it exists')
    .action(action(async () => (await import('./names/namer-pf.ts')).runNamerPf));
}

function declareExport(names: Command): void {
  const command = withJson(withSource(names.command('to-diy')))
    .description('write names as overlays; + joins the members of a group')
    .addOption(new Option('--old', 'write +diy instead of +ol').conflicts('minions'))
    .option('--minions', 'add the shadow, summon and zombie templates')
    .option('-o, --out-file <file>', 'write to this file')
    .option('--force', 'replace the file if it exists')
    .action(action(async () => (await import('./names/to-diy.ts')).runToDiy));
  alias(command, '--with-minions', 'minions');
}

function declareIcons(names: Command): void {
  const icon = names.command('icon').description("players' 16 × 16 icons");
  withJson(icon.command('show <names...>'))
    .description('draw icons in the terminal')
    .action(action(async () => (await import('./names/icon.ts')).showIcons));
  withJson(icon.command('b64 <names...>'))
    .description('print icons as data URLs')
    .action(action(async () => (await import('./names/icon.ts')).printDataUrls));
  withJson(icon.command('save <folder> <names...>'))
    .description('write icons as PNG files')
    .option('--force', 'replace files that exist')
    .action(action(async () => (await import('./names/icon.ts')).saveIcons));
}

function declareWorker(names: Command): void {
  withThreads(names.command('worker'))
    .description('work for each search, batch-rate and pair that is run with --redis')
    .option('--redis <url>', 'the Redis or Valkey with their queue (default: ARENA_REDIS_URL)')
    .action(action(async () => (await import('./names/queue/work.ts')).runWorker));
}

export function declareNames(program: Command): void {
  const names = program
    .command('names')
    .description("Namerena: fights, win rates and scores of names, with tswn-cli's arguments")
    .option(
      '--lang <en|zh|file>',
      "the language; a file in the game's format gives the battle texts (default: the locale's)",
    )
    .option('--models <file>', "for ds3 and search: models from `ds3 fit`, or tswn's (default: Arena's own)")
    .option('--tswn-quirks', 'for ds3: lose and repeat the results that tswn_ds3 does');
  declareFights(names);
  // Declaring the others takes longer than a fight does.
  if (names.commands.some((command) => command.name() === process.argv[3])) return;
  declareBench(names);
  declareScores(names);
  declareSearch(names);
  declareWorker(names);
  declareDs3(names);
  declareExport(names);
  declareIcons(names);
}
