export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The eight neighbours, the straight ones first. */
export const DIRECTIONS: readonly Spot[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

/** In steps, of which a diagonal is one. Ranges are measured so too. */
export function distance(a: Spot, b: Spot): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/**
 * Rounding and `Math.sign` can give −0, which an engine holds as a float. One such coordinate in an entity makes floats
 * of those of all its kind, and all the code that reads them is compiled again.
 */
export const withoutMinusZero = (whole: number): number => whole | 0;

/** The direction from one spot towards another, or (0, 0) if they are the same. */
export function wayTowards(from: Spot, to: Spot): Spot {
  return { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
}

/** What aiming and sight need of a map, be it the server's whole one or a client's partial one. */
export interface Ground {
  readonly width: number;
  readonly height: number;
  /** Numbers into `TERRAINS`, row by row. Nothing can stand on the rim. */
  readonly terrain: Uint8Array;
}

export function contains({ width, height }: Ground, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
