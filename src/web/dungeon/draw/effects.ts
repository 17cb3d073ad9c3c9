/** Things that are seen for a moment. Each is a pure picture of how far through its time it is, drawn in texels. */
import type { Point } from '../../../core/geometry.ts';
import { WHITE } from '../art/palette.ts';
import { type Drawing, spriteOf } from '../art/sprite.ts';
import { type Colour, chance, css, INK, mix, TILE } from '../art/texels.ts';
import { type Area, areaAround } from './viewport.ts';

type Pen = CanvasRenderingContext2D;

export interface Effect {
  readonly ms: number;
  /** It draws nothing outside these cells. */
  readonly area: Area;
  /** Is left out for those who ask for reduced motion. */
  readonly ornament?: boolean;
  /** `through` runs from 0 to 1. */
  draw(pen: Pen, through: number): void;
}

export const middle = ({ x, y }: Point): Point => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });
const easeOut = (through: number) => 1 - (1 - through) ** 2;
export const newSalt = () => Math.floor(Math.random() * 2 ** 20);

/** Words or a number that rise from a cell. `row` counts those that rose there just before, to keep them apart. */
export function floater(at: Point, text: string, colour: Colour, row: number, rises: boolean): Effect {
  const { x, y } = middle(at);
  const numeric = /\d|^.$/.test(text);
  const [aside, above] = numeric ? [[0, 15, -15][row % 3], 10 * (Math.floor(row / 3) % 2)] : [0, 14];
  return {
    ms: 950,
    area: areaAround([at], 3),
    draw(pen, through) {
      const pop = rises ? 1 + 0.5 * Math.max(0, 1 - through * 8) : 1;
      pen.translate(x + aside, y + 3 - above - (rises ? 15 * easeOut(through) : 10));
      pen.scale(pop, pop);
      pen.globalAlpha = Math.min(1, 4 * (1 - through));
      letter(pen, text, 0, 0, numeric ? 13 : 8.5, colour);
    },
  };
}

