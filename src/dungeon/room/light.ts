import { SIGHT_RADIUS, SIGHT_SIDE } from '../grid/sight.ts';
import type { Hero } from '../rules/entities.ts';
import type { Floor } from '../rules/floor.ts';
import { litRow } from '../rules/vision.ts';
import type { Light } from '../wire/messages.ts';

/** Cells, with all four edges included. It is at most 31 wide. */
export interface Square {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The part of a square that the heroes on its floor see between them. */
export function lightIn(square: Square, floor: Floor, heroes: readonly Hero[]): Light {
  if (floor.place) return daylightIn(square);
  let left = square.right;
  let top = square.bottom;
  let bottom = square.top;
  for (const hero of heroes) {
    if (hero.floor !== floor) continue;
    left = Math.max(square.left, Math.min(left, hero.x - SIGHT_RADIUS));
    top = Math.max(square.top, Math.min(top, hero.y - SIGHT_RADIUS));
    bottom = Math.min(square.bottom, Math.max(bottom, hero.y + SIGHT_RADIUS));
  }
  const mask = (2 << (square.right - left)) - 1;
  const rows: number[] = [];
  for (let y = top; y <= bottom; y++) {
    let bits = 0;
    for (let slot = 0; slot < heroes.length; slot++) {
      const hero = heroes[slot];
      const row = y - hero.y + SIGHT_RADIUS;
      const shift = hero.x - SIGHT_RADIUS - left;
      if (hero.floor !== floor || row < 0 || row >= SIGHT_SIDE || Math.abs(shift) > 31) continue;
      bits |= shift >= 0 ? litRow(hero, row) << shift : litRow(hero, row) >> -shift;
    }
    rows.push(bits & mask);
  }
  return { kind: 'light', x: left, y: top, rows };
}

function daylightIn({ left, top, right, bottom }: Square): Light {
  return { kind: 'light', x: left, y: top, rows: new Array(bottom - top + 1).fill((2 << (right - left)) - 1) };
}

export function isSameLight(a: Light, b: Light): boolean {
  return (
    a.x === b.x && a.y === b.y && a.rows.length === b.rows.length && a.rows.every((bits, at) => bits === b.rows[at])
  );
}
