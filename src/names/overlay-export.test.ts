import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH, exportOverlays, Fight, type OverlayFormat, parseEntry, traceFight } from './index.ts';

const trace = (sides: string[][]) => traceFight(new Fight(sides.map((side) => side.join('\n')).join('\n\n')), ENGLISH);
const overlayOf = (line: string) => JSON.parse(line.slice(line.indexOf('+ol:') + 4));

test('exported players fight exactly as the names do', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom<OverlayFormat>('ol', 'diy'), (n, format) => {
      const sides = [
        [`a${n}@t`, `b${n}@t`],
        [`c${n}`, `d${n}`],
      ];
      expect(trace(sides.map((side) => exportOverlays(side.join('+'), format)))).toEqual(trace(sides));
    }),
    { numRuns: 150, seed: 1 },
  );
});

test('an export with templates is its own export', () => {
  for (let n = 0; n < 100; n++) {
    const once = exportOverlays(`name ${n}`, 'minions');
    expect(exportOverlays(once[0], 'minions')).toEqual(once);
  }
});

test('hand-written templates survive, without their skills at level 0', () => {
  const attrs = [48, 40, 40, 40, 40, 40, 40, 317];
  const zombie = { attrs, skills: { sklrapid: 7 } };
  const summon = {
    attrs,
    skills: { 'normal:sklzombie': 9, 'summon:sklfire1': '2*4' },
    reuse_skills_on_recast: false,
    zombie,
  };
  const written = { attrs, skills: { sklice: 9, sklheal: 0, sklfire: 3 }, summon };
  const exported = overlayOf(exportOverlays(`a+ol:${JSON.stringify(written)}`, 'minions')[0]);
  expect(exported).toEqual({ attrs, skills: { sklice: 9, sklfire: 3 }, name_factor_enabled: true, summon });
});

test('+ joins members, and a weapon with powers is refused rather than dropped', () => {
  expect(exportOverlays('mario@team+fire').map((line) => line.split('+ol:')[0])).toEqual(['mario@team', 'fire']);
  expect(() => exportOverlays([parseEntry('a+死亡笔记')])).toThrow(/cannot express/);
});
