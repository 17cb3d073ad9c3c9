import { describe, expect, test } from 'vitest';
import { DungeonClient, LocalRun, MAX_VIEW_SIDE } from '../../src/dungeon/index.ts';
import { connected, lost, scene, WAIT } from '../support/dungeon-scene.ts';

const play = (drawing, options) => connected(scene(drawing, options));
const EVERYWHERE = { x: 0, y: 0, width: 256, height: 256 };
const cells = (spots) => spots.map(({ x, y }) => `${x},${y}`).sort();
const kinds = (events) => events.map(({ kind }) => kind);
const refusals = (events) => events.flatMap(({ refusal }) => refusal ?? []);
const hall = (middle) => ['#'.repeat(middle.length + 2), `#${middle}#`, '#'.repeat(middle.length + 2)].join('\n');

describe('the scene', () => {
  test('S1 to S3, S5: cells are stacks, drawn by layer and then rank, in a grid that fills in as it is learned', () => {
    const legend = { s: ['post', 'winterfang', 'herb', 'stairs-down'] };
    const { floor, hero, client, carryOut } = play(hall('1.s...............'), { legend });
    const { scene } = client;
    expect([scene.width, scene.height]).toEqual([floor.width, floor.height]);
    expect(scene.stackAt(3, 1).map(({ name }) => name)).toEqual(['stairs down', 'herb', 'Winterfang', 'post']);
    expect(hero.items.every((item) => !floor.things.has(item.id))).toBe(true);
    expect([7, 8].map((x) => scene.terrainAt(x, 1).id)).toEqual(['floor', 'unknown']);
    carryOut(() => client.step(1, 0));
    expect(scene.terrainAt(8, 1).id).toBe('floor');
  });

  test('S4: pop, depop, move and change each mark only the cells that they touch', () => {
    const { floor, things, local, client, events } = play('#######\n#1.p.h#\n#.....#\n#######', {
      legend: { p: 'post', h: 'herb' },
    });
    const after = (change) => {
      client.scene.takeChanged(EVERYWHERE);
      events[0].length = 0;
      change();
      local.room.publish();
      local.settle();
      return [kinds(events[0])[0], ...cells(client.scene.takeChanged(EVERYWHERE))];
    };
    expect(after(() => floor.depop(things.h))).toEqual(['depop', '5,1']);
    expect(after(() => floor.pop(things.h, { x: 2, y: 2 }))).toEqual(['pop', '2,2']);
    expect(after(() => floor.move(things.p, { x: 4, y: 2 }))).toEqual(['move', '3,1', '4,2']);
    expect(after(() => Object.assign(things.p, { hp: 9, version: 99 }))).toEqual(['change', '4,2']);
    expect(after(() => {})).toEqual([undefined]);
  });

  test('V1, V2, V6: the viewport is 7 × 10 round the hero, and a cell outside it stays marked until it scrolls in', () => {
    const { client, carryOut } = play(hall('......1.......'));
    expect(client.viewport).toEqual({ x: 4, y: -4, width: 7, height: 10 });
    expect(client.scene.takeChanged(client.viewport)).toHaveLength(21);
    carryOut(() => client.step(1, 0));
    expect(cells(client.scene.takeChanged(client.viewport))).toEqual(['11,0', '11,1', '11,2', '7,1', '8,1']);
    client.setView(99, 20);
    expect(client.viewport).toMatchObject({ width: MAX_VIEW_SIDE, height: 20 });
  });

  test('V3 to V5: a client hears only of what is near, and gets the rest as it comes into its window', () => {
    const { things, clients, carryOut } = play(hall('1.........#.....2+.p'), { legend: { p: 'post' } });
    const [ann, bob] = clients;
    carryOut(() => bob.step(1, 0), bob);
    expect([ann.scene.terrainAt(19, 1).id, ann.scene.entities.size]).toEqual(['unknown', 1]);
    carryOut(() => ann.setView(20, 15));
    carryOut(() => ann.walkTo(7, 1));
    carryOut(() => ann.step(1, 0));
    expect([19, 20].map((x) => ann.scene.terrainAt(x, 1).id)).toEqual(['floor', 'unknown']);
    expect([ann.scene.entities.has(bob.heroId), ann.foes]).toEqual([true, []]);
    carryOut(() => ann.step(1, 0));
    expect(ann.foes).toMatchObject([{ id: things.p.id }]);
  });

  test('what has been seen is remembered unlit, until its cell is seen without it', () => {
    const { floor, things, client, carryOut } = play(hall('hp.1............'), { legend: { h: 'herb', p: 'post' } });
    carryOut(() => client.walkTo(10, 1));
    floor.depop(things.h);
    carryOut(() => client.wait());
    expect([client.scene.isLit(1, 1), client.scene.stackAt(1, 1).length, client.scene.stackAt(2, 1).length]).toEqual([
      false,
      1,
      0,
    ]);
    carryOut(() => client.walkTo(7, 1));
    carryOut(() => client.walkTo(7, 1));
    expect(client.scene.stackAt(1, 1)).toEqual([]);
  });
});

