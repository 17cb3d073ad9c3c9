/** What a host means by leaving a cell empty, where the schema's default would make a row that does nothing. */
import { Checksum } from '../../core/checksum.ts';
import { MAX_RANGE } from '../wire/views.ts';
import { isRow } from './reading.ts';
import { MAX_ID_LENGTH } from './scalars.ts';
import type { Row, TableShape } from './shapes.ts';

const THROWING_RANGE = 5;
/** Our own monsters are worth about a point of experience for this many of hit points, attack and defence. */
const STRENGTH_PER_XP = 4;
const MAX_XP = 10_000;
const MAX_NAME_LENGTH = 30;

/** A field that is null was given as `none`, and gets no default. */
export function complete(table: TableShape, row: Row): void {
  if (table.fields.get('id')) name(table, row);
  if (table.name === 'monsters') completeMonster(row);
  if (table.name === 'classes') suppose(row, { side: 'party', attackTrait: 'weapon', look: 'hero' });
  if (table.name === 'items') completeItem(row);
  if (table.name === 'skills') aimSkill(row);
  for (const field of Object.keys(row)) if (row[field] === null) delete row[field];
}

function suppose(row: Row, values: Row): void {
  for (const field of Object.keys(values)) if (!(field in row)) row[field] = values[field];
}

function name({ noun }: TableShape, row: Row): void {
  // Where one of the two is a mistake, the other is not a second one.
  if ('name' in row) row.id ??= typeof row.name === 'string' ? idFor(row.name, noun) : undefined;
  if (!('name' in row)) row.name = (row.id as string | undefined)?.replaceAll('-', ' ').slice(0, MAX_NAME_LENGTH);
}

/** Saves hold the id, so the same name must give the same one in every release. */
function idFor(name: string, noun: string): string {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '');
  const words = plain.match(/[\p{L}\p{N}\p{So}]+/gu)?.join('-') ?? '';
  if (/^[a-z0-9-]+$/.test(words) && words.length <= MAX_ID_LENGTH) return words;
  const checksum = new Checksum();
  for (const letter of name.toLowerCase()) checksum.add(letter.codePointAt(0) ?? 0);
  return `${noun}-${checksum.hex().slice(0, 10)}`;
}

function completeMonster(row: Row): void {
  if (!('defence' in row) || row.defence === null) row.defence = 0;
  const strength = [row.hp, row.attack, row.defence].reduce((sum: number, part) => sum + (Number(part) || 0), 0);
  if (Array.isArray(row.tags) && row.tags.includes('hireling')) suppose(row, { rarity: null, side: 'party' });
  suppose(row, { rarity: row.boss ? 'unique' : 'common', xp: Math.min(MAX_XP, Math.ceil(strength / STRENGTH_PER_XP)) });
}

function completeItem(row: Row): void {
  if (row.role !== 'goal') suppose(row, { rarity: 'common' });
  if (row.strike || row.attack) suppose(row, { slot: 'weapon' });
  if (row.defence) suppose(row, { slot: 'armour' });
  const isWorn = [row.speed !== 100 && row.speed, row.movement, row.immune, row.effects, row.skills].some(Boolean);
  if (isWorn) suppose(row, { slot: 'amulet' });
  const { strike, fire, throw: thrown, use } = row;
  if (isRow(strike)) suppose(strike, { shape: 'entity', mood: 'attack', careful: true });
  if (isRow(fire)) suppose(fire, { shape: 'direction', range: MAX_RANGE, mood: moodOf(fire) });
  if (isRow(thrown)) suppose(thrown, { shape: 'cell', range: THROWING_RANGE, mood: moodOf(thrown) });
  if (!isRow(use)) return;
  if (has(use, 'heal', 'cure')) suppose(use, { mood: 'rescue' });
  else if (has(use, 'damage') && !use.shape) aimAtFoes(use, MAX_RANGE);
}

/** A monster uses a skill only in the mood that it is for. */
function aimSkill(skill: Row): void {
  suppose(skill, { mood: moodOf(skill) });
  if (skill.mood === 'attack' && !skill.shape && has(skill, 'damage', 'effect', 'push', 'steal')) aimAtFoes(skill, 1);
}

function aimAtFoes(power: Row, range: number): void {
  suppose(power, { mood: 'attack', careful: true, ...(power.radius ? {} : { shape: 'entity', range }) });
}

const moodOf = (power: Row) => (has(power, 'heal', 'cure') && !has(power, 'damage') ? 'rescue' : 'attack');

function has({ impacts }: Row, ...kinds: string[]): boolean {
  return Array.isArray(impacts) && impacts.some((impact) => kinds.includes(impact?.do) && !impact.onSelf);
}
