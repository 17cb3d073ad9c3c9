import type { DropReason, Link, Seat } from '../../core/room.ts';
import type { PilotFor, Send } from '../client/client.ts';
import { Endpoint } from '../client/endpoint.ts';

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
  readonly #inbox: Uint8Array[] = [];
  readonly #tap: Tap | undefined;

  constructor(seat: Seat, pilotFor: PilotFor, tap?: Tap) {
    this.seat = seat;
    this.#tap = tap;
    const sendAtOnce: Send = (bytes) => {
      if (!this.droppedFor) seat.message(bytes);
    };
    this.endpoint = new Endpoint(tap?.send ?? sendAtOnce, pilotFor);
    seat.connect(this);
  }

  send(bytes: Uint8Array, length: number): void {
    this.#inbox.push(bytes.slice(0, length));
  }

  drop(reason: DropReason): void {
    this.droppedFor = reason;
    this.seat.leave();
  }

  /** Call between ticks, with the time in milliseconds. */
  advance(now: number): void {
    for (const bytes of this.#inbox) {
      this.#tap?.received(bytes.length);
      this.endpoint.receive(bytes, now);
    }
    this.#inbox.length = 0;
    this.endpoint.advance(now);
  }
}
