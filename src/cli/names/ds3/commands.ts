import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { checkName, readFigures } from '../../../names/ds3/lines.ts';
import type { Pairing, Role } from '../../../names/ds3/roles.ts';
import { UsageError } from '../errors.ts';
import type { Handler } from '../handler.ts';
import { print } from '../output.ts';
import { followLinks, OutputFile } from '../output-file.ts';
import { Spool } from '../spool.ts';
import { dedup } from './dedup.ts';
import {
  anyLine,
  extended,
  forgiving,
  LINE_END,
  type LineCheck,
  mergeFolder,
  readIfThere,
  readList,
  scoredName,
} from './lists.ts';
import { type Ds3Options, Rater } from './rater.ts';
import { sortList } from './sort.ts';

// The single steps. Each takes the operands of tswn_ds3, and prints its one-line report.

const readInput = (file: string, check: LineCheck, { tswnQuirks }: Ds3Options): Promise<Spool> =>
  tswnQuirks ? readIfThere(file, forgiving(check)) : readList(file, check);

/** A step replaces its output, as in tswn, but never one of the `inputs` that the output cannot stand in for. */
async function claim(output: string, inputs: readonly string[] = []): Promise<OutputFile> {
  const [target, ...sources] = await Promise.all(
    [output, ...inputs].map(async (path) => resolve(await followLinks(path))),
  );
  if (sources.includes(target)) throw new UsageError(`${output} is an input too, and would be spoilt`);
  // If this fails, so does the claim, with the better message.
  await mkdir(dirname(output), { recursive: true }).catch(() => {});
  return OutputFile.claim(output, true);
}

export const runMerge: Handler<Ds3Options> = async (_options, _language, [folder, output]) => {
  const { files, lines } = await mergeFolder(folder, anyLine);
  await (await claim(output)).write(lines.text(LINE_END));
  print(`merged ${files} files into ${output}`);
};

export const runDedup: Handler<Ds3Options> = async (options, _language, [added, old, output]) => {
  const { lines, unique } = dedup(await readInput(added, anyLine, options), await readInput(old, anyLine, options));
  await (await claim(output, [old])).write(lines.text(LINE_END));
  print(`dedup complete: new_unique=${unique}, removed_by_old=${unique - lines.length}, remaining=${lines.length}`);
};

export const runSort: Handler<Ds3Options> = async (options, _language, [keep, input, output, count, key]) => {
  const order = { figures: Number(count), key: Number(key) - 1, keepsFigures: keep === '1' };
  if (order.key >= order.figures) throw new UsageError(`there is no figure ${key} among ${count}`);
  const figures = new Array<number>(order.figures).fill(0);
  const check: LineCheck = (text, line) => anyLine(text, line) && readFigures(text, figures, line);
  const sorted = sortList([await readInput(input, check, options)], order);
  await (await claim(output)).write(sorted.text(LINE_END));
  print(`sort complete: wrote ${sorted.length} rows to ${output}`);
};

export function scoreAs(role: Role): Handler<Ds3Options> {
  return async (options, _language, [threads, input, output, score, potential]) => {
    const names = await readInput(input, checkName, options);
    const file = await claim(output, [input]);
    const sieve = { role, score: Number(score), potential: Number(potential) };
    const [list] = await Rater.lend(options, Number(threads), (rater) => rater.score(names, [sieve]));
    await file.write(list.text(LINE_END));
    print(`score complete: wrote ${list.length} rows to ${output}`);
  };
}

export function pairAs(pairing: Pairing): Handler<Ds3Options> {
  return async (options, _language, [type, threads, score, leftFile, rightFile, output]) => {
    const isWithin = type === '0';
    const left = await readInput(leftFile, scoredName, options);
    const right = isWithin && !options.tswnQuirks ? new Spool() : await readInput(rightFile, scoredName, options);
    const file = await claim(output, [leftFile, rightFile]);
    const pairs = new Spool();
    await Rater.lend(options, Number(threads), (rater) =>
      rater.pair(pairing, Number(score), left, right, isWithin, pairs),
    );
    await file.write(extended(output, pairs));
    print(`pair complete: wrote ${pairs.length} rows to ${output}`);
  };
}
