/** Pixel art, made by code: a cell's worth of texels, colour ramps and repeatable noise. */

/** Texels along the side of a cell. */
export const TILE = 32;

/** 0xRRGGBB. */
export type Colour = number;

export const INK: Colour = 0x120e1c;
/** Shadows lean to violet and highlights to cream, which keeps a ramp from looking grey. */
const SHADOW: Colour = 0x140c2c;
const HIGHLIGHT: Colour = 0xfff8dc;

export function mix(from: Colour, to: Colour, share: number): Colour {
  const part = (share * 256) | 0;
  const redBlue = ((from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part) >>> 8;
  const green = ((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >>> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}

/** `steps` up the colour's ramp, or down it. Five reach its end. */
export function shade(colour: Colour, steps: number): Colour {
  return mix(colour, steps < 0 ? SHADOW : HIGHLIGHT, Math.min(1, Math.abs(steps) / 5));
}

export function css(colour: Colour, alpha = 1): string {
  return `rgb(${colour >> 16} ${(colour >> 8) & 255} ${colour & 255} / ${alpha})`;
}

/** From 0 up to 1, and always the same for the same integers. */
export function chance(x: number, y: number, salt = 0): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Reading noise is far quicker than making it. It repeats after this many blotches. */
const NOISE_SIDE = 64;
const NOISE = Float32Array.from({ length: NOISE_SIDE ** 2 }, (_, at) => chance(at, 0));
const noise = (x: number, y: number) => NOISE[(y & (NOISE_SIDE - 1)) * NOISE_SIDE + (x & (NOISE_SIDE - 1))];

/** Smooth noise from 0 to 1, with blotches about one unit wide. */
export function blotch(x: number, y: number, salt = 0): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const row = top + 7 * salt;
  const upper = between(noise(left, row), noise(left + 1, row), x - left);
  const lower = between(noise(left, row + 1), noise(left + 1, row + 1), x - left);
  return between(upper, lower, y - top);
}

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function newCanvas(width: number, height: number, settings?: CanvasRenderingContext2DSettings) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', settings) as CanvasRenderingContext2D;
}

/** One cell's picture. What is put outside it is lost. */
export class Texels {
  readonly side: number;
  readonly image: ImageData;
  readonly #bytes: Uint8ClampedArray;

  constructor(side = TILE) {
    this.side = side;
    this.image = new ImageData(side, side);
    this.#bytes = this.image.data;
  }

  has(x: number, y: number): boolean {
    return this.#holds(x, y) && this.#bytes[4 * (y * this.side + x) + 3] > 0;
  }

  at(x: number, y: number): Colour {
    const data = this.#bytes;
    const index = 4 * (y * this.side + x);
    return (data[index] << 16) | (data[index + 1] << 8) | data[index + 2];
  }

  put(x: number, y: number, colour: Colour): void {
    if (!this.#holds(x, y)) return;
    const data = this.#bytes;
    const index = 4 * (y * this.side + x);
    data[index] = colour >> 16;
    data[index + 1] = (colour >> 8) & 255;
    data[index + 2] = colour & 255;
    data[index + 3] = 255;
  }

  shade(x: number, y: number, steps: number): void {
    if (this.has(x, y)) this.put(x, y, shade(this.at(x, y), steps));
  }

  /** Puts `colourAt` of each texel from `left` and `top` on, where it gives one. */
  fill(colourAt: (x: number, y: number) => Colour | undefined, left = 0, top = 0): void {
    for (let y = top; y < this.side; y++) {
      for (let x = left; x < this.side; x++) {
        const colour = colourAt(x, y);
        if (colour !== undefined) this.put(x, y, colour);
      }
    }
  }

  #holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.side && y < this.side;
  }
}
