/** What was done to a world, so that it can be done again. This part of a recording belongs to its rules version. */
import { ANGLE_STEPS, turnBetween, wrapAngle } from '../../core/angle.ts';
import { bitFields } from '../../core/bit-fields.ts';
import { WireError } from '../../core/bits.ts';
import { ByteReader, ByteWriter } from '../../core/varints.ts';
import { type Command, idleCommand, KEEP_WEAPON } from '../rules/body.ts';
import type { Player } from '../rules/player.ts';
import { INPUT_RATE } from '../rules/units.ts';
import { WEAPONS } from '../rules/weapons.ts';
import type { Witness, World } from '../rules/world.ts';
import type { WorldState } from '../rules/world-state.ts';
import { MAX_PROJECTILES } from './field.ts';
import { MAX_TRACK_PLAYERS } from './format.ts';

/** An entry starts with one of these, and above it how far its player's id is from that of the entry before. */
const CALLS = ['apply', 'step', 'join', 'leave', 'bench', 'recall'] as const;
const CALL_BITS = 3;
const STEP = CALLS.indexOf('step');
/** More than the most players and projectiles need. */
const MAX_STATE_NUMBERS = 2 ** 22;

const { moveX, moveY, fire, dash, rewinds, weapon } = bitFields({
  moveX: [-1, 1],
  moveY: [-1, 1],
  fire: [0, 1],
  dash: [0, 1],
  rewinds: [0, 1],
  weapon: [KEEP_WEAPON, WEAPONS.length - 1],
});

export class InputLog implements Witness {
  readonly #bytes = new ByteWriter();
  readonly #aims = new Int16Array(MAX_TRACK_PLAYERS);
  #lastId = 0;

  called(call: (typeof CALLS)[number], { id }: Player): void {
    this.#begin(CALLS.indexOf(call), id);
  }

  applied({ id }: Player, command: Command, rewind: number): void {
    const bytes = this.#bytes;
    const movement = moveX.holding(command.moveX) | moveY.holding(command.moveY) | dash.holding(command.dash ? 1 : 0);
    const trigger = fire.holding(command.fire ? 1 : 0) | rewinds.holding(rewind > 0 ? 1 : 0);
    this.#begin(0, id);
    bytes.unsigned(movement | trigger | weapon.holding(command.weapon));
    bytes.signed(turnBetween(this.#aims[id], command.aim, ANGLE_STEPS));
    if (rewind > 0) bytes.unsigned(rewind);
    this.#aims[id] = command.aim;
  }

  stepped(): void {
    this.#begin(STEP, this.#lastId);
  }

  /** Returns what has been logged, and starts afresh. */
  take(): Uint8Array {
    const logged = this.#bytes.toBytes();
    this.#bytes.length = this.#lastId = 0;
    this.#aims.fill(0);
    return logged;
  }

  #begin(call: number, id: number): void {
    this.#bytes.signed(((id - this.#lastId) << CALL_BITS) | call);
    this.#lastId = id;
  }
}

/**
 * Does to a world what one `take` of a log says. Throws a `WireError` if it cannot be done, or is more than a room
 * would have let happen: compressed, a few kilobytes can ask for millions of calls.
 */
export class InputReader {
  readonly #bytes: ByteReader;
  readonly #aims = new Int16Array(MAX_TRACK_PLAYERS);
  readonly #command = idleCommand();
  readonly #joins: { left: number };
  readonly #callsOf = new Int32Array(MAX_TRACK_PLAYERS);
  #id = 0;
  #ticks = 0;

  /** `joins` is counted down by all the logs of a recording. */
  constructor(log: Uint8Array, joins: { left: number }) {
    this.#bytes = new ByteReader(log);
    this.#joins = joins;
  }

  /** Plays up to and with the next step. Returns false if the log ends before one. */
  playTick(world: World): boolean {
    // A second's worth to spare is well above what a player may catch up by.
    const mostCalls = (++this.#ticks / world.tickRate + 1) * INPUT_RATE;
    while (!this.#bytes.done) {
      const entry = this.#bytes.signed();
      const call = CALLS[entry & ((1 << CALL_BITS) - 1)];
      this.#id += entry >> CALL_BITS;
      if (call === 'step') {
        world.step();
        return true;
      }
      if (call === 'join' && this.#joins.left-- === 0) throw new WireError('more joins than the file has room for');
      if (call === 'join' && world.players.length < MAX_TRACK_PLAYERS) world.join();
      const player = world.playerById(this.#id);
      if (!player || !call) throw new WireError(`an input is for player ${this.#id}, who is not there`);
      if (call !== 'join' && call !== 'leave' && ++this.#callsOf[player.id] > mostCalls)
        throw new WireError(`player ${player.id} has more inputs than time allows`);
      if (call === 'apply') this.#apply(world, player);
      else if (call !== 'join') world[call](player);
    }
    return false;
  }

  #apply(world: World, player: Player): void {
    const command = this.#command;
    const buttons = this.#bytes.unsigned();
    command.moveX = moveX.of(buttons);
    command.moveY = moveY.of(buttons);
    command.fire = fire.of(buttons) === 1;
    command.dash = dash.of(buttons) === 1;
    command.weapon = weapon.of(buttons);
    command.aim = this.#aims[player.id] = wrapAngle(this.#aims[player.id] + this.#bytes.signed());
    if (command.weapon > weapon.max || command.moveX > 1 || command.moveY > 1)
      throw new WireError('an input is not one');
    if (world.projectiles.slotsInUse > MAX_PROJECTILES) throw new WireError('there are too many projectiles');
    world.apply(player, command, rewinds.of(buttons) === 1 ? this.#bytes.unsigned() : 0);
  }
}

export function encodeState({ playerIds, projectileSlots, numbers }: WorldState): Uint8Array {
  const bytes = new ByteWriter();
  bytes.unsigned(playerIds.length);
  for (const id of playerIds) bytes.unsigned(id);
  bytes.unsigned(projectileSlots);
  for (const number of numbers) bytes.signed(number);
  return bytes.toBytes();
}

export function decodeState(coded: Uint8Array): WorldState {
  const bytes = new ByteReader(coded);
  const playerIds = Array.from({ length: bytes.unsigned(MAX_TRACK_PLAYERS) }, () =>
    bytes.unsigned(MAX_TRACK_PLAYERS - 1),
  );
  const projectileSlots = bytes.unsigned(MAX_PROJECTILES);
  const numbers: number[] = [];
  while (!bytes.done) {
    if (numbers.push(bytes.signed()) > MAX_STATE_NUMBERS) throw new WireError("the state is larger than any world's");
  }
  return { playerIds, projectileSlots, numbers };
}
