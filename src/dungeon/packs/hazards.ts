/** Rows that fit the schema, but would spoil a run or never be in one. */
import type { Content } from '../content/content.ts';
import type { Entry } from './entries.ts';
import type { Findings } from './findings.ts';
import { quote } from './spelling.ts';

export function findHazards(entries: readonly Entry[], base: Content, findings: Findings): void {
  const rowsOf = (table: string) => entries.filter(({ draft }) => draft.table.name === table).map(({ row }) => row);
  const disabling = new Set(
    [...base.effects.rows, ...rowsOf('effects')].flatMap((row) => (row.helpless ? row.id : [])),
  );
  const lastFloor = rowsOf('floors').length || base.floors.length;
  for (const { draft, row } of entries) {
    const { name, noun } = draft.table;
    const endless = Array.isArray(row.effects) && row.effects.find((id) => disabling.has(id));
    if (endless && (name === 'items' || name === 'classes')) {
      findings.report(draft.placeOf(['effects']), `A hero who is always ${quote(endless)} could never act again.`);
    }
    if (row.rarity && Array.isArray(row.depth) && row.depth[0] > lastFloor) {
      findings.note(draft.placeOf(['depth']), `The last floor is ${lastFloor}, so this ${noun} is placed on none.`);
    }
    if (row.rarity && row.weight === 0) {
      findings.note(draft.placeOf(['weight']), `With a weight of 0, this ${noun} is placed on no floor.`);
    }
  }
}
