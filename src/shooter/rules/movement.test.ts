import { expect, test } from 'vitest';
import { positionOf, Stage } from '../../../test/support/world.ts';

function walked(from, controls, inputs) {
  const stage = new Stage();
  const player = stage.add(...from);
  stage.press(player, controls, inputs);
  return positionOf(player);
}

test('a second of inputs covers 300 u, straight or diagonally', () => {
  expect(walked([500, 500], { moveX: 1 }, 60)).toEqual([800, 500]);
  const [x, y] = walked([500, 500], { moveX: -1, moveY: 1 }, 60);
  expect(Math.hypot(x - 500, y - 500)).toBeCloseTo(300, 0);
});

test('the centre stays 16 u inside the map', () => {
  expect(walked([30, 4070], { moveX: -1, moveY: 1 }, 60)).toEqual([16, 4080]);
});

test('a wall stops a walk or a dash, and a diagonal slides along it', () => {
  expect(walked([1400, 1700], { moveX: 1, dash: true }, 200)).toEqual([1484, 1700]);
  const [x, y] = walked([1480, 1600], { moveX: 1, moveY: 1 }, 30);
  expect(x).toBe(1484);
  expect(y).toBeCloseTo(1706, 0);
});

test('a dash covers 143 u in 11 inputs, and a held key repeats it after 2.5 s', () => {
  const dashed = (inputs) => walked([100, 100], { moveX: 1, dash: true }, inputs)[0] - 100;
  expect([11, 12, 150, 151].map(dashed)).toEqual([143, 148, 838, 851]);
});

test('a dash needs a direction and can be steered', () => {
  const stage = new Stage();
  const player = stage.add(500, 500);
  stage.press(player, { dash: true }, 5);
  expect(player.dashCooldown).toBe(0);
  stage.press(player, { dash: true, moveX: 1 }, 5);
  stage.press(player, { moveY: 1 }, 6);
  expect(positionOf(player)).toEqual([565, 578]);
});
