import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { DISRUPTIVE } from '../../src/core/readable.ts';
import { BASE_PACK, baseContent } from '../../src/dungeon/content/base/index.ts';
import { namesRow } from '../../src/dungeon/content/references.ts';
import { checkPacks } from '../../src/dungeon/packs/check.ts';
import type { PackFile } from '../../src/dungeon/packs/drafts.ts';
import { describeFinding } from '../../src/dungeon/packs/findings.ts';
import { type Shape, TABLES } from '../../src/dungeon/packs/shapes.ts';
import type { Mutator } from '../mutator.ts';
import { once, type Target } from '../target.ts';
import { playOn, reopen, runAt } from './dungeon.ts';

const FOLDER = new URL('../../examples/packs/', import.meta.url);
const examples = once(() =>
  readdirSync(FOLDER).map((name) => ({ name, text: readFileSync(new URL(name, FOLDER), 'utf8') })),
);

function trialOf({ random }: Mutator, files: readonly PackFile[], turns: number) {
  const [seed, heroes, way] = [random.below(2 ** 30), random.between(1, 2), random.next()];
  return () => {
    const { content, findings } = checkPacks(files);
    for (const mistake of findings.mistakes) assert.doesNotMatch(describeFinding(mistake), DISRUPTIVE);
    if (!content) return false;
    const added = content.classes.rows.at(baseContent().classes.rows.length)?.id;
    const local = runAt(Math.round(way * content.floors.length), { seed, content }, Array(heroes).fill(added));
    const clients = local.world.heroes.map((hero) => local.connect(hero));
    playOn(local, clients, turns);
    reopen(local);
    return true;
  };
}

export const sheet: Target = {
  refusals: [],
  prepare(mutator) {
    const sheets = mutator.some(examples(), ({ name, text }) => ({ name, text: mutator.text(text, 2e6) }));
    return trialOf(mutator, sheets, 5);
  },
};

export const json: Target = {
  refusals: [],
  prepare(mutator) {
    const sample = Object.entries(BASE_PACK).map(([table, rows]) => [table, [mutator.random.pick<unknown>(rows)]]);
    return trialOf(mutator, [{ name: 'pack.json', text: mutator.json(Object.fromEntries(sample)) }], 20);
  },
};

/** Every table has rows of these ids, and names no others, so that rows set each other off. */
const IDS = ['p', 'q'];

/** Rows that are made from the schema itself, with extreme values, and so common that a short run meets them all. */
export const play: Target = {
  refusals: [],
  prepare(mutator) {
    const { random } = mutator;
    const anyOf = (shape: Shape, field: string): unknown => {
      switch (shape.kind) {
        case 'number':
          return random.pick([shape.min, shape.max, random.between(shape.min, Math.min(shape.max, shape.min + 20))]);
        case 'span':
          return [anyOf(shape.of, field), anyOf(shape.of, field)].sort((a, b) => Number(a) - Number(b));
        case 'flag':
          return random.chance(0.5);
        case 'word':
          return random.pick(shape.words.names);
        case 'id':
          return namesRow([field]) ? random.pick(IDS) : 'x'.repeat(31);
        case 'text':
          return random.pick(['{a} [b|c] $&', '河'.repeat(shape.max)]);
        case 'list':
          return Array.from({ length: random.pick([1, 2, Math.min(shape.max, 8)]) }, () => anyOf(shape.of, field));
        case 'keyed':
          return { [random.pick(IDS)]: anyOf(shape.of, field) };
        case 'choice': {
          const option = random.pick(shape.options.values);
          return { [shape.key]: option.name, ...Object(anyOf(option, field)) };
        }
        case 'fields': {
          const given = shape.fields.values.filter(
            ({ required, name }) => required || name === 'impacts' || random.chance(0.3),
          );
          return Object.fromEntries(given.map(({ name, shape }) => [name, anyOf(shape, name)]));
        }
      }
    };
    const tables = TABLES.values.filter(
      ({ fields, name }) => fields.get('id') || (name === 'floors' && random.chance(0.1)),
    );
    const pack = tables.map((table) => {
      const hero = table.name === 'classes' && { side: 'party' };
      const common = table.fields.get('rarity') && { rarity: 'common', depth: '1+', weight: 1000, boss: undefined };
      return [
        table.name,
        IDS.map((id) => ({ ...Object(anyOf(table, '')), ...common, ...hero, ...(table.fields.get('id') && { id }) })),
      ];
    });
    return trialOf(mutator, [{ name: 'pack.json', text: JSON.stringify(Object.fromEntries(pack)) }], 40);
  },
};
