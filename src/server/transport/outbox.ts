import type { ReadCoalescer } from './coalescing.ts';
import type { DirectSocket } from './direct-socket.ts';
import { MAX_HEADER_BYTES, writeFrame } from './short-frames.ts';

const BUFFER_BYTES = 2 ** 16;
export const MAX_OUTBOX_MESSAGE_BYTES = BUFFER_BYTES - MAX_HEADER_BYTES;

/**
 * Holds the frames of one turn of the event loop and writes them when it ends. System calls in between would empty the
 * processor's caches for the rest of the tick, or for the next packet to be answered.
 */
export class Outbox {
  readonly #frames = Buffer.alloc(BUFFER_BYTES);
  readonly #sockets: (DirectSocket | undefined)[] = [];
  /** Frame n lies from entry n to entry n + 1. */
  readonly #starts = [0];
  readonly #coalescer: ReadCoalescer;
  #count = 0;

  constructor(coalescer: ReadCoalescer) {
    this.#coalescer = coalescer;
  }

  add(socket: DirectSocket, bytes: Uint8Array, length: number): void {
    if (this.#starts[this.#count] + length > MAX_OUTBOX_MESSAGE_BYTES) this.flush();
    const at = this.#count++;
    this.#sockets[at] = socket;
    this.#starts[at + 1] = writeFrame(this.#frames, this.#starts[at], bytes, length);
    if (at === 0) this.#coalescer.afterReads(this.flush);
  }

  /** Call before writing to a socket in any other way, so that its messages stay in order. */
  readonly flush = (): void => {
    for (let at = 0; at < this.#count; at++) {
      this.#sockets[at]?.writeNow(this.#frames, this.#starts[at], this.#starts[at + 1]);
      this.#sockets[at] = undefined;
    }
    this.#count = 0;
  };
}
