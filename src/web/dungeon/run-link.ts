import type { Ticket } from '../../core/room.ts';
import type { Admission, DungeonClient } from '../../dungeon/client/index.ts';
import type { ApiError } from '../account/api.ts';
import { Observable } from '../shell/observable.ts';
import { dropTicket, type Parting } from '../shell/seat.ts';
import { type LinkState, SeatLink } from '../shell/seat-link.ts';
import { resumeRun, watchRun } from './api.ts';

/** Well within the minute for which proxies keep a silent socket. */
const HEARTBEAT_MS = 20_000;
const RETRY_MS = 3000;
const TOO_MANY_REQUESTS = 429;
const FINAL: readonly Parting['cause'][] = ['replaced', 'kicked', 'banned', 'deserted', 'noRelay'];

/** A hero is safe without a seat, so losing one is no reason to leave the game: this gets another. */
export class RunLink {
  /** `resting` is without a seat until the player is back. */
  readonly state = new Observable<LinkState | 'resting'>('joining');
  seat: SeatLink | undefined;
  readonly #askForSeat: () => Promise<Admission>;
  readonly #client: DungeonClient;
  readonly #signal: AbortSignal;
  readonly #onRefused: (parting: Parting) => void;

  /** Lasts until `signal` aborts. */
  constructor(
    { run, ticket, watching }: Admission,
    client: DungeonClient,
    signal: AbortSignal,
    onRefused: (parting: Parting) => void,
  ) {
    this.#askForSeat = () => (watching ? watchRun(run.watch) : resumeRun(run));
    this.#client = client;
    this.#signal = signal;
    this.#onRefused = onRefused;
    const heart = setInterval(() => client.heartbeat(), HEARTBEAT_MS);
    signal.addEventListener('abort', () => {
      clearInterval(heart);
      this.seat?.leave();
    });
    for (const type of ['visibilitychange', 'pointerdown', 'keydown']) {
      addEventListener(type, () => this.state.value === 'resting' && this.#reseat(), { signal, capture: true });
    }
    this.#sit(ticket);
  }

  #sit(ticket: Ticket): void {
    if (this.#signal.aborted) return;
    this.seat = new SeatLink(ticket, {
      answersOnly: true,
      connected: (send) => this.#client.connect(send),
      ended: (parting) => this.#unseated(parting),
    });
    // A reload finds the run by the page's address. A held ticket would be taken for a match's by the lobby.
    dropTicket();
    this.seat.state.subscribe((state) => {
      this.state.value = state;
    });
  }

  #unseated(parting: Parting | undefined): void {
    this.seat = undefined;
    if (this.#signal.aborted || this.#client.ending) return;
    if (parting && FINAL.includes(parting.cause)) this.#onRefused(parting);
    else if (parting?.cause === 'idle') this.state.value = 'resting';
    else this.#retry();
  }

  #retry(): void {
    this.state.value = 'reconnecting';
    setTimeout(() => this.#reseat(), RETRY_MS);
  }

  #reseat(): void {
    if (this.#signal.aborted) return;
    this.state.value = document.hidden ? 'resting' : 'reconnecting';
    if (document.hidden) return;
    this.#askForSeat().then(
      ({ ticket }) => this.#sit(ticket),
      ({ status, message }: ApiError) => {
        if (status >= 400 && status < 500 && status !== TOO_MANY_REQUESTS) this.#onRefused({ text: message });
        else this.#retry();
      },
    );
  }
}
