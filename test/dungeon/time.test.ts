import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encode } from '../../src/core/codec.ts';
import { TURN } from '../../src/dungeon/content/schema.ts';
import { DIRECTIONS, distance } from '../../src/dungeon/grid/cells.ts';
import { baseContent, DungeonRoom, saveRun } from '../../src/dungeon/index.ts';
import { addEffect } from '../../src/dungeon/rules/effects.ts';
import { MAX_FREE_HITS } from '../../src/dungeon/rules/time.ts';
import { command } from '../../src/dungeon/wire/messages.ts';
import { attack, contentWith, handle, invoke, lost, scene, step, WAIT } from '../support/dungeon-scene.ts';

const SEEDED = { seed: 8, numRuns: 150 };
const blowsBy = ({ notices }, monster) =>
  notices.filter(({ subject, object, text }) => subject === monster && object && text.includes('{damage}')).length;

describe('alone', () => {
  test('T1, T2: actions that cost 5, 4, 4 and 5 queue up, and give exactly those four ticks', () => {
    const { run, hero, things, give, act } = scene('#####\n#1p.#\n#...#\n#####', { legend: { p: 'post' } });
    act(hero, handle('equip', give(hero, 'axe')));
    for (const action of [attack(things.p), step(hero, 0, 1), WAIT, attack(things.p)]) run.act(hero, action);
    expect(hero.y).toBe(2);
    expect(Array.from({ length: 5 }, () => run.tick()?.seconds)).toEqual([5, 4, 4, 5, undefined]);
  });

  test('T3: a tick gives its time to all that is awake, and to nothing else', () => {
    const { world, hero, things, act } = scene('##########\n#1..a.b#c#\n##########', {
      legend: { a: 'post', b: 'post', c: 'post' },
    });
    for (const post of Object.values(things)) addEffect(world, post, world.content.effects.get('poisoned'), 9);
    for (let turn = 0; turn < 3; turn++) act(hero, WAIT);
    expect([things.a, things.b, things.c].map(lost)).toEqual([3, 3, 0]);
  });

  test('speed is the cost of an action: a hasted hero takes two for each of a monster', () => {
    const { world, hero, things, act } = scene('####\n#1b#\n####', { legend: { b: 'brute' }, hp: 999 });
    addEffect(world, hero, world.content.effects.get('hasted'), 99);
    for (let turn = 0; turn < 10; turn++) act(hero, WAIT);
    expect(blowsBy(world, things.b)).toBe(5);
  });

  test('T4: a hero who cannot act passes until they can, and the room yields between those ticks', () => {
    const content = contentWith({
      items: [{ id: 'nap', name: 'nap', use: { impacts: [{ do: 'effect', effect: 'stunned', turns: 4 }] } }],
    });
    const { world, run, heroes, give } = scene('#####\n#1.2#\n#####', { content });
    const deferred = [];
    const room = new DungeonRoom(run, {
      heroOf: ({ slot }) => heroes[slot],
      defer: (task) => deferred.push(task),
      changed() {},
    });
    const [ann, bob] = heroes.map(({ slot }) => room.join({ slot }));
    for (const seat of [ann, bob]) seat.connect({ send() {} });
    ann.message(encode(command, { kind: 'act', alarms: 0, action: handle('use', give(heroes[0], 'nap')) }));
    bob.message(encode(command, { kind: 'act', alarms: 0, action: WAIT }));
    const ticksAtEachYield = [world.ticks];
    while (deferred.length > 0) {
      deferred.shift()();
      ticksAtEachYield.push(world.ticks);
    }
    expect(ticksAtEachYield).toEqual([1, 2, 3, 4, 5]);
    expect(heroes.map(({ actions, profile }) => [actions, profile.helpless])).toEqual([
      [1, false],
      [1, false],
    ]);
  });

  test('no monster can keep a hero stunned for ever', () => {
    const content = contentWith({
      skills: [
        {
          id: 'daze',
          name: 'Daze',
          shape: 'entity',
          mood: 'attack',
          impacts: [{ do: 'effect', effect: 'stunned', turns: 3 }],
        },
      ],
      monsters: [{ id: 'dazer', name: 'dazer', hp: 9, attack: 0, defence: 0, speed: 400, strike: 'daze' }],
    });
    const { world, hero, act } = scene('####\n#1d#\n####', { content, legend: { d: 'dazer' } });
    act(hero, WAIT);
    expect([world.ticks, hero.profile.helpless]).toEqual([4, false]);
  });

  test('an illegal action gets a reason, costs no time and changes nothing', () => {
    const { run, hero, things } = scene('##########\n#1..p.h#q#\n##########', {
      legend: { p: 'post', q: 'post', h: 'herb' },
    });
    const [dagger, , , dart] = hero.items;
    const before = saveRun(run);
    const refusals = [
      step(hero, 0, 1),
      step(hero, 2),
      attack(things.p),
      attack(things.q),
      attack(hero),
      { kind: 'address', offer: 'pickUp', target: things.h.id },
      { kind: 'address', offer: 'descend', target: things.h.id },
      handle('use', things.h),
      handle('throw', dagger, things.p),
      handle('equip', dagger),
      handle('fire', dart, { x: 1, y: 1 }),
      invoke('fireball', things.p),
      invoke('constructor', things.p),
      invoke('shove', { x: 255, y: 255 }),
    ].map((action) => run.act(hero, action));
    expect(refusals.join(' ')).toBe(
      'blocked tooFar tooFar gone cannot tooFar cannot notCarried cannot cannot noTarget spent spent noTarget',
    );
    expect(saveRun(run)).toBe(before);
  });
});

