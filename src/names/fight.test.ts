import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { BOSSES } from './engine/bosses/all.ts';
import { ENGLISH, Fight, runFight, type Texts, traceFight } from './index.ts';

const NAMED_WEAPONS = ['剁手刀', '死亡笔记', '属性修改器', '桂月奖杯', '玄月奖杯', 'mask'];
const SPECIALS = [...BOSSES.keys(), '田一人', '云剑狄卡敢', '云剑穸跄祇'];

const side = (size: number, name: (index: number) => string): string =>
  Array.from({ length: size }, (_, i) => name(i)).join('\n');

/** Each kind of fight, as a function of its number. */
const KINDS: Record<string, (n: number) => string> = {
  duel: (n) => `ash ${n}\n雾${n}😀`,
  melee: (n) => `${side(6, (i) => `m${i}-${n}`)}\nseed:${n % 2 ? 'abcd\u2010' : ''}${n}@!`,
  teams: (n) => `elm\n${side(3, (i) => `e${n}.${i}@elm`)}\n\noak\n${side(4, (i) => ` o${n}.${i}`)}`,
  tests: (n) => `${side(3, (i) => `${n}${i}@!`)}\n\n${side(4, (i) => `${n}${i}@${i % 2 ? '\x02' : '\x03'}`)}`,
  weapons: (n) => `${side(2, (i) => `w${n}${i}+blade ${n}`)}\n\nv${n}+maul!`,
  named: (n) =>
    `${n % 4 ? `r${n}@` : ''}Rinick+${NAMED_WEAPONS[n % 5]}\nx${n}+${NAMED_WEAPONS[n % 6]}\n\n${side(7, (i) => `n${n}${i}`)}`,
  bosses: (n) =>
    `${SPECIALS[n % SPECIALS.length]}@!\n\n${side(2 + (n % 5), (i) => `b${n}${i}${n % 3 ? '@!' : '+mask'}`)}`,
  shoppers: (n) => side(4, (i) => `s${n}.${i}+剁手刀`),
  duress: (n) =>
    `u${n}+diy[60,60,60,60,60,60,60,200]{"upgrade":127,"disperse":99}\nv${n}+diy[40,60,99,60,36,60,60,900]{"disperse":127}`,
  plumber: (n) => `mario@!\nw${n}+diy[50,999,99,36,36,999,36,9000]{}`,
  overlays: (n) =>
    `o${n}+ol:{"skills":{"summon":"2*40","clone":"9+4","shadow":9},"summon":{"skills":{"normal:summon":60,"normal:clone":30}}}\n` +
    `p${n}+diy[90,90,90,90,90,90,90,400]{"merge":63,"quake":20}`,
};
const COUNTS: Record<string, number> = { bosses: 280, named: 120 };

/** Keys in place of texts, so that rewording a sentence changes no digest. */
const KEYS = Object.fromEntries(Object.keys(ENGLISH).map((key) => [key, key])) as Texts;

describe('the regression set', () => {
  const seen = new Set<string>();
  const lines = Object.entries(KINDS).flatMap(([kind, inputOf]) =>
    Array.from({ length: COUNTS[kind] ?? 40 }, (_, n) => {
      const trace = traceFight(new Fight(inputOf(n)), KEYS);
      for (const event of trace.rounds.flatMap(({ ev }) => ev)) if (event) seen.add(event[0]);
      const digest = createHash('sha256').update(JSON.stringify(trace)).digest('hex').slice(0, 12);
      return `${kind} ${n}: side ${trace.winner} in ${trace.rounds.length} ${digest}\n`;
    }),
  );

  test('plays as recorded', async () => {
    await expect(lines.join('')).toMatchFileSnapshot('./fight.regression.txt');
  });

  test('holds every sentence', () => {
    const sentences = Object.keys(ENGLISH).filter((key) => !/Name|^winners$|^nameSeparator$/.test(key));
    expect(sentences.filter((key) => !seen.has(key))).toEqual([]);
  });
});

test('a fight is the same whole and by rounds', () => {
  const whole = runFight('ash\nbirch\n\ncedar\nfir');
  const fight = new Fight('ash\nbirch\n\ncedar\nfir');
  for (const round of whole.rounds) {
    expect(fight.outcome).toBeNull();
    expect(fight.nextRound()).toEqual(round);
  }
  expect(fight.nextRound()).toBeNull();
  expect(fight.outcome).toEqual({ end: 'victory', winner: whole.outcome.winner, rounds: whole.rounds.length });
});

test('fights that are played in turns do not disturb each other', () => {
  const inputs = [KINDS.bosses(9), KINDS.bosses(23), KINDS.overlays(1)];
  const fights = inputs.map((input) => new Fight(input));
  while (fights.map((fight) => fight.nextRound()).some(Boolean));
  expect(fights.map((fight) => fight.snapshot())).toEqual(inputs.map((input) => runFight(input).end));
});

test('the order of the lines within a side does not matter', () => {
  const sentences = (input: string) => traceFight(new Fight(input), KEYS).rounds;
  expect(sentences('birch\nash\n\nfir\ncedar')).toEqual(sentences('ash\nbirch\n\ncedar\nfir'));
});

test('a fight that never ends stops at the round limit', () => {
  const wall = 'diy[36,999999,36,36,36,999999,36,1000000]{}';
  expect(new Fight(`a+${wall}\nb+${wall}`, { maxRounds: 500 }).finish()).toEqual({
    end: 'roundLimit',
    winner: null,
    rounds: 500,
  });
});

test.each([
  ['ash', 'tooFewPlayers', 1],
  ['ash\nash', 'tooFewPlayers', 1],
  ['ash\nbirch\n\nash', 'tooFewPlayers', 2],
  [side(1030, (i) => `p${i}`), 'tooManyPlayers', 1024],
  [`ash\n${'x'.repeat(65)}`, 'nameTooLong', 2],
  [`${'x'.repeat(81)}@elm\nash`, 'nameTooLong', 1],
  [`ash\n\nbirch@${'x'.repeat(65)}`, 'nameTooLong', 3],
  ['ash\nbirch+diy[1,2]', 'badOverlay', 2],
])('refused input %#', (input, code, line) => {
  expect(() => new Fight(input)).toThrow(expect.objectContaining({ code, line }));
});

test('the limits themselves are allowed', () => {
  expect(new Fight(`${'x'.repeat(80)}@${'t'.repeat(64)}\n${side(1022, (i) => `p${i}`)}`).finish().end).toBe('victory');
});
