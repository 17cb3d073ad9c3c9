import { Fight } from '../../names/fight.ts';
import { within } from './errors.ts';
import { fightAsJson, streamFight } from './fight-json.ts';
import { printDiff, printParagraphs, printReport } from './fight-text.ts';
import type { Language } from './handler.ts';
import { readSource } from './input.ts';
import type { JsonOption, SourceOptions } from './options.ts';
import { printJson } from './output.ts';

export interface FightOptions extends SourceOptions, JsonOption {
  readonly maxRounds: number;
}

export function openFight(input: string, { file, maxRounds }: FightOptions): Fight {
  return within(file, () => new Fight(input, { maxRounds }));
}

/** Tells a fight with `printText`, unless JSON was asked for. */
export function tell(input: string, options: FightOptions, language: Language, printText: typeof printReport): void {
  const fight = openFight(input, options);
  if (options.json) printJson(fightAsJson(fight, language.texts));
  else printText(fight, language);
}

export async function runFight(
  options: FightOptions & { outRaw?: boolean; jsonl?: boolean },
  language: Language,
): Promise<void> {
  const input = await readSource(options);
  if (options.jsonl) for (const line of streamFight(openFight(input, options), language.texts)) printJson(line);
  else tell(input, options, language, options.outRaw ? printParagraphs : printReport);
}

export async function runDiff(options: FightOptions, language: Language): Promise<void> {
  tell(await readSource(options), options, language, printDiff);
}
