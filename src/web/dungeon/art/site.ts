import { DIRECTIONS } from '../../../dungeon/client/index.ts';
import type { Region } from './regions.ts';
import { type Drawing, texelsOf } from './sprite.ts';
import { blotch, type Colour, chance, Texels, TILE } from './texels.ts';

/** One cell while its picture is made: where it lies, and what is known to lie round it. */
export class Site extends Texels {
  readonly region: Region;
  readonly x: number;
  readonly y: number;
  /** The look of the terrain that many cells away, if it is known. */
  readonly beside: (dx: number, dy: number) => string | undefined;

  constructor(region: Region, x: number, y: number, beside: Site['beside']) {
    super();
    this.region = region;
    this.x = x;
    this.y = y;
    this.beside = beside;
  }

  /** From 0 up to 1, and the same whenever this cell is drawn. */
  luck(salt: number): number {
    return chance(this.x, this.y, salt);
  }

  /** A texel of this cell, at least `margin` from its sides. */
  spot(salt: number, margin: number): [number, number] {
    const along = (luck: number) => margin + Math.floor(luck * (TILE - 2 * margin));
    return [along(this.luck(salt)), along(this.luck(salt + 1000))];
  }

  /** Noise that runs on into the neighbouring cells. */
  blotch(x: number, y: number, width: number, height = width): number {
    return blotch((this.x * TILE + x) / width, (this.y * TILE + y) / height, width);
  }

  /**
   * Paints a patch, such as a pool, that joins the neighbours which `joins` and has a ragged, rounded edge towards the
   * others. `colourAt` is told how many texels inside the edge it is.
   */
  patch(joins: (look: string) => boolean, colourAt: (x: number, y: number, depth: number) => Colour | undefined): void {
    const shores = DIRECTIONS.filter(({ x, y }) => {
      const look = this.beside(x, y);
      return look !== undefined && !joins(look);
    });
    const gap = (at: number, cell: number) => Math.max(cell * TILE - at, at - (cell + 1) * TILE + 1, 0);
    this.fill((x, y) => {
      // Adding inverse squares, instead of taking the least distance, is what rounds the corners.
      let nearness = 1e-4;
      for (const shore of shores) nearness += 1 / (gap(x, shore.x) ** 2 + gap(y, shore.y) ** 2);
      const depth = 1 / Math.sqrt(nearness) - 0.6 - 3 * this.blotch(x, y, 6);
      return depth > 0 ? colourAt(x, y, depth) : undefined;
    });
  }

  /** Lays a sprite over the cell. */
  draw(drawing: Drawing): void {
    const sprite = texelsOf(drawing);
    this.fill((x, y) => (sprite.has(x, y) ? sprite.at(x, y) : undefined));
  }

  /** Paints small art from rows of digits, each the index of a colour. */
  stamp(left: number, top: number, rows: readonly string[], colours: readonly Colour[]): void {
    rows.forEach((row, y) => {
      [...row].forEach((digit, x) => {
        if (digit !== ' ') this.put(left + x, top + y, colours[Number(digit)]);
      });
    });
  }
}
