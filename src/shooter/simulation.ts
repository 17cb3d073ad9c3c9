import { Random } from '../core/random.ts';
import type { DropReason, Link } from '../core/room.ts';
import type { PilotFor, ShooterClient } from './client/client.ts';
import { Endpoint } from './client/endpoint.ts';
import { type Picture, Scene } from './client/scene.ts';
import { DEFAULT_ROOM_OPTIONS, type RoomOptions } from './room/options.ts';
import { ShooterRoom } from './room/room.ts';
import type { ShooterSeat } from './room/seat.ts';

export interface LinkQuality {
  readonly roundTripMs: number;
  /** Each message, in each direction, is early or late by up to this much. */
  readonly jitterMs: number;
  readonly framesPerSecond: number;
}

/** One direction of a TCP connection: late and uneven, but in order and whole. Loss shows as a stall. */
class Pipe {
  readonly #inFlight: { bytes: Uint8Array; arrivesAt: number }[] = [];
  /** Nothing arrives before this time. */
  stalledUntil = 0;
  bytesCarried = 0;

  put(bytes: Uint8Array, arrivesAt: number): void {
    this.#inFlight.push({ bytes, arrivesAt });
    this.bytesCarried += bytes.length;
  }

  take(now: number): Uint8Array | undefined {
    const next = this.#inFlight[0];
    return next && Math.max(next.arrivesAt, this.stalledUntil) <= now ? this.#inFlight.shift()?.bytes : undefined;
  }
}

/** A client with a screen, at the far end of a simulated link. */
export class SimulatedPlayer implements Link {
  readonly seat: ShooterSeat;
  readonly up = new Pipe();
  readonly down = new Pipe();
  quality: LinkQuality;
  /** A hidden tab gets its messages and draws nothing. */
  hidden = false;
  droppedFor: DropReason | undefined;
  picture: Picture | undefined;
  onPicture: ((picture: Picture) => void) | undefined;
  readonly #simulation: Simulation;
  readonly #endpoint: Endpoint;
  #scene: Scene | undefined;
  #drawsAt: number;

  constructor(simulation: Simulation, seat: ShooterSeat, pilotFor: PilotFor, quality: LinkQuality) {
    this.#simulation = simulation;
    this.#drawsAt = simulation.now + simulation.random.below(33);
    this.seat = seat;
    this.quality = quality;
    this.#endpoint = new Endpoint(
      (bytes) => this.up.put(bytes, this.#arrivalTime()),
      (client) => {
        this.#scene = new Scene(client);
        return pilotFor(client);
      },
    );
    seat.connect(this);
  }

  /** Absent until the welcome has arrived. */
  get client(): ShooterClient | undefined {
    return this.#endpoint.client;
  }

  send(bytes: Uint8Array, length: number): void {
    this.down.put(bytes.slice(0, length), this.#arrivalTime());
  }

  drop(reason: DropReason): void {
    this.droppedFor = reason;
    this.seat.disconnect();
  }

  advance(now: number): void {
    const { seat } = this;
    for (let bytes = this.up.take(now); bytes && !this.droppedFor; bytes = this.up.take(now)) seat.message(bytes);
    for (let bytes = this.down.take(now); bytes; bytes = this.down.take(now)) {
      this.#endpoint.receive(bytes, now);
      this.#endpoint.advance(now);
    }
    if (now < this.#drawsAt) return;
    this.#drawsAt += 1000 / this.quality.framesPerSecond;
    if (this.hidden) return;
    this.#endpoint.advance(now);
    this.picture = this.#scene?.look(now);
    if (this.picture) this.onPicture?.(this.picture);
  }

  #arrivalTime(): number {
    const { now, random } = this.#simulation;
    return now + this.quality.roundTripMs / 2 + (2 * random.next() - 1) * this.quality.jitterMs;
  }
}

/** A room and its clients on a virtual clock, so that minutes of a bad network replay exactly and in moments. */
export class Simulation {
  /** In milliseconds. */
  now = 0;
  readonly room: ShooterRoom;
  readonly random: Random;
  readonly players = new Set<SimulatedPlayer>();

  constructor(options: Partial<RoomOptions> = {}, seed = 1) {
    this.room = new ShooterRoom({ ...DEFAULT_ROOM_OPTIONS, ...options }, seed);
    this.random = new Random(seed, -1);
  }

  /** Seats a new player, or with `seat`, resumes that one. The link is perfect unless `quality` says otherwise. */
  connect(pilotFor: PilotFor, quality: Partial<LinkQuality> = {}, seat?: ShooterSeat): SimulatedPlayer {
    for (const player of this.players) if (player.seat === seat) this.players.delete(player);
    const player = new SimulatedPlayer(this, seat ?? this.room.join({ name: `p${this.players.size}` }), pilotFor, {
      roundTripMs: 0,
      jitterMs: 0,
      framesPerSecond: 60,
      ...quality,
    });
    this.players.add(player);
    return player;
  }

  /** Runs for `seconds`, calling `afterTick` after each tick of the room. */
  run(seconds: number, afterTick?: () => void): void {
    const { world } = this.room;
    for (const end = this.now + seconds * 1000; this.now < end; this.now++) {
      if (this.now * world.tickRate >= (world.tick + 1) * 1000) {
        this.room.advance();
        afterTick?.();
      }
      for (const player of this.players) player.advance(this.now);
    }
  }
}
