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
  const idsOf = (table: 'effects' | 'items', isSo: (row: Row) => unknown) =>
    new Set([...base[table].rows, ...addedTo(table).map(({ row }) => row)].filter(isSo).map(({ id }) => id));
  const disabling = idsOf('effects', ({ helpless }) => helpless);
  const goals = idsOf('items', ({ role }) => role === 'goal');
  const floors = addedTo('floors');
  const lastFloor = floors.length || base.floors.length;
  const isLastBoss = ({ boss, rarity, depth }: Row) => {
    const [from = 1, to = MAX_DEPTH] = listIn(depth);
    return boss && rarity && from <= lastFloor && to >= lastFloor;
  };
  const holdsGoal = ({ carries }: Row) =>
    listIn(carries).some((held) => goals.has(held?.item) && (held.chance ?? 1) === 1);

  for (const { draft, row } of entries) {
    const { name, noun } = draft.table;
    const report = (field: string, message: string) => findings.report(draft.placeOf([field]), message);
    const note = (field: string, message: string) => findings.note(draft.placeOf([field]), message);
    const endless = listIn(row.effects).find((id) => disabling.has(id));
    if (endless && (name === 'items' || name === 'classes'))
      report('effects', `A hero who is always ${quote(endless)} could never act again.`);
    if (name === 'classes' && (row.side ?? 'party') !== 'party') report('side', 'A hero is of the party.');
    if (name === 'monsters' && isLastBoss(row) && !holdsGoal(row)) {
      const advice = `Give it a depth that ends before ${lastFloor}, or have it carry ${quote(`${[...goals][0]}`)}.`;
      report('boss', `If this were the last boss, the run could not be won. ${advice}`);
    }
    if (row.rarity && listIn(row.depth)[0] > lastFloor)
      note('depth', `The last floor is ${lastFloor}, so this ${noun} is placed on none.`);
    if (row.rarity && row.weight === 0) note('weight', `With a weight of 0, this ${noun} is placed on no floor.`);
  }

  const last = floors.at(-1);
  const monsters = [...base.monsters.rows, ...addedTo('monsters').map(({ row }) => row)];
  const hasLair = listIn(last?.row.builders).every((builder) => builder === 'lair');
  if (last && !(hasLair && monsters.some((row) => isLastBoss(row) && holdsGoal(row))))
    findings.note(
      last.draft.placeOf([]),
      'A run cannot be won unless the last floor is a lair whose boss carries a goal.',
    );
}
