import { describe, expect, test, vi } from 'vitest';
import { FIELD, openWorld, rect, shareOfSeeds, TICK, VILLAGE } from '../../../test/autopilot/scene.ts';
import { ActionSet, type StandardMemory, standardActions, type Villager } from '../index.ts';

test('the standard actions have their usual weights and cooldowns', () => {
  const { entries } = new ActionSet<Villager>({ actions: standardActions });
  expect(entries.map(({ name, weight, cooldown }) => `${name} ${weight} ${cooldown}`)).toEqual([
    'spawn 0 0',
    'sit 70 5',
    'other_place 40 0',
    'near_location 20 0',
    'random_location 10 0',
    'interesting_place 20 0',
    'look_around 40 0',
    'home 10,50 10',
    'to_friend 20,40 2',
    'follow 0 0',
  ]);
});

/** Where a character of the square is left by `action`, over many seeds. */
function destinations(action: string, args?: unknown, memory: StandardMemory = {}): string[] {
  const ends = Array.from({ length: 40 }, (_, seed) => {
    const { add, playUntil, errors } = openWorld(VILLAGE, seed);
    const npc = add('ann', 'square', 100, 300, memory);
    npc.start(action, args);
    playUntil(() => npc.action === undefined);
    expect(errors).toEqual([]);
    return `${npc.body.location}`;
  });
  return [...new Set(ends)].sort();
}

describe('spawn', () => {
  test('appears in an interesting place, or anywhere if there is none', () => {
    expect(destinations('spawn', undefined, { interesting_places: ['island', 'store'] })).toEqual(['island', 'store']);
    expect(destinations('spawn')).toEqual(['island', 'square', 'store', 'tavern']);
  });

  test('reports failure from its clean-up after 100 attempts', () => {
    const { add, world, errors } = openWorld({ rock: { width: 9, height: 9, solids: [rect(0, 0, 9, 9)] } });
    const attempts = vi.spyOn(world, 'sizeOf');
    add('ann', 'rock', 0, 0).start('spawn');
    expect(attempts).toHaveBeenCalledTimes(100);
    expect(errors).toMatchObject([{ state: 'end', message: expect.stringContaining('no free point in rock') }]);
  });
});

describe('travel', () => {
  test.each([
    ['other_place', undefined, ['square']],
    ['other_place', [], ['square']],
    ['other_place', 'tavern', ['tavern']],
    ['other_place', { locations: ['tavern', 'store'] }, ['store', 'tavern']],
    ['near_location', undefined, ['store', 'tavern']],
    ['random_location', undefined, ['square', 'store', 'tavern']],
    ['interesting_place', undefined, ['store']],
  ])('by %s with %j ends in %j', (action, args, expected) => {
    expect(destinations(action, args, { interesting_places: ['store'] })).toEqual(expected);
  });

  test('walks unless told to run, and halts when it is interrupted', () => {
    const npc = openWorld(FIELD).add('ann', 'field', 0, 0);
    npc.start('other_place');
    expect([npc.state, npc.body.moving, npc.body.running]).toEqual(['moving', true, false]);
    npc.start('other_place', { run: true });
    expect(npc.body.running).toBe(true);
    npc.stop();
    expect(npc.body.moving).toBe(false);
  });

  test('ends after three failures to find a route', () => {
    const npc = openWorld().add('ann', 'square', 50, 50);
    const moveTo = vi.spyOn(npc.body, 'moveTo');
    npc.start('other_place', 'island');
    expect([npc.action, moveTo.mock.calls.length]).toEqual([undefined, 3]);
  });

  test('to a near location has one entry for each exit', () => {
    const gate = { ...VILLAGE.store.places.door, y: 0 };
    const store = { ...VILLAGE.store, places: { ...VILLAGE.store.places, gate } };
    const npc = openWorld({ ...VILLAGE, store }).add('ann', 'store', 50, 50);
    npc.start('near_location');
    expect(npc.args).toEqual(['square', 'square']);
  });

  test.each(['near_location', 'random_location', 'interesting_place'] as const)(
    'by %s ends if other_place is forbidden',
    (name) => {
      const npc = openWorld().add('ann', 'square', 50, 50);
      npc.assign(new ActionSet<Villager>({ actions: { [name]: standardActions[name] }, block: ['other_place'] }));
      expect([npc.start(name), npc.action]).toEqual([true, undefined]);
    },
  );
});

