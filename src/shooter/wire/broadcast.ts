import { BitWriter } from '../../core/bits.ts';
import { PointGrid } from '../../core/point-grid.ts';
import { units } from '../rules/units.ts';
import type { World } from '../rules/world.ts';
import { Layout } from './layout.ts';
import { type GameEvent, gameEvent, MAX_FRAME_TICKS } from './messages.ts';
import { Pose } from './pose.ts';

const GRID_CELL = units(256);
/** A power of two, with room for the longest frame and the tick being written. */
const KEPT_TICKS = 2 ** Math.ceil(Math.log2(MAX_FRAME_TICKS + 1));

export function writeEvent(writer: BitWriter, event: GameEvent): void {
  writer.flag(true);
  gameEvent.write(writer, event);
}

/** One tick, coded once for all viewers. */
class TickRecord {
  readonly events = new BitWriter();
  readonly changes = new BitWriter();
  /** The change of player n lies in `changes` from entry n to entry n + 1. */
  readonly changeStarts: Int32Array;

  constructor(capacity: number) {
    this.changeStarts = new Int32Array(capacity + 1);
  }
}

export class PublishedPose extends Pose {
  /** The ticks on which this life was first and last seen alive. */
  spawnedAt = -1;
  aliveAt = -1;
  /** The last tick on which the id belonged to anyone. */
  presentAt = -1;
}

/** The work of sending a world that is the same for every viewer: done once a tick, then copied bit for bit. */
export class Broadcast {
  readonly world: World;
  readonly layout: Layout;
  readonly poses: readonly PublishedPose[];
  /** The living, by id. */
  readonly playerGrid: PointGrid;
  /** Projectiles that fly or ended lately, by slot. */
  readonly projectileGrid: PointGrid;
  readonly #records: readonly TickRecord[];
  readonly #longestFrame: number;
  #publishedTick = 0;

  /** `longestFrame` is the most ticks that will pass between two frames of one viewer. */
  constructor(world: World, options: { capacity: number; aoiRadius: number; longestFrame: number }) {
    const { terrain } = world;
    this.world = world;
    this.layout = new Layout(terrain, world.tickRate, options.aoiRadius);
    this.poses = Array.from({ length: options.capacity }, () => new PublishedPose());
    this.playerGrid = new PointGrid(terrain.width, terrain.height, GRID_CELL);
    this.projectileGrid = new PointGrid(terrain.width, terrain.height, GRID_CELL);
    this.#records = Array.from({ length: KEPT_TICKS }, () => new TickRecord(options.capacity));
    this.#longestFrame = options.longestFrame;
  }

  recordOf(tick: number): TickRecord {
    return this.#records[tick & (KEPT_TICKS - 1)];
  }

  /** Tells every viewer, as part of the next tick to be published. */
  announce(event: GameEvent): void {
    writeEvent(this.recordOf(this.#publishedTick + 1).events, event);
  }

  /** Call after each step of the world. */
  publish(): void {
    this.#publishedTick = this.world.tick;
    this.#publishPlayers();
    this.#indexProjectiles();
    this.recordOf(this.#publishedTick + 1).events.reset();
  }

  #publishPlayers(): void {
    const { players, tick } = this.world;
    const { changes, changeStarts } = this.recordOf(tick);
    changes.reset();
    this.playerGrid.clear();
    for (let at = 0; at < players.length; at++) {
      const player = players[at];
      const pose = this.poses[player.id];
      changeStarts[player.id] = changes.length;
      if (player.spawnedAt === tick) pose.restart(player, tick);
      else pose.writeChange(changes, this.layout, player, tick);
      changeStarts[player.id + 1] = changes.length;
      pose.spawnedAt = player.spawnedAt;
      pose.presentAt = tick;
      if (!player.alive) continue;
      pose.aliveAt = tick;
      this.playerGrid.add(player.id, player.x, player.y);
    }
    this.playerGrid.index();
  }

  #indexProjectiles(): void {
    const { projectiles, tick } = this.world;
    this.projectileGrid.clear();
    for (let at = 0; at < projectiles.count; at++) {
      const { slot, x, y, endedAt } = projectiles.inOrder[at];
      if (endedAt === 0 || endedAt > tick - this.#longestFrame) this.projectileGrid.add(slot, x, y);
    }
    this.projectileGrid.index();
  }
}
