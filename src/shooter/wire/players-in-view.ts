/**
 * The players of a view. Both ends know who is in it, so a frame needs no ids for those who stay: it has who leaves,
 * then each tick's change for everyone left, by ascending id, then who enters.
 */
import { lowestId, wordsFor } from '../../core/bit-set.ts';
import { type BitReader, type BitWriter, WireError } from '../../core/bits.ts';
import type { Table } from '../../core/table.ts';
import type { Player } from '../rules/player.ts';
import { TRAIL_TICKS, Trail } from '../rules/trail.ts';
import type { Broadcast } from './broadcast.ts';
import type { Layout } from './layout.ts';
import { MAX_PLAYERS } from './messages.ts';
import { Pose } from './pose.ts';

/** The players whom a viewer saw throughout a frame. Both ends can list them, so a place in the list names one. */
export class Stayers {
  count = 0;
  /** Ascending. */
  readonly ids = new Int32Array(MAX_PLAYERS);
  /** The same as a set. */
  readonly words = new Int32Array(wordsFor(MAX_PLAYERS));
  readonly #places = new Int32Array(MAX_PLAYERS);

  add(id: number): void {
    this.#places[id] = this.count;
    this.ids[this.count++] = id;
  }

  /** Negative for anyone else. */
  placeOf(id: number): number {
    return this.words[id >> 5] & (1 << id) ? this.#places[id] : -1;
  }
}

// Viewers are written one at a time, so they share this.
const stayers = new Stayers();

/**
 * Writes the ticks after `since` and updates the viewer's row of `told`, the set of players that they know of.
 * Returns those who stayed throughout, valid until the next call.
 */
export function writePlayers(
  writer: BitWriter,
  broadcast: Broadcast,
  viewer: Player,
  since: number,
  told: Table,
): Stayers {
  const known = told.cells;
  const row = told.startOf(viewer.id);
  const { layout, poses, world } = broadcast;
  const { sameLife, wereAlive } = broadcast.spanSince(since);
  const inView = broadcast.playerIndex.select(viewer.x, viewer.y, layout.reach);
  const ownWord = viewer.id >> 5;
  stayers.count = 0;
  for (let word = 0; word < told.width; word++) {
    // Someone who dies stays for the frame that shows it, and the viewer stays even when dead.
    const own = word === ownWord ? 1 << viewer.id : 0;
    const staying = known[row + word] & inView[word] & sameLife.words[word] & (wereAlive.words[word] | own);
    for (let bits = known[row + word] & ~staying; bits !== 0; bits &= bits - 1)
      writeId(writer, layout, lowestId(word, bits));
    for (let bits = staying; bits !== 0; bits &= bits - 1) stayers.add(lowestId(word, bits));
    stayers.words[word] = staying;
    known[row + word] = staying | (inView[word] & (broadcast.alive.words[word] | own));
  }
  writer.flag(false);

  for (let tick = since + 1; tick <= world.tick; tick++) {
    const { changes, changeStarts } = broadcast.recordOf(tick);
    writer.gather(changes, changeStarts, stayers.ids, stayers.count);
  }

  for (let word = 0; word < told.width; word++) {
    for (let bits = known[row + word] & ~stayers.words[word]; bits !== 0; bits &= bits - 1) {
      const id = lowestId(word, bits);
      writeId(writer, layout, id);
      poses[id].write(writer, layout);
    }
  }
  writer.flag(false);
  return stayers;
}

/** A set bit for "one more", then the id. */
function writeId(writer: BitWriter, { idBits }: Layout, id: number): void {
  writer.write(1 | (id << 1), 1 + idBits);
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
    // The picture is a few ticks behind, so they are drawn coming in from where they probably were.
    for (let ago = 0; ago < TRAIL_TICKS; ago++) {
      this.trail.record(tick - ago, pose.x - ago * pose.stepX, pose.y - ago * pose.stepY);
    }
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
  while (reader.flag()) {
    const leaver = readKnownPlayer(reader, layout, players);
    leaver.inView = false;
    players.splice(players.indexOf(leaver), 1);
  }
  for (let step = since; step < tick; step++) {
    for (const player of players) player.advance(reader, layout);
  }
  for (let at = 0; reader.flag(); at++) {
    const player = new RemotePlayer(reader.read(layout.idBits));
    player.enter(reader, layout, tick);
    while (at < players.length && players[at].id < player.id) at++;
    players.splice(at, 0, player);
  }
}

function readKnownPlayer(reader: BitReader, { idBits }: Layout, players: readonly RemotePlayer[]): RemotePlayer {
  const id = reader.read(idBits);
  const player = players.find((known) => known.id === id);
  if (!player) throw new WireError(`player ${id} is not in view`);
  return player;
}
