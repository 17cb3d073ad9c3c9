import { wordsFor } from '../../core/bit-set.ts';
import { BitWriter } from '../../core/bits.ts';
import { Table } from '../../core/table.ts';
import { EMPTY_SPOT } from '../rules/pickups.ts';
import type { Player } from '../rules/player.ts';
import { type Broadcast, writeEvent } from './broadcast.ts';
import { COUNTDOWNS, runDown, writeCountdowns } from './countdowns.ts';
import { frameTicks, type GameEvent } from './messages.ts';
import { writePickups } from './pickups-in-view.ts';
import { writePlayers } from './players-in-view.ts';
import { writeProjectiles } from './projectiles-writer.ts';

/** Writes a room's frames, and so holds what each client knows, by player id. It is the only way out for world state. */
export class FrameWriter {
  readonly #broadcast: Broadcast;
  readonly #privateEvents: readonly BitWriter[];
  readonly #hasPrivateEvents: Uint8Array;
  readonly #countdowns: Table;
  readonly #players: Table;
  readonly #projectiles: Table;
  readonly #pickups: Table;

  constructor(broadcast: Broadcast) {
    const capacity = broadcast.poses.length;
    this.#broadcast = broadcast;
    this.#privateEvents = broadcast.poses.map(() => new BitWriter());
    this.#hasPrivateEvents = new Uint8Array(capacity);
    this.#countdowns = new Table(capacity, COUNTDOWNS);
    this.#players = new Table(capacity, wordsFor(capacity));
    this.#projectiles = new Table(capacity, 0);
    this.#pickups = new Table(capacity, broadcast.world.pickupSpots.length);
  }

  /** For a client that has had its welcome and nothing else. */
  restart({ id }: Player): void {
    this.#hasPrivateEvents[id] = 0;
    this.#countdowns.fillRow(id, 0);
    this.#pickups.fillRow(id, EMPTY_SPOT);
    this.#forgetView(id);
  }

  /** Adds an event for one client alone to its next frame. */
  tell(id: number, event: GameEvent): void {
    if (this.#hasPrivateEvents[id] === 0) this.#privateEvents[id].reset();
    this.#hasPrivateEvents[id] = 1;
    writeEvent(this.#privateEvents[id], event);
  }

  /** Writes the ticks after `since`. A frame without a view has the events alone, and the next view starts afresh. */
  write(writer: BitWriter, viewer: Player, since: number, inputsDone: number, withView: boolean): void {
    const broadcast = this.#broadcast;
    const countdowns = this.#countdowns;
    const { tick } = broadcast.world;
    frameTicks.write(writer, tick - since);
    writer.count(inputsDone);
    this.#writeEvents(writer, viewer.id, since, tick);

    runDown(countdowns.cells, countdowns.startOf(viewer.id), inputsDone, tick - since);
    writer.flag(withView);
    if (!withView) {
      this.#forgetView(viewer.id);
      return;
    }
    writeCountdowns(writer, countdowns.cells, countdowns.startOf(viewer.id), viewer, tick);
    const stayers = writePlayers(writer, broadcast, viewer, since, this.#players);
    writeProjectiles(writer, broadcast, viewer, since, this.#projectiles, stayers);
    writePickups(writer, broadcast, viewer, this.#pickups);
  }

  #writeEvents(writer: BitWriter, id: number, since: number, tick: number): void {
    if (this.#hasPrivateEvents[id] === 1) {
      this.#hasPrivateEvents[id] = 0;
      writer.append(this.#privateEvents[id], 0, this.#privateEvents[id].length);
    }
    for (let eventTick = since + 1; eventTick <= tick; eventTick++) {
      const { events } = this.#broadcast.recordOf(eventTick);
      writer.append(events, 0, events.length);
    }
    writer.flag(false);
  }

  #forgetView(id: number): void {
    this.#players.fillRow(id, 0);
    this.#projectiles.fillRow(id, 0);
  }
}