describe('sit', () => {
  const seats = [10, 160, 300, 400].map((x) => ({ x, y: 50, facing: 'up' as const }));
  // The seat nearest to x = 80 is behind the wall.
  const HALL = { hall: { width: 500, height: 100, solids: [rect(40, 0, 10, 100)], seats } };

  test('takes the nearest seat that is free and can be reached, for 5 to 50 seconds', () => {
    const durations = Array.from({ length: 100 }, (_, seed) => {
      const { add, playUntil } = openWorld(HALL, seed);
      add('bob', 'hall', 160, 50).body.sit(1);
      const npc = add('ann', 'hall', 80, 50);
      npc.start('sit');
      expect(npc.state).toBe('moving');
      playUntil(() => npc.state === 'sitting');
      expect([npc.body.seated, npc.body.x, npc.body.facing]).toEqual([true, 300, 'up']);
      return playUntil(() => !npc.body.seated);
    });
    expect([Math.min(...durations), Math.max(...durations)]).toEqual([
      expect.closeTo(6, -0.3),
      expect.closeTo(49, -0.35),
    ]);
  });

  test('gives up one time in five when its seat has been taken, and otherwise tries the next', () => {
    const gaveUp = shareOfSeeds(600, (seed) => {
      const { add, playUntil } = openWorld(HALL, seed);
      const npc = add('ann', 'hall', 140, 50);
      npc.start('sit');
      add('bob', 'hall', 160, 50).body.sit(1);
      playUntil(() => npc.action === undefined || npc.body.seated);
      expect(npc.body.x).toBe(npc.body.seated ? 300 : 160);
      return !npc.body.seated;
    });
    expect(gaveUp).toBeCloseTo(0.2, 1);
  });

  test('ends at once without a seat, and halts or stands when it is interrupted', () => {
    const { add, playUntil } = openWorld();
    const shopper = add('bob', 'store', 50, 50);
    shopper.start('sit');
    const npc = add('ann', 'tavern', 50, 50);
    npc.start('sit');
    npc.stop();
    expect([shopper.action, npc.body.moving]).toEqual([undefined, false]);
    npc.start('sit');
    playUntil(() => npc.body.seated);
    npc.stop();
    expect(npc.body.seated).toBe(false);
  });
});

describe('look_around', () => {
  test.each([
    [false, 'up'],
    [true, 'down'],
  ])('faces right, ahead, left and then its final way (turn: %s)', (turn, final) => {
    const { add, playUntil } = openWorld();
    const npc = add('ann', 'square', 50, 50);
    npc.actions.setRange('look_around', [5, 5]);
    npc.body.face('up');
    npc.start('look_around', { turn });
    const poses = [1, 2, 3, 4].map(() => {
      const { facing } = npc.body;
      expect(npc.state).toBe('rotation');
      playUntil(() => npc.body.facing !== facing || npc.action === undefined);
      return `${facing} until ${npc.now}`;
    });
    expect(poses).toEqual(['right until 5', 'up until 6', 'left until 11', `${final} until 26`]);
  });

  test('turns one time in four, also when it is interrupted', () => {
    const npc = openWorld().add('ann', 'square', 50, 50);
    const turned = shareOfSeeds(2000, () => {
      npc.body.face('left');
      npc.start('look_around');
      npc.stop();
      expect(['left', 'right']).toContain(npc.body.facing);
      return npc.body.facing === 'right';
    });
    expect(turned).toBeCloseTo(0.25, 1.3);
  });

  test('glances for 0.4 to 1.5 seconds', () => {
    const { add, playUntil } = openWorld();
    const npc = add('ann', 'square', 50, 50);
    const glances = Array.from({ length: 300 }, () => {
      npc.start('look_around');
      return playUntil(() => npc.action === undefined) / 5.2;
    });
    expect([Math.min(...glances), Math.max(...glances)]).toEqual([expect.closeTo(0.4, 1), expect.closeTo(1.5, 1)]);
  });
});

describe('home', () => {
  test('ends at once without a home, or without a way there', () => {
    const { add, errors } = openWorld();
    const npcs = [add('ann', 'square', 50, 50), add('bob', 'square', 50, 50, { home: 'island' })];
    for (const npc of npcs) npc.start('home');
    expect([npcs.map(({ action }) => action), errors]).toEqual([[undefined, undefined], []]);
  });

  test('as a location is strolled in for 2 seconds, and the last leg is completed', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { add, playUntil } = openWorld(VILLAGE, seed);
      const npc = add('ann', 'square', 50, 50, { home: 'store' });
      npc.start('home');
      playUntil(() => npc.state !== 'moving');
      expect([npc.state, npc.body.location, npc.body.moving]).toEqual(['home_walking', 'store', true]);
      const strolled = playUntil(() => npc.action === undefined);
      expect([strolled >= 2, strolled < 8, npc.body.arrived, npc.body.location]).toEqual([true, true, true, 'store']);
    }
  });

  test.each([false, true])(
    'as a door hides it for 5 seconds, and it comes out facing away (interrupted: %s)',
    (interrupted) => {
      const { add, play, playUntil } = openWorld();
      const npc = add('ann', 'square', 100, 120, { home: ['square', 'cottage'] });
      npc.start('home');
      playUntil(() => npc.state !== 'moving');
      play(5 - TICK);
      expect([npc.state, npc.body.location]).toEqual(['home_walking', undefined]);
      if (interrupted) npc.stop();
      else play(TICK);
      expect([npc.action, npc.body.place, npc.body.facing]).toEqual([undefined, 'cottage', 'down']);
    },
  );

  test.each([
    [7, 'memory.home must be a location or [location, place], not 7'],
    [['square'], 'not ["square"]'],
    ['moon', 'unknown location "moon"'],
    [['square', 'hut'], 'unknown place in square: "hut"'],
  ])('of %j is reported', (home, message) => {
    const { add, errors } = openWorld();
    add('ann', 'square', 50, 50, { home: home as never }).start('home');
    expect(errors).toMatchObject([{ action: 'home', message: expect.stringContaining(message) }]);
  });
});
