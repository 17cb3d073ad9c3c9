import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseDuration } from '../server/duration.ts';
import { MODE_IDS } from '../shooter/modes/index.ts';
import { DEFAULT_ROOM_OPTIONS } from '../shooter/room/options.ts';
import { MAX_TICK_RATE, MIN_TICK_RATE } from '../shooter/rules/units.ts';
import { MAX_MAP_SIZE } from '../shooter/wire/map.ts';
import { MAX_PLAYERS, MIN_SNAPSHOT_RATE } from '../shooter/wire/messages.ts';
import { wholeNumber } from './arguments.ts';
import type { LoadOptions } from './loadtest/load.ts';

const MAX_SECONDS = 24 * 3600;

function duration(min: number): (text: string) => number {
  return (text) => {
    const seconds = parseDuration(text);
    if (seconds !== undefined && seconds >= min && seconds <= MAX_SECONDS) return seconds;
    throw new InvalidArgumentError(`Give a duration from ${min}s to 24h, such as 20s or 10m.`);
  };
}

function serverUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give an address such as http://127.0.0.1:8080.');
}

function modeId(text: string): string {
  if (MODE_IDS.includes(text.toLowerCase())) return text.toLowerCase();
  throw new InvalidArgumentError(`Give one of: ${MODE_IDS.join(', ')}.`);
}

/** An option of the room, which a running server has already chosen for itself. */
function roomOption(flags: string, meaning: string, min: number, max: number, fallback: number): Option {
  return new Option(flags, meaning).argParser(wholeNumber(min, max)).default(fallback).conflicts('url');
}

export function declareLoadtest(program: Command): void {
  const { tickRate, snapshotRate, aoiRadius } = DEFAULT_ROOM_OPTIONS;
  program
    .command('loadtest')
    .description('play bots against a room in this process, or against a server, and report what it cost')
    .option('--bots <count>', 'how many', wholeNumber(1, MAX_PLAYERS), 200)
    .addOption(new Option('--duration <time>', 'how long to measure').argParser(duration(1)).default(60, '60s'))
    .addOption(new Option('--warmup <time>', 'how long to play first').argParser(duration(0)).default(0, 'none'))
    .option('--seed <number>', 'seeds the bots, and the room in this process', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--fight', 'bots chase and aim, instead of wandering and firing at random')
    .addOption(
      new Option('--mode <id>', "ffa, or with --url the server's own, unless given")
        .choices(MODE_IDS)
        .argParser(modeId),
    )
    .option('--teams', 'play the hill or domination in teams')
    .option('--map <name|file>', "classic, or with --url the server's own, unless given; a file only without --url")
    .addOption(new Option('--replay <file>', 'record the run, and print its checksum').conflicts('url'))
    .option('--url <address>', 'join your own running server over real sockets', serverUrl)
    .addOption(roomOption('--tick <rate>', 'ticks a second', MIN_TICK_RATE, MAX_TICK_RATE, tickRate))
    .addOption(roomOption('--snapshot <rate>', 'frames a second', MIN_SNAPSHOT_RATE, MAX_TICK_RATE, snapshotRate))
    .addOption(roomOption('--aoi <radius>', 'area of interest; 0 for the whole map', 0, MAX_MAP_SIZE, aoiRadius))
    .option('--json', 'print the report as JSON')
    .action(async (options: LoadOptions & { json?: boolean }) => {
      const { runLoadtest } = await import('./loadtest/run.ts');
      await runLoadtest(options, options.json === true);
    });
}
