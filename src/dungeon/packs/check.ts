/** From the text of a host's files to content that can be played, or to every mistake in them. */
import { baseContent } from '../content/base/index.ts';
import { Content } from '../content/content.ts';
import { type Pack, pack as packSchema } from '../content/schema.ts';
import { complete } from './defaults.ts';
import type { Draft, PackFile } from './drafts.ts';
import { type Entry, link } from './entries.ts';
import { Findings, TooManyMistakes } from './findings.ts';
import { findHazards } from './hazards.ts';
import { draftsOfJson } from './json.ts';
import { missingFrom, type Path, readFields } from './reading.ts';
import { type Row, TABLES, type TableName } from './shapes.ts';
import { draftsOfSheet } from './sheet.ts';

export interface Checked {
  /** What the packs add. */
  readonly pack: Readonly<Record<TableName, readonly Row[]>>;
  /** Ours and theirs together, if there is no mistake. */
  readonly content: Content | undefined;
}

export function checkPacks(files: readonly PackFile[], findings = new Findings()): Checked & { findings: Findings } {
  const pack = Object.fromEntries(TABLES.values.map(({ name }) => [name, [] as Row[]])) as Record<TableName, Row[]>;
  const entries: Entry[] = [];
  let content: Content | undefined;
  try {
    for (const file of files) {
      const before = entries.length + findings.mistakes.length;
      const draftsOf = /\.json$/i.test(file.name) ? draftsOfJson : draftsOfSheet;
      for (const draft of draftsOf(file, findings.report)) {
        const { name, maxRows } = draft.table;
        if (pack[name].length === maxRows) {
          findings.report(draft.placeOf([]), `Packs may add ${maxRows} ${name} in all, and this is one more.`);
          break;
        }
        const row = rowOf(draft, findings);
        pack[name].push(row);
        entries.push({ draft, row });
      }
      if (entries.length + findings.mistakes.length === before)
        findings.note({ file: file.name }, 'This adds nothing.');
    }
    link(entries, baseContent(), findings);
    findHazards(entries, baseContent(), findings);
    if (findings.mistakes.length === 0) content = contentOf(pack, entries, findings);
  } catch (error) {
    if (!(error instanceof TooManyMistakes)) throw error;
  }
  return { pack, content, findings };
}

function rowOf(draft: Draft, findings: Findings): Row {
  const report = (path: Path, message: string) => findings.report(draft.placeOf(path), message);
  const { table, written, pointed } = draft;
  const row = readFields(table, written, [], { pointed, report });
  const isNameless = !('id' in row || 'name' in row) && table.fields.get('id');
  complete(table, row);
  for (const field of missingFrom(row, table)) draft.lacks(isNameless && field === 'id' ? 'name' : field);
  return row;
}

/** The schema has the last word, since it may hold a rule that no single value shows. */
function contentOf(pack: Checked['pack'], entries: readonly Entry[], findings: Findings): Content | undefined {
  try {
    return new Content(baseContent(), pack as Pack);
  } catch (error) {
    const drafts = new Map(entries.map(({ row, draft }) => [row, draft]));
    for (const { path, message } of packSchema.safeParse(pack).error?.issues ?? []) {
      const [table, at, ...within] = path as [TableName, number, ...Path];
      const draft = drafts.get(pack[table][at]);
      if (draft) findings.report(draft.placeOf(within), `${message}.`);
    }
    if (findings.mistakes.length === 0) throw error;
    return undefined;
  }
}
