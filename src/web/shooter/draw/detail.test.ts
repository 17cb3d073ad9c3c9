import { expect, test } from 'vitest';
import { Detail } from './detail.ts';

/** A screen whose frames take `costOf(level)` ms of work, and wait for the display's next refresh. */
function screenAt(hertz) {
  const detail = new Detail();
  let now = 0;
  return (seconds, costOf) => {
    const levels = [];
    for (const end = now + 1000 * seconds; now < end; ) {
      levels.push(detail.at(now));
      now += Math.ceil((costOf(levels.at(-1)) * hertz) / 1000) * (1000 / hertz);
    }
    return { last: levels.at(-1), changes: levels.filter((level, at) => at > 0 && level !== levels[at - 1]).length };
  };
}

const byPixels = ({ pixelRatio }) => 7 * Math.min(pixelRatio, 3) ** 2;

test('a fast device keeps all its detail, through a hidden tab too', () => {
  const play = screenAt(144);
  for (const cost of [3, 5000, 3]) expect(play(20, () => cost)).toMatchObject({ changes: 0, last: { particles: 260 } });
});

test('a slow device soon gives up just enough, seldom tries again, and gets it back when the crowd has gone', () => {
  const play = screenAt(60);
  expect(play(3, byPixels).last.pixelRatio).toBe(1.4);
  expect(play(120, byPixels).changes).toBeLessThan(10);
  expect(play(600, () => 3).last.pixelRatio).toBe(Number.POSITIVE_INFINITY);
});

test('a display of 30 frames a second is not taken for a slow device', () => {
  const play = screenAt(30);
  play(4, () => 3);
  expect(play(60, () => 3)).toMatchObject({ changes: 0, last: { particles: 260 } });
});
