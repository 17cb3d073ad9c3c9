import { BitWriter } from '../../core/bits.ts';
import type { CheatKind, Identity } from '../../core/room.ts';
import type { WorldEvent } from '../rules/events.ts';
import { DEEDS } from '../rules/objective.ts';
import type { Player } from '../rules/player.ts';
import { NOBODY } from '../rules/units.ts';
import { World } from '../rules/world.ts';
import { Broadcast } from '../wire/broadcast.ts';
import { FrameWriter } from '../wire/frame-writer.ts';
import {
  type GameEvent,
  type Phase,
  PROTOCOL_VERSION,
  type PublicEvent,
  playerId,
  roomState,
  type Setting,
  type Standing,
} from '../wire/messages.ts';
import { Bulletins } from './bulletins.ts';
import { Chat } from './chat.ts';
import { settingOf, statusOf } from './describe.ts';
import type { TrafficMeter } from './meter.ts';
import { longestFrameOf, type RoomOptions } from './options.ts';
import { ShooterSeat } from './seat.ts';

export interface RoomObserver {
  event?(event: PublicEvent): void;
  /** A tick is whole, and no client has been sent it yet. */
  ticked?(): void;
  leaving?(seat: ShooterSeat): void;
  /** The seat sent what our own client never would, however bad its link. */
  suspect?(seat: ShooterSeat, kind: CheatKind): void;
}

/** One match after another, for whoever is seated. It has no clock and no socket: it is advanced, and handed links. */
export class ShooterRoom {
  readonly options: RoomOptions;
  readonly seed: number;
  readonly world: World;
  readonly setting: Setting;
  readonly broadcast: Broadcast;
  readonly frames: FrameWriter;
  readonly chat = new Chat(this);
  readonly observers: RoomObserver[] = [];
  /** The id of this match's replay, which players are told at the whistle. */
  recording: string | undefined;
  /** Set it before anyone joins. */
  meter: TrafficMeter | undefined;
  /** Shots that got less rewind than they asked for. */
  rewindsCut = 0;
  /** By player id. */
  readonly #seats: (ShooterSeat | undefined)[] = [];
  readonly #bulletins: Bulletins;
  /** As it began: the winner may leave during the intermission. */
  #phase: Phase;
  readonly #codedState = new BitWriter();
  #stateCodedAt = 0;

  constructor(options: RoomOptions, seed: number) {
    this.options = options;
    this.seed = seed;
    this.world = new World({ ...options, seed });
    this.setting = settingOf(this.world, options.map);
    this.broadcast = new Broadcast(this.world, {
      ...options,
      teams: this.world.hasTeams,
      longestFrame: longestFrameOf(options),
    });
    this.frames = new FrameWriter(this.broadcast);
    this.#bulletins = new Bulletins(this);
    this.#phase = this.#newPhase();
  }

  /** By ascending id. */
  get seats(): ShooterSeat[] {
    return this.#seats.filter((seat) => seat !== undefined);
  }

  seatOf(player: number): ShooterSeat | undefined {
    return player === NOBODY ? undefined : this.#seats[player];
  }

  join(identity: Identity, bot = false): ShooterSeat {
    if (this.world.players.length >= this.options.capacity) throw new RangeError('the room is full');
    const seat = new ShooterSeat(this, this.world.join(), identity, bot);
    this.#seats[seat.id] = seat;
    this.#bulletins.forgetScores(seat.id);
    this.announce({ kind: 'joined', member: seat.asMember() });
    return seat;
  }

  advance(): void {
    const { world, observers } = this;
    const seats = this.#seats;
    for (let id = 0; id < seats.length; id++) seats[id]?.beforeStep();
    world.step();
    for (let at = 0; at < world.events.count; at++) this.#report(world.events.at(at));
    this.#bulletins.publish();
    this.broadcast.publish();
    for (let at = 0; at < observers.length; at++) observers[at].ticked?.();
    // Sending a frame can drop its client. Welcomes go first, so that each lists the seats as this tick left them.
    for (let id = 0; id < seats.length; id++) seats[id]?.welcomeIfNew();
    for (let id = 0; id < seats.length; id++) seats[id]?.sendFrameIfDue();
  }

  vacate(seat: ShooterSeat): void {
    if (this.#seats[seat.id] !== seat) return;
    // Their team keeps the points that have not been told yet.
    this.#bulletins.tellScores();
    for (const observer of this.observers) observer.leaving?.(seat);
    this.#seats[seat.id] = undefined;
    this.world.leave(seat.player);
    this.announce({ kind: 'left', player: seat.id });
  }

  announce(event: PublicEvent): void {
    this.broadcast.announce(event);
    for (const observer of this.observers) observer.event?.(event);
  }

  /** Tells one player alone. */
  tell(player: number, event: GameEvent): void {
    if (this.seatOf(player)?.connection) this.frames.events.tell(player, event);
  }

  suspect(seat: ShooterSeat, kind: CheatKind): void {
    for (const observer of this.observers) observer.suspect?.(seat, kind);
  }

  standing(): Standing {
    const { match, objectives } = this.world;
    return {
      phase: this.#phase,
      members: this.seats.map((seat) => seat.asMember()),
      teamScores: [...match.teamScores],
      objectives: objectives.map(statusOf),
    };
  }

  /** Codes the room once a tick, however many arrive on it. */
  writeWelcome(writer: BitWriter, { id }: Player): void {
    const state = this.#codedState;
    const { tick } = this.world;
    if (this.#stateCodedAt !== tick) {
      const { setting, options } = this;
      this.#stateCodedAt = tick;
      state.reset();
      roomState.write(state, { ...options, version: PROTOCOL_VERSION, tick, setting, standing: this.standing() });
    }
    writer.append(state, 0, state.length);
    playerId.write(writer, id);
  }

  #newPhase(): Phase {
    const { playing, phaseEndsAt, winner, winningTeam } = this.world.match;
    const recording = playing ? undefined : this.recording;
    return { playing, endsAt: phaseEndsAt, winner: this.seatOf(winner)?.asMember(), winningTeam, recording };
  }

  #report({ kind, player, by, value, health }: Readonly<WorldEvent>): void {
    switch (kind) {
      case 'hit': {
        const event = { kind, victim: player, attacker: by, damage: value, health };
        this.tell(player, event);
        this.tell(by, event);
        break;
      }
      case 'kill':
        this.announce({ kind, victim: player, killer: by, weapon: value });
        break;
      case 'streak':
        this.announce({ kind, player, kills: value });
        break;
      case 'pickup':
        this.tell(player, { kind, pickup: value });
        break;
      case 'deed':
        this.announce({ kind, objective: by, deed: DEEDS[value], player });
        break;
      case 'phase':
        if (this.world.match.playing) this.#bulletins.forgetScores();
        else this.#bulletins.tellScores();
        this.#phase = this.#newPhase();
        this.announce({ kind, phase: this.#phase });
        break;
    }
  }
}
