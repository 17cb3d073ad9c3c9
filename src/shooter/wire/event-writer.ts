import { BitWriter } from '../../core/bits.ts';
import { type Broadcast, writeEvent } from './broadcast.ts';
import type { GameEvent } from './messages.ts';

/** Merges each client's own events with the public ones, in the order that they happened. All is by player id. */
export class EventWriter {
  readonly #broadcast: Broadcast;
  /** A client's unsent events, up to the last that was for it alone. */
  readonly #held: readonly BitWriter[];
  readonly #hasHeld: Uint8Array;
  /** Where the public events begin that are neither sent nor held. */
  readonly #nextTick: Int32Array;
  readonly #nextBit: Int32Array;

  constructor(broadcast: Broadcast) {
    const capacity = broadcast.poses.length;
    this.#broadcast = broadcast;
    this.#held = broadcast.poses.map(() => new BitWriter());
    this.#hasHeld = new Uint8Array(capacity);
    this.#nextTick = new Int32Array(capacity);
    this.#nextBit = new Int32Array(capacity);
  }

  /** For a client whose welcome describes the published tick. */
  restart(id: number): void {
    this.#hasHeld[id] = 0;
    this.#nextTick[id] = this.#broadcast.publishedTick + 1;
    this.#nextBit[id] = 0;
  }

  /** Adds an event for one client alone to its next frame. */
  tell(id: number, event: GameEvent): void {
    const held = this.#held[id];
    if (this.#hasHeld[id] === 0) held.reset();
    this.#hasHeld[id] = 1;
    this.#copyPublished(held, id);
    const { events } = this.#broadcast.recordOf(this.#nextTick[id]);
    held.append(events, this.#nextBit[id], events.length);
    this.#nextBit[id] = events.length;
    writeEvent(held, event);
  }

  write(writer: BitWriter, id: number): void {
    if (this.#hasHeld[id] === 1) writer.append(this.#held[id], 0, this.#held[id].length);
    this.#hasHeld[id] = 0;
    this.#copyPublished(writer, id);
    writer.flag(false);
  }

  #copyPublished(writer: BitWriter, id: number): void {
    for (; this.#nextTick[id] <= this.#broadcast.publishedTick; this.#nextTick[id]++) {
      const { events } = this.#broadcast.recordOf(this.#nextTick[id]);
      writer.append(events, this.#nextBit[id], events.length);
      this.#nextBit[id] = 0;
    }
  }
}
