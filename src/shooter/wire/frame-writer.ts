import { wordsFor } from '../../core/bit-set.ts';
import type { BitWriter } from '../../core/bits.ts';
import { Table } from '../../core/table.ts';
import { EMPTY_SPOT } from '../rules/pickups.ts';
import type { Player } from '../rules/player.ts';
import type { Broadcast } from './broadcast.ts';
import { COUNTDOWNS, runDown, writeCountdowns } from './countdowns.ts';
import { EventWriter } from './event-writer.ts';
import { frameTicks } from './messages.ts';
import { writePickups } from './pickups-in-view.ts';
import { writePlayers } from './players-in-view.ts';
import { writeProjectiles } from './projectiles-writer.ts';

/** Writes a room's frames, and so holds what each client knows, by player id. It is the only way out for world state. */
export class FrameWriter {
  readonly events: EventWriter;
  readonly #broadcast: Broadcast;
  readonly #countdowns: Table;
  readonly #players: Table;
  readonly #projectiles: Table;
  readonly #pickups: Table;

  constructor(broadcast: Broadcast) {
    const capacity = broadcast.poses.length;
    this.#broadcast = broadcast;
    this.events = new EventWriter(broadcast);
    this.#countdowns = new Table(capacity, COUNTDOWNS);
    this.#players = new Table(capacity, wordsFor(capacity));
    this.#projectiles = new Table(capacity, 0);
    this.#pickups = new Table(capacity, broadcast.world.pickupSpots.length);
  }

  /** For a client that has had its welcome and nothing else. */
  restart({ id }: Player): void {
    this.events.restart(id);
    this.#countdowns.fillRow(id, 0);
    this.#pickups.fillRow(id, EMPTY_SPOT);
    this.#forgetView(id);
  }

  /** Writes the ticks after `since`. A frame without a view has the events alone, and the next view starts afresh. */
  write(writer: BitWriter, viewer: Player, since: number, inputsDone: number, withView: boolean): void {
    const broadcast = this.#broadcast;
    const countdowns = this.#countdowns;
    const { tick } = broadcast.world;
    frameTicks.write(writer, tick - since);
    writer.count(inputsDone);
    this.events.write(writer, viewer.id);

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

  #forgetView(id: number): void {
    this.#players.fillRow(id, 0);
    this.#projectiles.fillRow(id, 0);
  }
}
