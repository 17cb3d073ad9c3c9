// The numbers that the room and its clients exchange. Each fits 31 bits, which V8 holds without allocating.
import { ANGLE_STEPS, UNIT } from '../../dist/lib/shooter.js';

export const ROOM_NAME = 'shooter';
export const TICK_RATE = 30;
/** Half the side of the area of interest. */
export const REACH = 640 * UNIT;
export const inReach = (viewerX, viewerY, x, y) => Math.abs(x - viewerX) <= REACH && Math.abs(y - viewerY) <= REACH;
/** An id takes 11 bits, and the last value stands for nobody. */
export const MAX_PLAYERS = 2047;

/** An eighth of a world unit. */
const POSITION_STEP = UNIT / 8;
const MAX_COORDINATE = 0x7fff;
const coordinateOf = (length) => Math.max(0, Math.min(MAX_COORDINATE, Math.round(length / POSITION_STEP)));

export const packPosition = (x, y) => (coordinateOf(x) << 15) | coordinateOf(y);
export const xOf = (position) => (position >> 15) * POSITION_STEP;
export const yOf = (position) => (position & MAX_COORDINATE) * POSITION_STEP;

/** 128 steps to the turn, as Arena sends it. */
export const packAim = (aim) => Math.round((aim * 128) / ANGLE_STEPS) & 127;

export const packStatus = ({ health, weapon, dashing, shieldUntil }, tick) =>
  (health << 4) | (weapon << 2) | (dashing ? 2 : 0) | (shieldUntil > tick ? 1 : 0);

export const packCourse = ({ firedAt, angle, weapon }) => ((firedAt & 0xff) << 14) | (angle << 2) | weapon;
export const angleOf = (course) => (course >> 2) & 0xfff;
export const weaponOf = (course) => course & 3;
export const stepsFlown = (course, tick) => (tick + 1 - (course >> 14)) & 0xff;

/** Never 0. `endFraction` runs to 1024, and Arena too sends 8 bits of it. */
export const packImpact = ({ ending, endedAt, endFraction }) =>
  ((ending === 'wall' ? 1 : 2) << 16) | ((endedAt & 0xff) << 8) | Math.min(0xff, endFraction >> 2);

const EVENT_KINDS = ['hit', 'kill', 'streak', 'pickup'];
export const packEvent = ({ kind, player, by, value }) =>
  (EVENT_KINDS.indexOf(kind) << 29) | (player << 18) | ((by & MAX_PLAYERS) << 7) | Math.min(value, 127);
export const kindOf = (event) => EVENT_KINDS[event >> 29];
export const playerOf = (event) => (event >> 18) & MAX_PLAYERS;

export const INPUT_MESSAGE = 0;
export const COMMAND_BYTES = 3;
export const INPUT_BYTES = 2 * COMMAND_BYTES;

export const packCommand = ({ aim, moveX, moveY, fire, dash, weapon }) =>
  (aim << 9) | ((moveX + 1) << 7) | ((moveY + 1) << 5) | (fire ? 16 : 0) | (dash ? 8 : 0) | (weapon + 1);

/** Any number gives a command that the rules accept. */
export function unpackCommand(packed, command) {
  command.aim = (packed >> 9) & 0xfff;
  command.moveX = Math.min(1, ((packed >> 7) & 3) - 1);
  command.moveY = Math.min(1, ((packed >> 5) & 3) - 1);
  command.fire = (packed & 16) !== 0;
  command.dash = (packed & 8) !== 0;
  command.weapon = Math.min(3, (packed & 7) - 1);
}
