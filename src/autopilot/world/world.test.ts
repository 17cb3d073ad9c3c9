import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { FIELD, rect, VILLAGE } from '../../../test/autopilot/scene.ts';
import { type Figure, type LocationDefinition, Random, randomFreePoint, World } from '../index.ts';

function enter(locations: Record<string, LocationDefinition>, location: string, x: number, y: number) {
  const clock = { now: 0 };
  const world = new World({ clock, locations });
  const figure = world.add('ann');
  figure.show({ location, x, y });
  /** Plays the move out, and returns the locations passed through. */
  const finish = (watch = () => {}) => {
    const visited = [figure.location];
    while (figure.moving) {
      clock.now += 0.05;
      watch();
      if (visited.at(-1) !== figure.location) visited.push(figure.location);
    }
    return visited;
  };
  return { clock, world, figure, finish };
}

const poseOf = ({ location, x, y, facing }: Figure) => [location, x, y, facing];

describe('a figure', () => {
  test('walks at 50 and runs at 150, can be polled, and can be halted', () => {
    const { clock, figure } = enter(FIELD, 'field', 0, 0);
    figure.moveTo({ location: 'field', x: 400, y: 0 });
    clock.now = 2;
    expect([...poseOf(figure), figure.moving, figure.arrived]).toEqual(['field', 100, 0, 'right', true, false]);
    figure.halt();
    clock.now = 20;
    expect([figure.x, figure.moving, figure.arrived]).toEqual([100, false, false]);
    figure.moveTo({ location: 'field', x: 100, y: 300 }, true);
    clock.now = 22;
    expect([...poseOf(figure), figure.moving, figure.arrived]).toEqual(['field', 100, 300, 'down', false, true]);
  });

  test('is shown, turned and hidden, and goes to another figure only while both are shown', () => {
    const { world, figure, finish } = enter(VILLAGE, 'square', 50, 50);
    const other = world.add('bob');
    expect([figure.moveTo(other), other.moveTo(figure)]).toEqual([false, false]);
    other.show({ location: 'square', place: 'cottage' });
    expect(figure.moveTo(other)).toBe(true);
    finish();
    figure.face('up');
    expect([...poseOf(figure), figure.place]).toEqual(['square', 100, 20, 'up', 'cottage']);
    figure.hide();
    expect([figure.location, figure.place]).toEqual([undefined, undefined]);
  });

  test('has a seat to itself, even one on a solid object, until it gets up or is removed', () => {
    const { world, figure, finish } = enter(VILLAGE, 'tavern', 100, 100);
    const other = world.add('bob');
    other.show({ location: 'tavern', x: 50, y: 50 });
    const [, bench] = world.freeSeats('tavern');
    expect(figure.moveTo(bench)).toBe(true);
    finish();
    expect([figure.sit(bench.id), other.sit(bench.id), other.sit(9)]).toEqual([true, false, false]);
    expect(poseOf(figure)).toEqual(['tavern', 220, 30, 'down']);
    figure.stand();
    expect([figure.x, figure.y, other.sit(bench.id)]).toEqual([bench.x, bench.y, true]);
    world.remove('bob');
    expect(world.freeSeats('tavern')).toHaveLength(2);
  });

  test.each([
    ['another location', { location: 'island', x: 50, y: 50 }],
    ['a solid object', { location: 'square', x: 300, y: 200 }],
    ['a point outside', { location: 'square', x: 700, y: 200 }],
  ])('stays put when there is no route to %s', (_, target) => {
    const { clock, figure } = enter(VILLAGE, 'square', 50, 50);
    figure.moveTo({ location: 'square', x: 200, y: 50 });
    clock.now = 1;
    expect(figure.moveTo(target)).toBe(false);
    clock.now = 60;
    expect([figure.x, figure.y, figure.arrived]).toEqual([100, 50, false]);
  });

  test('does not slip through a thin wall into a space too narrow for the grid', () => {
    const { figure } = enter({ room: { width: 200, height: 100, solids: [rect(190, 0, 2, 100)] } }, 'room', 50, 50);
    expect(figure.moveTo({ location: 'room', x: 196, y: 50 })).toBe(false);
  });

  test('keeps to the walkable area and out of solid objects, and arrives exactly', () => {
    const solid = fc.record({
      x: fc.nat(280),
      y: fc.nat(280),
      width: fc.integer({ min: 1, max: 60 }),
      height: fc.integer({ min: 1, max: 60 }),
    });
    const walkable = [rect(0, 0, 100, 300), rect(0, 200, 300, 100), rect(200, 0, 100, 300)];
    let routes = 0;
    fc.assert(
      fc.property(fc.array(solid, { maxLength: 5 }), fc.integer(), (solids, seed) => {
        const { world, figure, finish } = enter({ yard: { width: 300, height: 300, walkable, solids } }, 'yard', 0, 0);
        const random = new Random(seed);
        const [from, to] = [1, 2].map(() => randomFreePoint(world, random, ['yard'], 10));
        if (!from || !to) return;
        figure.show(from);
        if (!figure.moveTo(to)) return;
        routes++;
        finish(() => expect(world.isClear({ location: 'yard', x: figure.x, y: figure.y }, 1e-3)).toBe(true));
        expect([figure.x, figure.y]).toEqual([to.x, to.y]);
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(routes).toBeGreaterThan(150);
  });
});

test('a point belongs to the smallest of its places', () => {
  const places = { hall: rect(0, 0, 100, 100), mat: rect(10, 10, 5, 5), corner: rect(0, 0, 30, 30) };
  const { world } = enter({ house: { width: 200, height: 200, places } }, 'house', 0, 0);
  const names = [12, 20, 50, 150].map((at) => world.placeAt({ location: 'house', x: at, y: at }));
  expect(names).toEqual(['mat', 'corner', 'hall', undefined]);
});

describe('an exit', () => {
  test('carries a figure from its triggering half to the other half of its target, with the facing that it names', () => {
    const { figure, finish } = enter(VILLAGE, 'square', 100, 200);
    figure.moveTo({ location: 'square', x: 25, y: 200 });
    expect(finish()).toEqual(['square']);
    figure.moveTo({ location: 'square', x: 15, y: 200 });
    finish();
    expect(poseOf(figure)).toEqual(['store', 170, 100, 'up']);
  });

  test('is one-way, and may lead back into the same location', () => {
    const places = {
      hatch: { ...rect(0, 0, 20, 20), exit: { side: 'up', location: 'cave', place: 'ledge' } },
      ledge: rect(160, 40, 20, 20),
    } as const;
    const { figure, finish } = enter(
      { cave: { width: 200, height: 100, solids: [rect(90, 0, 20, 100)], places } },
      'cave',
      50,
      50,
    );
    expect(figure.moveTo({ location: 'cave', x: 150, y: 80 })).toBe(true);
    finish();
    expect([figure.x, figure.moveTo({ location: 'cave', x: 50, y: 50 })]).toEqual([150, false]);
  });

  test('can be banned, singly or with its location, except to those who are exempt', () => {
    const { world, figure, finish } = enter(VILLAGE, 'square', 300, 300);
    const reaches = () => ['tavern', 'store'].filter((location) => figure.moveTo({ location, x: 100, y: 100 }));
    world.ban('square', 'east');
    expect(reaches()).toEqual(['store']);
    world.ban('square');
    expect(reaches()).toEqual([]);
    figure.moveTo({ location: 'square', x: 15, y: 200 });
    expect(finish()).toEqual(['square']);
    figure.exempt('square', 'east');
    expect(reaches()).toEqual(['tavern']);
    figure.unexempt('square');
    expect(figure.moving).toBe(false);
    world.unban('square');
    expect(reaches()).toEqual(['tavern', 'store']);
  });
});

describe('a route', () => {
  test('crosses several locations', () => {
    const { figure, finish } = enter(VILLAGE, 'store', 50, 50);
    figure.moveTo({ location: 'tavern', x: 200, y: 150 });
    expect([finish(), figure.arrived]).toEqual([['store', 'square', 'tavern'], true]);
  });

  test('is the shortest, and changes when an exit ahead is banned', () => {
    const door = (x: number, location: string) =>
      ({ ...rect(x, 0, 20, 20), exit: { side: 'up', location, place: 'in' } }) as const;
    const room = (places: object) => ({ width: 1000, height: 100, places: { in: rect(0, 40, 20, 20), ...places } });
    const locations = {
      a: room({ far: door(900, 'c'), near: door(100, 'b') }),
      b: room({ on: door(50, 'c') }),
      c: room({}),
    };
    const travel = (ban: boolean) => {
      const { clock, world, figure, finish } = enter(locations, 'a', 10, 50);
      figure.moveTo({ location: 'c', x: 50, y: 50 });
      clock.now = 1;
      if (ban) world.ban('b');
      return finish();
    };
    expect([travel(false), travel(true)]).toEqual([
      ['a', 'b', 'c'],
      ['a', 'c'],
    ]);
  });
});

test('a random free point is in a uniformly chosen location and clear of solids, or fails after 10 tries', () => {
  const full = { width: 50, height: 50, solids: [rect(5, 5, 40, 40)] };
  const { world } = enter({ ...VILLAGE, full }, 'square', 0, 0);
  const random = new Random(1);
  const spots = Array.from({ length: 2000 }, () => randomFreePoint(world, random, ['square', 'island'], 10));
  const inSquare = spots.filter((spot) => spot?.location === 'square');
  expect(inSquare.length / 2000).toBeCloseTo(0.5, 1.2);
  expect(inSquare.filter((spot) => spot && spot.x > 250 && spot.x < 350 && spot.y >= 160 && spot.y <= 240)).toEqual([]);

  const isClear = vi.spyOn(world, 'isClear');
  expect(randomFreePoint(world, random, ['full'], 10)).toBeUndefined();
  expect(isClear).toHaveBeenCalledTimes(10);
});

test('mistakes are named', () => {
  const { world, figure } = enter(VILLAGE, 'square', 50, 50);
  const build = (room: object) => () =>
    new World({ clock: { now: 0 }, locations: { room: { width: 9, height: 9, ...room } } });
  const exit = { side: 'up', location: 'moon', place: 'dock' };
  expect(build({ width: 0 })).toThrow('locations.room.width must be above 0, not 0');
  expect(build({ width: 1e9 })).toThrow('give it a larger cellSize');
  expect(build({ seats: [{ x: 1, y: 1, facing: 'north' }] })).toThrow('locations.room.seats[0].facing must be "up" or');
  expect(build({ places: { door: { ...rect(0, 0, 5, 5), exit } } })).toThrow(
    'door.exit leads to the place "dock" in "moon"',
  );
  expect(() => figure.moveTo({ location: 'store', place: 'till' })).toThrow(
    'unknown place in store: "till" (known: door)',
  );
  expect(() => figure.show({ location: 'moon', x: 0, y: 0 })).toThrow('unknown location "moon"');
  expect(() => figure.show({ location: 'store', x: Number.NaN, y: 0 })).toThrow('x must be a finite number');
  expect(() => world.ban('square', 'cottage')).toThrow('unknown exit in square: "cottage" (known: east, west)');
  expect(() => world.add('ann')).toThrow('there is already a figure "ann"');
});
