/** Every message of the dungeon. A client sends one `Command` at a time, and the server a list of `Report`s. */
import { count, flag, integer, list, oneOf, usually, type ValueOf, variants } from '../../core/codec.ts';
import { TERRAINS } from '../content/terrain.ts';
import { bitRows } from './codecs.ts';
import { toldLine } from './lines.ts';
import { REFUSALS, type Refusal } from './refusals.ts';
import * as view from './views.ts';

export const PROTOCOL_VERSION = 1;
/** Alarms are counted modulo this. */
export const ALARM_CYCLE = 256;

const { coordinate, entityId } = view;
const alarms = integer(0, ALARM_CYCLE - 1);
/** An entity if `target` is not 0, wherever it has gone meanwhile, and otherwise the cell. */
const aimedAt = { target: entityId, x: coordinate, y: coordinate };

/** What takes game time. Heroes and monsters act through the same ones. */
export const action = variants({
  step: { x: coordinate, y: coordinate },
  wait: {},
  address: { offer: oneOf(view.OFFERS), target: entityId },
  handle: { verb: oneOf(view.ITEM_VERBS), item: entityId, ...aimedAt },
  invoke: { power: view.word, ...aimedAt },
  giveGold: { target: entityId, gold: count(view.MAX_GOLD) },
  /** The one thing that a fallen hero can do. */
  callForHelp: {},
});
export type Action = ValueOf<typeof action>;

export const command = variants({
  /** `alarms` is the count in the last `alarm` that the client had read. With an older one, the action is stale. */
  act: { alarms, action },
  /** The cells on the screen. The server limits them. */
  view: { width: integer(1, 255), height: integer(1, 255) },
  inspect: { target: entityId },
  /** Asks for all the ground that the party remembers, however far. */
  chart: {},
  /** A watcher turns to another hero, and is welcomed again. */
  follow: { hero: entityId },
  /** Lets a moment pass in the village. It is no action, and has no answer. */
  linger: {},
  /** Answered by an empty list. */
  ping: {},
});
export type Command = ValueOf<typeof command>;

const side = integer(1, view.MAX_FLOOR_SIDE);
export const MAX_CELLS = view.MAX_FLOOR_SIDE ** 2;

export const report = variants({
  /** One who is `watching` is told what that hero's player is, and cannot act. */
  welcome: { version: integer(0, 255), hero: entityId, watching: flag },
  /** Forget the scene: the hero is on this floor now. */
  floor: { depth: count(), lastDepth: count(), name: view.word, region: view.word, width: side, height: side },
  /** Each is `terrain × MAX_CELLS + y × width + x`. */
  ground: { cells: list(integer(0, TERRAINS.length * MAX_CELLS - 1), 1, MAX_CELLS) },
  /** All that is in sight now: bit n of a row is the cell n to the right of `x`. */
  light: { x: coordinate, y: coordinate, rows: bitRows },
  pop: { entity: view.entityView },
  /** `gone` is false when it has only passed out of sight. */
  depop: { id: entityId, gone: flag },
  move: { id: entityId, x: coordinate, y: coordinate },
  change: { entity: view.entityView },
  /** The commonest change, in short. */
  health: { id: entityId, health: integer(0, 100) },
  /** Something that the party saw earlier, where they saw it. */
  recall: { entity: view.entityView },
  cue: { cue: view.cue },
  log: { line: toldLine },
  sheet: { sheet: view.sheet },
  /** Nothing else on the sheet has changed. */
  hp: { hp: count() },
  /** An item that is new in the pack, or has changed. */
  carry: { item: view.itemView },
  lose: { id: entityId },
  powers: { powers: list(view.powerView, 0, 255) },
  /** Only the `readyIn` of each power has changed. */
  cooldowns: { readyIn: list(count(), 0, 255) },
  member: { member: view.partyMember },
  /** The hero was attacked or moved, met a foe or was refused. What they planned before is void. */
  alarm: { alarms },
  /** One for each `act`, in order, once its ticks have run. */
  answer: { refusal: usually(undefined, oneOf(Object.keys(REFUSALS) as Refusal[])) },
  /** One for each `inspect`, in order. Undefined if the thing is out of sight. */
  described: { description: usually(undefined, view.description) },
  ended: { ending: view.ending },
});
export type Report = ValueOf<typeof report>;

export const frame = list(report, 0, 2 ** 16 - 1);

export type Light = Extract<Report, { kind: 'light' }>;
export const DARK: Light = { kind: 'light', x: 0, y: 0, rows: [] };

export function isLit(light: Light, x: number, y: number): boolean {
  const column = x - light.x;
  const row = y - light.y;
  return column >= 0 && column < 32 && row >= 0 && row < light.rows.length && ((light.rows[row] >> column) & 1) === 1;
}
