import { DROP_REASONS, type DropReason, LEAVE_CODE, RESUME_SECONDS, type Ticket } from '../../core/room.ts';
import { FALLBACK_PARAMETER, type Farewell, RELAY_ONLY_CODE, SIGNALLING_SECONDS } from '../../core/signalling.ts';
import { phrase, t } from './language.ts';
import { ABANDON_CODE, type Line, type LineUser } from './line.ts';
import { Observable } from './observable.ts';
import { openRtcLine, openSocketLine } from './open-line.ts';
import { dropTicket, heldTicket, holdTicket, type Parting, UNREACHABLE } from './seat.ts';

const DEAD_AFTER_QUIET_SECONDS = 4;
/** Short enough that a new seat is still reserved when the WebSocket comes for it. */
const FALL_BACK_AFTER_SECONDS = 6;
/** WebRTC that connects but does not last is given up after this many tries in a row. */
const MAX_RTC_FAILURES = 2;
/** The last delay repeats: 15 sockets a minute, which is half of what a server allows an address by default. */
const RETRY_DELAYS_MS = [200, 1000, 2000, 4000];
/** A line that lived this long was no part of a run of failures. */
const STEADY_MS = 10_000;

const FELL_BACK = phrase('WebRTC could not connect, so you are playing over WebSocket.');

const withoutRelay = (): Parting => ({
  text: t('This server allows WebRTC only through its relay, and the relay cannot be reached.'),
  cause: 'noRelay',
});

export type LinkState = 'joining' | 'live' | 'reconnecting';
export type Transport = 'websocket' | 'webrtc';

/** Read at once, since a page may tidy its address later. */
const WANTED: Transport =
  new URLSearchParams(location.search).get('transport')?.toLowerCase() === 'webrtc' ? 'webrtc' : 'websocket';

export interface LinkUser {
  /** The server speaks only when it is spoken to or has news, so only an unanswered message means a dead line. */
  readonly answersOnly?: boolean;
  /** Called for each line, with the way to send on it. Returns what takes its messages. */
  connected(send: (bytes: Uint8Array<ArrayBuffer>) => void): (bytes: Uint8Array) => void;
  /** The seat is gone. There is no `parting` when the player needs no explanation. */
  ended(parting: Parting | undefined): void;
}

/** The connection to one seat, over as many lines as it takes. */
export class SeatLink {
  readonly state = new Observable<LinkState>('joining');
  /** The one in use, or being tried. */
  readonly transport = new Observable<Transport>(WANTED);
  /** Words for the player once WebSocket has taken the place of WebRTC, and until then empty. */
  readonly fallbackNotice = new Observable('');
  /** Payload bytes so far. */
  readonly traffic = { down: 0, up: 0 };
  readonly #ticket: Ticket;
  readonly #user: LinkUser;
  readonly #afterReload: boolean;
  readonly #watch = setInterval(() => this.#everySecond(), 1000);
  #line: Line | undefined;
  #relayForced = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #triedAt = 0;
  #heardAt = performance.now();
  /** The same moment by the wall clock, which alone goes on while the device sleeps. */
  #heardOn = 0;
  /** Counted, not timed: a page that was itself frozen must read its waiting messages before it blames the link. */
  #quietSeconds = 0;
  #awaitsAnswer = true;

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

