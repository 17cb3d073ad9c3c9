import { BitWriter, WireError } from '../../core/bits.ts';
import { decode } from '../../core/codec.ts';
import type { Link } from '../../core/room.ts';
import type { Command } from '../rules/body.ts';
import type { Player } from '../rules/player.ts';
import { SUBTICKS } from '../rules/units.ts';
import type { World } from '../rules/world.ts';
import type { Broadcast } from '../wire/broadcast.ts';
import { FrameWriter } from '../wire/frame-writer.ts';
import {
  clientMessage,
  type InputPacket,
  SEQUENCE_RANGE,
  serverMessage,
  viewOffsetOf,
  type Welcome,
} from '../wire/messages.ts';
import { InputQueue, type QueuedInput } from './input-queue.ts';
import { Latency } from './latency.ts';
import type { RoomOptions } from './options.ts';

// A client this many seconds behind gets events alone, gets its view back, and is dropped.
const PAUSE_VIEW_SECONDS = 2;
const RESUME_VIEW_SECONDS = 1.5;
const TOO_SLOW_SECONDS = 15;
/** The rewind allowed beyond the measured round trip and the wait for the next frame. */
const REWIND_SLACK_SECONDS = 0.07;

/** Shots whose rewind was cut to what the server allows, by the side on which it lay. */
export interface RewindClamps {
  future: number;
  stale: number;
}

/** Shared by every connection: a message is written and handed to its link before the next begins. */
const outgoing = new BitWriter();

function newMessage(): BitWriter {
  outgoing.reset();
  return outgoing;
}

/** One client's traffic, from its welcome on: inputs in, frames out. */
export class Connection {
  readonly frames: FrameWriter;
  readonly #link: Link;
  readonly #world: World;
  readonly #player: Player;
  readonly #options: RoomOptions;
  readonly #inputs: InputQueue;
  readonly #latency = new Latency();
  #nextSequence = 0;
  #seenTick: number;
  #activeAt: number;
  #lastAim = 0;
  #viewPaused = false;

  constructor(link: Link, broadcast: Broadcast, player: Player, options: RoomOptions, welcome: Welcome) {
    this.#link = link;
    this.#world = broadcast.world;
    this.#player = player;
    this.#options = options;
    this.#inputs = new InputQueue(options.tickRate);
    this.#seenTick = this.#activeAt = welcome.tick;
    this.frames = new FrameWriter(broadcast, player);
    serverMessage.write(newMessage(), welcome);
    this.#flush();
  }

  receive(bytes: Uint8Array): void {
    const message = decode(clientMessage, bytes);
    if (message.kind === 'input') {
      this.#receiveInputs(message);
    } else {
      serverMessage.write(newMessage(), { kind: 'pong' });
      this.#flush();
    }
  }

  /** Call before each step. */
  applyInputs(clamps: RewindClamps): void {
    const world = this.#world;
    for (let left = this.#inputs.release(world.tick, this.#player.alive); left > 0; left--) {
      const input = this.#inputs.shift();
      if (input.viewTime === undefined || !input.command.fire) {
        world.apply(this.#player, input.command);
        continue;
      }
      const asked = (world.tick * SUBTICKS - input.viewTime) | 0;
      const allowed = this.#allowedRewind(input);
      if (!world.apply(this.#player, input.command, Math.min(asked, allowed))) continue;
      if (asked > allowed) clamps.stale++;
      // A later command of a packet lies ahead of the first one by design.
      else if (asked < -viewOffsetOf(1, world.tickRate)) clamps.future++;
    }
  }

  sendFrame(): void {
    const { tick, tickRate } = this.#world;
    const { idleSeconds } = this.#options;
    const behind = tick - this.#seenTick;
    if (behind > TOO_SLOW_SECONDS * tickRate) {
      this.#link.drop('slow');
    } else if (idleSeconds > 0 && tick - this.#activeAt > idleSeconds * tickRate) {
      this.#link.drop('idle');
    } else {
      this.#viewPaused = behind > (this.#viewPaused ? RESUME_VIEW_SECONDS : PAUSE_VIEW_SECONDS) * tickRate;
      this.frames.write(newMessage(), this.#inputs.takeDone(), !this.#viewPaused);
      this.#flush();
    }
  }

  #receiveInputs({ sequence, ticksSeen, viewLag, commands }: InputPacket): void {
    const ahead = (sequence - this.#nextSequence) & (SEQUENCE_RANGE - 1);
    if (ahead >= SEQUENCE_RANGE / 2) return;
    if (ahead > 0) throw new WireError('an input is missing');
    if (this.#seenTick + ticksSeen > this.frames.sentTick)
      throw new WireError('a tick is acknowledged before it was sent');
    this.#nextSequence++;

    const { tick, tickRate } = this.#world;
    this.#seenTick += ticksSeen;
    if (ticksSeen > 0) this.#latency.sample(tick - this.#seenTick);
    for (let at = 0; at < commands.length; at++) {
      const command = commands[at];
      if (this.#showsActivity(command)) this.#activeAt = tick;
      const viewTime =
        viewLag === undefined ? undefined : this.#seenTick * SUBTICKS - viewLag + viewOffsetOf(at, tickRate);
      if (!this.#inputs.push({ command, viewTime, arrivedAt: tick })) {
        this.#link.drop('flooding');
        return;
      }
    }
  }

  #showsActivity({ moveX, moveY, fire, aim }: Command): boolean {
    const turned = aim !== this.#lastAim;
    this.#lastAim = aim;
    return turned || fire || moveX !== 0 || moveY !== 0;
  }

  /** In subticks: what this client's link explains, however long a rewind it asks for. */
  #allowedRewind({ arrivedAt }: QueuedInput): number {
    const { tick, tickRate, maxRewind } = this.#world;
    const frameGap = Math.ceil(tickRate / this.#options.snapshotRate);
    const ticks = this.#latency.bound + frameGap + REWIND_SLACK_SECONDS * tickRate + (tick - arrivedAt);
    return Math.min(maxRewind, ticks * SUBTICKS) | 0;
  }

  #flush(): void {
    this.#link.send(outgoing.buffer, outgoing.byteLength);
  }
}
