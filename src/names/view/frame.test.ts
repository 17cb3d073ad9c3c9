import { expect, test } from 'vitest';
import {
  buildFrame,
  CHINESE,
  ENGLISH,
  Fight,
  type FightEvent,
  type MessageKey,
  replay,
  type SnapshotAdapter,
} from '../index.ts';

const [ash, birch, fir] = new Fight('ash\nbirch\nfir').sides.flat();

/** A caller's own snapshot: its index and its HP. */
type Card = [index: number, hp: number];
const CARDS: SnapshotAdapter<Card> = {
  index: ([index]) => index,
  hp: ([, hp]) => hp,
  maxHp: () => 100,
  withHp: ([index], hp) => [index, hp],
};

/** Ash does something to Birch, who then has `targetHp`. */
function event(key: MessageKey, targetHp: number, rest: Partial<FightEvent> = {}): FightEvent {
  return { key, caster: ash, target: birch, value: null, subject: null, score: 0, casterHp: 100, targetHp, ...rest };
}

function frameOf(events: (FightEvent | null)[], before: number[], after: number[]) {
  const cards = (hps: number[]): Card[] => hps.map((hp, index) => [index, hp]);
  const frame = buildFrame({ events, before: cards(before), after: cards(after) }, CARDS, ENGLISH);
  const clips = frame.rows.flatMap((row) => row.clips);
  return {
    ...frame,
    clips,
    kinds: clips.map(({ parts }) => parts.map(({ kind }) => kind).filter((kind) => kind !== 'text')),
  };
}

test('line breaks start indented rows, and empty rows are dropped', () => {
  const { rows, clips, duration } = frameOf(
    [
      null,
      event('damage', 70, { value: 30 }),
      event('damage', 60, { value: 10 }),
      null,
      null,
      event('sklIceHit', 60),
      null,
    ],
    [100, 100],
    [100, 60],
  );
  expect(rows.map(({ indented, clips }) => [indented, clips.map(({ delay }) => delay)])).toEqual([
    [false, [900, 600]],
    [true, [500]],
  ]);
  expect(duration).toBe(2000);
  expect(clips[1].parts).toEqual([
    { kind: 'player', text: 'birch', number: 0, player: 1, hpBefore: 70, hpAfter: 60 },
    { kind: 'healthBar', player: 1, hpBefore: 70, hpAfter: 60, maxHp: 100 },
    { kind: 'text', text: ' loses ', color: null },
    { kind: 'number', value: 10 },
    { kind: 'text', text: ' HP', color: null },
  ]);
  expect(clips.map(({ panel }) => panel[1][1])).toEqual([70, 60, 60]);
  expect(clips[2].parts.at(-1)).toEqual({ kind: 'emoji', name: 'ice' });
});

test.each(['sklThunder', 'sklQuake'] as const)('after %s, every later row opens quickly', (key) => {
  const events = [event(key, 100), null, event('damage', 90), event('damage', 80), null, event('sklHasteEnd', 80)];
  expect(frameOf(events, [100, 100], [100, 80]).clips.map(({ delay }) => delay)).toEqual([900, 150, 600, 150]);
});

test('HP that ends the frame as it began has no bar, except in an exchange', () => {
  const undone = frameOf(
    [event('damage', 90, { value: 10 }), event('recover', 100, { value: 10 })],
    [100, 100],
    [100, 100],
  );
  expect(undone.kinds.flat()).not.toContain('healthBar');
  expect(frameOf([event('sklExchanged', 100)], [100, 100], [100, 100]).kinds).toEqual([
    ['player', 'healthBar', 'player', 'healthBar', 'emoji'],
  ]);
});

test('only the death sentence has the death effect, and it has no bar', () => {
  const { kinds, clips } = frameOf(
    [event('damage', 0, { value: 50 }), null, event('die', 0), event('sklMerge', 0)],
    [100, 20],
    [100, 0],
  );
  expect(kinds).toEqual([
    ['player', 'healthBar', 'number'],
    ['player', 'deathEffect'],
    ['player', 'player'],
  ]);
  expect(clips.map(({ tone }) => tone)).toEqual(['damage', 'knockout', 'normal']);
});

test('a death without damage drops HP in the death sentence', () => {
  const { clips } = frameOf(
    [event('sklExplode', 100, { caster: birch, target: ash, casterHp: 40 }), event('minionDie', 0)],
    [100, 40],
    [100, 0],
  );
  expect(clips[1].parts.slice(0, 2)).toMatchObject([{ hpBefore: 40, hpAfter: 0 }, { kind: 'deathEffect' }]);
});

test('a revival shows 0 to 0, and then heals from 0', () => {
  const { clips } = frameOf([event('sklRevived', 0), event('recover', 35, { value: 35 })], [100, 0], [100, 35]);
  expect(clips.map(({ parts }) => parts[0])).toMatchObject([
    { hpBefore: 0, hpAfter: 0 },
    { hpBefore: 0, hpAfter: 35 },
  ]);
});

test('a new fighter has a bar and joins the panel, and the body it rose from is a player part', () => {
  const { kinds, clips } = frameOf([event('sklZombied', 55, { target: fir, subject: birch })], [100, 0], [100, 0, 55]);
  expect(kinds).toEqual([['player', 'player', 'healthBar']]);
  expect(clips[0].panel).toEqual([
    [0, 100],
    [1, 0],
    [2, 55],
  ]);
});

test('a bracketed word is blue, or amber where a state ends', () => {
  const { clips } = frameOf([event('sklFire', 100), event('sklIceEnd', 100)], [100, 100], [100, 100]);
  const colors = clips.map(({ parts }) => parts.flatMap((part) => (part.kind === 'text' && part.color) || []));
  expect(colors).toEqual([['0077BB'], ['bb7700']]);
});

test('a fighter and its clones are numbered 0, 1, 2', () => {
  const frames = [...replay(new Fight('a+diy[60,60,99,60,60,60,60,900]{"clone":127}\nb'), ENGLISH)];
  const parts = frames.flatMap(({ rows }) => rows.flatMap(({ clips }) => clips.flatMap((clip) => clip.parts)));
  const numbers = new Map(
    parts.flatMap((part) => (part.kind === 'player' && part.text === 'a' ? [[part.player, part.number]] : [])),
  );
  expect([...numbers.values()].slice(0, 3)).toEqual([0, 1, 2]);
});

test("in whole fights the panel ends each frame at the engine's HP, and the last row names the winners", () => {
  for (let n = 0; n < 60; n++) {
    const fight = new Fight(
      `a${n}@!\nb${n}@!\n${['slime', 'mario', 'conan'][n % 3]}@!\n\nc${n}@!\nd${n}@!\ne${n}@!\nf${n}@!`,
    );
    for (const { rows } of replay(fight, CHINESE)) {
      const last = rows.at(-1)?.clips.at(-1);
      if (last !== undefined) expect(last.panel.map(({ hp }) => hp)).toEqual(fight.snapshot().map(({ hp }) => hp));
      expect(last?.victory ?? false).toBe(fight.outcome !== null);
      if (last?.victory)
        expect(last).toMatchObject({
          delay: 3000,
          parts: [{ text: '胜者：' }, { text: expect.stringContaining('、') }],
        });
    }
  }
});