  /** Whether the present line has brought a message. */
  get #answered(): boolean {
    return this.#heardAt > this.#triedAt;
  }

  #open(): void {
    this.#triedAt = performance.now();
    this.#awaitsAnswer = true;
    this.#quietSeconds = 0;
    const fellBack = this.transport.value !== WANTED;
    let line: Line | undefined;
    const receive = this.#user.connected((bytes) => {
      this.#awaitsAnswer = true;
      if (line?.send(bytes)) this.traffic.up += bytes.length;
    });
    const user: LineUser = {
      received: (bytes) => {
        this.#awaitsAnswer = false;
        this.#quietSeconds = 0;
        this.#heardAt = performance.now();
        this.#heardOn = Date.now();
        this.traffic.down += bytes.length;
        this.state.value = 'live';
        if (fellBack) this.fallbackNotice.value = FELL_BACK;
        receive(bytes);
      },
      ended: (farewell) => this.#ended(farewell),
      relayForced: () => {
        this.#relayForced = true;
      },
    };

    const overRtc = this.transport.value === 'webrtc';
    const url = new URL(overRtc ? this.#ticket.url.replace(/^ws/, 'rtc') : this.#ticket.url, location.href);
    // A page that never reached `/rtc` does not know whether it may fall back, so it leaves that to the server.
    if (fellBack) url.searchParams.set(FALLBACK_PARAMETER, '1');
    line = (overRtc ? openRtcLine : openSocketLine)(url.href.replace(/^http/, 'ws'), this.#ticket.token, user);
    this.#line = line;
  }

  #ended(farewell: Farewell): void {
    if (farewell.code === RELAY_ONLY_CODE) this.#relayForced = true;
    const reason = dropReasonOf(farewell);
    const joining = this.state.value === 'joining';
    if (!reason || DROP_REASONS[reason].resumable) this.#reconnect();
    else if (reason === 'noSeat' && joining && this.#relayForced && this.#failures > 0) this.leave(withoutRelay());
    else if (reason === 'noSeat' && joining && this.#afterReload) this.leave();
    else
      this.leave({
        text: t(DROP_REASONS[reason].text),
        cause: reason,
        roomLost: !joining && this.#meansRoomLost(reason),
      });
  }

  #meansRoomLost(reason: DropReason): boolean {
    if (reason !== 'noSeat') return reason === 'moved' || reason === 'failure';
    // A seat that is taken from a live link, or has waited its time, is gone for a reason of the player's own.
    return this.state.value === 'reconnecting' && Date.now() - this.#heardOn < RESUME_SECONDS * 1000;
  }

  #everySecond(): void {
    if (this.#user.answersOnly && !this.#awaitsAnswer) return;
    const signalling = this.transport.value === 'webrtc' && !this.#answered;
    const patience = this.#relayForced ? SIGNALLING_SECONDS : FALL_BACK_AFTER_SECONDS;
    if (this.#line && ++this.#quietSeconds >= (signalling ? patience : DEAD_AFTER_QUIET_SECONDS)) this.#reconnect();
  }

  #reconnect(): void {
    const now = performance.now();
    if (this.#user.answersOnly && this.state.value === 'live') this.#heardAt = now;
    this.#close(ABANDON_CODE);
    if (this.#heardAt - this.#triedAt > STEADY_MS) this.#failures = 0;
    // Even after a long sleep there is one try, because only the server knows whether it still holds the seat.
    if (this.#failures > 0 && now - this.#heardAt > RESUME_SECONDS * 1000) {
      this.leave(this.#relayForced && this.state.value === 'joining' ? withoutRelay() : { text: t(UNREACHABLE) });
      return;
    }
    if (this.#relayForced) this.transport.value = 'webrtc';
    else if (!this.#answered || this.#failures >= MAX_RTC_FAILURES) this.transport.value = 'websocket';
    if (this.state.value === 'live') this.state.value = 'reconnecting';
    const delay = RETRY_DELAYS_MS[Math.min(this.#failures++, RETRY_DELAYS_MS.length - 1)];
    this.#retry = setTimeout(() => this.#open(), delay);
  }

  #close(code: number): void {
    this.#line?.close(code);
    this.#line = undefined;
  }
}

function dropReasonOf({ code, reason }: Farewell): DropReason | undefined {
  const named = (Object.keys(DROP_REASONS) as DropReason[]).find((name) => DROP_REASONS[name].code === code);
  // A restarting proxy and an unloading page use the code of a shutdown too, and then the seat is still there.
  return named === 'shutdown' && reason !== named ? undefined : named;
}
