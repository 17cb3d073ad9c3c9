import { writeSync } from 'node:fs';
import { Socket, type SocketConstructorOpts } from 'node:net';
import { type MessageReader, readShortFrames } from './short-frames.ts';

/** Every socket reads into this, and is done with it before the next one does. */
const inbox = Buffer.alloc(16 * 1024);

/** Node's own end of a connection. On Windows its descriptor is −1. */
interface Handled {
  _handle: { readonly fd: number } | null;
}

/**
 * A socket whose usual traffic goes round Node's streams, which allocate several objects and plan a callback for each
 * packet. To `ws` it is a socket like any other.
 */
export class DirectSocket extends Socket {
  readonly #descriptor: number;
  #reader: MessageReader | undefined;

  /** Takes the connection from `accepted`, since a socket can be given its buffer only when it is made. */
  constructor(accepted: Socket) {
    const { _handle: handle } = accepted as unknown as Handled;
    const onread = { buffer: inbox, callback: (length: number) => this.#read(length) };
    super({ handle, onread, allowHalfOpen: true } as SocketConstructorOpts);
    this.#descriptor = handle?.fd ?? -1;
    (accepted.setTimeout(0) as unknown as Handled)._handle = null;
    // The server and the limits count the connection for as long as that shell lives.
    this.once('close', () => accepted.destroy());
    accepted.once('close', () => this.destroy());
    this.on('error', () => this.destroy());
  }

  /** At the first frame that is not short, or is split between two reads, all goes back to `data` events for good. */
  readShortFramesWith(reader: MessageReader): void {
    // Bytes that came with the handshake are on their way to `ws` already.
    if (this.readableLength === 0) this.#reader = reader;
  }

  /** As `write`, but `bytes` may be reused at once. */
  writeNow(bytes: Buffer, start: number, end: number): void {
    // This also keeps a descriptor that is closed, and may be another file's by now, from being written to.
    if (!this.writable) return;
    const unsent = start + (this.writableLength === 0 ? this.#offer(bytes, start, end) : 0);
    if (unsent < end) this.write(Buffer.copyBytesFrom(bytes, unsent, end - unsent));
  }

  /** Returns how many bytes the kernel took. */
  #offer(bytes: Buffer, start: number, end: number): number {
    try {
      return this.#descriptor < 0 ? 0 : writeSync(this.#descriptor, bytes, start, end - start);
    } catch {
      // Its buffer is full or the connection is broken. The stream knows what to do about either.
      return 0;
    }
  }

  /** Returns whether to go on reading. */
  #read(length: number): boolean {
    const unread = this.#reader ? readShortFrames(inbox, length, this.#reader) : 0;
    if (unread === length) return true;
    this.#reader = undefined;
    this.emit('data', Buffer.copyBytesFrom(inbox, unread, length - unread));
    return !this.isPaused();
  }
}
