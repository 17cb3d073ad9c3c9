import { type Command, Option } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { type Handler, runHandler } from './handler.ts';

export const MAX_COUNT = 1_000_000_000;
export const MAX_TOP = 100_000;
export const MAX_THREADS = 256;

export interface JsonOption {
  readonly json?: boolean;
}

export interface SourceOptions {
  readonly raw?: string;
  readonly file?: string;
}

export interface ThreadOptions {
  readonly thread?: number;
  readonly singleThread?: boolean;
  readonly redis?: string | true;
}

export interface RestartOption {
  readonly restart?: boolean;
}

export interface CountOptions extends JsonOption, ThreadOptions {
  readonly count: number;
  readonly keepRq?: boolean;
}

export interface BenchOptions extends CountOptions {
  readonly perf?: boolean;
  readonly bucketsStep?: number;
}

export const rqOf = ({ keepRq }: CountOptions): 4 | 6 => (keepRq ? 4 : 6);

/** Another spelling of an option that is already declared. */
export function alias(command: Command, flags: string, of: string): Command {
  const original = command.options.find((option) => option.attributeName() === of);
  const option = new Option(flags, `the same as ${original?.long}`);
  option.parseArg = original?.parseArg;
  return command.addOption(option).on(`option:${option.name()}`, (text?: string) => {
    command.setOptionValueWithSource(
      of,
      text === undefined ? true : command.getOptionValue(option.attributeName()),
      'cli',
    );
  });
}

export const withJson = (command: Command): Command => command.option('--json', 'print JSON');

export const withKeepRq = (command: Command): Command =>
  command.option('--keep-rq', "rate short names as a plain fight does, not as the game's tests do");

export function withSource(command: Command): Command {
  return command
    .addOption(new Option('-r, --raw <text>', 'the input, with \\n for a new line').conflicts('file'))
    .option('-f, --file <file>', 'read the input from this file instead of standard input');
}

export function withThreads(command: Command): Command {
  return command
    .option('-t, --thread <count>', 'threads (default: one a core, if the job is long)', wholeNumber(1, MAX_THREADS))
    .addOption(new Option('-s, --single-thread', 'use one thread').conflicts('thread'));
}

export const withRestart = (command: Command): Command =>
  command.option('--restart', 'start afresh; otherwise an interrupted job goes on from where it stopped');

export const withRedis = (command: Command): Command =>
  command.option('--redis [url]', 'share the work with each `arena names worker` on this Redis, or on ARENA_REDIS_URL');

export function withCount(command: Command): Command {
  command.option('-n, --count <fights>', 'fights for each win rate or score', wholeNumber(1, MAX_COUNT), 10_000);
  withThreads(command);
  return alias(command, '--total <fights>', 'count');
}

/** A command's action, which loads its code only when it runs. */
export function action<Options>(load: () => Handler<Options> | Promise<Handler<Options>>) {
  return async function (this: Command): Promise<void> {
    await runHandler(this, await load());
  };
}
