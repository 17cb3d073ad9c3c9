/** Turns flat outlines into sprites: snapped to texels, lit from the upper left, and edged in ink. */
import { clamp } from '../../../core/geometry.ts';
import { type Colour, INK, mix, newCanvas, shade, Texels, TILE } from './texels.ts';

export interface Layer {
  /** SVG path data, in texels unless there is a `frame`. */
  readonly path: string;
  readonly colour: Colour;
  /** Where the square of an icon goes: left, top and side, in texels. */
  readonly frame?: readonly [number, number, number];
  /** Traces the path with a line this wide, instead of filling it. */
  readonly line?: number;
  /** Takes no light or shadow, like an eye or a flame. */
  readonly flat?: boolean;
  /** A second colour, which takes over towards the bottom. */
  readonly foot?: Colour;
}

/** Back to front. */
export type Drawing = readonly Layer[];

/** The outline of a circle, or of an ellipse. */
export const disc = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** The outline of a rectangle. It winds as `disc` does, so that the two add up where they overlap. */
export const box = (x: number, y: number, width: number, height: number) => `M${x} ${y}v${height}h${width}v${-height}z`;

export const solid = (path: string, colour: Colour): Layer => ({ path, colour });
export const flat = (path: string, colour: Colour): Layer => ({ path, colour, flat: true });
export const stroke = (path: string, colour: Colour, line: number): Layer => ({ path, colour, line });

const ICON_SIDE = 512;
/** The share of a texel that an outline must cover to claim it. Icons have thin parts, which must not break up. */
const CLAIM = { icon: 0.3, own: 0.5 };
const BEVEL = [1, 0.5, 0.25];

const scratch = newCanvas(TILE, TILE, { willReadFrequently: true });
const sprites = new WeakMap<Drawing, HTMLCanvasElement>();
const flashes = new WeakMap<Drawing, HTMLCanvasElement>();

export function spriteOf(drawing: Drawing): HTMLCanvasElement {
  return cached(sprites, drawing, (pen) => {
    const texels = new Texels();
    for (const layer of drawing) paintLayer(texels, layer);
    pen.putImageData(outlined(texels).image, 0, 0);
  });
}

/** The sprite in white, for the moment of a blow. */
export function flashOf(drawing: Drawing): HTMLCanvasElement {
  return cached(flashes, drawing, (pen) => {
    pen.drawImage(spriteOf(drawing), 0, 0);
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, TILE, TILE);
  });
}

function cached(cache: typeof sprites, drawing: Drawing, paint: (pen: CanvasRenderingContext2D) => void) {
  const known = cache.get(drawing);
  if (known) return known;
  // This keeps it in main memory, where a reset of the graphics card cannot wipe it.
  const pen = newCanvas(TILE, TILE, { willReadFrequently: true });
  paint(pen);
  cache.set(drawing, pen.canvas);
  return pen.canvas;
}

function paintLayer(texels: Texels, layer: Layer): void {
  const { colour, foot, flat, frame } = layer;
  const cover = coverOf(layer);
  const claims = (x: number, y: number) => cover(x, y) >= (frame ? CLAIM.icon : CLAIM.own);
  texels.fill((x, y) => {
    if (!claims(x, y)) return !flat && texels.has(x, y) && claims(x, y - 1) ? shade(texels.at(x, y), -1.5) : undefined;
    const base = foot === undefined ? colour : mix(colour, foot, clamp(Math.round((y - 12) / 3) / 4, 0, 1));
    if (flat) return base;
    let light = frame ? 0.6 - y / 26 - 3.2 * (1 - cover(x, y)) : 0;
    BEVEL.forEach((weight, index) => {
      const reach = index + 1;
      const below = cover(x, y + reach) + 0.7 * cover(x + reach, y);
      const above = cover(x, y - reach) + 0.7 * cover(x - reach, y);
      light += 0.62 * weight * (below - above);
    });
    return shade(base, Math.round(light * 1.5) / 1.5);
  });
}

/** How much of each texel the layer covers, from 0 to 1. */
function coverOf({ path, frame, line }: Layer): (x: number, y: number) => number {
  scratch.resetTransform();
  scratch.clearRect(0, 0, TILE, TILE);
  if (frame) scratch.setTransform(frame[2] / ICON_SIDE, 0, 0, frame[2] / ICON_SIDE, frame[0], frame[1]);
  if (line) {
    scratch.lineWidth = line;
    scratch.stroke(new Path2D(path));
  } else scratch.fill(new Path2D(path));
  const { data } = scratch.getImageData(0, 0, TILE, TILE);
  return (x, y) => (x < 0 || y < 0 || x >= TILE || y >= TILE ? 0 : data[4 * (y * TILE + x) + 3] / 255);
}

function outlined(texels: Texels): Texels {
  const edged = new Texels();
  edged.fill((x, y) => {
    if (texels.has(x, y)) return texels.at(x, y);
    const touches = texels.has(x - 1, y) || texels.has(x + 1, y) || texels.has(x, y - 1) || texels.has(x, y + 1);
    return touches ? INK : undefined;
  });
  return edged;
}
