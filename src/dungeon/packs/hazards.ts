/** Rows that fit the schema, but would spoil a run or never be in one. */
import type { Content } from '../content/content.ts';
import { MAX_DEPTH } from '../content/schema.ts';
import type { Entry } from './entries.ts';
import type { Findings } from './findings.ts';
import type { Row } from './shapes.ts';
import { quote } from './spelling.ts';

const listIn = (value: unknown) => (Array.isArray(value) ? value : []);

export function findHazards(entries: readonly Entry[], base: Content, findings: Findings): void {
  const addedTo = (table: string) => entries.filter(({ draft }) => draft.table.name === table);
  const rowsOf = (table: 'effects' | 'monsters'): Row[] => [
    ...base[table].rows,
    ...addedTo(table).map(({ row }) => row),
  ];
  const disabling = new Set(rowsOf('effects').flatMap(({ id, helpless }) => (helpless ? [id] : [])));
  const floors = addedTo('floors');
  const lastFloor = floors.length || base.floors.length;
  const isLastBoss = ({ boss, rarity, depth }: Row) => {
    const [from = 1, to = MAX_DEPTH] = listIn(depth);
    return boss && rarity && from <= lastFloor && to >= lastFloor;
  };

  for (const { draft, row } of entries) {
    const { name, noun } = draft.table;
    const report = (field: string, message: string) => findings.report(draft.placeOf([field]), message);
    const note = (field: string, message: string) => findings.note(draft.placeOf([field]), message);
    const endless = listIn(row.effects).find((id) => disabling.has(id));
    if (endless && (name === 'items' || name === 'classes'))
      report('effects', `A hero who is always ${quote(endless)} could never act again.`);
    if (name === 'classes' && (row.side ?? 'party') !== 'party') report('side', 'A hero is of the party.');
    // Only its death opens the way down.
    if (row.boss && (row.side ?? 'monsters') !== 'monsters') report('side', 'A boss is one of the monsters.');
    if (row.boss && row.movement === 'swim') report('movement', 'A lair may have no water, so a boss cannot swim.');
    if (row.rarity && listIn(row.depth)[0] > lastFloor)
      note('depth', `The last floor is ${lastFloor}, so this ${noun} is placed on none.`);
    if (row.rarity && row.weight === 0) note('weight', `With a weight of 0, this ${noun} is placed on no floor.`);
  }

  const last = floors.at(-1);
  const hasLair = listIn(last?.row.builders).every((builder) => builder === 'lair');
  if (last && !(hasLair && rowsOf('monsters').some(isLastBoss)))
    findings.note(
      last.draft.placeOf([]),
      'A run cannot be won unless the last floor is a lair with a boss of its depth.',
    );
}
