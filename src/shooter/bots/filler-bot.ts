import { Director } from '../../autopilot/actions/index.ts';
import { lengthOf, type Point } from '../../core/geometry.ts';
import type { NavGrid } from '../../core/nav-grid.ts';
import type { Random } from '../../core/random.ts';
import type { Pilot, ShooterClient } from '../client/client.ts';
import { screenReachOf } from '../client/scene.ts';
import { type Command, idleCommand } from '../rules/body.ts';
import { PROJECTILE_RADIUS } from '../rules/flight.ts';
import { INPUT_RATE, units } from '../rules/units.ts';
import { WEAPONS } from '../rules/weapons.ts';
import type { RemotePlayer } from '../wire/players-in-view.ts';
import { healthOf } from '../wire/pose.ts';
import { type Cockpit, FILLER_ACTIONS } from './filler-actions.ts';
import { isLineClear, Route } from './route.ts';

/** A wide screen shows less above and below, and nobody should be shot from off the screen. */
const RANGE_SHARE_OF_SCREEN = 0.7;

/** Looks round before each input, and leaves the choice of what to do to the autopilot. It keeps to one weapon. */
export class FillerBot implements Pilot {
  readonly #cockpit: Cockpit;
  /** Its own, because each bot is a client with its own generator and its own pace of inputs. */
  readonly #director: Director;
  readonly #range: number;
  readonly #weapon: number;

  constructor(client: ShooterClient, grid: NavGrid, random: Random) {
    const route = new Route(client.world.terrain, grid);
    this.#cockpit = { client, grid, route, command: idleCommand(), enemy: undefined, hasShot: false };
    this.#range = units(screenReachOf(client.aoiRadius) * RANGE_SHARE_OF_SCREEN);
    this.#weapon = random.below(WEAPONS.length);
    this.#director = new Director({ random, onError: rethrow });
    this.#director.add('bot', this.#cockpit, FILLER_ACTIONS);
  }

  sample(command: Command): void {
    const cockpit = this.#cockpit;
    const { prediction, world } = cockpit.client;
    if (!prediction.alive) return;
    const self = prediction.body;
    const enemy = this.#nearestEnemy(self);
    command.weapon = this.#weapon;
    cockpit.command = command;
    cockpit.enemy = enemy;
    cockpit.hasShot =
      enemy !== undefined &&
      lengthOf(enemy.pose.x - self.x, enemy.pose.y - self.y) <= this.#range &&
      isLineClear(world.terrain, self, enemy.pose, PROJECTILE_RADIUS);
    this.#director.advance(1 / INPUT_RATE);
  }

  #nearestEnemy(self: Point): RemotePlayer | undefined {
    const { client } = this.#cockpit;
    let nearest: RemotePlayer | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const player of client.world.players) {
      const distance = lengthOf(player.pose.x - self.x, player.pose.y - self.y);
      if (player.id === client.id || healthOf(player.pose.status) === 0 || distance >= least) continue;
      nearest = player;
      least = distance;
    }
    return nearest;
  }
}

/** A fault in a bot is a fault in the game, for whoever runs the room to handle. */
function rethrow(error: Error): never {
  throw error;
}
