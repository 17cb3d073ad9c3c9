import { clamp } from '../../core/geometry.ts';
import { Random } from '../../core/random.ts';
import type { Command } from './body.ts';
import { fire, stepProjectiles } from './combat.ts';
import { WorldEvents } from './events.ts';
import { DEFAULT_MATCH_SECONDS, Match } from './match.ts';
import { EMPTY_SPOT, type PickupSpot, stepPickups } from './pickups.ts';
import { Player } from './player.ts';
import { Projectiles } from './projectiles.ts';
import { respawn, spawn } from './spawning.ts';
import { Targets } from './targets.ts';
import { type GameMap, Terrain } from './terrain.ts';
import { MAX_TICK_RATE, MIN_TICK_RATE, NOBODY, SUBTICKS } from './units.ts';

export const MAX_REWIND_SECONDS = 0.5;

export interface WorldOptions {
  readonly map: GameMap;
  readonly seed: number;
  /** 30 unless given. */
  readonly tickRate?: number;
  readonly matchSeconds?: number;
}

/**
 * The whole simulation. Its state follows from the options and the calls to `join`, `leave`, `bench`, `recall`,
 * `apply` and `step` alone. Once its pools have grown, `apply` and `step` allocate nothing.
 */
export class World {
  /** The number of steps begun. */
  tick = 0;
  readonly tickRate: number;
  readonly terrain: Terrain;
  readonly random: Random;
  readonly match: Match;
  /** By ascending id. */
  readonly players: Player[] = [];
  readonly projectiles = new Projectiles();
  readonly pickupSpots: readonly PickupSpot[];
  readonly events = new WorldEvents();
  readonly targets: Targets;
  /** In subticks. */
  readonly maxRewind: number;
  readonly #playersById: (Player | undefined)[] = [];

  constructor({ map, seed, tickRate = 30, matchSeconds = DEFAULT_MATCH_SECONDS }: WorldOptions) {
    if (!Number.isInteger(tickRate) || tickRate < MIN_TICK_RATE || tickRate > MAX_TICK_RATE) {
      throw new RangeError(`tickRate must be a whole number from ${MIN_TICK_RATE} to ${MAX_TICK_RATE}`);
    }
    this.tickRate = tickRate;
    this.terrain = new Terrain(map);
    this.random = new Random(seed);
    this.match = new Match(this.ticksIn(matchSeconds));
    this.pickupSpots = this.terrain.pickupSpots.map(({ x, y }) => ({ x, y, kind: EMPTY_SPOT, refillsAt: 0 }));
    this.targets = new Targets(this.terrain);
    this.maxRewind = this.ticksIn(MAX_REWIND_SECONDS) * SUBTICKS;
  }

  ticksIn(seconds: number): number {
    return Math.round(seconds * this.tickRate) | 0;
  }

  playerById(id: number): Player | undefined {
    return id === NOBODY ? undefined : this.#playersById[id];
  }

  /** Adds a player with the lowest free id. */
  join(): Player {
    const vacant = this.#playersById.indexOf(undefined);
    const player = new Player(vacant < 0 ? this.#playersById.length : vacant);
    this.#playersById[player.id] = player;
    // Every lower id is taken, so the id is also the place in the ordered list.
    this.players.splice(player.id, 0, player);
    spawn(this, player, this.tick + 1);
    return player;
  }

  leave(player: Player): void {
    if (this.#playersById[player.id] !== player) return;
    this.#playersById[player.id] = undefined;
    this.players.splice(this.players.indexOf(player), 1);
    // The id may go to a newcomer, who must not inherit these shots.
    for (const projectile of this.projectiles.bySlot) {
      if (projectile.owner === player.id) projectile.owner = NOBODY;
    }
  }

  /** Takes a player off the field without a death. */
  bench(player: Player): void {
    player.benched = true;
    player.health = player.streak = 0;
  }

  /** Lets a benched player respawn. */
  recall(player: Player): void {
    player.benched = false;
  }

  /**
   * Applies one input, between two steps. A shot meets players as they stood `rewind` subticks ago.
   * Returns whether one was fired.
   */
  apply(player: Player, command: Command, rewind = 0): boolean {
    if (!player.alive || !player.act(command, this.terrain, player.rapidUntil > this.tick)) return false;
    fire(this, player, clamp(rewind, 0, this.maxRewind));
    return true;
  }

  step(): void {
    const { players } = this;
    const tick = ++this.tick;
    this.events.count = 0;
    for (let at = 0; at < players.length; at++) players[at].trail.record(tick, players[at].x, players[at].y);
    this.targets.index(players, tick);
    stepProjectiles(this);
    for (let at = 0; at < players.length; at++) {
      const player = players[at];
      if (!player.alive && !player.benched && tick > player.deadUntil) respawn(this, player);
    }
    stepPickups(this);
    this.match.step(this);
  }
}
