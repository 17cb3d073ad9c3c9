import { expect, test, vi } from 'vitest';
import { lookOf as lookOfRow } from '../../../dungeon/content/content.ts';
import { baseContent, LOOKS } from '../../../dungeon/index.ts';

// The build supplies the first, and a browser the second.
vi.stubGlobal('gameIcon', (name) => name);
vi.stubGlobal('document', { createElement: () => ({ getContext() {} }) });
const { isPictured, lookOf } = await import('./looks.ts');
const { regionOf } = await import('./regions.ts');

test('every monster, item, object and effect has a picture, and every region a look of its own', () => {
  const { monsters, items, objects, classes } = baseContent();
  const looks = [monsters, items, objects, classes].flatMap(({ rows }) => rows.map(lookOfRow));
  expect(
    [...looks, ...LOOKS.creatures, ...LOOKS.items, ...LOOKS.objects, ...LOOKS.marks].filter(
      (look) => !isPictured(look),
    ),
  ).toEqual([]);
  expect(new Set(LOOKS.regions.map((region) => regionOf({ region, depth: 1 }))).size).toBe(LOOKS.regions.length);
});

test("a pack's look may be dyed, and one that is unknown gets the stand-in of its layer", () => {
  expect(lookOf('dragon-white').colour).not.toBe(lookOf('dragon').colour);
  expect(lookOf('dragon-white').drawing.map(({ path }) => path)).toEqual(
    lookOf('dragon').drawing.map(({ path }) => path),
  );
  const shape = (look, layer) => lookOf(look, layer).drawing.map(({ path }) => path);
  for (const look of ['yeti', 'yeti-red', 'constructor', '']) {
    expect(shape(look, 'creature')).toEqual(shape('stranger', 'creature'));
    expect(shape(look, 'item')).toEqual(shape('bundle', 'item'));
  }
  expect(lookOf('yeti-red').colour).toBe(lookOf('rat-red').colour);
  expect(lookOf('yeti').colour).not.toBe(lookOf('sphinx').colour);
});
