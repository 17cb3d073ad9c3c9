import { BitWriter } from '../../core/bits.ts';
import { EMPTY_SPOT } from '../rules/pickups.ts';
import type { Player } from '../rules/player.ts';
import { type Broadcast, writeEvent } from './broadcast.ts';
import { Countdowns } from './countdowns.ts';
import { type GameEvent, serverMessage } from './messages.ts';
import { writePickups } from './pickups-in-view.ts';
import { PlayersWriter } from './players-in-view.ts';
import { ProjectilesWriter } from './projectiles-in-view.ts';

/** Writes one connection's frames, and so holds what that client knows. It is the only way out for world state. */
export class FrameWriter {
  /** The last tick that the client has been told of. */
  sentTick: number;
  readonly #broadcast: Broadcast;
  readonly #viewer: Player;
  readonly #privateEvents = new BitWriter();
  readonly #countdowns = new Countdowns();
  readonly #players = new PlayersWriter();
  readonly #projectiles = new ProjectilesWriter();
  readonly #pickups: number[];

  constructor(broadcast: Broadcast, viewer: Player) {
    this.#broadcast = broadcast;
    this.#viewer = viewer;
    this.#pickups = broadcast.world.pickupSpots.map(() => EMPTY_SPOT);
    this.sentTick = broadcast.world.tick;
  }

  /** Adds an event for this client alone to its next frame. */
  tell(event: GameEvent): void {
    writeEvent(this.#privateEvents, event);
  }

  /** A frame without a view carries the events alone, and the next view starts from nothing. */
  write(writer: BitWriter, inputsDone: number, withView: boolean): void {
    const broadcast = this.#broadcast;
    const viewer = this.#viewer;
    const { tick } = broadcast.world;
    const since = this.sentTick;
    this.sentTick = tick;
    serverMessage.write(writer, { kind: 'frame', ticks: tick - since, inputsDone });
    this.#writeEvents(writer, since, tick);

    this.#countdowns.runDown(inputsDone, tick - since);
    writer.flag(withView);
    if (!withView) {
      this.#players.count = this.#projectiles.count = 0;
      return;
    }
    this.#countdowns.write(writer, viewer, tick);
    this.#players.write(writer, broadcast, viewer, since);
    this.#projectiles.write(writer, broadcast, viewer, since, this.#players);
    writePickups(writer, broadcast, viewer, this.#pickups);
  }

  #writeEvents(writer: BitWriter, since: number, tick: number): void {
    writer.append(this.#privateEvents, 0, this.#privateEvents.length);
    this.#privateEvents.reset();
    for (let eventTick = since + 1; eventTick <= tick; eventTick++) {
      const { events } = this.#broadcast.recordOf(eventTick);
      writer.append(events, 0, events.length);
    }
    writer.flag(false);
  }
}