describe('in a party', () => {
  const RING = '#####\n#1.2#\n#.b.#\n#3.4#\n#####';

  test('a monster is no faster against four heroes who act in rounds than against the one who spends most', () => {
    const round = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    fc.assert(
      fc.property(
        round,
        fc.integer({ min: 1, max: 30 }),
        fc.array(fc.constantFrom('hasted', 'slowed', ''), { minLength: 4, maxLength: 4 }),
        (order, rounds, paces) => {
          const { world, heroes, things, act } = scene(RING, { legend: { b: 'brute' }, hp: 9999 });
          for (const hero of heroes)
            if (paces[hero.slot]) addEffect(world, hero, world.content.effects.get(paces[hero.slot]), 999);
          for (let turn = 0; turn < rounds; turn++) for (const slot of order) act(heroes[slot], WAIT);
          const most = Math.max(...heroes.map(({ profile }) => (rounds * 100) / profile.speed));
          expect(blowsBy(world, things.b)).toBeLessThanOrEqual(most);
          if (paces.every((pace) => pace === paces[0]))
            expect(blowsBy(world, things.b)).toBeGreaterThanOrEqual(most - 1);
        },
      ),
      SEEDED,
    );
  });

  test('in any order, a monster gains a turn only when some hero begins a new round, and never loses one', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(3), { maxLength: 80 }), (order) => {
        const { world, heroes, things, act } = scene(RING, { legend: { b: 'brute' }, hp: 9999 });
        let rounds = 0;
        let acted = new Set([0, 1, 2, 3]);
        for (const slot of order) {
          if (acted.has(slot)) [rounds, acted] = [rounds + 1, new Set()];
          acted.add(slot);
          act(heroes[slot], WAIT);
          expect(things.b.energy).toBeLessThanOrEqual(TURN);
        }
        expect(blowsBy(world, things.b)).toBeLessThanOrEqual(rounds);
        expect(blowsBy(world, things.b)).toBeGreaterThanOrEqual(rounds - 1);
      }),
      SEEDED,
    );
  });

  test('an idle hero is never harmed, whatever the monsters and their friend do', () => {
    const { monsters, items, objects } = baseContent();
    const idsOf = (rows) => fc.constantFrom(...rows.map(({ id }) => id));
    const anyMonster = idsOf(monsters.rows);
    const anyObject = idsOf(objects.rows.filter(({ stairs }) => !stairs));
    const legend = fc.record({
      a: anyMonster,
      b: anyMonster,
      c: anyMonster,
      x: anyObject,
      y: anyObject,
      f: fc.constantFrom('fire', 'gas'),
    });
    const deed = fc.record({
      item: idsOf(items.rows.filter(({ role }) => !role)),
      verb: fc.constantFrom('use', 'fire', 'throw', 'step'),
      way: fc.nat(7),
    });
    const drawing = '#########\n#,,a,,~~#\n#,x,2fb~#\n#,,y,,~~#\n#1,,,,c:#\n#########';
    fc.assert(
      fc.property(legend, fc.array(deed, { minLength: 10, maxLength: 40 }), fc.nat(), (legend, deeds, seed) => {
        const { world, run, heroes, give } = scene(drawing, { legend, seed, hp: 2000 });
        const [ann, bob] = heroes;
        run.act(bob, WAIT);
        while (run.tick());
        addEffect(world, bob, world.content.effects.get('poisoned'), 50);
        const harmOf = () => ({
          hp: bob.hp,
          ills: bob.effects.filter(({ row }) => !row.good).length,
          items: bob.items.length,
        });
        for (const { item, verb, way } of deeds) {
          const before = harmOf();
          const { x, y } = DIRECTIONS[way];
          const target = way < 4 ? bob : { x: bob.x + x, y: bob.y + y };
          ann.items.length = Math.min(ann.items.length, 10);
          if (run.act(ann, verb === 'step' ? step(ann, x, y) : handle(verb, give(ann, item), target)))
            run.act(ann, WAIT);
          while (run.tick());
          expect(harmOf().hp).toBeGreaterThanOrEqual(before.hp);
          expect(harmOf().ills).toBeLessThanOrEqual(before.ills);
          expect(harmOf().items).toBe(before.items);
        }
      }),
      SEEDED,
    );
  });

  test('no play of two heroes gets free hits without end', () => {
    const arenas = [
      '#############\n#1....b....2#\n#############',
      '#######\n#21..b#\n#######',
      '#########\n#1..:...#\n#...:.b.#\n#2..:...#\n#########',
      '#########\n#1......#\n#..OOO..#\n#2....b.#\n#########',
    ];
    const policy = fc.constantFrom('farthest shoots', 'nearest runs', 'at random');
    const moves = fc.array(fc.record({ slot: fc.nat(1), way: fc.nat(15) }), { minLength: 120, maxLength: 120 });
    fc.assert(
      fc.property(fc.constantFrom(...arenas), policy, moves, (drawing, policy, moves) => {
        const { world, run, heroes, things, give, act } = scene(drawing, { legend: { b: 'brute' }, hp: 9999 });
        const bows = heroes.map((hero) => give(hero, 'bow'));
        for (const hero of heroes) act(hero, handle('equip', bows[hero.slot]));
        let free = 0;
        for (const [turn, { slot, way }] of moves.entries()) {
          const [near, far] = heroes.toSorted((a, b) => distance(a, things.b) - distance(b, things.b));
          const runs = policy === 'nearest runs' ? turn % 2 === 0 : policy === 'at random' && way < 8;
          const hero = policy === 'at random' ? heroes[slot] : runs ? near : far;
          const away = (spot) => -distance(spot, things.b);
          const steps = DIRECTIONS.map(({ x, y }) => step(hero, x, y));
          const tries = !runs
            ? [handle('fire', bows[hero.slot], things.b)]
            : policy === 'at random'
              ? [steps[way]]
              : steps.sort((a, b) => away(a) - away(b));
          const [hpBefore, blowsBefore] = [things.b.hp, blowsBy(world, things.b)];
          [...tries, WAIT].some((action) => !run.act(hero, action));
          while (run.tick());
          free = blowsBy(world, things.b) > blowsBefore ? 0 : free + Number(things.b.hp < hpBefore);
          expect(free).toBeLessThanOrEqual(MAX_FREE_HITS + 1);
        }
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  test('a monster holds one blow for the hero beside it, and turns on the other once that one is idle', () => {
    const { heroes, things, act } = scene('########\n#1...b2#\n########', { legend: { b: 'brute' } });
    const [ann, bob] = heroes;
    act(bob, WAIT);
    act(ann, WAIT);
    const before = lost(bob);
    act(bob, WAIT);
    expect([things.b.x, lost(bob) > before]).toEqual([5, true]);
    const after = lost(bob);
    for (let turn = 0; turn < 6; turn++) act(ann, WAIT);
    expect([things.b.x, lost(ann) > 0, lost(bob)]).toEqual([2, true, after]);
  });

  test('an idle friend is no wall: a monster changes places with them, which sets nothing off', () => {
    const { floor, heroes, things, act } = scene('#######\n#1.2b.#\n#######', {
      legend: { b: ['trap-spikes', 'brute'] },
    });
    const [ann, bob] = heroes;
    for (let turn = 0; turn < 3; turn++) act(ann, WAIT);
    expect([things.b.x, bob.x, lost(bob), lost(ann) > 0]).toEqual([2, 4, 0, true]);
    expect(floor.stackAt(bob).map(({ row }) => row.id)).toContain('trap-spikes');
  });

  test('an idle hero’s companion, which gets no time, is neither prey nor wall', () => {
    const { heroes, things, floor, act } = scene('########\n#1..wb.#\n########\n#2######\n########', {
      legend: { w: 'spirit-wolf', b: 'brute' },
      hp: 5000,
    });
    things.w.owner = 1;
    floor.awake.add(things.w);
    for (let turn = 0; turn < 12; turn++) act(heroes[0], WAIT);
    expect([lost(things.w), lost(heroes[0]) > 0]).toEqual([0, true]);
  });

  test('nobody waits: a hero far away or on another floor gives a monster no time, and holds nobody up', () => {
    const { world, heroes, things, act } = scene('##########\n#1...b#2>#\n##########', {
      legend: { b: 'brute', '>': 'stairs-down' },
    });
    const [ann, bob] = heroes;
    act(ann, WAIT);
    act(bob, step(bob, 1));
    for (let turn = 0; turn < 9; turn++) act(bob, WAIT);
    act(bob, { kind: 'address', offer: 'descend', target: things['>'].id });
    for (let turn = 0; turn < 9; turn++) act(bob, WAIT);
    expect([things.b.x, ann.depth, bob.depth, world.floors.size]).toEqual([4, 1, 2, 2]);
  });

  test('fire gets time as monsters do, and a companion runs on its owner’s', () => {
    const { floor, heroes, things, give, act } = scene('#########\n#12..f.b#\n#.......#\n#########', {
      legend: { f: 'gas', b: 'post' },
    });
    const [ann, bob] = heroes;
    const left = things.f.turnsLeft;
    for (let turn = 0; turn < 2; turn++) for (const hero of heroes) act(hero, WAIT);
    expect(things.f.turnsLeft).toBe(left - 2);

    act(ann, handle('use', give(ann, 'scroll-of-the-wolf')));
    const wolf = [...floor.things.values()].find(({ owner }) => owner === ann.slot);
    const { x } = wolf;
    for (let turn = 0; turn < 9; turn++) act(bob, WAIT);
    expect(wolf.x).toBe(x);
    for (let turn = 0; turn < 12; turn++) act(ann, WAIT);
    expect(lost(things.b)).toBeGreaterThan(0);
  });
});
