import { DROP_REASONS, type DropReason, LEAVE_CODE, RESUME_SECONDS, type Ticket } from '../../core/room.ts';
import { Observable } from './observable.ts';
import { dropTicket, heldTicket, holdTicket, type Parting, UNREACHABLE } from './seat.ts';

/** Any code but `LEAVE_CODE` keeps the seat. */
const ABANDON_CODE = 4900;
const DEAD_AFTER_QUIET_SECONDS = 4;
/** The last delay repeats: 15 sockets a minute, which is half of what a server allows an address by default. */
const RETRY_DELAYS_MS = [200, 1000, 2000, 4000];
/** A socket that lived this long was no part of a run of failures. */
const STEADY_MS = 10_000;

export type LinkState = 'joining' | 'live' | 'reconnecting';

export interface LinkUser {
  /** Called for each socket, with the way to send on it. Returns what takes its messages. */
  connected(send: (bytes: Uint8Array<ArrayBuffer>) => void): (bytes: Uint8Array) => void;
  /** The seat is gone. There is no `parting` when the player needs no explanation. */
  ended(parting: Parting | undefined): void;
}

/** The connection to one seat, over as many sockets as it takes. */
export class SeatLink {
  readonly state = new Observable<LinkState>('joining');
  /** Payload bytes so far. */
  readonly traffic = { down: 0, up: 0 };
  readonly #ticket: Ticket;
  readonly #user: LinkUser;
  readonly #afterReload: boolean;
  readonly #watch = setInterval(() => this.#everySecond(), 1000);
  #socket: WebSocket | undefined;
  #retry: number | undefined;
  #failures = 0;
  #triedAt = 0;
  #heardAt = performance.now();
  /** Counted, not timed: a page that was itself frozen must read its waiting messages before it blames the link. */
  #quietSeconds = 0;

  constructor(ticket: Ticket, user: LinkUser) {
    this.#ticket = ticket;
    this.#user = user;
    this.#afterReload = heldTicket()?.token === ticket.token;
    holdTicket(ticket);
    this.#open();
  }

  /** Gives up the seat. */
  leave(parting?: Parting): void {
    clearInterval(this.#watch);
    clearTimeout(this.#retry);
    this.#close(LEAVE_CODE);
    dropTicket();
    this.#user.ended(parting);
  }

  #open(): void {
    const socket = new WebSocket(new URL(this.#ticket.url, location.href).href.replace(/^http/, 'ws'));
    socket.binaryType = 'arraybuffer';
    this.#socket = socket;
    this.#triedAt = performance.now();
    this.#quietSeconds = 0;

    const receive = this.#user.connected((bytes) => {
      if (socket.readyState !== WebSocket.OPEN) return;
      this.traffic.up += bytes.length;
      socket.send(bytes);
    });
    socket.onopen = () => socket.send(this.#ticket.token);
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      this.#quietSeconds = 0;
      this.#heardAt = performance.now();
      this.traffic.down += data.byteLength;
      this.state.value = 'live';
      receive(new Uint8Array(data));
    };
    socket.onclose = (event) => this.#closed(dropReasonOf(event));
  }

  #closed(reason: DropReason | undefined): void {
    if (!reason || DROP_REASONS[reason].resumable) this.#reconnect();
    else if (reason === 'noSeat' && this.#afterReload && this.state.value === 'joining') this.leave();
    else this.leave({ text: DROP_REASONS[reason].text });
  }

  #everySecond(): void {
    if (this.#socket && ++this.#quietSeconds >= DEAD_AFTER_QUIET_SECONDS) this.#reconnect();
  }

  #reconnect(): void {
    const now = performance.now();
    this.#close(ABANDON_CODE);
    if (this.#heardAt - this.#triedAt > STEADY_MS) this.#failures = 0;
    // Even after a long sleep there is one try, because only the server knows whether it still holds the seat.
    if (this.#failures > 0 && now - this.#heardAt > RESUME_SECONDS * 1000) {
      this.leave({ text: UNREACHABLE });
      return;
    }
    if (this.state.value === 'live') this.state.value = 'reconnecting';
    const delay = RETRY_DELAYS_MS[Math.min(this.#failures++, RETRY_DELAYS_MS.length - 1)];
    this.#retry = setTimeout(() => this.#open(), delay);
  }

  #close(code: number): void {
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(code);
    this.#socket = undefined;
  }
}

function dropReasonOf({ code, reason }: CloseEvent): DropReason | undefined {
  const named = (Object.keys(DROP_REASONS) as DropReason[]).find((name) => DROP_REASONS[name].code === code);
  // A restarting proxy and an unloading page use the code of a shutdown too, and then the seat is still there.
  return named === 'shutdown' && reason !== named ? undefined : named;
}
