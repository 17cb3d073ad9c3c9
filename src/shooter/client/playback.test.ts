import { expect, test } from 'vitest';
import { Playback } from './playback.ts';

const TICK_RATE = 20;
const TICK_MS = 1000 / TICK_RATE;

test.each([400, 1000, 3000])('is smooth again within half a second of a server that lost %i ms', (lostMs) => {
  const playback = new Playback(0, TICK_RATE);
  const halfSteps = [];
  for (let tick = 1; tick <= 200; tick++) {
    const now = tick * TICK_MS + (tick > 100 ? lostMs : 0);
    playback.frameArrived(tick, now);
    playback.advance(now);
    const { time } = playback;
    playback.advance(now + TICK_MS / 2);
    if (tick > 110) halfSteps.push(playback.time - time);
  }
  expect(Math.min(...halfSteps)).toBeCloseTo(0.5, 1);
  expect(playback.loss).toBe(0);
});
