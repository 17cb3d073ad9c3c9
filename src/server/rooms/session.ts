import { randomBytes } from 'node:crypto';
import { DROP_REASONS, type DropReason, type Identity, type Link, RESUME_SECONDS, type Seat } from '../../core/room.ts';
import type { Log } from '../log.ts';
import type { HostedRoom } from './hub.ts';

/** How long a reserved seat waits for its first connection. */
const RESERVATION_SECONDS = 10;

/** A player's hold on a seat: reserved, then connected, and after a drop kept for a while for the next connection. */
export class Session {
  /** Whoever shows this owns the seat. */
  readonly token = randomBytes(18).toString('base64url');
  readonly room: HostedRoom;
  readonly #identity: Identity;
  readonly #log: Log;
  readonly #onEnd: () => void;
  #seat: Seat | undefined;
  #link: Link | undefined;
  #expiry: NodeJS.Timeout | undefined;
  #ended = false;

  constructor(room: HostedRoom, identity: Identity, log: Log, onEnd: () => void) {
    this.room = room;
    this.#identity = identity;
    this.#log = log;
    this.#onEnd = onEnd;
    this.#expireIn(RESERVATION_SECONDS);
  }

  /** Takes the seat over, even from a connection that still looks alive. */
  connect(link: Link): Seat {
    const replaced = this.#link;
    this.#link = link;
    replaced?.drop('replaced');
    clearTimeout(this.#expiry);
    this.#log.info(this.#seat ? 'player resumed' : 'player joined');
    this.#seat ??= this.room.game.join(this.#identity);
    this.#seat.connect(link);
    return this.#seat;
  }

  /** `cause` is why the server dropped the link, or else whether the client left or was lost. */
  linkClosed(link: Link, cause: DropReason | 'left' | 'lost'): void {
    if (link !== this.#link) return;
    this.#link = undefined;
    this.#log.info({ cause }, 'player disconnected');
    if (cause === 'lost' || (cause !== 'left' && DROP_REASONS[cause].resumable)) {
      this.#seat?.disconnect();
      this.#expireIn(RESUME_SECONDS);
    } else {
      this.#end();
    }
  }

  close(reason: DropReason): void {
    this.#link?.drop(reason);
    this.#end();
  }

  #expireIn(seconds: number): void {
    this.#expiry = setTimeout(() => this.#end(), seconds * 1000);
  }

  #end(): void {
    if (this.#ended) return;
    this.#ended = true;
    clearTimeout(this.#expiry);
    this.#onEnd();
    this.#seat?.leave();
  }
}
