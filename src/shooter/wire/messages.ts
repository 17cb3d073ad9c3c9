/** Every message of the shooter, with its limits. Only the view that follows a frame's events is coded by hand. */
import { ANGLE_STEPS } from '../../core/angle.ts';
import { WireError } from '../../core/bits.ts';
import {
  type Codec,
  count,
  flag,
  integer,
  list,
  struct,
  text,
  usually,
  type ValueOf,
  variants,
} from '../../core/codec.ts';
import { MAX_NAME_CHARACTERS } from '../../core/room.ts';
import { KEEP_WEAPON } from '../rules/body.ts';
import { PICKUPS } from '../rules/pickups.ts';
import { MAX_HEALTH } from '../rules/player.ts';
import { INPUT_RATE, MAX_TICK_RATE, MIN_TICK_RATE, NOBODY, SUBTICKS } from '../rules/units.ts';
import { WEAPONS } from '../rules/weapons.ts';

/** Raise it with any change to the wire or to the rules that a client runs, so that an open page asks for a reload. */
export const PROTOCOL_VERSION = 1;

export const MAX_PLAYERS = 2048;
export const MAX_MAP_SIZE = 16_383;
export const MIN_SNAPSHOT_RATE = 5;
/** The most ticks that one frame covers. */
export const MAX_FRAME_TICKS = MAX_TICK_RATE / MIN_SNAPSHOT_RATE;
export const INPUTS_PER_PACKET = 2;
export const SEQUENCE_RANGE = 256;
export const MAX_VIEW_LAG = 511;

export class VersionError extends WireError {
  override name = 'VersionError';
}

const version: Codec<number> = {
  write: (writer, value) => writer.write(value, 16),
  read(reader) {
    const theirs = reader.read(16);
    if (theirs !== PROTOCOL_VERSION) throw new VersionError(`protocol ${theirs} is not ${PROTOCOL_VERSION}`);
    return theirs;
  },
};

export const playerId = count(MAX_PLAYERS - 1);
export const weaponId = integer(0, WEAPONS.length - 1);
export const angle = integer(0, ANGLE_STEPS - 1);
const name = text(4 * MAX_NAME_CHARACTERS);
const health = integer(0, MAX_HEALTH);
const mapLength = integer(0, MAX_MAP_SIZE);
const direction = integer(-1, 1);

const member = struct({ id: playerId, name, bot: flag, away: flag, kills: count(), deaths: count() });
export type Member = ValueOf<typeof member>;

/** `winner` is absent during play and after a draw. */
const phase = struct({ playing: flag, ticksLeft: count(), winner: usually(undefined, member) });
export type Phase = ValueOf<typeof phase>;

/** `hit` and `pickup` go to the players in them alone. No event carries a position. */
export const gameEvent = variants({
  joined: { member },
  left: { player: playerId },
  presence: { player: playerId, away: flag },
  hit: { victim: playerId, attacker: usually(NOBODY, playerId), damage: health, health },
  kill: { victim: playerId, killer: usually(NOBODY, playerId), weapon: weaponId },
  streak: { player: playerId, kills: count() },
  pickup: { pickup: integer(0, PICKUPS.length - 1) },
  phase: { phase },
});
export type GameEvent = ValueOf<typeof gameEvent>;

export const serverMessage = variants({
  welcome: {
    version,
    you: playerId,
    tick: integer(0, 2 ** 31 - 1),
    tickRate: integer(MIN_TICK_RATE, MAX_TICK_RATE),
    aoiRadius: mapLength,
    map: struct({
      name,
      width: mapLength,
      height: mapLength,
      walls: list(struct({ minX: mapLength, minY: mapLength, maxX: mapLength, maxY: mapLength }), 0, 4095),
      pickupSpots: list(struct({ x: mapLength, y: mapLength }), 0, 255),
    }),
    phase,
    members: list(member, 1, MAX_PLAYERS),
  },
  /** Both numbers count from the previous frame. The events and the view follow. */
  frame: { ticks: count(MAX_FRAME_TICKS), inputsDone: count() },
  pong: {},
});
export type Welcome = Extract<ValueOf<typeof serverMessage>, { kind: 'welcome' }>;

const command = struct({
  moveX: direction,
  moveY: direction,
  aim: angle,
  fire: flag,
  dash: flag,
  weapon: usually(KEEP_WEAPON, weaponId),
});

export const clientMessage = variants({
  input: {
    sequence: integer(0, SEQUENCE_RANGE - 1),
    /** Ticks received since the previous packet. */
    ticksSeen: count(),
    /** Subticks from the moment on screen at the first command to the newest tick received. Absent: no rewind. */
    viewLag: usually(undefined, integer(0, MAX_VIEW_LAG)),
    commands: list(command, INPUTS_PER_PACKET, INPUTS_PER_PACKET),
  },
  ping: {},
});
export type InputPacket = Extract<ValueOf<typeof clientMessage>, { kind: 'input' }>;

/** How many subticks after a packet's first command its command `index` was sampled. */
export function viewOffsetOf(index: number, tickRate: number): number {
  return Math.round((index * tickRate * SUBTICKS) / INPUT_RATE);
}
