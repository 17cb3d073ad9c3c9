import { clamp, type Point } from '../../../core/geometry.ts';
import { distance, type EntityView, type PartyMember, RARITIES } from '../../../dungeon/client/index.ts';
import { reducedMotion } from '../../shell/reduced-motion.ts';
import { heroLook, lookOf } from '../art/looks.ts';
import { BLOOD, LEAF } from '../art/palette.ts';
import { BOSS_SIDE, flashOf, spriteOf } from '../art/sprite.ts';
import { between, css, shade, TILE } from '../art/texels.ts';
import { paintChatter, paintHealth, paintMarks, paintShadow } from './adornments.ts';
import { glow, letter } from './effects.ts';

/** A walk takes a step this often. */
export const STEP_MS = 115;
/** A little longer than a step, so that one glide runs into the next. */
const GLIDE_MS = 135;
const LUNGE_MS = 190;
const FLASH_MS = 150;
const FADE_MS = 220;
/** A longer move is a leap through space, and is not drawn as a walk. */
const LONGEST_GLIDE = 4;
/** A villager's step fills the time until the next. */
const STROLL_MS = 420;
/** The row of a sprite at which the legs begin, and how far a sitter sinks. */
const LAP = 25;
const SINK = 2;
const NEVER = Number.NEGATIVE_INFINITY;

export const isBoss = ({ side, rank }: EntityView) => side === 'foe' && RARITIES[rank] === 'unique';

/** A boss is larger than its cell, so it goes behind those whom it would hide. */
export const backToFront = (a: EntityView, b: EntityView) =>
  Number(isBoss(b)) - Number(isBoss(a)) || a.y - b.y || a.health - b.health;

/** A creature as it is drawn, which lags a little behind what is known. Times are in milliseconds and may lie ahead. */
export class Figure {
  entity: EntityView;
  #from: Point;
  #movedAt = NEVER;
  #facing = 1;
  #lunge = { x: 0, y: 0, at: NEVER };
  #struckAt = NEVER;
  readonly #cameAt: number;
  #goneAt = Number.POSITIVE_INFINITY;
  #restsAt: number;

  constructor(entity: EntityView, at: number) {
    this.entity = entity;
    this.#from = entity;
    this.#cameAt = at;
    this.#restsAt = at + FADE_MS;
    this.#turn();
  }

  /** When all that it has been told to do is done. */
  get restsAt(): number {
    return this.#restsAt;
  }

  get arrivesAt(): number {
    return this.#movedAt + STEP_MS;
  }

  isGone(now: number): boolean {
    return now > this.#goneAt + FADE_MS;
  }

  placeAt(now: number): Point {
    const through = clamp((now - this.#movedAt) / this.#glideMs, 0, 1);
    return { x: between(this.#from.x, this.entity.x, through), y: between(this.#from.y, this.entity.y, through) };
  }

  move(entity: EntityView, now: number, at: number): void {
    const jumps = reducedMotion.matches || distance(this.entity, entity) > LONGEST_GLIDE;
    this.#face(entity);
    this.#from = jumps ? entity : this.placeAt(now);
    this.entity = entity;
    this.#movedAt = at;
    this.#busy(at + this.#glideMs);
  }

  change(entity: EntityView, now: number): void {
    this.entity = entity;
    this.#turn();
    this.#busy(now);
  }

  lunge(to: Point, at: number): void {
    this.#face(to);
    this.#lunge = { x: Math.sign(to.x - this.entity.x), y: Math.sign(to.y - this.entity.y), at };
    this.#busy(at + LUNGE_MS);
  }

  flinch(at: number): void {
    this.#struckAt = at;
    this.#busy(at + FLASH_MS);
  }

  vanish(at: number): void {
    this.#goneAt = at;
    this.#busy(at + FADE_MS);
  }

  /** `member` is given for a hero. */
  draw(pen: CanvasRenderingContext2D, now: number, member: PartyMember | undefined): void {
    const { entity } = this;
    const { drawing, colour } = member ? heroLook(member, entity.look) : lookOf(entity.look, 'creature');
    const swell = (since: number, ms: number) =>
      reducedMotion.matches ? 0 : Math.sin(Math.PI * clamp((now - since) / ms, 0, 1));
    this.#enter(pen, now);
    const side = isBoss(entity) ? BOSS_SIDE : TILE;
    if (isBoss(entity)) glow(pen, TILE / 2, TILE / 4, 1.3 * TILE, colour, 0.45);
    paintShadow(pen, 0.35 * side);
    if (entity.side !== 'foe' && !entity.facing) {
      pen.strokeStyle = css(member ? shade(colour, 1) : LEAF, 0.85);
      pen.stroke();
    }
    if (member?.online === false || entity.marks.includes('unseen')) pen.globalAlpha *= 0.55;
    const [reach, flash] = [13 * swell(this.#lunge.at, LUNGE_MS), swell(this.#struckAt, FLASH_MS)];
    pen.translate(
      TILE / 2 + reach * this.#lunge.x,
      TILE - 2 + reach * this.#lunge.y - 2.5 * swell(this.#movedAt, this.#glideMs),
    );
    pen.scale(this.#facing * (1 + 0.14 * flash), 1 - 0.14 * flash);
    if (entity.pose === 'sit') drawSeated(pen, spriteOf(drawing));
    else pen.drawImage(spriteOf(drawing, side), -side / 2, -side);
    pen.globalAlpha *= flash;
    if (flash > 0) pen.drawImage(flashOf(drawing, side), -side / 2, -side);
  }

  /** Health, effects and a friend's name. These go over every figure. */
  label(pen: CanvasRenderingContext2D, now: number, friend: PartyMember | undefined): void {
    const { health, marks, side, pose } = this.entity;
    this.#enter(pen, now);
    if (health > 0 && health < 100) paintHealth(pen, health, side === 'foe' ? shade(BLOOD, 0.5) : shade(LEAF, 0.8));
    paintMarks(pen, marks);
    if (pose === 'talk') paintChatter(pen);
    if (friend) letter(pen, friend.name, TILE / 2, -3, 6.5, shade(heroLook(friend).colour, 2));
  }

  #enter(pen: CanvasRenderingContext2D, now: number): void {
    const { x, y } = this.placeAt(now);
    pen.translate(x * TILE, y * TILE);
    pen.globalAlpha = clamp(Math.min((2 * (now - this.#cameAt)) / FADE_MS, 1 - (now - this.#goneAt) / FADE_MS), 0, 1);
  }

  get #glideMs(): number {
    return this.entity.facing && !reducedMotion.matches ? STROLL_MS : GLIDE_MS;
  }

  #turn(): void {
    const { facing } = this.entity;
    if (facing === 'left' || facing === 'right') this.#facing = facing === 'left' ? -1 : 1;
  }

  #face({ x }: Point): void {
    this.#facing = Math.sign(x - this.entity.x) || this.#facing;
  }

  #busy(until: number): void {
    this.#restsAt = Math.max(this.#restsAt, until);
  }
}

/** The body sinks, and the legs swing out before it. */
function drawSeated(pen: CanvasRenderingContext2D, sprite: HTMLCanvasElement): void {
  const [left, legs] = [-TILE / 2, TILE - LAP];
  pen.drawImage(sprite, 0, 0, TILE, LAP, left, SINK - TILE, TILE, LAP);
  pen.drawImage(sprite, 10, LAP, 14, legs, left + 14, -legs - 1, 14, legs);
}
