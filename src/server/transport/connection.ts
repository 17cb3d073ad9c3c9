import { WireError } from '../../core/bits.ts';
import type { DropReason, Link, Seat } from '../../core/room.ts';
import type { Log } from '../log.ts';
import type { Hub } from '../rooms/hub.ts';
import type { Session } from '../rooms/session.ts';
import type { ReadCoalescer } from './coalescing.ts';
import type { Outbox } from './outbox.ts';
import { Watch, type Watched } from './watch.ts';

export const MAX_MESSAGE_BYTES = 1024;
/** The time that a dropped client has to read why. */
export const FAREWELL_MS = 1000;
const HELLO_SECONDS = 5;
const SILENT_SECONDS = 10;
/** A client sends 30 messages a second, and about 45 at once after a stall. */
const MESSAGES_PER_SECOND = 90;
const MESSAGE_BURST = 2 * MESSAGES_PER_SECOND;
/** The backlog at which a client is given up. */
const MAX_BACKLOG_BYTES = 256 * 1024;

const watch = new Watch();

/** Hears how one socket's way to a seat ends. `ended` may also follow `seated`, or itself. */
export interface JoinWatcher {
  seated(session: Session): void;
  ended(cause: string): void;
}

/** What the links of one server share. */
export interface Transport {
  readonly hub: Hub;
  readonly outbox: Outbox;
  readonly coalescer: ReadCoalescer;
  /** Only while tracing, when each socket gets a copy with its own. */
  readonly join?: JoinWatcher;
}

/** The rules of a link on any transport: its first message names a seat, and the rest go there until a side ends it. */
export abstract class Connection implements Link, Watched {
  readonly #transport: Transport;
  readonly #log: Log;
  #session: Session | undefined;
  #seat: Seat | undefined;
  #closed = false;
  // Counted once a second, so that a message costs no look at the clock.
  #allowance = MESSAGE_BURST;
  #quietSeconds = 0;
  #patienceSeconds = HELLO_SECONDS;

  constructor(transport: Transport, log: Log) {
    this.#transport = transport;
    this.#log = log;
    transport.coalescer.sockets++;
    watch.add(this);
  }

  abstract send(bytes: Uint8Array, length: number): void;
  /** What this process still holds for the client. */
  protected abstract get backlogBytes(): number;
  /** Tells the client why, after all that was sent before, and is gone within `FAREWELL_MS`. */
  protected abstract hangUp(reason: DropReason): void;
  protected abstract stopReading(): void;

  drop(reason: DropReason): void {
    if (this.#closed) return;
    if (!this.#session) this.#log.info({ cause: reason }, 'socket dropped');
    this.hangUp(reason);
    this.finish(reason);
  }

  receive(bytes: Uint8Array): void {
    if (!this.withinAllowance() || this.#closed) return;
    this.#quietSeconds = 0;
    this.#transport.coalescer.packetRead();
    try {
      if (this.#seat) this.#seat.message(bytes);
      else this.#takeSeat(Buffer.from(bytes).toString());
    } catch (err) {
      this.fail(err);
    }
  }

  everySecond(): void {
    this.#allowance = Math.min(MESSAGE_BURST, this.#allowance + MESSAGES_PER_SECOND);
    if (++this.#quietSeconds > this.#patienceSeconds) this.drop('silent');
    else if (this.backlogBytes > MAX_BACKLOG_BYTES) this.drop('slow');
  }

  /** Charges the client for a message, or for anything else that it made the server read. */
  protected withinAllowance(): boolean {
    if (--this.#allowance >= 0) return true;
    this.drop('flooding');
    // Whatever else it sends is not worth the time to read, even if it was dropped earlier for another reason.
    this.stopReading();
    return false;
  }

  protected fail(err: unknown): void {
    if (err instanceof WireError) this.#log.debug({ err }, 'unreadable message');
    else this.#log.error({ err }, 'message failed');
    this.drop(err instanceof WireError ? 'garbled' : 'failure');
  }

  protected finish(cause: DropReason | 'left' | 'lost'): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#transport.coalescer.sockets--;
    watch.delete(this);
    this.#transport.join?.ended(cause);
    this.#session?.linkClosed(this, cause);
  }

  #takeSeat(token: string): void {
    this.#session = this.#transport.hub.sessionOf(token);
    if (this.#session) {
      this.#patienceSeconds = this.#session.room.game.silentSeconds ?? SILENT_SECONDS;
      this.#seat = this.#session.connect(this);
      this.#transport.join?.seated(this.#session);
    } else {
      this.drop('noSeat');
    }
  }
}
