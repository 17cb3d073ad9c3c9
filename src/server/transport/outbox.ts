import type { Duplex } from 'node:stream';

/**
 * Holds the frames of one turn of the event loop and writes them when it ends. System calls in between would empty the
 * processor's caches for the rest of the tick.
 */
export class Outbox {
  readonly #streams: Duplex[] = [];
  readonly #frames: Buffer[] = [];

  add(stream: Duplex, frame: Buffer): void {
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
