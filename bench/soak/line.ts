import { WebSocket } from 'ws';
import { LEAVE_CODE, type Ticket } from '../../src/core/room.ts';
import { type Person, pause } from './person.ts';

/** The server's reasons that no honest client can earn, however slow it is. */
const NEVER_EARNED = ['garbled', 'oversized', 'failure'];
/** Some stalls outlast the server's patience of 10 s, and some absences the 30 s for which it keeps a seat. */
const MAX_STALL_MS = 13_000;
const MAX_ABSENCE_MS = 35_000;
const MISHAP_EVERY_MS = 30_000;

/** Is given the way to send on a new connection, and returns what takes its messages. */
export type Speaker = (send: (bytes: Uint8Array) => void) => (bytes: Uint8Array) => void;

/** One person's way to one seat, over a network that fails. */
export class Line {
  readonly #person: Person;
  readonly #ticket: Ticket;
  readonly #speaker: Speaker;
  #socket: WebSocket;
  /** What the client has sent during a stall. */
  #held: Uint8Array[] | undefined;

  constructor(person: Person, ticket: Ticket, speaker: Speaker) {
    this.#person = person;
    this.#ticket = ticket;
    this.#speaker = speaker;
    this.#socket = this.#connect();
  }

  get isClosed(): boolean {
    return this.#socket.readyState >= WebSocket.CLOSING;
  }

  /** Stalls, drops and resumes at random until `stop`, or until the seat is lost. */
  async endure(stop: AbortSignal): Promise<void> {
    const { random, stage } = this.#person;
    // Most are short.
    const upTo = (ms: number) => random.between(1, random.between(1, random.between(1, ms)));
    for (;;) {
      await pause(random.between(0, 2 * MISHAP_EVERY_MS), stop);
      if (stop.aborted || this.isClosed) return;
      const mishap = random.pick(['stalls', 'stalls', 'drops', 'takeovers']);
      stage.journal.count(mishap);
      if (mishap === 'stalls') await this.#stall(upTo(MAX_STALL_MS), stop);
      if (mishap === 'drops') {
        this.#socket.terminate();
        await pause(upTo(MAX_ABSENCE_MS), stop);
      }
      if (!stop.aborted && (mishap === 'takeovers' || this.isClosed)) this.#socket = this.#connect();
    }
  }

  /** Most say goodbye. The others leave the server to find out. */
  end(): void {
    if (this.#person.random.chance(0.8)) this.#socket.close(LEAVE_CODE);
    else this.#socket.terminate();
  }

  async #stall(ms: number, stop: AbortSignal): Promise<void> {
    const held: Uint8Array[] = [];
    this.#held = held;
    this.#socket.pause();
    await pause(ms, stop);
    this.#held = undefined;
    this.#socket.resume();
    for (const bytes of held) this.#socket.send(bytes);
  }

  #connect(): WebSocket {
    const { stage, headers } = this.#person;
    const socket = new WebSocket(`${stage.url}/${this.#ticket.url}`, { headers });
    const receive = this.#speaker((bytes) => (this.#held ? this.#held.push(bytes) : socket.send(bytes)));
    socket.on('open', () => socket.send(this.#ticket.token));
    socket.on('error', () => {});
    socket.on('message', (bytes: Buffer) => {
      try {
        if (socket === this.#socket) receive(bytes);
      } catch (error) {
        stage.journal.fault(`a client failed on a message: ${(error as Error).stack}`);
        socket.terminate();
      }
    });
    socket.on('close', (_code, reason) => {
      if (NEVER_EARNED.includes(`${reason}`)) stage.journal.fault(`a client was dropped as ${reason}`);
      else if (reason.length > 0) stage.journal.count(`closed by the server as ${reason}`);
    });
    return socket;
  }
}

/** Runs `work` with a signal that is aborted after `ms`, or with `stop`. */
export async function during(ms: number, stop: AbortSignal, work: (over: AbortSignal) => Promise<unknown>) {
  const over = new AbortController();
  const end = () => over.abort();
  const timer = setTimeout(end, stop.aborted ? 0 : ms);
  stop.addEventListener('abort', end);
  await work(over.signal).finally(() => {
    clearTimeout(timer);
    stop.removeEventListener('abort', end);
  });
}
