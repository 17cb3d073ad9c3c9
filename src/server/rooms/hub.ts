import { randomBytes, randomInt } from 'node:crypto';
import type { DropReason, Game, Identity, Room } from '../../core/room.ts';
import type { Pass } from '../limits/gate.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { Session } from './session.ts';
import { TickClock } from './tick-clock.ts';

export interface HostedRoom {
  readonly id: string;
  readonly game: Room;
  readonly sessions: Set<Session>;
}

/** Every room of one game in this process, and the seats held in them. A room lives while it has a session. */
export class Hub {
  readonly #game: Game;
  readonly #settings: Pick<Settings, 'maxRooms' | 'seed'>;
  readonly #log: Log;
  readonly #rooms: HostedRoom[] = [];
  readonly #sessions = new Map<string, Session>();
  /** One for all rooms, so that the process wakes once a tick. It runs only while there is a room. */
  #clock: TickClock | undefined;

  constructor(game: Game, settings: Pick<Settings, 'maxRooms' | 'seed'>, log: Log) {
    this.#game = game;
    this.#settings = settings;
    this.#log = log;
  }

  /** Holds a seat in the first room with one free, or returns undefined when the server is full. Takes over `pass`. */
  reserve(identity: Identity, pass: Pass): Session | undefined {
    const room = this.#rooms.find(({ sessions }) => sessions.size < this.#game.capacity) ?? this.#openRoom();
    if (!room) {
      pass.release();
      return undefined;
    }
    const log = this.#log.child({ room: room.id, player: identity.name, address: pass.address });
    const session = new Session(room, identity, log, () => {
      pass.release();
      this.#sessions.delete(session.token);
      room.sessions.delete(session);
      if (room.sessions.size === 0) this.#closeRoom(room);
    });
    this.#sessions.set(session.token, session);
    room.sessions.add(session);
    return session;
  }

  /** On the clock of `performance.now()`. In the past when there is no room. */
  get nextTickAt(): number {
    return this.#clock?.dueAt ?? 0;
  }

  sessionOf(token: string): Session | undefined {
    return this.#sessions.get(token);
  }

  close(): void {
    for (const room of [...this.#rooms]) this.#empty(room, 'shutdown');
  }

  #openRoom(): HostedRoom | undefined {
    if (this.#rooms.length >= this.#settings.maxRooms) return undefined;
    const seed = this.#settings.seed ?? randomInt(2 ** 32);
    const room: HostedRoom = {
      id: randomBytes(6).toString('hex'),
      game: this.#game.openRoom(seed),
      sessions: new Set(),
    };
    this.#rooms.push(room);
    this.#clock ??= new TickClock(this.#game.tickRate, () => {
      for (const each of [...this.#rooms]) this.#advance(each);
    });
    this.#log.info({ room: room.id, seed }, 'room opened');
    return room;
  }

  /** A fault in one room costs the others nothing. */
  #advance(room: HostedRoom): void {
    try {
      room.game.advance();
    } catch (err) {
      this.#log.error({ room: room.id, err }, 'room failed');
      this.#empty(room, 'failure');
    }
  }

  #empty(room: HostedRoom, reason: DropReason): void {
    for (const session of [...room.sessions]) session.close(reason);
  }

  #closeRoom(room: HostedRoom): void {
    this.#rooms.splice(this.#rooms.indexOf(room), 1);
    if (this.#rooms.length === 0) {
      this.#clock?.stop();
      this.#clock = undefined;
    }
    this.#log.info({ room: room.id }, 'room closed');
  }
}
