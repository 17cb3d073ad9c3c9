import { type Command, Option } from 'commander';
import { THEMES } from '../dungeon/wire/routes.ts';
import { wholeNumber } from './arguments.ts';
import type { SimulateOptions } from './dungeon/simulate.ts';

const MAX_RUNS = 1_000_000;
const MAX_HEROES = 4;
const MAX_THREADS = 256;

export function declareDungeon(program: Command): void {
  const dungeon = program.command('dungeon').description('tools for the dungeon');
  dungeon
    .command('check')
    .description("check content packs as the server does when it starts, or with no argument the game's own content")
    .argument('[path...]', 'a .csv, .tsv or .json file, or a folder of them')
    .option('--json', 'print the counts and the mistakes as JSON')
    .action(async (paths: string[], options: { json?: boolean }) => {
      const { check } = await import('./dungeon/check.ts');
      await check(paths, options);
    });
  dungeon
    .command('simulate')
    .description('play whole runs with automatic heroes, who see only what a player would')
    .option('--runs <count>', 'how many', wholeNumber(1, MAX_RUNS), 100)
    .option('--seed <number>', "the first run's seed; each later run takes the next", wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--heroes <count>', 'the size of the party', wholeNumber(1, MAX_HEROES), 1)
    .option('--class <id>', "every hero's class, such as knight, ranger, mage or priest (default: each in turn)")
    .addOption(new Option('--player <kind>', 'who plays').choices(['auto', 'random']).default('auto'))
    .option('--threads <count>', 'the most threads to use (default: one for each core)', wholeNumber(1, MAX_THREADS))
    .addOption(new Option('--theme <name>', 'what the dungeon is rich in').choices(THEMES).default('normal'))
    .option('--pack <path...>', 'content packs to play with: files or folders')
    .option('--json', 'print the figures as JSON')
    .action(async (options: SimulateOptions) => {
      const { loadContent } = await import('../server/dungeon/pack-files.ts');
      const trials = { ...options, content: await loadContent(options.pack ?? []) };
      const { simulate } = await import('./dungeon/simulate.ts');
      await simulate(trials);
    });
}
