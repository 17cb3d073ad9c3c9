import type { Duplex } from 'node:stream';

const FINAL_BINARY_FRAME = 0x82;
/** The longest payload whose length fits in a frame's second byte. */
export const MAX_SHORT_PAYLOAD = 125;

/**
 * Holds the short messages of one turn of the event loop and writes them when it ends. System calls in between would
 * empty the processor's caches for the rest of the tick. A message is framed here, in the copy that it needs anyway,
 * because `ws` writes header and payload as two corked chunks, which costs a tenth of the whole server.
 */
export class Outbox {
  readonly #streams: Duplex[] = [];
  readonly #frames: Buffer[] = [];

  add(stream: Duplex, bytes: Uint8Array, length: number): void {
    const frame = Buffer.allocUnsafe(2 + length);
    frame[0] = FINAL_BINARY_FRAME;
    frame[1] = length;
    for (let at = 0; at < length; at++) frame[2 + at] = bytes[at];
    this.#frames.push(frame);
    if (this.#streams.push(stream) === 1) process.nextTick(this.flush);
  }

  /** Call before writing to a stream in any other way, so that its messages stay in order. */
  readonly flush = (): void => {
    const streams = this.#streams;
    for (let at = 0; at < streams.length; at++) if (streams[at].writable) streams[at].write(this.#frames[at]);
    streams.length = this.#frames.length = 0;
  };
}
