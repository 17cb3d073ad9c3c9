import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../src/core/codec.ts';
import { Random } from '../../src/core/random.ts';
import { DIRECTIONS, distance } from '../../src/dungeon/grid/cells.ts';
import { Sight } from '../../src/dungeon/grid/sight.ts';
import {
  AutoHero,
  BASE_PACK,
  baseContent,
  Content,
  DungeonClient,
  LocalRun,
  playRun,
  restoreRun,
  saveRun,
} from '../../src/dungeon/index.ts';
import { levelUp } from '../../src/dungeon/rules/growth.ts';
import { stow } from '../../src/dungeon/rules/inventory.ts';
import { makeItem } from '../../src/dungeon/rules/spawning.ts';
import { descend } from '../../src/dungeon/rules/travel.ts';
import { look } from '../../src/dungeon/rules/vision.ts';
import { frame, MAX_CELLS } from '../../src/dungeon/wire/messages.ts';
import { ITEM_VERBS, OFFERS } from '../../src/dungeon/wire/views.ts';
import { scene } from '../support/dungeon-scene.ts';

const reopen = (json) => restoreRun(json, baseContent(), (id) => `Hero ${id}`);

function goDown(world, depth = 1) {
  for (const hero of world.heroes) {
    while (hero.level < 2 * depth - 1) levelUp(world, hero);
    descend(world, hero, depth);
    look(world, hero);
  }
  world.village.closeIfEmpty();
}

function* turnsOf(local, players, turns) {
  for (let turn = 0; turn < turns && !local.world.outcome; turn++) {
    for (const player of players) {
      local.settle();
      player.act();
    }
    local.settle();
    yield turn;
  }
}

test('a party that is strong enough gets through all fifteen floors to the crown', () => {
  const titan = { ...BASE_PACK.classes[0], id: 'titan', hp: 5000, attack: 150 };
  const content = new Content(BASE_PACK, { classes: [titan] });
  const { outcome, depth, occurred } = playRun({ seed: 2, heroes: 2, heroClass: 'titan', content });
  expect([outcome, depth]).toEqual(['won', 15]);
  expect(occurred.monsters).toEqual(
    expect.arrayContaining(['rat-king', 'briar-queen', 'kraken', 'colossus', 'dragon']),
  );
});

test('the automatic hero plays each class with its skills, and gets further than a random player', () => {
  for (const [seed, { id: heroClass, skills, learns }] of baseContent().classes.rows.entries()) {
    const [auto, random] = ['auto', 'random'].map((player) => playRun({ seed, heroClass, player }));
    expect([auto.outcome, random.outcome]).toEqual([expect.stringMatching(/won|lost/), 'lost']);
    expect(auto.occurred.skills).toEqual(expect.arrayContaining([...skills, learns[0].skill]));
    expect(auto.depth).toBeGreaterThan(random.depth);
  }
});

test('sight between open cells is mutual', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(1, 2, 2, 2), { minLength: 81, maxLength: 81 }), fc.nat(80), (cells, from) => {
      const ground = { width: 9, height: 9, terrain: Uint8Array.from(cells.with(from, 2)) };
      const spotOf = (cell) => ({ x: cell % 9, y: Math.floor(cell / 9) });
      const [mine, theirs] = [new Sight(), new Sight()];
      mine.cast(ground, spotOf(from));
      for (const to of cells.keys()) {
        theirs.cast(ground, spotOf(to));
        if (ground.terrain[to] === 2) expect(theirs.sees(spotOf(from))).toBe(mine.sees(spotOf(to)));
      }
    }),
    { seed: 8, numRuns: 60 },
  );
});

