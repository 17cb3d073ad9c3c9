/** Small things drawn within one cell, whose top left corner is the pen's origin. */
import { RARITIES, type Rarity } from '../../../dungeon/client/index.ts';
import { lookOf } from '../art/looks.ts';
import { AZURE, BONE, FLAME, GOLD, LEAF, ROSE, VIOLET, WHITE } from '../art/palette.ts';
import { spriteOf } from '../art/sprite.ts';
import { type Colour, css, INK, shade, TILE } from '../art/texels.ts';
import { glow } from './effects.ts';

type Pen = CanvasRenderingContext2D;

export const RARITY_COLOURS: Record<Rarity, Colour> = {
  common: BONE,
  uncommon: shade(LEAF, 1),
  rare: shade(AZURE, 1.2),
  superRare: shade(VIOLET, 1),
  ultraRare: ROSE,
  legend: FLAME,
  unique: GOLD,
};

export function rarityGlow(pen: Pen, rank: number): void {
  glow(pen, TILE / 2, TILE / 2, TILE / 2, RARITY_COLOURS[RARITIES[rank]], rank > 1 ? 0.9 : 0.35);
}

export function paintShadow(pen: Pen, radius: number): void {
  pen.fillStyle = css(INK, 0.4);
  pen.beginPath();
  pen.ellipse(TILE / 2, TILE - 4, radius, 3.5, 0, 0, 2 * Math.PI);
  pen.fill();
}

export function paintHealth(pen: Pen, percent: number, colour: Colour): void {
  pen.fillStyle = css(INK);
  pen.fillRect(4, TILE - 2, 24, 4);
  pen.fillStyle = css(shade(colour, -3.2));
  pen.fillRect(5, TILE - 1, 22, 2);
  pen.fillStyle = css(colour);
  pen.fillRect(5, TILE - 1, Math.max(1, 0.22 * percent), 2);
}

/** The effects on a creature, down its right side. */
export function paintMarks(pen: Pen, marks: readonly string[]): void {
  pen.imageSmoothingEnabled = true;
  marks.slice(0, 3).forEach((mark, at) => {
    pen.fillStyle = css(INK, 0.75);
    pen.beginPath();
    pen.arc(28, 3 + 11 * at, 6.5, 0, 2 * Math.PI);
    pen.fill();
    pen.drawImage(spriteOf(lookOf(mark).drawing), 22.5, 11 * at - 2.5, 11, 11);
  });
  pen.imageSmoothingEnabled = false;
}

/** Over one who chats with a neighbour. */
export function paintChatter(pen: Pen): void {
  const bubble = new Path2D('M21-8h13l1 1v6l-1 1h-8l-3 3V0h-2l-1-1v-6z');
  pen.strokeStyle = css(INK);
  pen.lineWidth = 2;
  pen.stroke(bubble);
  pen.fillStyle = css(WHITE);
  pen.fill(bubble);
  pen.fillStyle = css(INK);
  for (const x of [23, 26.5, 30]) pen.fillRect(x, -5, 2, 2);
}
