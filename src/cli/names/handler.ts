import type { Command } from 'commander';
import { InputError } from '../../names/input/errors.ts';
import { CHINESE } from '../../names/text/chinese.ts';
import { ENGLISH } from '../../names/text/english.ts';
import { textsFromGameFile } from '../../names/text/language.ts';
import type { Texts } from '../../names/text/messages.ts';
import { HostError } from '../../server/host-error.ts';
import { UsageError } from './errors.ts';
import { readJson } from './input.ts';
import { LABELS, type Labels } from './labels.ts';
import { watchOutput } from './output.ts';

export interface Language {
  readonly texts: Texts;
  readonly labels: Labels;
}

export type Handler<Options> = (options: Options, language: Language, operands: string[]) => void | Promise<void>;

const localLanguage = (): string => (new Intl.PluralRules().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en');

async function loadLanguage(choice: string): Promise<Language> {
  if (/^en([-_]\w+)?$/i.test(choice)) return { texts: ENGLISH, labels: LABELS.en };
  if (/^zh([-_]\w+)?$/i.test(choice)) return { texts: CHINESE, labels: LABELS.zh };
  try {
    return { texts: await readJson(choice, textsFromGameFile), labels: LABELS.zh };
  } catch (error) {
    throw error instanceof UsageError
      ? new UsageError(`--lang takes en, zh or a language file; ${error.message}`)
      : error;
  }
}

/** Runs a command in the chosen language, and turns the user's mistakes into the program's kinds of error. */
export async function runHandler<Options>(command: Command, handler: Handler<Options>): Promise<void> {
  const options = command.optsWithGlobals();
  watchOutput(options.outFile !== undefined);
  try {
    const language = await loadLanguage(options.lang ?? localLanguage());
    await handler(options as Options, language, command.args);
  } catch (error) {
    if (error instanceof UsageError) command.error(`error: ${error.message}`, { exitCode: 2 });
    throw error instanceof InputError ? new HostError(error.message) : error;
  }
}