test('no message names anything that the party cannot see, and a client ends up with all that it can', () => {
  const leaks = [];
  let named = 0;
  for (const seed of [1, 2, 3]) {
    const local = new LocalRun({ seed });
    const { world, room } = local;
    const names = world.content.monsters.rows.map(({ name }) => name);
    const clients = [1, 2].map(() => new DungeonClient());
    const toSeats = [];
    const toClients = [];
    const everSeen = new Set();
    const heroes = clients.map(() => room.run.join('Hero'));
    goDown(world, 6 * seed - 5);
    for (const hero of heroes) {
      const client = clients[hero.slot];
      const seat = local.seatOf(hero);
      const receive = client.connect((bytes) => toSeats.push(() => seat.message(bytes)));
      let inSightBefore = [];
      // Checked at the moment of sending, against the heroes' own eyes.
      const check = (bytes) => {
        const { floor } = hero;
        const eyes = world.heroes.filter((each) => each.floor === floor);
        const sees = (spot) =>
          eyes.some((each) => each.sight.sees(spot) && (!each.profile.blind || distance(each, spot) <= 1));
        const inSight = [...floor.things.values()].filter((thing) => sees(thing) && !thing.hidden);
        for (const thing of floor.things.values()) if (thing.noticed) everSeen.add(thing.id);
        const fleeting = world.notices
          .flatMap(({ subject, object }) => [subject, object])
          .filter((thing) => thing && sees(thing));
        const nameable = [...inSight, ...inSightBefore, ...fleeting].map(({ row }) => row.name);
        inSightBefore = inSight;
        const isInSight = (id) => inSight.some((thing) => thing.id === id);
        const allowed = {
          pop: ({ entity }) => isInSight(entity.id),
          change: ({ entity }) => isInSight(entity.id),
          health: ({ id }) => isInSight(id),
          move: ({ id }) => isInSight(id),
          recall: ({ entity }) => everSeen.has(entity.id) && entity.layer !== 'creature',
          ground: ({ cells }) => cells.every((cell) => Math.floor(cell / MAX_CELLS) === floor.memory[cell % MAX_CELLS]),
          cue: ({ cue }) => sees({ x: cue.fromX, y: cue.fromY }) && sees({ x: cue.toX, y: cue.toY }),
          log: ({ line }) =>
            line.tone === 'speech' ||
            [line.subject, line.object].every((noun) => !names.includes(noun?.name) || nameable.includes(noun.name)),
        };
        for (const report of decode(frame, bytes)) {
          named += Number(report.kind in allowed);
          if (allowed[report.kind]?.(report) === false) leaks.push({ seed, report });
        }
      };
      seat.connect({
        send(bytes, length) {
          const copy = bytes.slice(0, length);
          check(copy);
          toClients.push(() => receive(copy));
        },
      });
    }
    const relay = {
      world,
      settle() {
        for (let task = () => {}; task; task = toClients.shift() ?? toSeats.shift()) {
          task();
          local.settle();
        }
      },
    };
    for (const _ of turnsOf(
      relay,
      clients.map((client) => new AutoHero(client)),
      450,
    )) {
      for (const hero of world.heroes) {
        const known = clients[hero.slot].scene;
        const own = [...hero.floor.things.values()].filter(
          (thing) => hero.sight.sees(thing) && !thing.hidden && !hero.profile.blind,
        );
        const wrong = own.filter(({ id, x, y }) => known.entities.get(id)?.x !== x || known.entities.get(id).y !== y);
        const phantoms = [...known.entities.values()].filter(
          ({ id, x, y }) => known.isLit(x, y) && !hero.floor.things.has(id),
        );
        if (wrong.length + phantoms.length > 0) leaks.push({ seed, wrong: wrong.map(({ row }) => row.id), phantoms });
      }
    }
  }
  expect(leaks.slice(0, 3)).toEqual([]);
  expect(named).toBeGreaterThan(5000);
});

