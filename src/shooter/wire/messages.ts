/** The server's welcome and events, with their limits. */
import { WireError } from '../../core/bits.ts';
import {
  type Codec,
  coarseCount,
  count,
  encode,
  flag,
  integer,
  list,
  oneOf,
  struct,
  text,
  usually,
  type ValueOf,
  variants,
} from '../../core/codec.ts';
import { MAX_NAME_CHARACTERS } from '../../core/room.ts';
import { ENDED_PROJECTILE_SECONDS } from '../rules/flight.ts';
import { MAX_SCORE } from '../rules/match.ts';
import { DEEDS, OBJECTIVE_KINDS, OBJECTIVE_STATES } from '../rules/objective.ts';
import { PICKUPS } from '../rules/pickups.ts';
import { MAX_HEALTH } from '../rules/player.ts';
import { MAX_TICK_RATE, MIN_TICK_RATE, NOBODY, TEAM_COUNT } from '../rules/units.ts';
import { WEAPONS } from '../rules/weapons.ts';
import { gameMap, MAX_MAP_SIZE, mapLength, team } from './map.ts';

/** Raise it with any change to the wire or to the rules that a client runs, so that an open page asks for a reload. */
export const PROTOCOL_VERSION = 3;

export const MAX_PLAYERS = 2048;
const MAX_OBJECTIVES = 31;
export const MAX_CHAT_CHARACTERS = 120;
/** In a larger team there are mates everywhere, and showing them all would cost more than the rest of the view. */
export const MAX_MATES_SHOWN = 15;
export const MATE_GRID = 32;
export const MIN_SNAPSHOT_RATE = 1 / ENDED_PROJECTILE_SECONDS;
/** The most ticks that one frame covers. */
export const MAX_FRAME_TICKS = MAX_TICK_RATE / MIN_SNAPSHOT_RATE;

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

export const playerId = coarseCount(6, MAX_PLAYERS - 1);
const weaponId = integer(0, WEAPONS.length - 1);
const name = text(4 * MAX_NAME_CHARACTERS);
const tick = integer(0, 2 ** 31 - 1);
const mateCell = integer(0, Math.floor(MAX_MAP_SIZE / MATE_GRID));
const health = integer(0, MAX_HEALTH);

const score = coarseCount(8, MAX_SCORE);
const teamScores = list(score, TEAM_COUNT, TEAM_COUNT);
const objectiveIndex = count(MAX_OBJECTIVES - 1);
const somebody = usually(NOBODY, playerId);

export const chatText = text(4 * MAX_CHAT_CHARACTERS);

const member = struct({ id: playerId, name, bot: flag, away: flag, team, kills: count(), deaths: count(), score });
export type Member = ValueOf<typeof member>;

/** All that a client is told of the mode, and all that it needs. */
const modeFacts = struct({
  id: name,
  name,
  goal: text(255),
  teams: flag,
  scoreName: name,
  scoreIsTime: flag,
  pointsPerKill: count(),
  /** 0 when only the clock ends a match. */
  scoreToWin: count(),
  choosesWeapons: flag,
});
export type ModeFacts = ValueOf<typeof modeFacts>;

/** In world units. */
const objectiveSite = struct({
  kind: oneOf(OBJECTIVE_KINDS),
  label: name,
  team,
  x: mapLength,
  y: mapLength,
  radius: mapLength,
});
export type KnownSite = ValueOf<typeof objectiveSite>;

const objectiveStatus = struct({
  state: oneOf(OBJECTIVE_STATES),
  x: mapLength,
  y: mapLength,
  holder: somebody,
  holdingTeam: team,
  until: usually(0, tick),
});
export type ObjectiveStatus = ValueOf<typeof objectiveStatus>;

/** There is a `winner` or a `winningTeam` in an intermission, unless it follows a draw. `recording` names its replay. */
const phase = struct({
  playing: flag,
  endsAt: tick,
  winner: usually(undefined, member),
  winningTeam: team,
  recording: usually(undefined, name),
});
export type Phase = ValueOf<typeof phase>;

/** What everyone hears of. Only an objective's event carries a position. */
const PUBLIC_EVENTS = {
  joined: { member },
  left: { player: playerId },
  presence: { player: playerId, away: flag },
  kill: { victim: playerId, killer: somebody, weapon: weaponId },
  streak: { player: playerId, kills: count() },
  phase: { phase },
  /** For points other than those of a kill, which each client counts itself. */
  scores: { players: list(struct({ id: playerId, score }), 0, MAX_PLAYERS), teamScores },
  objective: { objective: objectiveIndex, status: objectiveStatus },
  deed: { objective: objectiveIndex, deed: oneOf(DEEDS), player: somebody },
};

export const gameEvent = variants({
  ...PUBLIC_EVENTS,
  hit: { victim: playerId, attacker: somebody, damage: health, health },
  pickup: { pickup: integer(0, PICKUPS.length - 1) },
  chat: { player: playerId, toTeam: flag, text: chatText },
  chatRefused: { because: oneOf(['muted', 'tooFast', 'unreadable']) },
  /** Where the living of the client's team are, to `MATE_GRID` world units. */
  mates: { mates: list(struct({ id: playerId, column: mateCell, row: mateCell }), 0, MAX_MATES_SHOWN) },
});
export type GameEvent = ValueOf<typeof gameEvent>;
export type PublicEvent = Extract<GameEvent, { kind: keyof typeof PUBLIC_EVENTS }>;

/** What stays the same for as long as a room lives. */
const setting = struct({
  tickRate: integer(MIN_TICK_RATE, MAX_TICK_RATE),
  map: gameMap,
  mode: modeFacts,
  sites: list(objectiveSite, 0, MAX_OBJECTIVES),
});
export type Setting = ValueOf<typeof setting>;

/** What the public events change. */
const standing = struct({
  phase,
  members: list(member, 0, MAX_PLAYERS),
  teamScores,
  objectives: list(objectiveStatus, 0, MAX_OBJECTIVES),
});
export type Standing = ValueOf<typeof standing>;

/** All of a welcome but its last field, so the same for everyone who is welcomed on one tick. */
export const roomState = struct({
  version,
  capacity: integer(1, MAX_PLAYERS),
  tick,
  aoiRadius: mapLength,
  setting,
  standing,
});

export const welcome = struct({ room: roomState, you: playerId });
export type Welcome = ValueOf<typeof welcome>;

/** Every message after the welcome starts with the ticks that it covers. One that covers none is a pong. */
export const frameTicks = count(MAX_FRAME_TICKS);
export const PONG = encode(frameTicks, 0);
