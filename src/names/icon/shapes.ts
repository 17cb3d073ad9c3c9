const { abs, hypot, max, min } = Math;

/**
 * Whether a pixel belongs to a figure. `x` and `y` are its centre, from -7.5 to 7.5 with y downward;
 * `u` and `v` are their sizes, so a figure that uses only those has both mirror symmetries.
 */
export type Figure = (u: number, v: number, x: number, y: number) => boolean;

export const SHAPES: readonly Figure[] = [
  (u, v) => hypot(u, v) < 4.2, // disc
  (u, v) => abs(hypot(u, v) - 5) < 1, // ring
  (u, v) => u + v < 6, // diamond
  (u, v) => abs(u + v - 6.5) < 1, // open diamond
  (u, v) => max(u, v) < 3, // block
  (u, v) => abs(max(u, v) - 4) < 1, // frame
  (u, v) => min(u, v) < 1 && max(u, v) < 6, // plus
  (u, v) => abs(u - v) < 2 && max(u, v) < 6, // saltire
  (u, v) => (u + 0.5) * (v + 0.5) < 7, // sparkle
  (u, _v, _x, y) => y < 4 && 2 * u < y + 7, // peak
  (u, _v, _x, y) => y > -4 && 2 * u < 7 - y, // funnel
  (u, _v, _x, y) => abs(y - u + 3) < 2 && u < 6, // chevron
  (u, _v, _x, y) => abs(((y + u + 20) % 5) - 0.5) < 1 && u < 5, // sergeant's stripes
  (u, _v, _x, y) => hypot(u - 2.5, y + 2) < 2.9 || (y > -1 && u + y < 5.5), // heart
  (u, v, x, y) => hypot(u, v) < 5.6 && hypot(x - 3, y + 1) > 4.2, // crescent
  (u, v) => hypot(u - 3.5, v - 3.5) < 2, // four pips
  (u, _v, _x, y) => abs(u - 3) < 1 && abs(y + 2) < 2, // eyes
  (u, _v, _x, y) => y > 1 && abs(hypot(u, y) - 4.8) < 1, // smile
  (u, v) => u < v && v < 6, // hourglass
  (u, v) => v < u && u < 6, // bow tie
  (_u, v) => v < 2, // belt
  (u) => abs(u - 3) < 1, // pillars
  (_u, _v, x, y) => abs(x + y) < 3, // sash
  (_u, _v, x, y) => abs(abs(x - y) - 4.5) < 1, // rails
  (_u, _v, x, y) => x * y > 0, // quarters
  (_u, _v, x, y) => y > 3 + 1.5 * Math.sin(x), // sea
  (u, v) => u + v > 9, // corners
  (u, _v, _x, y) => u < 5 && y < 4 && y > -4 + 1.5 * min(u, 4.5 - u), // crown
  (u, _v, _x, y) => u < 4 && y > -5 && u + y < 6, // shield
  (u, _v, _x, y) => (y < 0 && hypot(u, y) < 5.6) || (u < 2 && y > 0 && y < 5), // mushroom
  (u, _v, _x, y) => (y < 0 && u < y + 7) || (u < 2 && y > 0 && y < 6), // arrow
  (_u, v, x, y) => (v < 6 && abs(x + 4) < 1) || (x > -4 && 3 * abs(y + 2.5) < 7 - x), // pennant
  (u, _v, _x, y) => hypot(u, y - 2) < 3.6 || (y < 1 && 2 * u < y + 6.5), // drop
  (u, v) => hypot(u, v + 4) < 7.5 && hypot(u, v) > 2, // eye
  (u, _v, _x, y) => y < 6 && abs(hypot(u, min(y, 0)) - 4) < 1.1, // arch
  (u, v) => min(hypot(u - 4, v), hypot(u, v - 4)) < 2, // clover
  (u, v) => min(u, v) > 1 && max(u, v) < 5, // window
  (u, _v, _x, y) => (u < 1 && abs(y) < 6) || (u < 5 && abs(y) < 1) || (abs(u - 4) < 1 && y < 0 && y > -5), // trident
];

/** Outlines of the tile. The rim is where a figure ends. */
export const BORDERS: readonly Figure[] = [
  () => true, // square
  (u, v) => u + v < 14, // clipped
  (u, v) => hypot(u, v) < 8.2, // round
  (u, v) => u + v < 12, // octagon
  (u, _v, _x, y) => y < 0 || hypot(u, y) < 8.4, // escutcheon
  (u, _v, _x, y) => y > 0 || hypot(u, y) < 8.4, // doorway
  (u, v, x, y) => x * y > 0 || u + v < 12, // leaf
  (u, v) => min(u, v) < 6, // notched
];
