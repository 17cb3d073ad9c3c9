/** The rows of all packs together, and what ties them to each other and to ours. */
import type { Content } from '../content/content.ts';
import { type NamedTable, referencesIn } from '../content/references.ts';
import { ELEMENTS } from '../content/terrain.ts';
import { type Draft, describePlace } from './drafts.ts';
import type { Findings } from './findings.ts';
import { MAX_ID_LENGTH } from './scalars.ts';
import type { Row } from './shapes.ts';
import { quote, Vocabulary } from './spelling.ts';

/** Put before an id that one of our own rows has. */
const PREFIX = 'pack-';

export interface Entry {
  readonly draft: Draft;
  readonly row: Row;
}

/**
 * Refuses an id that is given twice, and a name that nothing has. An id that the game has too is no mistake, or every
 * release that added a monster could stop a host's server: in packs it means the pack's row, and elsewhere ours.
 */
export function link(entries: readonly Entry[], base: Content, findings: Findings): void {
  const declared = new Map<string, Entry>();
  for (const entry of entries) {
    const { draft, row } = entry;
    if (typeof row.id !== 'string') continue;
    const { name: table, noun } = draft.table;
    const place = draft.placeOf([Object.keys(draft.written).some((key) => /^id$/i.test(key)) ? 'id' : 'name']);
    const written = row.id;
    const isOurs = base[table as NamedTable].has(written);
    if (isOurs) row.id = `${PREFIX}${written}`.slice(0, MAX_ID_LENGTH);
    const twin = declared.get(`${table} ${row.id}`)?.draft.placeOf([]);
    if (twin) findings.report(place, `The id ${quote(written)} is already taken, in ${describePlace(twin)}.`);
    else for (const id of [written, row.id]) declared.set(`${table} ${id}`, entry);
    if (isOurs) findings.note(place, `The game has its own ${noun} ${quote(written)}. Yours is added as "${row.id}".`);
  }

  const vocabularies = new Map<string, Vocabulary<string>>();
  const vocabularyOf = (table: NamedTable) => {
    const theirs = entries.filter(({ draft, row }) => draft.table.name === table && row.id).map(({ row }) => row);
    const rows = [...base[table].rows, ...theirs].map(({ id, name }) => [`${id}`, `${name}`]);
    const ids = [...rows.map(([id]) => id), ...(table === 'effects' ? ELEMENTS : [])];
    const names = Object.fromEntries(rows.map(([id, name]) => [id, [name]]));
    return new Vocabulary(
      ids.map((id) => [id, id]),
      names,
    );
  };
  for (const { draft, row } of entries) {
    for (const { table, id, path, rename } of referencesIn(row)) {
      const theirs = declared.get(`${table} ${id}`);
      if (theirs) rename(`${theirs.row.id}`);
      if (theirs || base[table].has(id)) continue;
      const known = vocabularies.get(table) ?? vocabularyOf(table);
      vocabularies.set(table, known);
      // Players know a row by its name, which need not be its id.
      const meant = known.get(id);
      if (meant && (declared.has(`${table} ${meant}`) || base[table].has(meant))) rename(meant);
      else findings.report(draft.placeOf(path), `None of the ${table} is called ${quote(id)}.${known.hint(id)}`);
    }
  }
}
