import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { BUILDERS as BUILDER_NAMES } from '../../src/dungeon/content/schema.ts';
import { isWalkable } from '../../src/dungeon/content/terrain.ts';
import { BUILDERS } from '../../src/dungeon/generation/builders.ts';
import { Draft } from '../../src/dungeon/generation/draft.ts';
import { openFloor } from '../../src/dungeon/generation/generate.ts';
import { probabilityOf, templatesAt } from '../../src/dungeon/generation/probability.ts';
import { DIRECTIONS, distance } from '../../src/dungeon/grid/cells.ts';
import { AutoHero, BASE_PACK, baseContent, Content, LocalRun, RARITIES, World } from '../../src/dungeon/index.ts';
import { Creature, Item } from '../../src/dungeon/rules/entities.ts';

const content = baseContent();
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const thingsOf = (floor) => [...floor.things.values()];
const catalogueOf = (floor) => [
  floor.terrain.join(''),
  ...thingsOf(floor).map(({ row, x, y }) => `${row.id} ${x},${y}`),
];

function dungeon(seed, theme = 'normal') {
  const world = new World(content, seed, theme);
  return content.floors.map((_, at) => openFloor(world, at + 1));
}

/** What cannot be walked to from the stairs up, without breaking anything. */
function cutOffIn(floor) {
  const reached = new Set([floor.cellOf(thingsOf(floor).find(({ row }) => row.stairs === 'up'))]);
  for (const cell of reached) {
    for (const { x, y } of DIRECTIONS) {
      const next = floor.spotOf(cell + y * floor.width + x);
      if (isWalkable(floor.terrainAt(next)) && !floor.isObstructed(next)) reached.add(floor.cellOf(next));
    }
  }
  const needed = thingsOf(floor).filter(
    (thing) => thing instanceof Item || thing.row.stairs || thing.row.boss || thing.row.trades,
  );
  return needed.filter((thing) => !reached.has(floor.cellOf(thing))).map(({ row }) => row.id);
}

test('every floor can be finished: its items, its stairs and its boss can all be walked to', () => {
  for (const seed of seeds(40)) {
    for (const floor of dungeon(seed)) {
      const goals = thingsOf(floor).filter(({ row }) => row.boss || row.stairs === 'down');
      const goal = ['rat-king', 'briar-queen', 'kraken', 'colossus', 'dragon'][floor.depth / 3 - 1] ?? 'stairs-down';
      expect([seed, goals.map(({ row }) => row.id), cutOffIn(floor)]).toEqual([seed, [goal], []]);
    }
  }
});

test('so it is with any builder, at any size', () => {
  const plan = fc.record({
    builder: fc.constantFrom(...BUILDER_NAMES),
    width: fc.integer({ min: 28, max: 90 }),
    height: fc.integer({ min: 20, max: 70 }),
    like: fc.constantFrom(...content.floors),
  });
  const rows = new Content(BASE_PACK);
  fc.assert(
    fc.property(plan, fc.nat(), ({ builder, width, height, like }, seed) => {
      const row = { ...like, builders: [builder], width, height };
      const floor = openFloor(new World(Object.assign(rows, { floors: [row, row] }), seed, 'normal'), 1);
      expect(cutOffIn(floor)).toEqual([]);
      const rim = [...floor.terrain.keys()].map((cell) => floor.spotOf(cell)).filter((spot) => !floor.isInside(spot));
      expect(rim.every((spot) => floor.terrainAt(spot).id === 'wall')).toBe(true);
    }),
    { seed: 8, numRuns: 200 },
  );
});

test('a floor with wares has a keeper near them, and no gold is for sale', () => {
  for (const floor of seeds(10).flatMap((seed) => dungeon(seed))) {
    const { wares } = content.floors[floor.depth - 1];
    const keepers = thingsOf(floor).filter(({ row }) => row.trades);
    const sold = thingsOf(floor).filter(({ forSale }) => forSale);
    expect([keepers.length, sold.length]).toEqual([Math.sign(wares), wares]);
    expect(sold.filter((ware) => ware.row.role || distance(ware, keepers[0]) > 1)).toEqual([]);
  }
});

