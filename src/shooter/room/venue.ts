import { Random } from '../../core/random.ts';
import type { CheatKind, Identity, MatchResult, Role, Room, Seat } from '../../core/room.ts';
import { Recorder, type RecordingSink } from '../replay/recorder.ts';
import { Track } from '../replay/track.ts';
import type { PublicEvent } from '../wire/messages.ts';
import { FilledRoom } from './filled-room.ts';
import { Gallery } from './gallery.ts';
import { MatchSheet } from './match-sheet.ts';
import type { TrafficMeter } from './meter.ts';
import type { RoomOptions } from './options.ts';
import { type RoomObserver, ShooterRoom } from './room.ts';
import type { ShooterSeat } from './seat.ts';

/** Long enough that what a spectator tells a friend is of no use. */
const PUBLIC_DELAY_SECONDS = 5;

/** All that a venue needs of the world outside. */
export interface VenueHost {
  readonly isPrivate: boolean;
  readonly meter?: TrafficMeter;
  /** Unix seconds. */
  now(): number;
  /** 32 bits. Asked for at the start, and again after each match: its recording gives the generator's state away. */
  newSeed(): number;
  /** With no `sink`, the match is not recorded. */
  beginMatch(): { readonly id: string; readonly sink?: RecordingSink };
  /** Called before any player hears the whistle. If the room closes early, everyone in the result has `left`. */
  endMatch(result: MatchResult): void;
  suspect(identity: Identity, kind: CheatKind): void;
}

interface MatchInPlay {
  readonly id: string;
  readonly seed: number;
  readonly startedAt: number;
  readonly sheet: MatchSheet;
  readonly recorder: Recorder | undefined;
}

/** A room as a server runs it: with bots, spectators, and a recording and a result of each match. */
export class Venue implements Room, RoomObserver {
  readonly room: ShooterRoom;
  readonly #host: VenueHost;
  readonly #filled: FilledRoom;
  readonly #track: Track;
  readonly #gallery: Gallery;
  #seed: number;
  #match: MatchInPlay | undefined;

  constructor(options: RoomOptions, host: VenueHost) {
    this.#host = host;
    this.#seed = host.newSeed();
    this.room = new ShooterRoom(options, this.#seed);
    this.room.meter = host.meter;
    this.#reseed();
    this.#filled = new FilledRoom(this.room);
    this.#track = new Track(this.room);
    this.#gallery = new Gallery(this.#track, host.isPrivate ? 0 : PUBLIC_DELAY_SECONDS);
    this.room.observers.push(this);
  }

  join(identity: Identity, role: Role = 'player'): Seat {
    return role === 'player' ? this.#filled.join(identity) : this.#gallery.seat();
  }

  advance(): void {
    // Not before someone is there: a seat can be reserved and never taken.
    if (!this.#match && this.room.world.match.playing && this.room.world.players.length > 0) this.#begin();
    this.#filled.advance();
  }

  close(): void {
    this.#end(false);
  }

  event(event: PublicEvent): void {
    const { room } = this;
    if (event.kind === 'kill') this.#match?.sheet.noteKill(room.seatOf(event.killer), room.seatOf(event.victim));
  }

  ticked(): void {
    if (!this.#match || this.room.world.match.playing) return;
    this.#end(true);
    this.#seed = this.#host.newSeed();
    this.#reseed();
  }

  leaving(seat: ShooterSeat): void {
    this.#match?.sheet.noteLeaver(seat);
  }

  suspect({ identity }: ShooterSeat, kind: CheatKind): void {
    this.#host.suspect(identity, kind);
  }

  /** With 32 bits alone, a player could try every seed against their own spawns, and so foresee everyone's. */
  #reseed(): void {
    const { random, tick } = this.room.world;
    random.restore(new Random(this.#seed, this.#host.newSeed() + tick).save());
  }

  #begin(): void {
    const { id, sink } = this.#host.beginMatch();
    const startedAt = this.#host.now();
    const recorder = sink && new Recorder(this.#track, sink, startedAt);
    this.room.recording = recorder && id;
    this.#match = { id, seed: this.#seed, startedAt, sheet: new MatchSheet(this.room), recorder };
  }

  #end(finished: boolean): void {
    if (!this.#match) return;
    const { id, seed, startedAt, sheet, recorder } = this.#match;
    const { world, options } = this.room;
    this.#match = this.room.recording = undefined;
    recorder?.finish();
    this.#host.endMatch({
      id,
      mode: world.mode.id,
      map: options.map.name,
      seed,
      isPrivate: this.#host.isPrivate,
      startedAt,
      endedAt: this.#host.now(),
      teamScores: world.hasTeams ? [...world.match.teamScores] : [],
      participations: sheet.participations(finished),
    });
  }
}