describe('the action queue', () => {
  test('Q1, P2, P5: a tap on a distant item steps to it and picks it up, and the first step shows at once', () => {
    const { hero, client, carryOut } = play(hall('1...b'), { legend: { b: 'bomb' } });
    client.tap(5, 1);
    expect([client.hero.x, hero.x, cells(client.route)]).toEqual([2, 1, ['3,1', '4,1', '5,1']]);
    carryOut(() => {});
    expect([hero.x, hero.actions, client.inventory.at(-1).name]).toEqual([5, 5, 'bomb']);
  });

  test('Q2: a queue mixes steps for the server with steps that stay in the client', () => {
    const { hero, client, carryOut } = play(hall('1..'));
    const seen = [];
    carryOut(() =>
      client.enqueue([() => void seen.push(hero.actions), WAIT, () => void seen.push(hero.actions), () => [WAIT]]),
    );
    expect([seen, hero.actions]).toEqual([[0, 1], 2]);
  });

  test('Q3, Q4: a second order replaces a walk, and cancelling stops it', () => {
    const { hero, client, local, carryOut } = play(hall('...1.....'));
    client.tap(9, 1);
    carryOut(() => client.tap(1, 1));
    expect([hero.x, hero.actions]).toEqual([1, 5]);
    client.tap(7, 1);
    local.settle();
    carryOut(() => client.cancel());
    expect([hero.x, client.busy]).toEqual([2, false]);
  });

  test('Q4: an arrow stops a walk, and steps that were already on their way are stale and cost nothing', () => {
    const { hero, client, carryOut } = play('#########\n#1......#\n#:::::::#\n#......a#\n#########', {
      legend: { a: 'goblin-archer' },
    });
    client.enqueue([2, 3, 4, 5, 6].map((x) => ({ kind: 'step', x, y: 1 })));
    carryOut(() => {});
    expect([hero.x <= 3, lost(hero) > 0, client.busy]).toEqual([true, true, false]);

    const ambush = play('########\n#1t....#\n########', { legend: { t: 'trap-spikes' } });
    ambush.client.tap(6, 1);
    while (ambush.client.advance());
    expect(ambush.client.hero.x).toBe(4);
    ambush.carryOut(() => {});
    expect([ambush.hero.x, ambush.client.hero.x, ambush.hero.actions, refusals(ambush.events[0])]).toEqual([
      2,
      2,
      1,
      [],
    ]);
  });

  test('when two heroes reach for one item, one gets it and the other a reason', () => {
    const { floor, heroes, things, clients, local, events } = play('#####\n#1b2#\n#####', { legend: { b: 'bomb' } });
    for (const client of clients) client.tap(2, 1);
    for (let round = 0; round < 4; round++) {
      local.settle();
      for (const client of clients) client.enqueue([{ kind: 'address', offer: 'pickUp', target: things.b.id }]);
    }
    local.settle();
    expect(
      heroes.flatMap(({ items }) => items.filter(({ row }) => row.id === 'bomb').map(({ count }) => count)),
    ).toEqual([1]);
    expect([floor.things.has(things.b.id), refusals(events[0]).includes('gone')]).toEqual([false, true]);
  });

  test('exploring uncovers a floor and gathers its items, and stops for a foe', () => {
    const { client, events, carryOut } = play('###########\n#1..+....b#\n#...#.#####\n#####.+..p#\n###########', {
      legend: { b: 'bomb', p: 'post' },
    });
    for (let tries = 0; tries < 2; tries++) carryOut(() => client.explore());
    expect([refusals(events[0]), client.foes.length]).toEqual([['foesNear'], 1]);
    for (let tries = 0; tries < 3; tries++) carryOut(() => client.explore({ despiteFoes: true }));
    expect([refusals(events[0]).at(-1), client.inventory.at(-1).name]).toEqual(['explored', 'bomb']);
  });

  test('exploring that is begun anew at each step does not go to and fro between an urn and gold', () => {
    const staged = scene('##########\n#g.....1##\n########.#\n#u......##\n##########', {
      legend: { g: 'gold', u: 'urn' },
    });
    const { floor, things } = staged;
    floor.memory.set(floor.terrain);
    things.u.noticed = true;
    const { client, local } = connected(staged);
    for (let turn = 0; turn < 40; turn++) {
      client.explore();
      local.settle();
    }
    expect([things.u.floor, things.g.floor]).toEqual([undefined, undefined]);
  });

  test('every heartbeat is sent', () => {
    const { run, hero } = scene(hall('1'));
    const client = new DungeonClient();
    const sent = [];
    const receive = client.connect((bytes) => sent.push(bytes));
    new LocalRun({ run }).seatOf(hero).connect({ send: (bytes, length) => receive(bytes.slice(0, length)) });
    sent.length = 0;
    for (let beat = 0; beat < 3; beat++) client.heartbeat();
    expect(sent).toHaveLength(3);
  });
});

