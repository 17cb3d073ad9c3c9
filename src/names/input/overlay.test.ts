import { expect, test } from 'vitest';
import { type FightEvent, profiles, runFight } from '../index.ts';
import { parseEntry } from './parse.ts';

const ol = (overlay: object): string => `ol:${JSON.stringify(overlay)}`;
const STURDY = [60, 60, 60, 60, 60, 60, 60, 3000];

/** The rounds of many fights of `player` against one strong enemy. */
function roundsOf(player: string, enemy = `diy[90,60,90,90,90,60,60,3000]{}`): FightEvent[][] {
  return Array.from({ length: 12 }, (_, n) => runFight(`A+${player}\nfoe${n}+${enemy}`).rounds)
    .flat()
    .map(({ events }) => events.filter((event) => event !== null));
}

test('attributes are written 36 higher, and skills act in the order written', () => {
  const [player] = profiles('a+diy[48,0,36,37,38,39,40,317]{"sklIce":9,"skillfire":"2*3","heal":"4+9","curse":0}');
  expect(Object.values(player.attributes)).toEqual([12, 0, 0, 1, 2, 3, 4, 317]);
  expect(player.actions).toEqual(['ice', 'fire', 'heal']);
  expect(player.skills.map(({ level }) => level)).toEqual([6, 9, 8]);
});

test('attributes or skills switch the weapon off, and templates alone do not', () => {
  expect(parseEntry(`a+axe+${ol({ skills: {} })}`).weapon).toBeNull();
  expect(parseEntry(`a+axe+${ol({ shadow: {} })}`).weapon).toBe('axe');
  expect(parseEntry(`a+${ol({ weapon: 'axe' })}`).weapon).toBe('axe');
});

test('the name factor can be switched off', () => {
  expect(profiles('a')[0].nameFactor).toBeLessThan(0);
  expect(profiles(`a+${ol({ name_factor_enabled: false })}`)[0].nameFactor).toBe(0);
});

test('a boss keeps its own skills under an overlay', () => {
  expect(profiles(`sonic@!+${ol({ skills: { fire: 5 } })}`)[0].actions).toEqual(['fire', 'rapid', 'critical']);
});

test.each([
  ['diy[1,2,3', /no closing/],
  ['diy[1,2,3]', /8 numbers/],
  ['diy[1,2,3,4,5,6,7,0]', /HP must be/],
  ['diy[1,2,3,4,5,6,7.5,9]', /whole number/],
  ['ol:{"skills":{', /not valid JSON/],
  [ol({ atrs: [] }), /unknown field atrs/],
  [ol({ skills: { fier: 1 } }), /unknown skill fier/],
  [ol({ skills: { fire: -1 } }), /level of fire/],
  [ol({ skills: { fire: '3*4' } }), /"2\*n"/],
  [ol({ skills: { fire: 1, sklfire: 2 } }), /twice/],
  [ol({ summon: { skills: { sklsummon: 1 } } }), /normal:sklsummon/],
  [`ol:${'{"summon":'.repeat(20)}{}${'}'.repeat(20)}`, /nested/],
])('%s is refused', (overlay, cause) => {
  expect(() => parseEntry(`a+${overlay}`, 7)).toThrow(cause);
  expect(() => parseEntry(`a+${overlay}`, 7)).toThrow(/^line 7: broken overlay/);
});

test("a minion's own minions use the inner template, and damage climbs the chain", () => {
  const inner = { attrs: [...STURDY.slice(0, 7), 777] };
  const rounds = roundsOf(
    ol({
      attrs: STURDY,
      skills: { summon: 127 },
      summon: { attrs: STURDY, skills: { 'normal:summon': 127 }, summon: inner },
    }),
  );
  expect(rounds.flat().find(({ key, target }) => key === 'sklSummoned' && target?.id === 'A?0?0@A')?.targetHp).toBe(
    777,
  );
  const [first, second, third] =
    rounds.find((events) => events[1]?.key === 'damage' && events[1].target?.id === 'A?0?0@A')?.slice(1) ?? [];
  expect([second.target?.id, second.value]).toEqual(['A?0@A', Number(first.value) >> 1]);
  expect([third.target?.id, third.value]).toEqual(['A', Number(first.value) >> 2]);
});

test("a summon's clone shares its damage with the player, and leaves with the player", () => {
  const frail = [...STURDY.slice(0, 7), 500];
  const rounds = roundsOf(
    ol({ attrs: frail, skills: { summon: 127 }, summon: { attrs: STURDY, skills: { 'normal:clone': 60 } } }),
  );
  const hit = rounds.find((events) => events[1]?.key === 'damage' && events[1].target?.kind === 'clone');
  expect(hit?.[1].target?.id).toMatch(/^A\?.*@A$/);
  expect(hit?.[2]).toMatchObject({ key: 'damage', target: { id: 'A' }, value: Number(hit?.[1].value) >> 1 });
  const end = rounds.find((events) =>
    events.some(({ key, target }) => key === 'minionDie' && target?.kind === 'clone'),
  );
  expect(end).toContainEqual(expect.objectContaining({ key: 'die', target: expect.objectContaining({ id: 'A' }) }));
});

test('guards who never tire do not pass a blow between them for ever', () => {
  const guard = ol({ attrs: [60, 60, 60, 60, 60, 60, 999_999, 300], skills: { protect: 255 } });
  expect(runFight(`a+${guard}\nb+${guard}\n\nsonic@!`).outcome.end).toBe('victory');
});

test('with a prefix, merging keeps summon skills apart from ordinary ones', () => {
  const eater = ol({ attrs: [120, 90, 90, 90, 90, 90, 60, 3000], skills: { merge: 64 } });
  const iceCasts = (key: string): number => {
    const summon = { attrs: [36, 36, 36, 36, 36, 36, 36, 10], skills: { [key]: 100 } };
    return roundsOf(ol({ attrs: STURDY, skills: { summon: 127 }, summon }), eater)
      .flat()
      .filter((event) => event.key === 'sklIce').length;
  };
  expect(iceCasts('sklfire2')).toBeGreaterThan(0);
  expect(iceCasts('summon:sklfire2')).toBe(0);
});
