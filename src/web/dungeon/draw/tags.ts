/** What stands written on the field: prices, where doors lead, and the frames of cells about to be struck. */
import type { DungeonClient, Spot } from '../../../dungeon/client/index.ts';
import { BLOOD, GLARE, GOLD, WHITE } from '../art/palette.ts';
import { type Colour, css, shade, TILE } from '../art/texels.ts';
import { isWall } from '../art/walls.ts';
import { titleOf } from '../wording.ts';
import { letter } from './effects.ts';
import { isWarning } from './fields.ts';

export interface Tag extends Spot {
  readonly kind: 'price' | 'name' | 'frame';
  readonly text: string;
  readonly colour: Colour;
}

/** In cells. With no wall above its door, a name goes below, where it hides nobody. */
const NAME_DROP = 1.3;
const WAYS: readonly string[] = ['enter', 'descend', 'retire'];

export function tagsOf({ scene, sheet }: DungeonClient): Tag[] {
  const tags: Tag[] = [];
  for (const entity of scene.entities.values()) {
    const { x, y, price, offers, name } = entity;
    if (price > 0)
      tags.push({ x, y, kind: 'price', text: `${price}`, colour: price > sheet.gold ? shade(BLOOD, 1.6) : GOLD });
    else if (scene.depth === 0 && offers.some((offer) => WAYS.includes(offer)))
      tags.push({
        x,
        y: isWall(scene.terrainAt(x, y - 1).id) ? y : y + NAME_DROP,
        kind: 'name',
        text: titleOf(name),
        colour: WHITE,
      });
    else if (isWarning(entity)) tags.push({ x, y, kind: 'frame', text: '', colour: shade(GLARE, 1) });
  }
  return tags;
}

export function drawTag(pen: CanvasRenderingContext2D, { x, y, kind, text, colour }: Tag): void {
  pen.translate(x * TILE, y * TILE);
  if (kind === 'price') letter(pen, text, TILE / 2, TILE, 9, colour);
  else if (kind === 'name') letter(pen, text, TILE / 2, -2, 7.5, colour);
  else {
    pen.strokeStyle = css(colour);
    pen.strokeRect(0.5, 0.5, TILE - 1, TILE - 1);
  }
}
