import type { Point } from '../../../core/geometry.ts';
import { GLOW_RADIUS, glowSprite } from '../art/glow.ts';
import { WHITE } from '../art/palette.ts';
import { fillCircle, type Pen, setLine, strokeArc, strokeRay, TURN, turned, writeOutlined } from './pen.ts';
import type { Sprites } from './sprites.ts';
import type { Viewport } from './viewport.ts';

export interface Particle {
  readonly colour: string;
  /** In world units. */
  readonly size: number;
  readonly seconds: number;
  readonly angle?: number;
  /** How far it slides along `angle` before it comes to rest. */
  readonly travel?: number;
  readonly text?: string;
}

/** A particle at one moment. `left` falls from 1 to 0 over its life, and `grown` rises from 0 to 1, fast at first. */
interface Moment extends Required<Particle>, Point {
  left: number;
  grown: number;
}

export type Layer = 'floor' | 'air' | 'label';

const FLASH = new Path2D('M0 0 .2-.42 .38-.16 1 0 .38.16 .2.42z');
const SHARD = new Path2D('M1 0-.6.8-.8-.5z');

const SHAPES = {
  scorch: shape('floor', (pen, { x, y, size, left, colour }, sprites) => {
    pen.globalAlpha = Math.min(0.7, 2 * left);
    sprites.draw(glowSprite(colour), x, y, size / GLOW_RADIUS);
  }),
  shard: shape('floor', (pen, moment) => {
    pen.globalAlpha = Math.min(1, 3 * moment.left);
    fillPath(pen, SHARD, moment, moment.angle + 9 * moment.grown, moment.size);
  }),
  ghost: shape('floor', (pen, { x, y, size, left, colour }) => {
    pen.globalAlpha = 0.35 * left;
    fillCircle(pen, x, y, size * (0.4 + 0.6 * left), colour);
  }),
  smoke: shape('floor', (pen, { x, y, size, left, grown, colour }) => {
    pen.globalAlpha = 0.3 * left;
    fillCircle(pen, x, y, size * (0.35 + 0.65 * grown), colour);
  }),
  glow: shape('floor', (pen, { x, y, size, left, colour }, sprites) => {
    pen.globalAlpha = 0.8 * left;
    sprites.draw(glowSprite(colour), x, y, size / GLOW_RADIUS);
  }),
  // Fire is opaque, so it lies under the players.
  puff: shape('floor', (pen, { x, y, size, left, grown, colour }) => {
    fillCircle(pen, x, y, size * grown * Math.min(1, 1.6 * left), colour);
  }),
  spark: shape('air', (pen, { x, y, angle, size, left, colour }) => {
    setLine(pen, 0.6 + 2 * left, colour);
    strokeRay(pen, x, y, angle, 0, size * left);
  }),
  flash: shape('air', (pen, moment) => {
    fillPath(pen, FLASH, moment, moment.angle, moment.size);
    fillPath(pen, FLASH, { ...moment, colour: WHITE }, moment.angle, 0.65 * moment.size * moment.left);
  }),
  ring: shape('air', (pen, { x, y, size, left, grown, colour }) => {
    pen.globalAlpha = Math.min(1, 2 * left);
    setLine(pen, 1 + 5 * left, colour);
    strokeArc(pen, x, y, size * grown);
  }),
  closingRing: shape('air', (pen, { x, y, size, left, grown, colour }) => {
    pen.globalAlpha = Math.min(1, 3 * left);
    setLine(pen, 3, colour);
    strokeArc(pen, x, y, size * (1.2 - grown));
  }),
  hitMarker: shape('label', (pen, { x, y, size, left, grown, colour }) => {
    setLine(pen, 3 * left + 0.5, colour);
    for (let arm = TURN / 8; arm < TURN; arm += TURN / 4) strokeRay(pen, x, y, arm, size * 0.5 * grown, size * grown);
  }),
  text: shape('label', (pen, { x, y, size, left, text, colour }) => {
    pen.globalAlpha = Math.min(1, 3 * left);
    writeOutlined(pen, text, x, y, size, colour);
  }),
};

export type Shape = keyof typeof SHAPES;

function shape(layer: Layer, draw: (pen: Pen, moment: Moment, sprites: Sprites) => void) {
  return { layer, draw };
}

function fillPath(pen: Pen, path: Path2D, { x, y, colour }: Moment, angle: number, size: number): void {
  turned(pen, x, y, angle, () => {
    pen.scale(size, size);
    pen.fillStyle = colour;
    pen.fill(path);
  });
}

interface Live {
  readonly shape: Shape;
  readonly from: Point;
  readonly bornAt: number;
  readonly moment: Moment;
}

/** A particle's look follows from its age alone, so it is the same at any frame rate and nothing needs catching up. */
export class Particles {
  /** The time of the frame being drawn, in milliseconds. */
  now = 0;
  /** In each layer. The oldest make way. */
  most = 0;
  readonly #layers: Record<Layer, Live[]> = { floor: [], air: [], label: [] };

  add(shape: Shape, { x, y }: Point, particle: Particle): void {
    const layer = this.#layers[SHAPES[shape].layer];
    const moment = { angle: 0, travel: 0, text: '', ...particle, x, y, left: 1, grown: 0 };
    layer.push({ shape, from: { x, y }, bornAt: this.now, moment });
  }

  /** Throws `count` particles within `spread` radians of the particle's angle, each with its own vigour. */
  spray(shape: Shape, at: Point, count: number, spread: number, particle: Particle): void {
    const { angle = 0, travel = 0, seconds, size } = particle;
    const vary = (value: number, by: number) => value * (1 - by * Math.random());
    for (let thrown = 0; thrown < count; thrown++) {
      this.add(shape, at, {
        ...particle,
        angle: angle + spread * (2 * Math.random() - 1),
        travel: vary(travel, 0.7),
        seconds: vary(seconds, 0.4),
        size: vary(size, 0.5),
      });
    }
  }

  draw(layer: Layer, viewport: Viewport, sprites: Sprites): void {
    const particles = this.#layers[layer];
    let kept = 0;
    for (let at = Math.max(0, particles.length - this.most); at < particles.length; at++) {
      const { shape, from, bornAt, moment } = particles[at];
      moment.left = 1 - (this.now - bornAt) / (1000 * moment.seconds);
      if (moment.left <= 0) continue;
      particles[kept++] = particles[at];
      moment.grown = 1 - moment.left ** 4;
      moment.x = from.x + Math.cos(moment.angle) * moment.travel * moment.grown;
      moment.y = from.y + Math.sin(moment.angle) * moment.travel * moment.grown;
      if (viewport.shows(moment, moment.size)) SHAPES[shape].draw(viewport.pen, moment, sprites);
      viewport.pen.globalAlpha = 1;
    }
    particles.length = kept;
  }
}
