/** All that the server knows of a game, and all that a game knows of the server. */

/** Why the server ended a connection: the WebSocket close code, words for the player, and whether the seat is kept. */
export const DROP_REASONS = {
  shutdown: { code: 1001, resumable: false, text: 'The server is shutting down.' },
  oversized: { code: 1009, resumable: false, text: 'The server received a message that was too large.' },
  failure: { code: 1011, resumable: false, text: 'The match stopped because of a fault on the server.' },
  garbled: { code: 4000, resumable: false, text: 'The server received a message that it could not read.' },
  flooding: { code: 4001, resumable: false, text: 'The server received too many messages.' },
  silent: { code: 4002, resumable: true, text: 'The server heard nothing for too long.' },
  slow: { code: 4003, resumable: true, text: 'The connection is too slow to keep up with the match.' },
  idle: { code: 4004, resumable: false, text: 'You were away for too long, so your seat was freed.' },
  noSeat: { code: 4005, resumable: false, text: 'Your seat is no longer held.' },
  replaced: { code: 4006, resumable: false, text: 'Your seat was taken over from another tab or connection.' },
} as const;

export type DropReason = keyof typeof DROP_REASONS;

/** The close code by which a client gives up its seat. After any other, the seat waits for it. */
export const LEAVE_CODE = 1000;
export const RESUME_SECONDS = 30;
export const MAX_NAME_CHARACTERS = 16;

/** The server's end of one connection. */
export interface Link {
  /** Takes a copy of the first `length` bytes. It never waits, and never calls back into the room. */
  send(bytes: Uint8Array, length: number): void;
  /** May call the seat's `disconnect` or `leave` before it returns. */
  drop(reason: DropReason): void;
}

export interface Identity {
  readonly name: string;
}

/** A player's place in a room. It outlasts any one connection. */
export interface Seat {
  /** Starts, or starts again, from the present state on this link. An earlier link is forgotten. */
  connect(link: Link): void;
  disconnect(): void;
  /** Throws a `WireError` when the bytes are not a message. They are the caller's again once it returns. */
  message(bytes: Uint8Array): void;
  leave(): void;
}

export interface Room {
  /** The caller keeps the number of seats within the game's `capacity`. */
  join(identity: Identity): Seat;
  /** Runs one tick. */
  advance(): void;
}

export interface Game {
  /** Ticks a second. */
  readonly tickRate: number;
  /** Seats in a room. */
  readonly capacity: number;
  openRoom(seed: number): Room;
}

/** The answer to `POST /api/join`. */
export interface Ticket {
  /** The socket's address, relative to the page, so that it holds under any host name and sub-path. */
  readonly url: string;
  /** Sent as the first message of the socket, and of each one that resumes the seat. */
  readonly token: string;
}
