import { BitSet } from '../../core/bit-set.ts';
import { BitWriter } from '../../core/bits.ts';
import { PointIndex } from '../../core/point-index.ts';
import type { World } from '../rules/world.ts';
import { Layout, type LayoutOptions } from './layout.ts';
import { type GameEvent, gameEvent, MAX_FRAME_TICKS } from './messages.ts';
import { Pose } from './pose.ts';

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

/** What has become of everything over the last few ticks: one of these for each length that a frame can have. */
class Span {
  /** Players in the life that they had at its start. */
  readonly sameLife = new BitSet();
  /** Players who were alive at its start. */
  readonly wereAlive = new BitSet();
  /** Projectiles that ended in it, by slot. */
  readonly ended = new BitSet();
}

/** The work of sending a world that is the same for every viewer: done once a tick, then copied or masked. */
export class Broadcast {
  readonly world: World;
  readonly layout: Layout;
  readonly poses: readonly Pose[];
  readonly playerIndex: PointIndex;
  readonly alive = new BitSet();
  /** Projectiles that fly or ended lately, by slot. */
  readonly projectileIndex: PointIndex;
  readonly flying = new BitSet();
  readonly #records: readonly TickRecord[];
  /** Entry n covers the last n + 1 ticks. */
  readonly #spans: readonly Span[];
  /** By id, the last tick on which the player was alive. */
  readonly #aliveAt: Int32Array;
  #publishedTick = 0;

  /** `longestFrame` is the most ticks that will pass between two frames of one viewer. */
  constructor(world: World, options: LayoutOptions & { longestFrame: number }) {
    const { terrain } = world;
    this.world = world;
    this.layout = new Layout(terrain, options);
    this.poses = Array.from({ length: options.capacity }, () => new Pose());
    this.playerIndex = new PointIndex(terrain.width, terrain.height);
    this.projectileIndex = new PointIndex(terrain.width, terrain.height);
    this.#records = Array.from({ length: KEPT_TICKS }, () => new TickRecord(options.capacity));
    this.#spans = Array.from({ length: options.longestFrame }, () => new Span());
    this.#aliveAt = new Int32Array(options.capacity);
  }

  /** One behind the world's tick, from a step until `publish`. */
  get publishedTick(): number {
    return this.#publishedTick;
  }

  recordOf(tick: number): TickRecord {
    return this.#records[tick & (KEPT_TICKS - 1)];
  }

  spanSince(tick: number): Span {
    return this.#spans[this.#publishedTick - tick - 1];
  }

  /** Tells every viewer, as part of the next tick to be published. */
  announce(event: GameEvent): void {
    writeEvent(this.recordOf(this.#publishedTick + 1).events, event);
  }

  /** Call after each step of the world. */
  publish(): void {
    this.#publishedTick = this.world.tick;
    this.#writeChanges();
    this.#indexPlayers();
    this.#indexProjectiles();
    this.recordOf(this.#publishedTick + 1).events.reset();
  }

  #writeChanges(): void {
    const { players, tick } = this.world;
    const { changes, changeStarts } = this.recordOf(tick);
    changes.reset();
    for (let at = 0; at < players.length; at++) {
      const player = players[at];
      changeStarts[player.id] = changes.length;
      if (player.spawnedAt === tick) this.poses[player.id].restart(player, tick);
      else this.poses[player.id].writeChange(changes, this.layout, player, tick);
      changeStarts[player.id + 1] = changes.length;
    }
  }

  #indexPlayers(): void {
    const { players, tick } = this.world;
    const spans = this.#spans;
    const capacity = this.poses.length;
    this.playerIndex.clear(capacity);
    this.alive.clear(capacity);
    for (const span of spans) {
      span.sameLife.clear(capacity);
      span.wereAlive.clear(capacity);
    }
    for (let at = 0; at < players.length; at++) {
      const { id, x, y, alive, spawnedAt } = players[at];
      this.playerIndex.add(id, x, y);
      if (alive) {
        this.alive.add(id);
        this.#aliveAt[id] = tick;
      }
      for (let span = 0, since = tick - 1; span < spans.length && spawnedAt <= since; span++, since--) {
        spans[span].sameLife.add(id);
        if (this.#aliveAt[id] >= since) spans[span].wereAlive.add(id);
      }
    }
    this.playerIndex.seal();
  }

  #indexProjectiles(): void {
    const { projectiles, tick } = this.world;
    const spans = this.#spans;
    const slots = projectiles.slotsInUse;
    this.projectileIndex.clear(slots);
    this.flying.clear(slots);
    for (const span of spans) span.ended.clear(slots);
    for (let slot = 0; slot < slots; slot++) {
      const { x, y, endedAt } = projectiles.bySlot[slot];
      if (endedAt !== 0 && tick - endedAt >= spans.length) continue;
      this.projectileIndex.add(slot, x, y);
      if (endedAt === 0) this.flying.add(slot);
      else for (let span = tick - endedAt; span < spans.length; span++) spans[span].ended.add(slot);
    }
    this.projectileIndex.seal();
  }
}
