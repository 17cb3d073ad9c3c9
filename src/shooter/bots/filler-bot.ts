import { angleOf, fromRadians, turnBetween, wrapAngle } from '../../core/angle.ts';
import { clamp, lengthOf, type Point } from '../../core/geometry.ts';
import type { NavGrid } from '../../core/nav-grid.ts';
import type { Random } from '../../core/random.ts';
import type { Pilot, ShooterClient } from '../client/client.ts';
import { screenReachOf } from '../client/scene.ts';
import { steer } from '../client/steering.ts';
import type { Command } from '../rules/body.ts';
import { PROJECTILE_RADIUS } from '../rules/flight.ts';
import { INPUT_RATE, inputsIn, units } from '../rules/units.ts';
import { WEAPONS } from '../rules/weapons.ts';
import type { RemotePlayer } from '../wire/players-in-view.ts';
import { healthOf } from '../wire/pose.ts';
import { isLineClear, Route } from './route.ts';

// A newcomer should win a fair fight now and then, so bots react, turn and aim no better than people do.
const REACTION_INPUTS = inputsIn(0.4);
const TURN_PER_INPUT = fromRadians(7 / INPUT_RATE);
const AIM_ERROR = fromRadians(0.09);
const FIRE_WITHIN = fromRadians(0.2);
/** A wide screen shows less above and below, and nobody should be shot from off the screen. */
const RANGE_SHARE_OF_SCREEN = 0.7;
const CLOSEST_APPROACH = units(160);
const ARRIVED = units(64);
/** Roaming to the most central of a few cells brings a handful of players together on a large map. */
const ROAM_CHOICES = 5;

/** Chases the nearest player in view and circles them while it fires; otherwise it roams. */
export class FillerBot implements Pilot {
  readonly #client: ShooterClient;
  readonly #grid: NavGrid;
  readonly #random: Random;
  readonly #route: Route;
  readonly #range: number;
  #roamGoal: Point | undefined;
  #inputsOnTarget = 0;
  #inputsUntilWhim = 0;
  #circling = 1;
  #aimError = 0;
  #lead = 0;

  constructor(client: ShooterClient, grid: NavGrid, random: Random) {
    this.#client = client;
    this.#grid = grid;
    this.#random = random;
    this.#route = new Route(client.world.terrain, grid);
    this.#range = units(screenReachOf(client.aoiRadius) * RANGE_SHARE_OF_SCREEN);
  }

  sample(command: Command): void {
    const { prediction, world } = this.#client;
    if (!prediction.alive) return;
    const self = prediction.body;
    const enemy = this.#nearestEnemy(self);
    const inRange = enemy && lengthOf(enemy.pose.x - self.x, enemy.pose.y - self.y) <= this.#range;
    if (inRange && isLineClear(world.terrain, self, enemy.pose, PROJECTILE_RADIUS)) {
      this.#fight(command, enemy);
      return;
    }
    this.#inputsOnTarget = 0;
    if (!this.#route.follow(command, self, enemy?.pose ?? this.#roamingTo(self))) this.#roamGoal = undefined;
    if (command.moveX !== 0 || command.moveY !== 0) turnTowards(command, angleOf(command.moveX, command.moveY));
  }

  #nearestEnemy(self: Point): RemotePlayer | undefined {
    let nearest: RemotePlayer | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const player of this.#client.world.players) {
      const distance = lengthOf(player.pose.x - self.x, player.pose.y - self.y);
      if (player.id === this.#client.id || healthOf(player.pose.status) === 0 || distance >= least) continue;
      nearest = player;
      least = distance;
    }
    return nearest;
  }

  #fight(command: Command, { pose }: RemotePlayer): void {
    const random = this.#random;
    if (--this.#inputsUntilWhim <= 0) {
      this.#inputsUntilWhim = random.between(inputsIn(0.4), inputsIn(1.2));
      this.#circling = random.pick([-1, 1]);
      this.#aimError = random.between(-AIM_ERROR, AIM_ERROR);
      this.#lead = random.next();
    }
    const self = this.#client.prediction.body;
    const towardsX = pose.x - self.x;
    const towardsY = pose.y - self.y;
    const distance = lengthOf(towardsX, towardsY);
    const closing = distance > CLOSEST_APPROACH ? 0.7 : -0.5;
    steer(command, closing * towardsX - this.#circling * towardsY, closing * towardsY + this.#circling * towardsX);
    this.#route.forget();

    const leadTicks = (this.#lead * distance * this.#client.tickRate) / WEAPONS[self.weapon].speed;
    const aim = angleOf(towardsX + pose.stepX * leadTicks, towardsY + pose.stepY * leadTicks) + this.#aimError;
    turnTowards(command, aim);
    command.fire = ++this.#inputsOnTarget > REACTION_INPUTS && Math.abs(turnBetween(command.aim, aim)) < FIRE_WITHIN;
  }

  #roamingTo(self: Point): Point {
    const goal = this.#roamGoal;
    if (goal && lengthOf(goal.x - self.x, goal.y - self.y) > ARRIVED) return goal;
    const { width, height } = this.#client.world.terrain;
    const fromCentre = ({ x, y }: Point) => lengthOf(x - width / 2, y - height / 2);
    const grid = this.#grid;
    const choices = Array.from({ length: ROAM_CHOICES }, () => grid.centreOf(this.#random.pick(grid.freeCells)));
    this.#roamGoal = choices.reduce((best, choice) => (fromCentre(choice) < fromCentre(best) ? choice : best));
    this.#route.forget();
    return this.#roamGoal;
  }
}

function turnTowards(command: Command, angle: number): void {
  command.aim = wrapAngle(command.aim + clamp(turnBetween(command.aim, angle), -TURN_PER_INPUT, TURN_PER_INPUT));
}
