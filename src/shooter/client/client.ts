import { BitReader, BitWriter } from '../../core/bits.ts';
import { decode } from '../../core/codec.ts';
import { clamp } from '../../core/geometry.ts';
import { type Command, idleCommand, KEEP_WEAPON } from '../rules/body.ts';
import type { GameMap, Terrain } from '../rules/terrain.ts';
import { INPUT_RATE, inputsIn, SUBTICKS } from '../rules/units.ts';
import { type Frame, FrameReader } from '../wire/frame-reader.ts';
import {
  aside,
  INPUTS_PER_PACKET,
  InputPacket,
  longestHonestViewLag,
  NO_REWIND,
  PING,
  packCommand,
  SEQUENCE_RANGE,
  viewOffsetOf,
} from '../wire/input-packet.ts';
import { MAX_CHAT_CHARACTERS, welcome as welcomeMessage } from '../wire/messages.ts';
import type { EventObserver, MatchView } from './match-view.ts';
import { Playback } from './playback.ts';
import { Prediction } from './prediction.ts';
import { Scoreboard } from './scoreboard.ts';

const INPUT_MS = 1000 / INPUT_RATE;
/** After a longer pause than this, the missed inputs are skipped and not made up. */
const MAX_CATCH_UP_MS = 250;
/** With this many inputs unanswered the link has stalled, and more would only be thrown away. */
const MAX_UNANSWERED = inputsIn(1.5);

export type Send = (bytes: Uint8Array<ArrayBuffer>) => void;

/** Whoever holds the controls. */
export interface Pilot {
  /** Called for each input, to fill in a command that starts out idle and keeps the last aim. */
  sample(command: Command): void;
  /** Whether shots meet players as this client's screen shows them. True unless given. */
  readonly lagCompensation?: boolean;
}

export type PilotFor = (client: ShooterClient) => Pilot;

export interface ClientObserver extends EventObserver {
  frame?(frame: Frame): void;
  /** Our last input fired. `viewTime` is the moment on screen, in subticks. */
  shot?(viewTime: number): void;
}

/**
 * One connection, as the page, the bots and the load test all use it. It has no socket and no clock: it is handed
 * each message and the time in milliseconds. A connection that resumes gets a new welcome, and so a new client.
 */
export class ShooterClient implements MatchView {
  readonly id: number;
  readonly map: GameMap;
  readonly tickRate: number;
  /** In world units. 0 when the whole map is sent. */
  readonly aoiRadius: number;
  readonly world: FrameReader;
  readonly scoreboard: Scoreboard;
  readonly prediction: Prediction;
  readonly playback: Playback;
  readonly observers: ClientObserver[] = [];
  /** The round trip of the last answered `ping`. */
  pingMs: number | undefined;

  readonly #send: Send;
  readonly #pilot: Pilot;
  readonly #packet = new InputPacket();
  readonly #writer = new BitWriter();
  /** How many of the packet's commands are made, and whether any of those pulls the trigger. */
  #batched = 0;
  #batchFires = false;
  #batchViewTime = 0;
  #acknowledgedTick: number;
  #sampledAt: number;
  #aim = 0;
  #pingSentAt: number | undefined;

  /** `firstMessage` is the server's welcome. This and `receive` throw a `WireError` on anything unreadable. */
  constructor(firstMessage: Uint8Array, now: number, send: Send, pilotFor: PilotFor, terrain?: Terrain) {
    const welcome = decode(welcomeMessage, firstMessage);
    const { room } = welcome;
    this.id = welcome.you;
    this.map = room.setting.map;
    this.tickRate = room.setting.tickRate;
    this.aoiRadius = room.aoiRadius;
    this.world = new FrameReader(welcome, terrain);
    this.scoreboard = new Scoreboard(room.setting, room.standing);
    this.prediction = new Prediction(this.world);
    this.playback = new Playback(room.tick, this.tickRate);
    this.#send = send;
    this.#acknowledgedTick = room.tick;
    this.#sampledAt = now;
    this.#pilot = pilotFor(this);
  }

