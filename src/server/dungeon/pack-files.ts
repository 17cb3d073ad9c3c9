/** Content packs on disk. */
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { baseContent } from '../../dungeon/content/base/index.ts';
import type { Content } from '../../dungeon/content/content.ts';
import type { PackFile } from '../../dungeon/packs/drafts.ts';
import { describeFinding, Findings } from '../../dungeon/packs/findings.ts';
import { HostError } from '../host-error.ts';

const MAX_PACK_FILES = 200;
const MAX_PACKS_MIB = 8;
const PACK = /\.(csv|tsv|json)$/i;
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;
/** What archives, editors and open spreadsheets leave beside a file. */
const LITTER = /^[.~]/;
const SAVE_AS = 'In the spreadsheet, choose Save As, and "CSV UTF-8".';

/** Ours, with what the files and folders add. Any mistake is a `HostError` that lists them all. */
export async function loadContent(paths: readonly string[]): Promise<Content> {
  if (paths.length === 0) return baseContent();
  const { content, findings } = await checkPackFiles(paths);
  if (!content) throw mistakesIn(findings);
  return content;
}

export function mistakesIn({ mistakes }: Findings): HostError {
  const count = mistakes.length === 1 ? 'a mistake' : `${mistakes.length} mistakes`;
  return new HostError([`the dungeon's packs have ${count}:`, ...mistakes.map(describeFinding)].join('\n'));
}

export async function checkPackFiles(paths: readonly string[]) {
  const { checkPacks } = await import('../../dungeon/packs/check.ts');
  const findings = new Findings();
  const names = (await Promise.all(paths.map(filesAt))).flat();
  if (names.length > MAX_PACK_FILES) throw new HostError(`the dungeon's packs are more than ${MAX_PACK_FILES} files.`);
  const files = new Map<string, PackFile>();
  let room = MAX_PACKS_MIB * 2 ** 20;
  for (const name of names) {
    try {
      const [real, entry] = await Promise.all([realpath(name), stat(name)]);
      if (files.has(real)) continue;
      if (WORKBOOK.test(name)) throw new Error(`Arena reads CSV. ${SAVE_AS}`);
      if (!entry.isFile()) throw new Error('This is not a file.');
      if (entry.size > room) throw new Error(`Packs may be ${MAX_PACKS_MIB} MiB in all, and this is too much.`);
      room -= entry.size;
      files.set(real, { name, text: textOf(await readFile(name)) });
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      findings.report({ file: name }, code === 'ENOENT' ? 'There is no such file or folder.' : message);
    }
  }
  const checked = checkPacks([...files.values()], findings);
  findings.sort(names);
  return checked;
}

/** A folder gives its packs in the order of their names, and any workbook that has not been saved as one. */
async function filesAt(path: string): Promise<string[]> {
  const listed = await readdir(path).catch(() => undefined);
  if (!listed) return [path];
  const names = listed.filter((name) => !LITTER.test(name)).sort();
  const packs = names.filter((name) => PACK.test(name));
  const isSaved = (workbook: string) => packs.some((name) => name.startsWith(parse(workbook).name));
  return [...packs, ...names.filter((name) => WORKBOOK.test(name) && !isSaved(name))].map((name) => join(path, name));
}

function textOf(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  const bad = text.search(/[\0\uFFFD]/);
  if (bad < 0) return text;
  throw new Error(`This is not UTF-8 text, from line ${text.slice(0, bad).split('\n').length}. ${SAVE_AS}`);
}
