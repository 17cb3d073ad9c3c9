import type { DropReason, Link, Seat } from '../../core/room.ts';
import type { PilotFor, Send } from '../client/client.ts';
import { Endpoint } from '../client/endpoint.ts';
import type { Terrain } from '../rules/terrain.ts';

/** Lets a measurement see the traffic, and choose when the seat gets it. */
export interface Tap {
  readonly send: Send;
  received(length: number): void;
}

/** An ordinary client in the room's own process: the same bytes as over a socket, through a queue instead. */
export class LocalPlayer implements Link {
  readonly endpoint: Endpoint;
  readonly seat: Seat;
  droppedFor: DropReason | undefined;
  /** The waiting messages, end to end. */
  #inbox = new Uint8Array(256);
  #used = 0;
  readonly #ends: number[] = [];
  #waiting = 0;
  readonly #tap: Tap | undefined;

  constructor(seat: Seat, pilotFor: PilotFor, { tap, terrain }: { tap?: Tap; terrain?: Terrain } = {}) {
    this.seat = seat;
    this.#tap = tap;
    const sendAtOnce: Send = (bytes) => {
      if (!this.droppedFor) seat.message(bytes);
    };
    this.endpoint = new Endpoint(tap?.send ?? sendAtOnce, pilotFor, terrain);
    seat.connect(this);
  }

  send(bytes: Uint8Array, length: number): void {
    const start = this.#used;
    if (start + length > this.#inbox.length) {
      const larger = new Uint8Array(2 * (start + length));
      larger.set(this.#inbox);
      this.#inbox = larger;
    }
    const inbox = this.#inbox;
    for (let at = 0; at < length; at++) inbox[start + at] = bytes[at];
    this.#used = start + length;
    this.#ends[this.#waiting++] = this.#used;
  }

  drop(reason: DropReason): void {
    this.droppedFor = reason;
    this.seat.leave();
  }

  /** Call between ticks, with the time in milliseconds. */
  advance(now: number): void {
    for (let at = 0, start = 0; at < this.#waiting; start = this.#ends[at++]) {
      this.#tap?.received(this.#ends[at] - start);
      this.endpoint.receive(this.#inbox.subarray(start, this.#ends[at]), now);
    }
    this.#used = this.#waiting = 0;
    this.endpoint.advance(now);
  }
}