  get tick(): number {
    return this.world.tick;
  }

  get secondsLeft(): number {
    return this.scoreboard.secondsUntil(this.scoreboard.phaseEndsAt, this.tick);
  }

  /** How much of the time from the last input to the next has passed, from 0 to 1. */
  inputProgress(now: number): number {
    return clamp((now - this.#sampledAt) / INPUT_MS, 0, 1);
  }

  receive(bytes: Uint8Array, now: number): void {
    const reader = new BitReader(bytes);
    const frame = this.world.read(reader);
    reader.finish();
    if (frame) {
      this.#takeFrame(frame, now);
    } else if (this.#pingSentAt !== undefined) {
      this.pingMs = now - this.#pingSentAt;
      this.#pingSentAt = undefined;
    }
  }

  /**
   * Makes the inputs that are due, 60 a second however often this is called. A page calls it on each message too,
   * because a hidden tab gets its messages on time and its timers late.
   */
  advance(now: number): void {
    if (now - this.#sampledAt > MAX_CATCH_UP_MS) this.#sampledAt = now - INPUTS_PER_PACKET * INPUT_MS;
    const { prediction } = this;
    while (now - this.#sampledAt >= INPUT_MS) {
      this.#sampledAt += INPUT_MS;
      this.playback.advance(this.#sampledAt);
      if (prediction.inputsMade - prediction.inputsDone < MAX_UNANSWERED) this.#makeInput();
    }
    this.playback.advance(now);
  }

  /** Measures the round trip into `pingMs`. Does nothing while an earlier ping is unanswered. */
  ping(now: number): void {
    if (this.#pingSentAt !== undefined) return;
    this.#pingSentAt = now;
    this.#send(PING);
  }

  /** Chats. The line comes back as a `chat` event, or else a `chatRefused` does. */
  say(text: string, toTeam = false): void {
    const writer = this.#writer;
    writer.reset();
    writer.flag(true);
    aside.write(writer, { toTeam, text: [...text].slice(0, MAX_CHAT_CHARACTERS).join('') });
    this.#send(writer.toBytes());
  }

  #takeFrame(frame: Frame, now: number): void {
    this.playback.frameArrived(this.world.tick, now);
    this.prediction.reconcile(frame.inputsDone);
    for (const event of frame.events) {
      for (const observer of this.observers) observer.event?.(event);
      this.scoreboard.apply(event);
    }
    for (const observer of this.observers) observer.frame?.(frame);
  }

  #makeInput(): void {
    const command = idleCommand();
    command.aim = this.#aim;
    this.#pilot.sample(command);
    this.#aim = command.aim;
    if (this.scoreboard.mode.choosesWeapons) command.weapon = KEEP_WEAPON;

    if (this.#batched === 0) this.#batchViewTime = Math.floor(this.playback.time * SUBTICKS);
    if (this.prediction.apply(command)) {
      const viewTime = this.#batchViewTime + viewOffsetOf(this.#batched, this.tickRate);
      for (const observer of this.observers) observer.shot?.(viewTime);
    }
    this.#packet.commands[this.#batched++] = packCommand(command);
    this.#batchFires ||= command.fire;
    if (this.#batched === INPUTS_PER_PACKET) this.#sendBatch();
  }

  #sendBatch(): void {
    const { tick } = this.world;
    const rewinds = this.#pilot.lagCompensation !== false && this.#batchFires;
    const packet = this.#packet;
    packet.ticksSeen = tick - this.#acknowledgedTick;
    packet.viewLag = rewinds
      ? Math.min(tick * SUBTICKS - this.#batchViewTime, longestHonestViewLag(this.tickRate))
      : NO_REWIND;
    this.#batched = 0;
    this.#batchFires = false;
    this.#writer.reset();
    packet.write(this.#writer);
    packet.sequence = (packet.sequence + 1) % SEQUENCE_RANGE;
    this.#acknowledgedTick = tick;
    this.#send(this.#writer.toBytes());
  }
}
