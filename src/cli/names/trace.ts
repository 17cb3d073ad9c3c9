import { createHash } from 'node:crypto';
import { Fight } from '../../names/fight.ts';
import { InputError } from '../../names/input/errors.ts';
import type { Texts } from '../../names/text/messages.ts';
import { traceFight, transcribe } from '../../names/trace.ts';
import { type FightOptions, openFight } from './fight.ts';
import type { Language } from './handler.ts';
import { readLines, readSource } from './input.ts';
import { printJson, warn } from './output.ts';

const DIGEST_DIGITS = 16;

function digestOf(sentences: readonly string[]): string {
  return createHash('sha256').update(sentences.join('\n')).digest('hex').slice(0, DIGEST_DIGITS);
}

/** The row that `runtime normalized-run` prints. */
export function normalize(fight: Fight, texts: Texts) {
  const sentences: string[] = [];
  const trace = traceFight(fight, texts, (round) => sentences.push(...transcribe(round, texts)));
  return { ...trace, digest: digestOf(sentences) };
}

/** The row that `digest` prints. */
export function summarize(fight: Fight, texts: Texts) {
  const digest = digestOf(Array.from(fight, (round) => transcribe(round, texts)).flat());
  const { winner, rounds, end } = fight.finish();
  return { winner, rounds, rc4: fight.rc4, digest, ...(winner === null && { stopped: end }) };
}

export async function runNormalized(options: FightOptions, { texts }: Language): Promise<void> {
  const input = await readSource(options);
  printJson({ input, ...normalize(openFight(input, options), texts) });
}

function inputOf(line: string): string {
  try {
    const { input } = JSON.parse(line);
    if (typeof input === 'string') return input;
  } catch {
    // Reported below, like a row that has no input.
  }
  throw new InputError('badInput', 'not a JSON object with a string "input"');
}

/** An input that the game refuses is a result like any other. Only a line that cannot be read makes the command fail. */
export async function runDigest({ file, maxRounds }: FightOptions, { texts }: Language): Promise<void> {
  let number = 0;
  for await (const lines of readLines(file)) {
    for (const line of lines) {
      number++;
      if (line.trim() === '') continue;
      try {
        printJson(summarize(new Fight(inputOf(line), { maxRounds }), texts));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        printJson({ error: error.code });
        warn(`line ${number}: ${error.line === null ? '' : 'in its input, '}${error.message}`);
        if (error.code === 'badInput') process.exitCode = 1;
      }
    }
  }
}
