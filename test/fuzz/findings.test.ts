/** What fuzzing has found, each as the smallest input that shows it. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Mutator } from '../../fuzz/mutator.ts';
import { journal } from '../../fuzz/targets/names.ts';
import { encode } from '../../src/core/codec.ts';
import { Random } from '../../src/core/random.ts';
import { ByteReader, ByteWriter } from '../../src/core/varints.ts';
import { DungeonClient } from '../../src/dungeon/client/client.ts';
import { baseContent } from '../../src/dungeon/content/base/index.ts';
import { TERRAIN } from '../../src/dungeon/content/terrain.ts';
import { checkPacks } from '../../src/dungeon/packs/check.ts';
import { LocalRun } from '../../src/dungeon/room/local-run.ts';
import { Fixture } from '../../src/dungeon/rules/entities.ts';
import { MAX_AWAKE, rouse } from '../../src/dungeon/rules/harm.ts';
import { isHazard } from '../../src/dungeon/rules/moving.ts';
import { makeMonster } from '../../src/dungeon/rules/spawning.ts';
import { descend } from '../../src/dungeon/rules/travel.ts';
import { look } from '../../src/dungeon/rules/vision.ts';
import { restoreRun, SaveError } from '../../src/dungeon/save/restore.ts';
import { saveRun } from '../../src/dungeon/save/save.ts';
import { frame, MAX_CELLS } from '../../src/dungeon/wire/messages.ts';
import { configFromTable } from '../../src/names/ds3/config.ts';
import { parseDuration } from '../../src/server/duration.ts';
import { Calls } from '../../src/server/fleet/calls.ts';
import { readTiledMap } from '../../src/server/shooter/tiled/read.ts';
import { Recording } from '../../src/shooter/replay/recording.ts';
import { Replay } from '../../src/shooter/replay/replay.ts';
import { verify } from '../../src/shooter/replay/verify.ts';
import { Evening, fileOf } from '../support/venue.ts';

describe('a recording', () => {
  const evening = new Evening({ matchSeconds: 6, botFill: 2 });
  evening.join({ name: 'Ann' });
  evening.run(7);
  const [blocks] = evening.recordings;
  const withFirst = (kind, change) => {
    const first = blocks.find((block) => block.kind === kind);
    return new Recording(
      fileOf(blocks.map((block) => (block === first ? { ...block, raw: change(block.raw) } : block))),
    );
  };
  const piecesOf = (...pieces) => {
    const writer = new ByteWriter();
    for (const piece of pieces) writer.piece(piece);
    return writer.toBytes();
  };
  const repeated = (bytes, times) => Buffer.alloc(bytes.length * times, Buffer.from(bytes));

  test.each([
    ['inputs', [], [0, 0, 0], /player 0 has more inputs than time allows/],
    ['benchings', [], [8, 10], /player 0 has more inputs than time allows/],
    ['joins and leaves', [20, 6], [4, 6], /more joins than the file has room for/],
  ])('with millions of %s in one tick is given up at once', (_, first, calls, cause) => {
    const flood = Buffer.concat([Buffer.from(first), repeated(calls, 1e6)]);
    expect(verify(withFirst('inputs', () => piecesOf(flood))).problem).toMatch(cause);
  });

  test('whose first state has millions of numbers is not read to its end', () => {
    const swollen = (raw) => Buffer.concat([raw, Buffer.alloc(5e6)]);
    expect(verify(withFirst('start', swollen)).problem).toMatch(/the state is larger than any world's/);
  });

  test('that fires a million shots in one tick is shown up to there', () => {
    const flooded = (raw) => {
      const pieces = [];
      for (const reader = new ByteReader(raw); !reader.done; ) pieces.push(reader.piece());
      return piecesOf(
        ...pieces.with(3, Buffer.concat([Buffer.of(0), repeated([1, 0, 0, 0, 0, 0, 0], 1e6), Buffer.of(0, 0)])),
      );
    };
    const replay = new Replay(withFirst('track', flooded));
    replay.advance(1000);
    expect(replay.damage).toMatch(/damaged after 0.0 s/);
  });

  test('with thousands of unreadable segments can be sought in', () => {
    const track = blocks.find(({ kind }) => kind === 'track');
    const garbled = Array.from({ length: 8000 }, (_, at) => {
      const firstTick = track.lastTick + at;
      return { kind: 'track', firstTick, lastTick: firstTick + 1, raw: new Uint8Array(0) };
    });
    const replay = new Replay(new Recording(fileOf([blocks[0], track, ...garbled])));
    replay.seek(replay.duration);
    expect([replay.position, replay.damage]).toEqual([5, expect.stringMatching(/damaged after 5.0 s/)]);
  });
});

describe('the dungeon', () => {
  test.each([
    ['years of time still to pass', (saved) => Object.assign(saved.heroes[0], { pulse: 2 ** 31 - 1 })],
    ['more gold than the wire carries', (saved) => Object.assign(saved.heroes[0], { gold: 2 ** 53 - 1 })],
    ['an object for a format', (saved) => Object.assign(saved, { format: { toString: 1 } })],
  ])('refuses a save with %s', (_, spoil) => {
    const local = new LocalRun({ seed: 1 });
    local.join('Ann');
    const saved = JSON.parse(saveRun(local.room.run));
    spoil(saved);
    expect(() => restoreRun(JSON.stringify(saved), baseContent(), String)).toThrow(SaveError);
  });

  test('explores a floor that it is told has no walls', () => {
    const local = new LocalRun({ seed: 1 });
    const client = new DungeonClient();
    const receive = client.connect(() => {});
    const hero = local.room.run.join('Ann');
    descend(local.world, hero, 1);
    local.seatOf(hero).connect({ send: (bytes, length) => receive(bytes.slice(0, length)) });
    const cells = Array.from(client.scene.terrain, (_, cell) => TERRAIN.floor * MAX_CELLS + cell);
    receive(encode(frame, [{ kind: 'ground', cells }]));
    const others = [...client.scene.entities.keys()].filter((id) => id !== client.hero.id);
    receive(
      encode(
        frame,
        others.map((id) => ({ kind: 'depop', id, gone: true })),
      ),
    );
    client.explore();
    expect(client.busy).toBe(false);
  });

  test.each([
    ['a class that names no side', ''],
    ['enchantment without end', 'enchant weapon'],
    ['growth without end', 'grow 10000 10000'],
  ])('opens its own save of a pack with %s', (_, impact) => {
    const pack = {
      effects: [{ id: 'boon', eachTurn: impact && Array(8).fill(impact) }],
      classes: [
        { id: 'zz', hp: 1e6, attack: 1, defence: 1, growth: '1 1 1', speed: 25, effects: 'boon', carries: 'axe' },
      ],
    };
    const { content } = checkPacks([{ name: 'pack.json', text: JSON.stringify(pack) }]);
    const { run } = new LocalRun({ seed: 1, content }).room;
    const hero = run.join('Ann', 'zz');
    descend(run.world, hero, 1);
    for (let turn = 0; turn < 350; turn++) {
      run.act(hero, { kind: 'wait' });
      while (run.tick());
    }
    expect(restoreRun(saveRun(run), content, String).world.heroes[0].profile.attack).toBe(hero.profile.attack);
  });

  test('lets a latecomer wait in the village when their friend’s floor has no safe cell, and saves them there', () => {
    const { run } = new LocalRun({ seed: 1 }).room;
    const { world } = run;
    const friend = run.join('Ann');
    descend(world, friend, 3);
    const { floor } = friend;
    const hazard = world.content.objects.rows.find((row) => isHazard(new Fixture(0, row)));
    const spots = Array.from(floor.terrain, (_, cell) => floor.spotOf(cell)).filter((spot) => floor.isInside(spot));
    for (const spot of spots) floor.pop(new Fixture(++world.lastId, hazard), spot);
    run.join('Bob');
    const [, latecomer] = restoreRun(saveRun(run), world.content, String).world.heroes;
    expect([latecomer.floor.place.id, latecomer.depth]).toEqual(['square', 3]);
  });

  test('wakes only so many monsters that no hero sees, and always one that is seen', () => {
    const { run } = new LocalRun({ seed: 1 }).room;
    const { world } = run;
    const hero = run.join('Ann');
    descend(world, hero, 1);
    look(world, hero);
    const { floor } = hero;
    const spots = Array.from(floor.terrain, (_, cell) => floor.spotOf(cell)).filter((spot) => floor.isInside(spot));
    const roused = (spot) => {
      const monster = makeMonster(world, world.content.monsters.rows[0]);
      floor.pop(monster, spot);
      rouse(world, floor, monster, hero);
      return floor.awake.has(monster);
    };
    for (const spot of spots) if (!hero.sight.sees(spot)) roused(spot);
    expect(floor.awake.size).toBe(MAX_AWAKE);
    expect(roused(spots.find((spot) => hero.sight.sees(spot) && !floor.creatureAt(spot)))).toBe(true);
  });

  test('reveals a floor once in a tick, however often it is asked to, and again in the next', () => {
    const pack = {
      effects: [{ id: 'seer', eachTurn: Array(8).fill('reveal') }],
      classes: [{ id: 'zz', hp: 1e6, attack: 1, defence: 1, growth: '1 1 1', effects: 'seer' }],
    };
    const { content } = checkPacks([{ name: 'pack.json', text: JSON.stringify(pack) }]);
    const { run } = new LocalRun({ seed: 1, content }).room;
    const hero = run.join('Ann', 'zz');
    descend(run.world, hero, 1);
    for (const turn of [1, 2, 3]) {
      run.act(hero, { kind: 'wait' });
      run.tick();
      expect(hero.floor.revelations).toBe(turn);
    }
  });
});

test('a map with an object for a format is refused', () => {
  const map = JSON.parse(readFileSync('examples/maps/crossroads.tmj', 'utf8'));
  const properties = [{ name: 'arena-format', value: { toString: 1 } }];
  expect(() => readTiledMap('odd', { ...map, properties })).toThrow('its arena-format is {"toString":1}');
});

test('a DS3 setting inside 20,000 tables is refused', () => {
  const table = Array.from({ length: 20_000 }).reduce((inner) => ({ single: inner }), 1);
  expect(() => configFromTable(table)).toThrow(/there is no setting single.single.single.single$/);
});

test('a megabyte of digits is no duration', () => {
  expect(parseDuration('5'.repeat(1e6))).toBeUndefined();
});

test.each(['', '0'])('a member of a fleet logs the message %j, and goes on', async (text) => {
  const logged = await new Promise(
    (error) => new Calls({ listen: (receive) => queueMicrotask(() => receive(text)) }, 'self', { error }),
  );
  expect(logged.err).toBeInstanceOf(Error);
});

test.each(['null', '[]', '[1', '[null]'])('a journal with a sound checksum over %s is damaged there', (body) => {
  const everyRecord = (records) => records.map(() => body);
  const mutator = Object.assign(new Mutator(new Random(1)), { some: everyRecord, bytes: (file) => file });
  expect(journal.prepare(mutator)()).toBe(false);
});