describe('taps', () => {
  test('P1: a tap on open ground walks there, round a known trap', () => {
    const { hero, client, carryOut } = play('######\n#1.w.#\n#....#\n######', { legend: { w: 'web' } });
    carryOut(() => client.tap(4, 1));
    expect([hero.x, hero.y, hero.effects]).toEqual([4, 1, []]);
  });

  test('P3: a tap on a foe closes in for melee, or shoots if it can', () => {
    const { hero, things, give, client, carryOut } = play('########\n#1..a..#\n#.....b#\n########', {
      legend: { a: 'post', b: 'post' },
    });
    carryOut(() => client.tap(4, 1));
    expect([hero.x, lost(things.a) > 0]).toEqual([3, true]);
    const bow = give(hero, 'bow');
    carryOut(() => client.walkTo(1, 2));
    carryOut(() => client.handle(bow.id, 'equip'));
    carryOut(() => client.tap(6, 2));
    expect([hero.x, lost(things.b) > 0]).toEqual([1, true]);
  });

  test('P4, P5: offers follow the occupant, and a tap ends beside a creature and on stairs', () => {
    const legend = { n: 'hermit', m: 'post', o: 'chest', i: 'herb', '<': 'stairs-up', '>': 'stairs-down' };
    const { hero, client, carryOut } = play('########\n#nmoi<>#\n#..1...#\n########', { legend });
    const offersAt = (x) =>
      client
        .choicesAt(x, 1)
        .map(({ offer }) => offer)
        .join(' ');
    expect([1, 2, 3, 4, 5, 6].map(offersAt)).toEqual(['talk', 'attack', 'use break', 'pickUp use', 'climb', 'descend']);
    carryOut(() => client.tap(1, 1));
    expect([hero.x, hero.y, client.log.some(({ tone }) => tone === 'speech')]).toEqual([2, 2, true]);
    carryOut(() => client.tap(3, 1, client.choicesAt(3, 1)[1]));
    expect(offersAt(3)).toBe('');
    hero.hp = 1;
    carryOut(() => client.tap(4, 1, client.choicesAt(4, 1)[1]));
    expect([hero.hp > 1, offersAt(4)]).toEqual([true, '']);
    carryOut(() => client.tap(5, 1));
    expect([hero.x, client.ending]).toEqual([5, undefined]);
    carryOut(() => client.tap(6, 1));
    expect(client.scene.depth).toBe(2);
  });

  test('a preview shows just what the throw then strikes, and anything in sight can be inspected', async () => {
    const { hero, things, give, client, local, carryOut } = play('########\n#1..a.c#\n#...Ob.#\n########', {
      legend: { a: 'post', b: 'post', c: 'post' },
    });
    const { id } = give(hero, 'fire-flask');
    carryOut(() => client.wait());
    const { aim } = client.inventory.at(-1).verbs[0];
    expect(client.preview(aim, { x: 7, y: 1 }).refusal).toBe('tooFar');
    const { struck } = client.preview(aim, { x: 4, y: 1 });
    carryOut(() => client.handle(id, 'throw', { x: 4, y: 1 }));
    const hurt = Object.values(things)
      .filter(lost)
      .map((post) => post.id);
    expect(hurt).toEqual([things.a.id, things.b.id]);
    expect(hurt).toEqual(expect.arrayContaining(struck.map((entity) => entity.id)));

    const described = [client.inspectAt(4, 1), client.inspectAt(0, 1), client.inspect(9999)];
    local.settle();
    expect(await Promise.all(described)).toMatchObject([
      { name: 'post', facts: expect.arrayContaining(['Attack 0, defence 0']) },
      { name: 'wall' },
      undefined,
    ]);
  });
});
