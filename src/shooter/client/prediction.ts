import { lengthOf, type Point } from '../../core/geometry.ts';
import { Body, type Command } from '../rules/body.ts';
import { INPUT_RATE, units } from '../rules/units.ts';
import { COUNTDOWN } from '../wire/countdowns.ts';
import type { FrameReader } from '../wire/frame-reader.ts';
import type { RemotePlayer } from '../wire/players-in-view.ts';
import { healthOf, weaponOf } from '../wire/pose.ts';

/** An error shrinks to 1% of itself in a second. */
const ERROR_KEPT_PER_INPUT = 0.01 ** (1 / INPUT_RATE);
const JUMP_ABOVE = units(200);

/**
 * Our own player, ahead of the server. Each input is applied at once and kept. When a frame arrives, the body goes back
 * to the server's state and the inputs that the server has not reached are applied again. Any difference from the
 * earlier result becomes an error that is drawn and fades out, so a correction is a glide and not a jump.
 */
export class Prediction {
  readonly body = new Body();
  alive = false;
  /** How often the server put a living player somewhere other than predicted. */
  corrections = 0;
  /** Inputs that the server has applied or discarded, and inputs made, since the welcome. */
  inputsDone = 0;
  inputsMade = 0;
  readonly #world: FrameReader;
  readonly #pending: Command[] = [];
  readonly #error: Point = { x: 0, y: 0 };
  /** The drawn position moved this far over the last input. */
  readonly #lastMove: Point = { x: 0, y: 0 };
  #life: RemotePlayer | undefined;

  constructor(world: FrameReader) {
    this.#world = world;
  }

  /** Whether the spread buff will hold when the server reaches the last input. */
  get spread(): boolean {
    return this.#lastsUntil(COUNTDOWN.spread, this.#pending.length - 1);
  }

  /** Returns whether a shot goes off. */
  apply(command: Command): boolean {
    const { body } = this;
    const error = this.#error;
    const fromX = body.x + error.x;
    const fromY = body.y + error.y;
    this.inputsMade++;
    const fired = this.#act(this.#pending.push(command) - 1);
    error.x *= ERROR_KEPT_PER_INPUT;
    error.y *= ERROR_KEPT_PER_INPUT;
    this.#lastMove.x = body.x + error.x - fromX;
    this.#lastMove.y = body.y + error.y - fromY;
    return fired;
  }

  /** Call after each frame has been read. */
  reconcile(inputsDone: number): void {
    this.#pending.splice(0, inputsDone);
    this.inputsDone += inputsDone;
    const { self, countdowns } = this.#world;
    if (!self) return;

    const { body } = this;
    const { x: predictedX, y: predictedY } = body;
    this.alive = healthOf(self.pose.status) > 0;
    body.x = self.pose.x;
    body.y = self.pose.y;
    body.weapon = weaponOf(self.pose.status);
    body.fireCooldown = countdowns[COUNTDOWN.fire];
    body.dashCooldown = countdowns[COUNTDOWN.dash];
    for (let at = 0; at < this.#pending.length; at++) this.#act(at);

    const error = this.#error;
    const sameLife = self === this.#life;
    this.#life = self;
    if (sameLife && this.alive && (body.x !== predictedX || body.y !== predictedY)) this.corrections++;
    error.x += predictedX - body.x;
    error.y += predictedY - body.y;
    if (!sameLife || lengthOf(error.x, error.y) > JUMP_ABOVE) error.x = error.y = 0;
  }

  /** Where to draw the player when `progress` (0 to 1) of the time to the next input has passed. */
  drawnAt(progress: number): Point {
    return {
      x: this.body.x + this.#error.x - this.#lastMove.x * (1 - progress),
      y: this.body.y + this.#error.y - this.#lastMove.y * (1 - progress),
    };
  }

  #act(index: number): boolean {
    const rapidFire = this.#lastsUntil(COUNTDOWN.rapid, index);
    return this.alive && this.body.act(this.#pending[index], this.#world.terrain, rapidFire);
  }

  /** Whether a countdown in ticks still runs at a pending input, if the server takes them at the even rate. */
  #lastsUntil(countdown: number, index: number): boolean {
    return this.#world.countdowns[countdown] * INPUT_RATE > index * this.#world.layout.tickRate;
  }
}
