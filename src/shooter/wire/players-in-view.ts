/**
 * The players of a view. Both ends keep the same list, in order of arrival, so a frame needs no ids for those who stay:
 * who leaves, then each tick's change for everyone left, then who enters.
 */
import { type BitReader, type BitWriter, WireError } from '../../core/bits.ts';
import type { Player } from '../rules/player.ts';
import { TRAIL_TICKS, Trail } from '../rules/trail.ts';
import type { Broadcast } from './broadcast.ts';
import type { Layout } from './layout.ts';
import { Marks } from './marks.ts';
import { playerId } from './messages.ts';
import { Pose } from './pose.ts';

const stayers = new Marks();

export class PlayersWriter {
  readonly #ids: number[] = [];
  count = 0;

  /** Where a player who stayed through the frame just written is in the list, or −1. */
  placeOfStayer(id: number): number {
    return stayers.placeOf(id);
  }

  /** Writes the ticks after `since`. */
  write(writer: BitWriter, broadcast: Broadcast, viewer: Player, since: number): void {
    this.#writeLeavers(writer, broadcast, viewer, since);

    const ids = this.#ids;
    for (let tick = since + 1; tick <= broadcast.world.tick; tick++) {
      const { changes, changeStarts } = broadcast.recordOf(tick);
      for (let at = 0; at < this.count; at++) writer.append(changes, changeStarts[ids[at]], changeStarts[ids[at] + 1]);
    }

    const { playerGrid, layout } = broadcast;
    const inView = playerGrid.search(viewer.x, viewer.y, layout.reach);
    for (let at = 0; at < inView; at++) this.#writeIfNew(writer, broadcast, playerGrid.found[at]);
    if (!viewer.alive) this.#writeIfNew(writer, broadcast, viewer.id);
    writer.flag(false);
  }

  #writeLeavers(writer: BitWriter, { poses, layout, world }: Broadcast, viewer: Player, since: number): void {
    const ids = this.#ids;
    stayers.clear(poses.length);
    let kept = 0;
    let keptAtLastLeaver = 0;
    for (let at = 0; at < this.count; at++) {
      const id = ids[at];
      const pose = poses[id];
      // Someone who dies stays for the frame that shows it. A new life enters afresh.
      const sameLife = pose.spawnedAt <= since && pose.presentAt === world.tick;
      if (sameLife && (id === viewer.id || (pose.aliveAt >= since && layout.sees(viewer, pose.x, pose.y)))) {
        stayers.set(id, kept);
        ids[kept++] = id;
      } else {
        writer.flag(true);
        writer.count(kept - keptAtLastLeaver);
        keptAtLastLeaver = kept;
      }
    }
    writer.flag(false);
    this.count = kept;
  }

  #writeIfNew(writer: BitWriter, { poses, layout }: Broadcast, id: number): void {
    if (stayers.has(id)) return;
    this.#ids[this.count++] = id;
    writer.flag(true);
    playerId.write(writer, id);
    poses[id].write(writer, layout);
  }
}

/** One life of one player, for as long as it stays in view. */
export class RemotePlayer {
  readonly id: number;
  /** On tick `knownUntil`. */
  readonly pose = new Pose();
  readonly trail = new Trail();
  knownFrom = 0;
  knownUntil = 0;
  inView = true;
  /** Each tick's facing in the low byte, and its status above. */
  readonly #looks = new Int32Array(TRAIL_TICKS);

  constructor(id: number) {
    this.id = id;
  }

  facingAt(tick: number): number {
    return this.#looks[tick & (TRAIL_TICKS - 1)] & 0xff;
  }

  statusAt(tick: number): number {
    return this.#looks[tick & (TRAIL_TICKS - 1)] >> 8;
  }

  enter(reader: BitReader, layout: Layout, tick: number): void {
    const { pose } = this;
    pose.read(reader, layout);
    this.trail.restart(pose.x, pose.y);
    this.#looks.fill(pose.facing | (pose.status << 8));
    this.knownFrom = this.knownUntil = tick;
  }

  advance(reader: BitReader, layout: Layout): void {
    const { pose } = this;
    pose.readChange(reader, layout);
    this.trail.record(++this.knownUntil, pose.x, pose.y);
    this.#looks[this.knownUntil & (TRAIL_TICKS - 1)] = pose.facing | (pose.status << 8);
  }
}

/** Reads the ticks after `since`, up to `tick`, into `players`. Those who enter have `knownFrom` equal to `tick`. */
export function readPlayers(
  reader: BitReader,
  layout: Layout,
  players: RemotePlayer[],
  since: number,
  tick: number,
): void {
  for (let at = 0; reader.flag(); ) {
    at += reader.count();
    if (at >= players.length) throw new WireError('an unknown player leaves the view');
    players.splice(at, 1)[0].inView = false;
  }
  for (let step = since; step < tick; step++) {
    for (const player of players) player.advance(reader, layout);
  }
  while (reader.flag()) {
    const player = new RemotePlayer(playerId.read(reader));
    player.enter(reader, layout, tick);
    players.push(player);
  }
}
