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
  kicked: { code: 4007, resumable: false, text: 'A moderator removed you from the room.' },
  banned: { code: 4008, resumable: false, text: 'You have been banned from this server.' },
  deserted: { code: 4009, resumable: false, text: 'Everyone has left the room.' },
  moved: { code: 4010, resumable: false, text: 'That part of the server has shut down. Join again to play on.' },
} as const;

export type DropReason = keyof typeof DROP_REASONS;

/** The close code by which a client gives up its seat. After any other, the seat waits for it. */
export const LEAVE_CODE = 1000;
export const RESUME_SECONDS = 30;
/** The longest that a room may wait for a client's next message. A hidden tab's timers run once a minute. */
export const MAX_SILENT_SECONDS = 75;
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
  /** Absent for a guest. */
  readonly accountId?: number;
  /** What a browser is known by from one visit to the next. It is never shown to other players. */
  readonly guestId?: string;
  /** May not chat. Staff can change it while the player is seated. */
  muted?: boolean;
}

export type Role = 'player' | 'spectator';

/** A player's place in a room. It outlasts any one connection. */
export interface Seat {
  /** What the room's other clients know this seat by. */
  readonly id: number;
  /** Starts, or starts again, from the present state on this link. An earlier link is forgotten. */
  connect(link: Link): void;
  disconnect(): void;
  /** Throws a `WireError` when the bytes are not a message. They are the caller's again once it returns. */
  message(bytes: Uint8Array): void;
  leave(): void;
}

export interface Room {
  /** How long a client may say nothing before it is taken for lost, up to `MAX_SILENT_SECONDS`. Absent: 10. */
  readonly silentSeconds?: number;
  /** The caller keeps the number of seats within what the room holds. */
  join(identity: Identity, role?: Role): Seat;
  /** Runs one tick. A room that acts only on its messages has none, and so costs nothing while it is idle. */
  advance?(): void;
  /** Called once, when the last seat has been given up. */
  close?(): void;
}

/** One player's part in a finished match. */
export interface Participation {
  /** Absent for a bot. */
  readonly identity: Identity | undefined;
  /** 0 or 1, or -1 in a match without teams. */
  readonly team: number;
  readonly kills: number;
  readonly deaths: number;
  /** How many of those were of bots, and by bots. A player's own other seat counts as one. */
  readonly botKills: number;
  readonly botDeaths: number;
  /** What the mode ranks players by. */
  readonly score: number;
  /** False for everyone after a draw, and for those who left. */
  readonly won: boolean;
  readonly playedSeconds: number;
  /** Gave up the seat before the end. */
  readonly left: boolean;
}

export interface MatchResult {
  /** Cannot be guessed, and names the recording too: its page is `replay?id=` and this. */
  readonly id: string;
  readonly mode: string;
  readonly map: string;
  readonly seed: number;
  readonly isPrivate: boolean;
  /** In Unix seconds. */
  readonly startedAt: number;
  readonly endedAt: number;
  /** By team, or empty. They include the points of those who left. */
  readonly teamScores: readonly number[];
  readonly participations: readonly Participation[];
}

/** A shot that asked for a rewind which the player's link does not explain. */
export type CheatKind = 'rewind_future' | 'rewind_stale';

/** The answer to `POST /api/join`. */
export interface Ticket {
  /** The socket's address, relative to the page, so that it holds under any host name and sub-path. */
  readonly url: string;
  /** Sent as the first message of the socket, and of each one that resumes the seat. */
  readonly token: string;
}
