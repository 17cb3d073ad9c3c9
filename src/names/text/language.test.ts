import { expect, test } from 'vitest';
import { CHINESE, describe, ENGLISH, type MessageKey, runFight, sentence, textsFromGameFile } from '../index.ts';

test('both languages mention the same fighters and values in each sentence', () => {
  const placeholders = (template: string) => template.match(/\[[012]\]/g)?.sort();
  for (const key of Object.keys(ENGLISH) as MessageKey[])
    expect(placeholders(CHINESE[key]), key).toEqual(placeholders(ENGLISH[key]));
});

test('brackets and dollar signs in a name stay as they are', () => {
  const hit = runFight('[1]$&\n[2]$&')
    .rounds.flatMap(({ events }) => events)
    .find((event) => event?.key === 'damage');
  expect(hit && sentence(hit, ENGLISH)).toBe(`${hit?.target?.name} loses ${hit?.value} HP`);
  expect(hit && describe(hit, '[0]/[1]', ({ id }) => id)).toBe(`${hit?.caster?.id}/${hit?.target?.id}`);
});

test("a language file in the game's format gives its texts and those derived from them", () => {
  const texts = textsFromGameFile({
    damage: '[1] -[2]',
    detail: ' A [] D [] S []',
    weaponS11_2: ' up [2]',
    welcome: 'hi',
  });
  expect(texts).toMatchObject({
    damage: '[1] -[2]',
    damageNone: '[0] -[2]',
    boughtDefence: '[D] up [2]',
    die: CHINESE.die,
  });
  expect(() => textsFromGameFile([])).toThrow(/not a language file/);
  expect(() => textsFromGameFile({ damage: 3 })).toThrow(/damage is not a string/);
});
