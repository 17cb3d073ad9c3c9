import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANGLE_STEPS, alongX, alongY, angleOf, fromRadians, toRadians, turnBetween } from './angle.ts';
import { BitSet } from './bit-set.ts';
import { distanceToBox, NO_CONTACT, pathMeetsBox, pathMeetsCircle, pushOutOfBox, WHOLE_PATH } from './geometry.ts';
import { NavGrid } from './nav-grid.ts';
import { PointIndex } from './point-index.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const within = (limit) => fc.integer({ min: -limit, max: limit });
const BOX = { minX: 0, minY: 0, maxX: 200, maxY: 100 };

test('our trigonometry agrees with the engine’s to the rounding', () => {
  for (let angle = 0; angle < ANGLE_STEPS; angle++) {
    expect(Math.abs(alongX(angle, 3000) - 3000 * Math.cos(toRadians(angle)))).toBeLessThan(0.53);
    expect(Math.abs(alongY(angle, 3000) - 3000 * Math.sin(toRadians(angle)))).toBeLessThan(0.53);
    expect(angleOf(alongX(angle, 30_000), alongY(angle, 30_000))).toBe(angle);
  }
  expect(turnBetween(ANGLE_STEPS - 1, 2)).toBe(3);
  expect(fromRadians(-Math.PI / 2)).toBe(0.75 * ANGLE_STEPS);
});

test('a pushed circle ends clear of the box', () => {
  fc.assert(
    fc.property(within(250), within(250), (x, y) => {
      const centre = { x, y };
      pushOutOfBox(centre, 40, BOX);
      expect(distanceToBox(centre.x, centre.y, BOX)).toBeGreaterThanOrEqual(39);
      if (distanceToBox(x, y, BOX) >= 40) expect(centre).toEqual({ x, y });
    }),
    SEEDED,
  );
});

test.each([
  ['left', { x: 50, y: 50 }, { x: -10, y: 50 }],
  ['right', { x: 150, y: 50 }, { x: 210, y: 50 }],
  ['top', { x: 100, y: 50 }, { x: 100, y: -10 }],
  ['bottom', { x: 100, y: 51 }, { x: 100, y: 110 }],
])('a centre inside a box leaves by the closest face: %s', (_, centre, expected) => {
  pushOutOfBox(centre, 10, BOX);
  expect(centre).toEqual(expected);
});

test('a path meets a box or a circle where walking along it does', () => {
  fc.assert(
    fc.property(within(300), within(300), within(600), within(600), (x, y, dx, dy) => {
      const shapes = [
        [pathMeetsBox(x, y, dx, dy, BOX, 4), (px, py) => Math.max(-4 - px, px - 204, -4 - py, py - 104)],
        [pathMeetsCircle(x, y, dx, dy, 90), (px, py) => Math.hypot(px, py) - 90],
      ];
      for (const [contact, gapAt] of shapes) {
        const gap = (fraction) => gapAt(x + (dx * fraction) / WHOLE_PATH, y + (dy * fraction) / WHOLE_PATH);
        let least = Number.POSITIVE_INFINITY;
        for (let fraction = 0; fraction < contact; fraction++) least = Math.min(least, gap(fraction));
        expect(least).toBeGreaterThan(0);
        if (contact !== NO_CONTACT) expect(gap(contact)).toBeLessThan(1);
      }
    }),
    SEEDED,
  );
});

test('the index finds exactly the points in a square, as it grows and shrinks', () => {
  const index = new PointIndex(1000, 600);
  const points = fc.array(fc.tuple(within(1100), within(1100)), { maxLength: 150, size: 'max' });
  fc.assert(
    fc.property(points, within(1100), within(1100), fc.nat(900), (all, x, y, reach) => {
      index.clear(all.length);
      for (const [id, point] of all.entries()) index.add(id, ...point);
      index.seal();
      const ids = [...all.keys()];
      const expected = ids.filter((id) => Math.abs(all[id][0] - x) <= reach && Math.abs(all[id][1] - y) <= reach);
      expect(searched(index, x, y, reach)).toEqual(expected);
      const selected = Object.assign(new BitSet(), { words: index.select(x, y, reach) });
      expect(ids.filter((id) => selected.has(id))).toEqual(expected);
    }),
    SEEDED,
  );
});

function searched(index, x, y, reach) {
  const count = index.search(x, y, reach);
  return index.found.slice(0, count);
}

test('A* goes round a wall without cutting its corners, and finds no way through a closed one', () => {
  const area = { width: 50, height: 50, cellSize: 10, clearance: 0 };
  const wall = { minX: 20, minY: 0, maxX: 30, maxY: 40 };
  const path = new NavGrid({ ...area, obstacles: [wall] }).findPath({ x: 15, y: 25 }, { x: 37, y: 22 });
  expect(path.map(({ x, y }) => `${x},${y}`)).toEqual(['15,35', '15,45', '25,45', '35,45', '35,35', '37,22']);
  const closed = new NavGrid({ ...area, obstacles: [{ ...wall, maxY: 50 }] });
  expect(closed.findPath({ x: 15, y: 25 }, { x: 37, y: 22 })).toBeUndefined();
});
