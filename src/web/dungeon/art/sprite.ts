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
  /** Shrinks it towards the middle of the cell's baseline. */
  readonly scale?: number;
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

export const shrunk = (drawing: Drawing, scale: number): Drawing => drawing.map((layer) => ({ ...layer, scale }));

/** A boss is drawn with more texels, not with larger ones. */
export const BOSS_SIDE = 56;
const BASELINE = 30;
const ICON_SIDE = 512;
/** The share of a texel that an outline must cover to claim it. Icons have thin parts, which must not break up. */
const CLAIM = { icon: 0.3, own: 0.5 };
const BEVEL = [1, 0.5, 0.25];

const scratch = newCanvas(BOSS_SIDE, BOSS_SIDE, { willReadFrequently: true });
/** By what was made of the drawing. */
const made = new WeakMap<Drawing, Map<string, HTMLCanvasElement>>();

const patterns = new WeakMap<Drawing, Texels>();

/** A drawing that is laid into the ground has no edge of ink. */
export function texelsOf(drawing: Drawing): Texels {
  const texels = patterns.get(drawing) ?? painted(drawing, TILE);
  patterns.set(drawing, texels);
  return texels;
}

export function spriteOf(drawing: Drawing, side = TILE): HTMLCanvasElement {
  return cached(drawing, 'sprite', side, (pen) => pen.putImageData(outlined(painted(drawing, side)).image, 0, 0));
}

/** The sprite in white, for the moment of a blow. */
export function flashOf(drawing: Drawing, side = TILE): HTMLCanvasElement {
  return cached(drawing, 'flash', side, (pen) => {
    pen.drawImage(spriteOf(drawing, side), 0, 0);
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, side, side);
  });
}

function cached(drawing: Drawing, kind: string, side: number, paint: (pen: CanvasRenderingContext2D) => void) {
  const pictures = made.get(drawing) ?? new Map<string, HTMLCanvasElement>();
  const known = pictures.get(kind + side);
  if (known) return known;
  // This keeps it in main memory, where a reset of the graphics card cannot wipe it.
  const pen = newCanvas(side, side, { willReadFrequently: true });
  made.set(drawing, pictures.set(kind + side, pen.canvas));
  paint(pen);
  return pen.canvas;
}

function painted(drawing: Drawing, side: number): Texels {
  const texels = new Texels(side);
  for (const layer of drawing) paintLayer(texels, layer);
  return texels;
}

function paintLayer(texels: Texels, layer: Layer): void {
  const { colour, foot, flat, frame } = layer;
  const cover = coverOf(layer, texels.side);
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
function coverOf({ path, frame, line, scale = 1 }: Layer, side: number): (x: number, y: number) => number {
  scratch.resetTransform();
  scratch.clearRect(0, 0, side, side);
  scratch.scale(side / TILE, side / TILE);
  scratch.transform(scale, 0, 0, scale, (TILE / 2) * (1 - scale), BASELINE * (1 - scale));
  if (frame) scratch.transform(frame[2] / ICON_SIDE, 0, 0, frame[2] / ICON_SIDE, frame[0], frame[1]);
  if (line) {
    scratch.lineWidth = line;
    scratch.stroke(new Path2D(path));
  } else scratch.fill(new Path2D(path));
  const { data } = scratch.getImageData(0, 0, side, side);
  return (x, y) => (x < 0 || y < 0 || x >= side || y >= side ? 0 : data[4 * (y * side + x) + 3] / 255);
}

function outlined(texels: Texels): Texels {
  const edged = new Texels(texels.side);
  edged.fill((x, y) => {
    if (texels.has(x, y)) return texels.at(x, y);
    const touches = texels.has(x - 1, y) || texels.has(x + 1, y) || texels.has(x, y - 1) || texels.has(x, y + 1);
    return touches ? INK : undefined;
  });
  return edged;
}
