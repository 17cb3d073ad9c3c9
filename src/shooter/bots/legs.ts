import { distanceBetween, lengthOf, NO_CONTACT, type Point } from '../../core/geometry.ts';
import type { Random } from '../../core/random.ts';
import type { Navigation } from '../maps/navigation.ts';
import { type Body, type Command, PLAYER_RADIUS } from '../rules/body.ts';
import { HIT_RADIUS } from '../rules/sweep.ts';
import type { Terrain } from '../rules/terrain.ts';
import { INPUT_RATE, inputsIn, units } from '../rules/units.ts';
import { WEAPONS } from '../rules/weapons.ts';
import type { RemoteProjectile } from '../wire/projectiles-reader.ts';
import { bestOf } from './best-of.ts';
import { HEADINGS, type Heading } from './headings.ts';
import type { Skill } from './levels.ts';
import { BODY_WIDTH, Route } from './route.ts';

const DASH_ROOM = units(160);
/** With all the cunning there is, a bot that may dash does so this many times a second. */
const DASHES_A_SECOND = 2;
const SIDESTEP = units(56);
const SIDESTEP_INPUTS = inputsIn(0.2);
const NEAR_MISS = HIT_RADIUS + units(16);
/** A shot that does this much is worth a dash. */
const HEAVY_DAMAGE = 50;
/** Twice the body's width, so that trembling on the spot does not count as getting anywhere. */
const STUCK_WITHIN = units(64);
const STUCK_INPUTS = inputsIn(1.2);

/** A bot's hand on the keys. It keeps to the last order, but steps aside from shots and out of tight spots. */
export class Legs {
  readonly #self: Body;
  readonly #terrain: Terrain;
  readonly #route: Route;
  readonly #skill: Skill;
  readonly #random: Random;
  #goal: Point | undefined;
  #heading: Heading | undefined;
  #hurrying = false;
  #sidestep: { heading: Heading; dash: boolean; inputsLeft: number } | undefined;
  readonly #anchor = { x: 0, y: 0, inputs: 0 };

  constructor(self: Body, navigation: Navigation, skill: Skill, random: Random) {
    this.#self = self;
    this.#terrain = navigation.terrain;
    this.#route = new Route(navigation);
    this.#skill = skill;
    this.#random = random;
  }

  /** A bot in a hurry dashes along the straights. */
  walkTo(goal: Point, hurrying = false): void {
    this.#goal = goal;
    this.#hurrying = hurrying;
  }

  /** Stands still if there is no heading. */
  hold(heading: Heading | undefined): void {
    this.#goal = undefined;
    this.#heading = heading;
    this.#route.forget();
  }

  /** Where a heading leads after `length`, unless a wall or the edge of the map comes first. */
  endOf(heading: Point, length: number): Point | undefined {
    const { x, y } = this.#self;
    const { width, height } = this.#terrain;
    const end = { x: x + ((heading.x * length) | 0), y: y + ((heading.y * length) | 0) };
    if (Math.min(end.x, end.y, width - end.x, height - end.y) < PLAYER_RADIUS) return undefined;
    // Walls are tested with square corners, inside which a player who has rounded one may stand.
    const margin = this.#terrain.isClear(x, y, 1.5 * PLAYER_RADIUS) ? BODY_WIDTH : PLAYER_RADIUS >> 1;
    return this.#terrain.wallOnPath(x, y, end.x - x, end.y - y, margin) === NO_CONTACT ? end : undefined;
  }

  /** May step out of the way of a shot, if it is about to pass close. */
  dodge(shot: RemoteProjectile, tick: number): void {
    const awayX = this.#self.x - shot.xAt(tick);
    const awayY = this.#self.y - shot.yAt(tick);
    const speed = lengthOf(shot.stepX, shot.stepY);
    const ahead = awayX * shot.stepX + awayY * shot.stepY;
    const aside = (awayY * shot.stepX - awayX * shot.stepY) / speed;
    if (ahead <= 0 || Math.abs(aside) > NEAR_MISS || !this.#random.chance(this.#skill.dodging)) return;
    const dash = WEAPONS[shot.weapon].damage >= HEAVY_DAMAGE && this.#random.chance(this.#skill.cunning);
    this.#stepAside(({ x, y }) => Math.abs(aside + (SIDESTEP * (y * shot.stepX - x * shot.stepY)) / speed), dash);
  }

  /** Call for each input. */
  work(command: Command): void {
    this.#watchForSticking();
    const sidestep = this.#sidestep;
    const heading = sidestep?.heading ?? (this.#goal ? undefined : this.#heading);
    if (heading) {
      command.moveX = heading.moveX;
      command.moveY = heading.moveY;
    }
    if (sidestep) {
      command.dash = sidestep.dash;
      if (--sidestep.inputsLeft === 0) this.#sidestep = undefined;
    } else if (this.#goal) {
      this.#route.follow(command, this.#self, this.#goal);
      command.dash = this.#hurrying && this.#feelsLikeDashing();
    }
  }

  #feelsLikeDashing(): boolean {
    const { waypoint } = this.#route;
    if (this.#self.dashCooldown > 0 || !waypoint || distanceBetween(this.#self, waypoint) < DASH_ROOM) return false;
    return this.#random.chance((this.#skill.cunning * DASHES_A_SECOND) / INPUT_RATE);
  }

  #stepAside(meritOf: (heading: Heading) => number, dash: boolean): void {
    const heading = bestOf(HEADINGS, (way) => (this.endOf(way, SIDESTEP) ? meritOf(way) : -Infinity));
    if (heading) this.#sidestep = { heading, dash, inputsLeft: SIDESTEP_INPUTS };
  }

  /** Gaps too narrow for the mesh, and orders that undo each other, are not worth foreseeing one by one. */
  #watchForSticking(): void {
    const anchor = this.#anchor;
    if (distanceBetween(anchor, this.#self) > STUCK_WITHIN) {
      anchor.x = this.#self.x;
      anchor.y = this.#self.y;
      anchor.inputs = 0;
    } else if (++anchor.inputs >= STUCK_INPUTS && !this.#sidestep) {
      const awayX = this.#self.x - anchor.x;
      const awayY = this.#self.y - anchor.y;
      this.#stepAside(({ x, y }) => x * awayX + y * awayY + this.#random.below(SIDESTEP), false);
    }
  }
}
