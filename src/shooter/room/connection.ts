import { BitReader, BitWriter, WireError } from '../../core/bits.ts';
import type { Link } from '../../core/room.ts';
import { idleCommand } from '../rules/body.ts';
import type { Player } from '../rules/player.ts';
import { SUBTICKS } from '../rules/units.ts';
import type { World } from '../rules/world.ts';
import type { FrameWriter } from '../wire/frame-writer.ts';
import {
  aside,
  INPUTS_PER_PACKET,
  InputPacket,
  longestHonestViewLag,
  NO_REWIND,
  SEQUENCE_RANGE,
  unpackCommand,
  viewOffsetOf,
} from '../wire/input-packet.ts';
import { PONG } from '../wire/messages.ts';
import { InputQueue } from './input-queue.ts';
import { Latency } from './latency.ts';
import { entitiesInView, type TrafficMeter } from './meter.ts';
import { longestFrameOf, type RoomOptions } from './options.ts';
import type { ShooterRoom } from './room.ts';
import type { ShooterSeat } from './seat.ts';

// A client this many seconds behind gets events alone, gets its view back, and is dropped.
const PAUSE_VIEW_SECONDS = 2;
const RESUME_VIEW_SECONDS = 1.5;
const TOO_SLOW_SECONDS = 15;
/** The rewind allowed beyond the measured round trip and the wait for the next frame. */
const REWIND_SLACK_SECONDS = 0.07;

/** The age of the view of an input that asks for no rewind. */
const PRESENT = -(2 ** 20);

// Shared by every connection: each is done with before the next message or input begins.
const outgoing = new BitWriter();
const packet = new InputPacket();
const command = idleCommand();

function newMessage(): BitWriter {
  outgoing.reset();
  return outgoing;
}

/** One client's traffic, from its welcome on: inputs in, frames out. */
export class Connection {
  readonly #frames: FrameWriter;
  readonly #link: Link;
  readonly #room: ShooterRoom;
  readonly #seat: ShooterSeat;
  readonly #longestViewLag: number;
  readonly #world: World;
  readonly #player: Player;
  readonly #options: RoomOptions;
  readonly #inputs: InputQueue;
  readonly #latency = new Latency();
  readonly #meter: TrafficMeter | undefined;
  #nextSequence = 0;
  /** The last tick sent to the client, and the last that it has acknowledged. */
  #sentTick: number;
  #seenTick: number;
  #viewPaused = false;
  #entities = 0;
  #recountAt = 0;

  constructor(link: Link, room: ShooterRoom, seat: ShooterSeat) {
    const { world, options, frames } = room;
    const { player } = seat;
    this.#room = room;
    this.#seat = seat;
    this.#longestViewLag = longestHonestViewLag(world.tickRate);
    this.#link = link;
    this.#world = world;
    this.#player = player;
    this.#options = options;
    this.#inputs = new InputQueue(options.tickRate);
    this.#sentTick = this.#seenTick = world.tick;
    this.#meter = seat.bot ? undefined : room.meter;
    this.#frames = frames;
    frames.restart(player);
    room.writeWelcome(newMessage(), player);
    this.#flush();
  }

  get backlog(): number {
    return this.#inputs.backlog;
  }

  receive(bytes: Uint8Array): void {
    const reader = new BitReader(bytes);
    const hasInputs = packet.read(reader);
    const said = hasInputs ? undefined : aside.read(reader);
    reader.finish();
    if (hasInputs) this.#queueInputs();
    else if (said) this.#room.chat.say(this.#seat, said.text, said.toTeam);
    else this.#link.send(PONG, PONG.length);
  }

  /** Call before each step. */
  applyInputs(): void {
    const world = this.#world;
    const inputs = this.#inputs;
    for (let left = inputs.release(world.tick, this.#player.alive); left > 0; left--, inputs.shift()) {
      unpackCommand(inputs.command, command);
      this.#seat.noteInput(command, world.tick);
      if (command.fire && inputs.viewAge !== PRESENT) this.#applyRewound();
      else world.apply(this.#player, command, 0);
    }
  }

  sendFrame(): void {
    const { tick, tickRate } = this.#world;
    if (tick === this.#sentTick) return;
    const behind = tick - this.#seenTick;
    if (behind > TOO_SLOW_SECONDS * tickRate) {
      this.#link.drop('slow');
    } else if (this.#seat.isIdle) {
      this.#link.drop('idle');
    } else {
      this.#viewPaused = behind > (this.#viewPaused ? RESUME_VIEW_SECONDS : PAUSE_VIEW_SECONDS) * tickRate;
      this.#frames.write(newMessage(), this.#player, this.#sentTick, this.#inputs.takeDone(), !this.#viewPaused);
      this.#sentTick = tick;
      this.#meter?.frameSent(outgoing.byteLength, this.#entitiesAbout(tick));
      this.#flush();
    }
  }

  #queueInputs(): void {
    const { sequence, ticksSeen, viewLag, commands } = packet;
    const ahead = (sequence - this.#nextSequence) & (SEQUENCE_RANGE - 1);
    if (ahead >= SEQUENCE_RANGE / 2) return;
    if (ahead > 0) throw new WireError('an input is missing');
    if (this.#seenTick + ticksSeen > this.#sentTick) {
      this.#room.suspect(this.#seat, 'rewind_future');
      throw new WireError('an unsent tick is acknowledged');
    }
    // Lag of any length shows in the acknowledgements, so it never comes under suspicion.
    if (viewLag > this.#longestViewLag) this.#room.suspect(this.#seat, 'rewind_stale');
    this.#nextSequence++;

    const { tick, tickRate } = this.#world;
    this.#seenTick += ticksSeen;
    const behind = tick - this.#seenTick;
    if (ticksSeen > 0) {
      this.#latency.sample(behind);
      this.#meter?.acknowledged(behind);
    }
    for (let at = 0; at < INPUTS_PER_PACKET; at++) {
      const viewAge = viewLag === NO_REWIND ? PRESENT : behind * SUBTICKS + viewLag - viewOffsetOf(at, tickRate);
      if (!this.#inputs.push(commands[at], viewAge, tick)) {
        this.#link.drop('flooding');
        return;
      }
    }
  }

  /** Rewinds to what the player saw, but no further than their link explains. */
  #applyRewound(): void {
    const world = this.#world;
    const { viewAge, arrivedAt } = this.#inputs;
    const frameGap = longestFrameOf(this.#options);
    const explained = ((this.#latency.bound + frameGap + REWIND_SLACK_SECONDS * world.tickRate) * SUBTICKS) | 0;
    const waited = (world.tick - arrivedAt) * SUBTICKS;
    const asked = viewAge + waited;
    const allowed = Math.min(explained + waited, world.maxRewind);
    if (!world.apply(this.#player, command, Math.min(asked, allowed))) return;
    if (asked > allowed) this.#room.rewindsCut++;
  }

  /** Counted once a second, since it takes a second search of the view. */
  #entitiesAbout(tick: number): number {
    if (tick >= this.#recountAt) {
      this.#recountAt = tick + this.#world.tickRate;
      this.#entities = entitiesInView(this.#room.broadcast, this.#player);
    }
    return this.#entities;
  }

  #flush(): void {
    this.#link.send(outgoing.buffer, outgoing.byteLength);
  }
}
