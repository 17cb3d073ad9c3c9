import { afterEach, describe, expect, test } from 'vitest';
import { catalogueOf, TRANSLATED, wordFiles } from '../scripts/catalogues.ts';
import { DROP_REASONS } from '../src/core/room.ts';
import { ENGLISH } from '../src/names/text/english.ts';
import { JAPANESE } from '../src/names/text/japanese.ts';
import { RUSSIAN } from '../src/names/text/russian.ts';
import { BOT_LEVELS } from '../src/shooter/bots/levels.ts';
import { MODES } from '../src/shooter/modes/index.ts';
import { WEAPONS } from '../src/shooter/rules/weapons.ts';
import { retold, rich, speak, t } from '../src/web/shell/language.ts';
import { HOLE, sourceTexts } from './support/source-texts.ts';

const files = wordFiles();
const texts = sourceTexts();
const marked = texts.filter(({ file, givenTo }) => file.startsWith('src/web/') && /^(t|rich|phrase)$/.test(givenTo));
const keys = files.flatMap(({ words }) => Object.keys(words));

const patternOf = (template: string) =>
  new RegExp(`^${template.replace(/[.*+?^$(){}|[\]\\]/g, '\\$&').replaceAll(HOLE, '.*')}$`, 's');

/** The dungeon's log may name its subject and object, `{a}` and `{b}`, or leave them out. */
const slotsOf = (text: string) => [...new Set(text.toLowerCase().match(/(?<=\{)\w{2,}(?=[:}])/g))].sort();

afterEach(() => speak('en', {}));

describe('the catalogues', () => {
  test('hold every text that the pages mark', () => {
    const known = new Map(files.map(({ area }) => [area, catalogueOf(area, 'ru')]));
    const catalogueFor = (file: string) => known.get(file.split('/')[2]) ?? known.get('shell');
    const lacking = marked.filter(({ file, text }) => !text.includes(HOLE) && !(text in catalogueFor(file)));
    expect(marked.length).toBeGreaterThan(500);
    expect(lacking.map(({ file, text }) => `${file}: ${text}`)).toEqual([]);
  });

  test('hold every refusal that the server can send to a page', () => {
    const refusals = texts.filter(({ file, givenTo }) => givenTo === 'Refusal' && !/telemetry|transport/.test(file));
    // One that starts with a value cannot be told from other texts, and answers only requests that no page makes.
    const lacking = refusals.filter(
      ({ text }) => !text.startsWith(HOLE) && !keys.some((key) => patternOf(text).test(key)),
    );
    expect(refusals.length).toBeGreaterThan(40);
    expect(lacking.map(({ file, text }) => `${file}: ${text}`)).toEqual([]);
  });

  test("hold the shooter's modes, weapons and bots, and the reasons for losing a seat", () => {
    speak('ru', catalogueOf('lobby', 'ru'));
    const shown = [
      ...Object.values(MODES).flatMap(({ name, goal, scoreName }) => [name, goal, scoreName]),
      ...WEAPONS.map(({ name }) => name),
      ...Object.keys(BOT_LEVELS),
      ...Object.values(DROP_REASONS).flatMap(({ text, resumable }) => (resumable ? [] : [text])),
    ];
    expect(shown.filter((english) => retold(english) === english)).toEqual([]);
  });

  test('hold nothing that the source no longer says', () => {
    const said = new Set([...texts.map(({ text }) => text), ...Object.keys(BOT_LEVELS)]);
    const sentences = [...said]
      .filter((text) => text.includes(HOLE) && /[a-z]{3}.* [a-z]{2}/.test(text))
      .map(patternOf);
    expect(keys.filter((key) => !said.has(key) && !sentences.some((sentence) => sentence.test(key)))).toEqual([]);
  });

  test.each(TRANSLATED)('have each text in %s, with the same slots and the right number of plurals', (language) => {
    const forms = language === 'ru' ? 3 : 0;
    for (const [english, row] of files.flatMap(({ words }) => Object.entries(words))) {
      expect.soft(row[language], english).toMatch(/\S/);
      expect.soft(slotsOf(row[language] ?? ''), english).toEqual(slotsOf(english));
      for (const [, plurals] of row[language]?.matchAll(/\{\w+:([^}]*)\}/g) ?? []) {
        expect.soft(plurals.split('|'), english).toHaveLength(forms);
      }
    }
  });
});

test('no page has words that stay behind when the language changes', () => {
  const bare = texts.filter(({ text, inMarkup }) => inMarkup && /[a-z]{2}/.test(text.replace('game-icons.net', '')));
  const early = marked.filter(({ givenTo, atModuleLevel }) => atModuleLevel && givenTo !== 'phrase');
  expect([...bare, ...early].map(({ file, text }) => `${file}: ${text.trim()}`)).toEqual([]);
});

test.each([RUSSIAN, JAPANESE])('the sentences of a fight name the same fighters and values as in English', (other) => {
  const placeholders = (template) => template.match(/\[[012]\]/g)?.sort();
  for (const key of Object.keys(ENGLISH)) expect(placeholders(other[key]), key).toEqual(placeholders(ENGLISH[key]));
});

describe('a text', () => {
  test('takes the plural and the digits of its language', () => {
    const english = '{count} {count:turn|turns}';
    const counted = () => [1, 2, 5, 21, 1.5, 12_000].map((count) => t(english, { count }).replace('\u00a0', '_'));
    expect(counted()).toEqual(['1 turn', '2 turns', '5 turns', '21 turns', '1.5 turns', '12,000 turns']);
    speak('ru', { [english]: '{count} {count:ход|хода|ходов}' });
    expect(counted()).toEqual(['1 ход', '2 хода', '5 ходов', '21 ход', '1,5 хода', '12_000 ходов']);
  });

  test("leaves a user's words as they are", () => {
    speak('ru', catalogueOf('lobby', 'ru'));
    const element = { type: 'b' };
    expect(t('Report {name}', { name: '{name} $& Close' })).toBe('Жалоба на {name} $& Close');
    expect(rich('{name} wins', { name: element })).toContain(element);
    expect(retold('You are banned from this server until 9:00. Reason: Close. Reason: (x)')).toBe(
      'Вы забанены на этом сервере до 9:00. Причина: Close. Reason: (x)',
    );
    expect(retold('You are banned from this server. Reason: Close')).toBe(
      'Вы забанены на этом сервере. Причина: Close',
    );
    expect(retold('A sentence from a newer server.')).toBe('A sentence from a newer server.');
    expect(t('constructor')).toBe('constructor');
  });
});
