import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { FIELD, openWorld, shareOfSeeds, TICK, VILLAGE } from '../../../test/autopilot/scene.ts';
import { ActionSet, type Figure, follow, standardActions, type Villager } from '../index.ts';

const gap = (a: { body: Figure }, b: { body: Figure }) => Math.hypot(a.body.x - b.body.x, a.body.y - b.body.y);

describe('to_friend', () => {
  function friends(seed = 1) {
    const scene = openWorld(FIELD, seed);
    const ann = scene.add('ann', 'field', 100, 100, { friends: ['bob'] });
    return { ...scene, ann, bob: scene.add('bob', 'field', 400, 100) };
  }

  test('stops what the friend was doing; both approach, face each other and talk for 2 to 5 seconds', () => {
    const talks = Array.from({ length: 100 }, (_, seed) => {
      const { ann, bob, playUntil } = friends(seed);
      bob.start('look_around');
      ann.start('to_friend');
      expect([ann.state, bob.action, bob.state]).toEqual(['moving', 'to_friend', 'moving']);
      playUntil(() => ann.state === 'conversation' && bob.state === 'conversation');
      expect(gap(ann, bob)).toBeCloseTo(27, -0.8);
      expect([ann.body.facing, bob.body.facing, ann.body.moving, bob.body.moving]).toEqual([
        'right',
        'left',
        false,
        false,
      ]);
      expect([ann.body.x > 200, bob.body.x < 300]).toEqual([true, true]);
      const seconds = playUntil(() => ann.action === undefined || bob.action === undefined);
      expect([ann.action, bob.action]).toEqual([undefined, undefined]);
      return seconds;
    });
    expect([Math.min(...talks), Math.max(...talks)]).toEqual([expect.closeTo(2, 0.4), expect.closeTo(5, 0.4)]);
  });

  test('picks at random among the friends who are on, present, interruptable and permitted', () => {
    const pickedFirst = shareOfSeeds(200, (seed) => {
      const { add } = openWorld(FIELD, seed);
      const ids = ['off', 'hidden', 'busy', 'forbidden', 'first', 'second'];
      const [off, hidden, busy, forbidden, first, second] = ids.map((id) => add(id, 'field', 500, 500));
      off.switchOff();
      hidden.body.hide();
      busy.interruptable = false;
      forbidden.actions.setBlocked(['to_friend']);
      add('ann', 'field', 0, 0, { friends: [...ids, 'ann', 'stranger'] }).start('to_friend');
      expect([first, second].filter((npc) => npc.isDoing('to_friend'))).toHaveLength(1);
      return first.isDoing('to_friend');
    });
    expect(pickedFirst).toBeCloseTo(0.5, 0.7);
  });

  test('ends at once without a friend to be had, or without a way for either', () => {
    const { add, play } = openWorld();
    const npcs = [add('ann', 'square', 50, 50), add('bob', 'island', 50, 50, { friends: ['ann'] })];
    for (const npc of npcs) npc.start('to_friend');
    play(TICK);
    expect(npcs.map(({ action }) => action)).toEqual([undefined, undefined]);
  });

  test.each([
    ['ann', 1],
    ['bob', 1],
    ['ann', 4],
    ['bob', 4],
  ] as const)('ends for both when %s leaves after %d seconds', (who, seconds) => {
    for (const how of ['start', 'set'] as const) {
      const scene = friends();
      const other = who === 'ann' ? scene.bob : scene.ann;
      scene.ann.start('to_friend');
      scene.play(seconds);
      expect(other.state).toBe(seconds === 1 ? 'moving' : 'conversation');
      scene[who][how]('look_around');
      scene.play(TICK);
      expect([other.action, other.body.moving, scene[who].action]).toEqual([undefined, false, 'look_around']);
    }
  });

  test('brings friends together from any two points of the village, even in long ticks', () => {
    const meet = (seed: number, seconds: number) => {
      const { add, director } = openWorld(VILLAGE, seed);
      const memory = { friends: ['ann', 'bob'], interesting_places: ['square', 'tavern', 'store'] };
      const [ann, bob] = memory.friends.map((id) => add(id, 'square', 50, 50, memory));
      for (const npc of [ann, bob]) npc.start('spawn');
      ann.start('to_friend');
      while (ann.state === 'moving' && director.now < 90) director.advance(seconds);
      expect([ann.state, ann.body.location]).toEqual(['conversation', bob.body.location]);
    };
    fc.assert(fc.property(fc.integer(), fc.constantFrom(TICK, 0.25, 1, 2), meet), { seed: 1, numRuns: 300 });
  });
});

test.each([
  ['follow', 'field', 99, 0.25],
  ['follow', 'field', 199, 0.5],
  ['follow', 'field', 399, 1],
  ['follow', 'field', 400, 2],
  ['follow', 'moor', 99, 2],
  ['to_friend', 'field', 99, 0.25],
  ['to_friend', 'field', 199, 0.5],
  ['to_friend', 'field', 399, 1],
  ['to_friend', 'field', 400, 3],
  ['to_friend', 'moor', 99, 10],
])('%s, with its quarry in the %s at %d, replans every %d seconds', (action, location, distance, seconds) => {
  const { add, play } = openWorld({ ...FIELD, moor: FIELD.field });
  const npcs = [add('ann', 'field', 0, 0, { friends: ['bob'] }), add('bob', location, distance, 0)];
  // Both are held where they are, so that the distance stays the same.
  const [plans] = npcs.map(({ body }) => vi.spyOn(body, 'moveTo').mockReturnValue(true));
  npcs[0].start(action, action === 'follow' ? { leader: 'bob' } : undefined);
  play(30);
  expect(plans).toHaveBeenCalledTimes(1 + 30 / seconds);
});