export function letter(pen: Pen, text: string, x: number, y: number, size: number, colour: Colour): void {
  pen.font = `900 ${size}px Inter, system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 4;
  pen.strokeStyle = css(INK);
  pen.fillStyle = css(colour);
  pen.strokeText(text, x, y, 5 * TILE);
  pen.fillText(text, x, y, 5 * TILE);
}

/** Chips that fly out of a cell and fall. */
export function spray(at: Point, colour: Colour, count: number): Effect {
  const { x, y } = middle(at);
  const salt = newSalt();
  return {
    ms: 450,
    area: areaAround([at], 1),
    ornament: true,
    draw(pen, through) {
      for (let chip = 0; chip < count; chip++) {
        const angle = chance(chip, 0, salt) * 2 * Math.PI;
        const reach = (8 + 18 * chance(chip, 1, salt)) * easeOut(through);
        const side = (1.5 + 2 * chance(chip, 2, salt)) * (1 - through ** 3);
        pen.fillStyle = css(mix(colour, WHITE, chip % 3 ? 0 : 0.5));
        pen.fillRect(
          x + reach * Math.cos(angle),
          y + reach * Math.sin(angle) + 14 * through * (through - 0.4),
          side,
          side,
        );
      }
    },
  };
}

/** Sparks that drift up round whoever is healed, blessed or cursed. */
export function motes(at: Point, colour: Colour): Effect {
  const { x, y } = middle(at);
  const salt = newSalt();
  return {
    ms: 750,
    area: areaAround([at], 1),
    ornament: true,
    draw(pen, through) {
      glow(pen, x, y, 26, colour, 0.5 * Math.sin(Math.PI * through));
      pen.fillStyle = css(mix(colour, WHITE, 0.4));
      for (let mote = 0; mote < 12; mote++) {
        const age = through * 1.6 - 0.6 * chance(mote, 0, salt);
        if (age < 0 || age > 1) continue;
        const [left, top] = [x + 28 * (chance(mote, 1, salt) - 0.5), y + 14 - 34 * age];
        const arm = 2.5 * Math.sin(Math.PI * age);
        pen.fillRect(left - arm, top - 0.5, 2 * arm, 1);
        pen.fillRect(left - 0.5, top - arm, 1, 2 * arm);
      }
    },
  };
}

/** The arc of a blow. */
export function slash(from: Point, to: Point, colour: Colour): Effect {
  const { x, y } = middle(to);
  return {
    ms: 200,
    area: areaAround([to], 1),
    ornament: true,
    draw(pen, through) {
      const [tail, head] = [-1.2 + 2.4 * through ** 2, -1.2 + 2.4 * Math.min(1, 2.5 * through)];
      pen.translate(x, y);
      pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
      pen.fillStyle = css(colour);
      pen.beginPath();
      pen.ellipse(-10, 0, 18, 17, 0, tail, head);
      pen.ellipse(-10, 0, 12, 17, 0, head, tail, true);
      pen.fill();
    },
  };
}

/** Billows over exactly the cells that are struck, spreading from `centre`. */
export function blast(centre: Point, cells: readonly Point[], colour: Colour): Effect {
  const salt = newSalt();
  const distances = cells.map(({ x, y }) => Math.hypot(x - centre.x, y - centre.y));
  const farthest = Math.max(1, ...distances);
  return {
    ms: 520,
    area: areaAround([centre, ...cells], 1),
    draw(pen, through) {
      cells.forEach((cell, index) => {
        const age = (through - (0.3 * distances[index]) / farthest) / 0.7;
        if (age < 0 || age > 1) return;
        const { x, y } = middle(cell);
        glow(pen, x, y, 34, colour, 0.55 * (1 - age));
        for (let puff = 0; puff < 7; puff++) {
          const stray = (axis: number) => 28 * (chance(7 * index + puff, axis, salt) - 0.5) * (0.5 + age / 2);
          const heat = age * 2 + (6 - puff) / 8;
          pen.fillStyle = css(heat < 1 ? mix(WHITE, colour, heat) : mix(colour, INK, (heat - 1) / 2.5));
          pen.beginPath();
          pen.arc(x + stray(0), y + stray(1) - 8 * age, (10 - puff) * Math.sin(Math.PI * age ** 0.55), 0, 2 * Math.PI);
          pen.fill();
        }
      });
    },
  };
}

/** A thing that leaps from the floor into the pack. */
export function fetched(at: Point, thing: Drawing): Effect {
  const { x, y } = middle(at);
  return {
    ms: 450,
    area: areaAround([at], 2),
    ornament: true,
    draw(pen, through) {
      const side = TILE * Math.min(1, 2.5 * (1 - through));
      pen.drawImage(spriteOf(thing), x - side / 2, y - side / 2 - 28 * easeOut(Math.min(1, 1.6 * through)), side, side);
    },
  };
}

/** A cell flashes a few times, to catch the eye. */
export function throb(at: Point): Effect {
  return {
    ms: 1200,
    area: areaAround([at], 0),
    ornament: true,
    draw(pen, through) {
      pen.fillStyle = css(WHITE, 0.45 * Math.sin(3 * Math.PI * through) ** 2);
      pen.fillRect(at.x * TILE, at.y * TILE, TILE, TILE);
    },
  };
}

export function ripple(at: Point, colour: Colour, radius: number): Effect {
  const { x, y } = middle(at);
  return {
    ms: 420,
    area: areaAround([at], Math.ceil(radius / TILE)),
    ornament: true,
    draw(pen, through) {
      const reach = radius * (0.3 + 0.7 * easeOut(through));
      pen.strokeStyle = css(colour, 1 - through);
      pen.lineWidth = 1.5;
      pen.beginPath();
      pen.ellipse(x, y + 11, reach, reach / 2, 0, 0, 2 * Math.PI);
      pen.stroke();
    },
  };
}

export function glow(pen: Pen, x: number, y: number, radius: number, colour: Colour, strength: number): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, css(colour, strength));
  light.addColorStop(0.4, css(colour, strength / 2.5));
  light.addColorStop(1, css(colour, 0));
  pen.fillStyle = light;
  pen.globalCompositeOperation = 'lighter';
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  pen.globalCompositeOperation = 'source-over';
}
