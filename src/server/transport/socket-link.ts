import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { WireError } from '../../core/bits.ts';
import { DROP_REASONS, type DropReason, LEAVE_CODE, type Link, type Seat } from '../../core/room.ts';
import type { Log } from '../log.ts';
import type { Hub } from '../rooms/hub.ts';
import type { Session } from '../rooms/session.ts';
import type { ReadCoalescer } from './coalescing.ts';
import type { Outbox } from './outbox.ts';
import { MAX_SHORT_PAYLOAD, readShortFrames, shortFrameOf } from './short-frames.ts';

export const MAX_MESSAGE_BYTES = 1024;
const HELLO_SECONDS = 5;
const SILENT_SECONDS = 10;
/** A client sends 30 messages a second, and about 45 at once after a stall. */
const MESSAGES_PER_SECOND = 90;
const MESSAGE_BURST = 2 * MESSAGES_PER_SECOND;
/** Unsent bytes, beyond what the kernel holds, at which a client is given up. */
const MAX_BACKLOG_BYTES = 256 * 1024;
/** The time that a dropped client has to read why. */
const FAREWELL_MS = 1000;

/** What the links of one server share. */
export interface Transport {
  readonly hub: Hub;
  readonly outbox: Outbox;
  readonly coalescer: ReadCoalescer;
}

/** One WebSocket: its first message names a seat, and the rest go to that seat until either side ends it. */
export class SocketLink implements Link {
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #transport: Transport;
  readonly #log: Log;
  readonly #watch = setInterval(() => this.#everySecond(), 1000);
  #session: Session | undefined;
  #seat: Seat | undefined;
  #closed = false;
  // Counted once a second, so that a message costs no look at the clock.
  #allowance = MESSAGE_BURST;
  #quietSeconds = 0;

  constructor(socket: WebSocket, stream: Duplex, transport: Transport, log: Log) {
    this.#socket = socket;
    this.#stream = stream;
    this.#transport = transport;
    this.#log = log;
    transport.coalescer.sockets++;
    readShortFrames(stream, (bytes) => this.#receive(bytes));
    socket.on('message', (bytes) => this.#receive(bytes as Buffer));
    socket.on('ping', (data) => this.#withinAllowance() && socket.pong(data));
    socket.on('pong', () => this.#withinAllowance());
    socket.on('close', (code) => this.#finish(code === LEAVE_CODE ? 'left' : 'lost'));
    socket.on('error', ({ code }: NodeJS.ErrnoException) => {
      if (code?.startsWith('WS_ERR_')) this.drop(code.endsWith('_LENGTH') ? 'oversized' : 'garbled');
    });
  }

  send(bytes: Uint8Array, length: number): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (length <= MAX_SHORT_PAYLOAD) {
      this.#transport.outbox.add(this.#stream, shortFrameOf(bytes, length));
    } else {
      this.#transport.outbox.flush();
      this.#socket.send(Buffer.copyBytesFrom(bytes, 0, length));
    }
  }

  drop(reason: DropReason): void {
    if (this.#closed) return;
    if (!this.#session) this.#log.info({ cause: reason }, 'socket dropped');
    const socket = this.#socket;
    this.#transport.outbox.flush();
    socket.close(DROP_REASONS[reason].code, reason);
    const farewell = setTimeout(() => socket.terminate(), FAREWELL_MS);
    socket.once('close', () => clearTimeout(farewell));
    this.#finish(reason);
  }

  #receive(bytes: Buffer): void {
    if (!this.#withinAllowance() || this.#closed) return;
    this.#quietSeconds = 0;
    this.#transport.coalescer.packetRead();
    try {
      if (this.#seat) this.#seat.message(bytes);
      else this.#takeSeat(bytes.toString());
    } catch (err) {
      if (err instanceof WireError) this.#log.debug({ err }, 'unreadable message');
      else this.#log.error({ err }, 'message failed');
      this.drop(err instanceof WireError ? 'garbled' : 'failure');
    }
  }

  #takeSeat(token: string): void {
    this.#session = this.#transport.hub.sessionOf(token);
    if (this.#session) this.#seat = this.#session.connect(this);
    else this.drop('noSeat');
  }

  #withinAllowance(): boolean {
    if (--this.#allowance >= 0) return true;
    this.drop('flooding');
    // Whatever else it sends is not worth the time to read, even if it was dropped earlier for another reason.
    this.#socket.pause();
    return false;
  }

  #everySecond(): void {
    this.#allowance = Math.min(MESSAGE_BURST, this.#allowance + MESSAGES_PER_SECOND);
    if (++this.#quietSeconds >= (this.#seat ? SILENT_SECONDS : HELLO_SECONDS)) this.drop('silent');
    else if (this.#socket.bufferedAmount > MAX_BACKLOG_BYTES) this.drop('slow');
  }

  #finish(cause: DropReason | 'left' | 'lost'): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#transport.coalescer.sockets--;
    clearInterval(this.#watch);
    this.#session?.linkClosed(this, cause);
  }
}