describe('follow', () => {
  function pair(distance: number, args = {}, locations: Parameters<typeof openWorld>[0] = FIELD) {
    const scene = openWorld(locations);
    const leader = scene.director.add('leader', scene.world.add('leader'));
    leader.body.show({ location: 'field', x: 1000, y: 1000 });
    const dog = scene.add('dog', 'field', 1000 - distance, 1000);
    dog.start(follow, { leader: 'leader', ...args });
    return { ...scene, leader, dog };
  }

  test('walks up to min, halts facing the leader, cannot be recruited and never ends', () => {
    const { dog, leader, play } = pair(140);
    expect([dog.body.moving, dog.body.running, dog.interruptable]).toEqual([true, false, false]);
    play(10);
    expect(gap(dog, leader)).toBeCloseTo(48, -0.65);
    leader.body.show({ location: 'field', x: dog.body.x, y: 960 });
    play(100);
    expect([dog.state, dog.body.moving, dog.body.facing]).toEqual(['moving', false, 'up']);
  });

  test('runs from beyond max, and reviews its pace each second', () => {
    const { dog, playUntil } = pair(440, { min: 20, max: 200 });
    expect([playUntil(() => !dog.body.running), dog.body.moving]).toEqual([2, true]);
  });

  test('runs after a leader in another location, and waits for one who is hidden', () => {
    const { add, play, playUntil } = openWorld();
    const leader = add('leader', 'tavern', 200, 150);
    const dog = add('dog', 'square', 540, 200);
    dog.start(follow, { leader: 'leader' });
    expect(dog.body.running).toBe(true);
    playUntil(() => !dog.body.moving);
    expect([dog.body.location, gap(dog, leader) <= 50]).toEqual(['tavern', true]);
    leader.body.hide();
    play(5);
    expect(dog.action).toBe('follow');
  });

  test('steps to min ahead of the leader when closer than keep, if that is walkable', () => {
    const wall = { field: { ...FIELD.field, solids: [{ x: 900, y: 1040, width: 200, height: 20 }] } };
    const ends = [pair(34), pair(36), pair(36, { keep: 40 }), pair(34, {}, wall)].map(({ dog, play }) => {
      play(10);
      return [dog.body.x, dog.body.y, dog.body.facing];
    });
    expect(ends).toEqual([
      [1000, 1050, 'up'],
      [964, 1000, 'right'],
      [1000, 1050, 'up'],
      [966, 1000, 'right'],
    ]);
  });

  test('sits near the leader, and rises with them or when it is stopped', () => {
    const seats = [1000, 1400, 1080].map((x) => ({ x, y: 1000, facing: 'up' as const }));
    const { dog, leader, play } = pair(45, {}, { field: { ...FIELD.field, seats } });
    for (const rise of [() => leader.body.stand(), () => dog.stop()]) {
      leader.body.sit(0);
      play(10);
      expect([dog.body.seated, dog.body.x]).toEqual([true, 1080]);
      rise();
      play(TICK);
      expect(dog.body.seated).toBe(false);
    }
  });

  test.each([
    ['rewind_to_min', 50],
    ['rewind_to_max', 150],
  ] as const)('in %s skips along its route to %d', (state, distance) => {
    const { add } = openWorld();
    const leader = add('leader', 'tavern', 250, 100);
    const dog = add('dog', 'store', 50, 50);
    dog.set(follow, { leader: 'leader' }, state);
    expect([dog.state, dog.body.location, gap(dog, leader)]).toEqual(['moving', 'tavern', expect.closeTo(distance)]);
  });

  test.each([
    [undefined, 'leader must be a string'],
    [{ leader: 'nobody' }, 'leader must be the id of another character, not "nobody"'],
    [{ leader: 'leader', min: 90, max: 60 }, 'must be in rising order'],
  ])('reports the arguments %j', (args, message) => {
    const { dog, errors } = pair(100);
    dog.start('follow', args);
    expect(errors).toMatchObject([{ message: expect.stringContaining(message) }]);
  });
});

test('a village lives for an hour without a fault, and does everything', () => {
  const { director, world, errors, transitions } = openWorld();
  const friends = ['a', 'b', 'c', 'd', 'e', 'f'];
  for (const [index, id] of friends.entries()) {
    const memory = {
      friends,
      interesting_places: ['tavern'],
      home: index % 2 ? 'store' : (['square', 'cottage'] as const),
    };
    director.add(id, world.add(id), new ActionSet<Villager>({ actions: standardActions, memory })).start('spawn');
  }
  while (director.now < 3000) director.advance(0.1);
  transitions.length = 0;
  while (director.now < 3600) director.advance(0.1);
  expect(errors).toEqual([]);
  expect(new Set(transitions.map(({ npc }) => npc.id)).size).toBe(friends.length);
  expect(new Set(transitions.map(({ action }) => action)).size).toBe(8);
  expect(transitions.map(({ to }) => to)).toEqual(expect.arrayContaining(['sitting', 'conversation', 'home_walking']));
});
