import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { TRANSLATED, wordFiles } from '../../scripts/catalogues.ts';
import { baseContent, REFUSALS, TERRAINS } from '../../src/dungeon/index.ts';
import { endingWords, lineWords } from '../../src/web/dungeon/log-words.ts';
import { speak } from '../../src/web/shell/language.ts';

const rows = wordFiles().flatMap(({ area, words }) => (/dungeon|account/.test(area) ? Object.entries(words) : []));
const catalogue = Object.fromEntries(rows);
const speakIn = (language) => speak(language, Object.fromEntries(rows.map(([key, row]) => [key, row[language]])));
afterEach(() => speak('en', {}));

test('every line that the rules can tell is a literal with its three translations, and so is every refusal', () => {
  const files = readdirSync('src/dungeon', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const source = files.map((name) => readFileSync(`src/dungeon/${name}`, 'utf8')).join('');
  // Sentences in a call of `tell`, and any other text that names a subject or an object.
  const calls = source.match(/\.tell\([^;]*;/g).join('');
  const told = [...calls.matchAll(/'([A-Z{][^'\n]*)'/g), ...source.matchAll(/'([^'\n]*\{[Aab]\}[^'\n]*)'/g)].map(
    ([, text]) => text,
  );
  expect(told.length).toBeGreaterThan(50);
  expect(calls).not.toContain('`');
  const lacking = (text) => TRANSLATED.some((language) => !catalogue[text]?.[language]);
  expect([...told, ...Object.values(REFUSALS)].filter(lacking)).toEqual([]);
});

test("a line agrees with its subject in each language, and a hero's name stays as it was typed", () => {
  const you = { is: 'you', name: '' };
  const hero = { is: 'hero', name: 'rat{b}[a|b]' };
  const hit = (subject, object) => {
    const values = [{ name: 'damage', value: '3' }];
    return lineWords({ tone: 'plain', template: '{A} hit[|s] {b} for {damage}.', subject, object, values });
  };
  const said = () => [hit(you, { is: 'unseen', name: '' }), hit(hero, you)];
  expect(said()).toEqual(['You hit something for 3.', 'rat{b}[a|b] hits you for 3.']);
  speakIn('ru');
  expect(said()).toEqual(['Вы бьёте, и нечто получает 3 урона.', 'rat{b}[a|b] бьёт, и вы получаете 3 урона.']);
  speakIn('ja');
  expect(said()[0]).toBe('あなたは何かに3のダメージを与えた。');
  expect(endingWords({ outcome: 'lost', depth: 2, bane: 'something unseen' })).toBe(
    'あなたは地下2階で倒れた。死因：見えない何か。',
  );
});

test('every row of the game has its name in each language', () => {
  const { monsters, classes, items, skills, effects, objects, floors } = baseContent();
  const named = [
    ...[monsters, classes, items, skills, effects, objects].flatMap(({ rows }) => rows),
    ...floors,
    ...TERRAINS,
  ];
  expect(named.map(({ name }) => name).filter((name) => !Object.hasOwn(catalogue, name))).toEqual([]);
});
