import { distanceBetween, type Point } from '../../core/geometry.ts';
import type { ShooterClient } from '../client/client.ts';
import { screenReachOf } from '../client/scene.ts';
import type { Body } from '../rules/body.ts';
import { PROJECTILE_RADIUS } from '../rules/flight.ts';
import { EMPTY_SPOT } from '../rules/pickups.ts';
import { units } from '../rules/units.ts';
import type { RemotePlayer } from '../wire/players-in-view.ts';
import { healthOf, isShielded } from '../wire/pose.ts';
import type { RemoteProjectile } from '../wire/projectiles-reader.ts';
import type { Skill } from './levels.ts';
import { isLineClear } from './route.ts';

/** A bot's screen is a wide one. The server tells of much more than that. */
const SCREEN_SHAPE = 9 / 16;
/** In choosing a target, each of these counts as so much distance. */
const BEHIND_A_WALL = units(400);
const SHIELDED = units(500);
const LOYALTY = units(120);
const PER_HEALTH = units(1);
const MEMORY_SECONDS = 3;
const DEALT_WITH = -1;

/** An enemy as a bot believes them to be: where they would be now, had they kept the course that it last took in. */
export interface Target extends Point {
  readonly player: RemotePlayer;
  /** Each tick. */
  stepX: number;
  stepY: number;
}

/** Everything that a bot knows of the players, shots and pickups round it. It knows only what its screen has shown. */
export class Senses {
  readonly self: Body;
  /** Half the width of the screen. */
  readonly reach: number;
  /** Those who have been on the screen for long enough to be noticed. */
  readonly enemies: RemotePlayer[] = [];
  target: Target | undefined;
  /** Whether no wall stands between the bot and its target. */
  exposed = false;
  /** Where an enemy has just been seen, or a shot has come from. */
  clue: Point | undefined;
  /** By spot: the kind that lay there when it was last on the screen. */
  readonly pickups: number[];

  readonly #client: ShooterClient;
  readonly #reactionTicks: number;
  /** The tick on which each came on the screen. */
  readonly #enemiesSince = new Map<RemotePlayer, number>();
  readonly #shotsSince = new Map<RemoteProjectile, number>();
  #clueUntil = 0;

  constructor(client: ShooterClient, { reactionSeconds }: Skill) {
    this.#client = client;
    this.self = client.prediction.body;
    this.reach = units(screenReachOf(client.aoiRadius));
    this.pickups = client.map.pickupSpots.map(() => EMPTY_SPOT);
    this.#reactionTicks = Math.round(reactionSeconds * client.tickRate);
  }

  get health(): number {
    return healthOf(this.#client.world.self?.pose.status ?? 0);
  }

  shows(x: number, y: number): boolean {
    return Math.abs(x - this.self.x) <= this.reach && Math.abs(y - this.self.y) <= this.reach * SCREEN_SHAPE;
  }

  look(): void {
    const { world } = this.#client;
    this.#lookAtPlayers();
    this.#chooseTarget();
    this.track();
    if (this.target) this.#suspect(this.target.player.pose);
    else if (world.tick > this.#clueUntil) this.clue = undefined;
    const spots = world.terrain.pickupSpots;
    for (let at = 0; at < spots.length; at++) {
      if (this.shows(spots[at].x, spots[at].y)) this.pickups[at] = world.pickups[at];
    }
  }

  /** Moves the target on to the newest tick. A change of course shows only after the reaction time. */
  track(): void {
    const { target } = this;
    if (!target) return;
    const { trail } = target.player;
    const late = this.#reactionTicks;
    const tick = target.player.knownUntil - late;
    target.stepX = trail.xOn(tick) - trail.xOn(tick - 1);
    target.stepY = trail.yOn(tick) - trail.yOn(tick - 1);
    target.x = trail.xOn(tick) + target.stepX * late;
    target.y = trail.yOn(tick) + target.stepY * late;
  }

  /** Takes in each enemy shot once, a reaction time after it came on the screen, and tells of it if it still flies. */
  noticeShots(notice: (shot: RemoteProjectile, tick: number) => void): void {
    const { projectiles, tick } = this.#client.world;
    const since = this.#shotsSince;
    for (const shot of projectiles.values()) {
      if (!this.shows(shot.xAt(tick), shot.yAt(tick)) || since.has(shot)) continue;
      since.set(shot, shot.shooter && !this.#isEnemy(shot.shooter) ? DEALT_WITH : tick);
    }
    for (const [shot, seenAt] of since) {
      if (seenAt === DEALT_WITH) {
        if (shot.hasEnded) since.delete(shot);
      } else if (tick - seenAt >= this.#reactionTicks) {
        since.set(shot, DEALT_WITH);
        if (!this.clue) this.#suspect({ x: shot.xAt(seenAt), y: shot.yAt(seenAt) });
        if (!shot.hasEnded) notice(shot, tick);
      }
    }
  }

  /** After a death. */
  forget(): void {
    this.#enemiesSince.clear();
    this.#shotsSince.clear();
    this.enemies.length = 0;
    this.target = this.clue = undefined;
  }

  #lookAtPlayers(): void {
    const { players, tick } = this.#client.world;
    const since = this.#enemiesSince;
    const isSeen = ({ inView, pose }: RemotePlayer) =>
      inView && healthOf(pose.status) > 0 && this.shows(pose.x, pose.y);
    for (const player of since.keys()) if (!isSeen(player)) since.delete(player);
    this.enemies.length = 0;
    for (const player of players) {
      if (!isSeen(player) || !this.#isEnemy(player)) continue;
      const seenAt = since.get(player);
      if (seenAt === undefined) since.set(player, tick);
      else if (tick - seenAt >= this.#reactionTicks) this.enemies.push(player);
    }
  }

  #chooseTarget(): void {
    let best: RemotePlayer | undefined;
    let least = Infinity;
    for (const enemy of this.enemies) {
      const { pose } = enemy;
      let cost = distanceBetween(this.self, pose) + healthOf(pose.status) * PER_HEALTH;
      if (isShielded(pose.status)) cost += SHIELDED;
      if (enemy === this.target?.player) cost -= LOYALTY;
      if (cost >= least) continue;
      const exposed = isLineClear(this.#client.world.terrain, this.self, pose, PROJECTILE_RADIUS);
      if (!exposed) cost += BEHIND_A_WALL;
      if (cost >= least) continue;
      best = enemy;
      least = cost;
      this.exposed = exposed;
    }
    // There is no point in looking for someone who was seen to die.
    if (this.target && healthOf(this.target.player.pose.status) === 0) this.clue = undefined;
    if (best !== this.target?.player) this.target = best && { player: best, x: 0, y: 0, stepX: 0, stepY: 0 };
  }

  #isEnemy({ id }: RemotePlayer): boolean {
    return this.#client.scoreboard.areEnemies(this.#client.id, id);
  }

  #suspect({ x, y }: Point): void {
    this.clue = { x, y };
    this.#clueUntil = this.#client.world.tick + MEMORY_SECONDS * this.#client.tickRate;
  }
}
