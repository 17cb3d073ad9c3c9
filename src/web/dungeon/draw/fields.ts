/** What lies over the ground for a few turns, drawn within one cell. */
import type { EntityView } from '../../../dungeon/client/index.ts';
import { type Look, lookOf, undyed } from '../art/looks.ts';
import { GLARE } from '../art/palette.ts';
import { spriteOf } from '../art/sprite.ts';
import { blotch, chance, css, INK, shade, TILE } from '../art/texels.ts';
import { glow } from './effects.ts';

type Painter = (pen: CanvasRenderingContext2D, look: Look, x: number, y: number) => void;

/** Fills the texels of a ragged blot. `grain` is how far its rim is dithered. */
function blot(pen: CanvasRenderingContext2D, x: number, y: number, grain: number): void {
  for (let row = 0; row < TILE; row++) {
    for (let at = 0; at < TILE; at++) {
      const rim = Math.hypot(at - 15.5, row - 15.5) / 20;
      const density = blotch(5 * x + at / 6, 7 * y + row / 4) + 0.75 - 1.3 * rim ** 2;
      if (density > 0.3 + grain * ((at + row) % 2)) pen.fillRect(at, row, 1, 1);
    }
  }
}

const cloud: Painter = (pen, { colour }, x, y) => {
  pen.fillStyle = css(colour, 0.5);
  blot(pen, x, y, 0.4);
};

const PAINTERS = new Map<string, Painter>(
  Object.entries({
    fire(pen, { drawing }, x, y) {
      const height = TILE - Math.floor(9 * chance(x, y));
      if (chance(x, y, 1) < 0.5) pen.transform(-1, 0, 0, 1, TILE, 0);
      pen.imageSmoothingEnabled = false;
      pen.drawImage(spriteOf(drawing), 0, TILE - height, TILE, height);
    },
    oil(pen, { colour }, x, y) {
      pen.fillStyle = css(shade(colour, -3), 0.85);
      blot(pen, x, y, 0);
      pen.fillStyle = css(shade(colour, 2));
      pen.fill(new Path2D('M9 11h6v1H9zM7 12h3v1H7zM18 20h5v1h-5z'));
    },
    halo(pen, { colour }) {
      glow(pen, TILE / 2, TILE / 2, TILE / 2, colour, 0.6);
      pen.strokeStyle = css(shade(colour, 2), 0.9);
      pen.stroke(new Path2D('M3 16a13 13 0 1 0 26 0a13 13 0 1 0-26 0M16 10v12M10 16h12'));
    },
    // It is red whatever its dye, or a green one would be lost on grass.
    warning(pen, { colour }) {
      pen.fillStyle = css(GLARE, 0.6);
      pen.fillRect(0, 0, TILE, TILE);
      pen.fillStyle = css(INK, 0.35);
      pen.fill(new Path2D('M0 0h8L0 8zM16 0h8L0 24v-8zM32 0v8L8 32H0zM32 16v8l-8 8h-8z'));
      pen.lineWidth = 2;
      pen.strokeStyle = css(shade(GLARE, 1));
      pen.strokeRect(1, 1, TILE - 2, TILE - 2);
      const mark = new Path2D('M14 7h4v11h-4zM14 21h4v4h-4z');
      pen.strokeStyle = css(INK);
      pen.stroke(mark);
      pen.fillStyle = css(shade(colour, 3.5));
      pen.fill(mark);
    },
  } satisfies Record<string, Painter>),
);

export const isWarning = ({ look }: EntityView) => undyed(look) === 'warning';

/** Any other field is a cloud. */
export function paintField(pen: CanvasRenderingContext2D, { look, x, y }: EntityView): void {
  pen.save();
  (PAINTERS.get(undyed(look)) ?? cloud)(pen, lookOf(look), x, y);
  pen.restore();
}