test('a unique appears once a run, and one from a pack takes no boss’s place', () => {
  const hydra = { id: 'hydra', name: 'hydra', rarity: 'unique', hp: 9, attack: 1, defence: 0 };
  const packed = new Content(BASE_PACK, { monsters: [hydra] });
  const runs = seeds(12).map((seed) => {
    const world = new World(packed, seed, 'normal');
    const things = packed.floors.flatMap((_, at) => thingsOf(openFloor(world, at + 1)));
    return things
      .flatMap((thing) => [thing, ...(thing.items ?? [])])
      .flatMap(({ row }) => (row.rarity === 'unique' ? row.id : []));
  });
  for (const ids of runs) expect([ids, ids.includes('dragon')]).toEqual([[...new Set(ids)], true]);
  expect(runs.flat()).toContain('hydra');
});

test('a seed fixes a dungeon, however it is played', () => {
  const local = new LocalRun({ seed: 11 });
  const hero = new AutoHero(local.join('Ann'));
  for (let turn = 0; turn < 60; turn++) {
    local.settle();
    hero.act();
  }
  expect(local.world.ticks).toBeGreaterThan(50);
  expect(catalogueOf(openFloor(local.world, 2))).toEqual(catalogueOf(dungeon(11)[1]));
  expect(catalogueOf(dungeon(12)[1])).not.toEqual(catalogueOf(dungeon(11)[1]));
});

test('G1 to G3: builders ask for a kind and one of seven rarities, and a monster house is a crowded room', () => {
  const draftsOf = (builder) =>
    seeds(100).map((seed) => {
      const draft = new Draft(content.floors[2], new Random(seed));
      BUILDERS[builder](draft);
      return draft.requests;
    });
  const requests = draftsOf('base').flat();
  expect(new Set(requests.map((request) => Object.keys(request).join()))).toEqual(new Set(['kind,rarity,x,y']));
  const counts = RARITIES.map((rarity) => requests.filter((request) => request.rarity === rarity).length);
  expect([counts.length, counts.at(-1) > 0, counts]).toEqual([7, true, counts.toSorted((a, b) => b - a)]);

  const crowdOf = (all) => {
    const monsters = all.filter(({ kind }) => kind === 'monster');
    return Math.max(
      ...monsters.map((a) => monsters.filter((b) => Math.abs(a.x - b.x) < 4 && Math.abs(a.y - b.y) < 4).length),
    );
  };
  const meanCrowd = (builder) => draftsOf(builder).reduce((sum, all) => sum + crowdOf(all), 0) / 100;
  expect(meanCrowd('monsterHouse')).toBeGreaterThan(meanCrowd('base') + 2);
});

test('G4, G6: a probability answers with a template of the rarity asked for, and with a unique one only once', () => {
  const probability = probabilityOf('normal', templatesAt(content, 3), new Set());
  const random = new Random(1);
  for (const rarity of RARITIES)
    expect(content.items.get(probability.pick('item', rarity, random)).rarity).toBe(rarity);
  const more = seeds(9).map(() => content.items.get(probability.pick('item', 'unique', random)));
  const uniques = content.items.rows.filter(({ rarity }) => rarity === 'unique');
  expect(new Set(more.slice(0, uniques.length - 1).filter(({ rarity }) => rarity === 'unique')).size).toBe(
    uniques.length - 1,
  );
  expect(new Set(more.slice(uniques.length - 1).map(({ rarity }) => rarity))).toEqual(new Set(['legend']));
  expect(content.monsters.get(probability.pick('monster', 'rare', random))).toMatchObject({ rarity: 'rare' });
  expect(content.objects.get(probability.pick('terrain', 'rare', random))).toMatchObject({ rarity: 'rare' });
});

test('G5: swapping the probability alone gives a theme, on the same ground', () => {
  const lootOf = (theme) => {
    const things = seeds(10).flatMap((seed) => dungeon(seed, theme).flatMap(thingsOf));
    const items = things.flatMap((thing) =>
      thing instanceof Item ? thing : thing instanceof Creature ? [] : thing.items,
    );
    const gold = items.filter(({ row }) => row.role === 'gold').length;
    return { gold, others: items.length - gold };
  };
  const [normal, gold, items] = ['normal', 'gold', 'items'].map(lootOf);
  expect(gold.gold).toBeGreaterThan(2 * normal.gold);
  expect(items.others).toBeGreaterThan(1.3 * normal.others);
  expect(dungeon(1, 'gold')[2].terrain).toEqual(dungeon(1)[2].terrain);

  const own = { pick: (kind) => ({ monster: 'bat', item: 'bomb', terrain: 'urn' })[kind] };
  const ids = thingsOf(openFloor(new World(content, 1, 'normal'), 1, own)).map(({ row }) => row.id);
  expect(new Set(ids)).toEqual(new Set(['stairs-up', 'stairs-down', 'bat', 'bomb', 'urn']));
});