test('an unseen attacker is "something"', () => {
  const staged = scene('#######\n#1...a#\n#######', { legend: { a: 'goblin-archer' } });
  staged.hero.effects.push({ row: staged.world.content.effects.get('blind'), turns: 9 });
  staged.act(staged.hero, { kind: 'handle', verb: 'unequip', item: staged.hero.items[0].id });
  const local = new LocalRun({ run: staged.run });
  const client = local.connect(staged.hero);
  local.settle();
  expect([client.foes, client.log.at(-1).text]).toEqual([[], expect.stringMatching(/^Something hits you/)]);
});

test('a run that is saved and opened goes on exactly as if it had not been', () => {
  for (const seed of [1, 8, 11, 14]) {
    const local = new LocalRun({ seed });
    const players = ['Ann', 'Bob'].map((name) => new AutoHero(local.join(name)));
    const { run } = local.room;
    goDown(run.world, seed);
    local.room.publish();
    let twin = reopen(saveRun(run));
    const act = run.act.bind(run);
    run.act = (hero, action) => {
      for (const { slot, online } of run.world.heroes) twin.world.heroes[slot].online = online;
      twin.act(twin.world.heroes[hero.slot], action);
      while (twin.tick());
      return act(hero, action);
    };
    // The order of things within a floor is no part of its state.
    const stateOf = (each) =>
      JSON.parse(saveRun(each), (key, value) =>
        ['items', 'fixtures', 'monsters'].includes(key) ? value.toSorted((a, b) => a.id - b.id) : value,
      );
    for (const turn of turnsOf(local, players, 300)) {
      if (turn % 25 > 0) continue;
      expect(stateOf(twin)).toEqual(stateOf(run));
      twin = reopen(saveRun(twin));
    }
  }
});

test('no actions, however wild, break a run, or make or lose an item that is only moved about', () => {
  const { items, skills } = baseContent();
  const spendable = items.rows.filter(({ slot, role }) => !slot && !role);
  for (let seed = 0; seed < 12; seed++) {
    const random = new Random(seed);
    const local = new LocalRun({ seed });
    const { world, room } = local;
    const clients = ['Ann', 'Bob', 'Cy'].map((name) => local.join(name));
    goDown(world, 1 + seed);
    const { floor } = world.heroes[0];
    const lasting = () =>
      [...floor.things.values()]
        .flatMap((thing) => [thing, ...(thing.items ?? [])])
        .filter(({ row }) => row.slot && !row.effects.length)
        .map(({ id }) => id);
    const before = lasting();
    for (let turn = 0; turn < 900 && !world.outcome; turn++) {
      const hero = random.pick(world.heroes);
      const near = [...floor.things.values()].filter((thing) => distance(thing, hero) <= 3);
      const way = random.pick(DIRECTIONS);
      const aimed = {
        target: random.chance(0.5) ? random.pick(near).id : 0,
        x: Math.max(0, hero.x + way.x * random.below(9)),
        y: Math.max(0, hero.y + way.y * random.below(9)),
      };
      if (turn % 10 === 0 && hero.items.length < 20) stow(hero, makeItem(world, random.pick(spendable)));
      hero.spells.set(random.pick(skills.rows).id, 1);
      if (hero.hp > 0) hero.hp = hero.maxHp;
      const action = random.pick([
        { kind: 'step', x: hero.x + way.x, y: hero.y + way.y },
        { kind: 'address', offer: random.pick(OFFERS.slice(0, -2)), target: random.pick(near).id },
        {
          kind: 'handle',
          verb: random.pick(ITEM_VERBS.filter((verb) => verb !== 'sell')),
          item: random.pick(hero.items)?.id ?? 0,
          ...aimed,
        },
        { kind: 'invoke', power: random.pick([...hero.spells.keys()]), ...aimed },
      ]);
      room.publish();
      local.settle();
      clients[hero.slot].enqueue([action]);
      local.settle();
    }
    expect(lasting().sort()).toEqual(before.sort());
    expect(saveRun(reopen(saveRun(room.run))).length).toBe(saveRun(room.run).length);
  }
});
