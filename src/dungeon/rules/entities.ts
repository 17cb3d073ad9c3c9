/** The state of what stands on a floor. What it can do comes from its row and its traits, never from its class. */
import type { ClassRow, EffectRow, ItemRow, MonsterRow, ObjectRow } from '../content/schema.ts';
import { Sight } from '../grid/sight.ts';
import type { Ending, EntityView, HERO_STATES, Slot } from '../wire/views.ts';
import type { Floor } from './floor.ts';
import type { Profile } from './profile.ts';
import { Tally } from './tally.ts';

export class Entity<Row = unknown> {
  readonly id: number;
  readonly row: Row;
  x = 0;
  y = 0;
  /** Undefined while it is carried, and once it is gone. */
  floor: Floor | undefined = undefined;
  /** Rises whenever it alters in place. */
  version = 0;
  /** The party has seen it where it lies. */
  noticed = false;
  /** By hero's slot: the game seconds that it has been given since that hero last acted near it. */
  credit: number[] | undefined = undefined;
  /** Game seconds since its last whole turn. */
  pulse = 0;

  constructor(id: number, row: Row) {
    this.id = id;
    this.row = row;
  }
}

export class Item extends Entity<ItemRow> {
  count = 1;
  enchantment = 0;
  worn: Slot | undefined = undefined;
  /** It lies in a shop, and must be bought. */
  forSale = false;
}

/** A field object, a trap, stairs or a field. */
export class Fixture extends Entity<ObjectRow> {
  hidden = false;
  /** 0 for one that stays. */
  turnsLeft = 0;
  items: Item[] = [];
}

export interface Lasting {
  readonly row: EffectRow;
  turns: number;
}

export class Creature<Row extends MonsterRow = MonsterRow> extends Entity<Row> {
  hp = this.row.hp;
  maxHp = this.row.hp;
  side = this.row.side;
  /** Gained for good, on top of its row's. */
  extraAttack = 0;
  /** Worn ones too. */
  items: Item[] = [];
  /** Casts left, by skill. */
  readonly spells = new Map<string, number>();
  /** Turns left, by skill. */
  readonly cooldowns = new Map<string, number>();
  effects: Lasting[] = [];
  /** What its row, items and effects add up to. Set by `reckon`. */
  profile!: Profile;
  /** Game seconds that it has been given and has not spent. */
  energy = 0;
  /** The slot of the hero that it hunts, or of the hero that it serves; −1 for none. */
  quarry = -1;
  owner = -1;
  /** Turns for which it goes on hunting a hero that it does not see. */
  patience = 0;
  /** How many heroes' actions have hurt it since it last struck at one, and the tick of the latest. */
  unanswered = 0;
  hurtAt = -1;
  /** It has been in a hero's sight, and was then made tough enough for the party. */
  met = false;
  summoned = false;
  /** How many of its lines it has said. */
  said = 0;
  /** Only the village's people have one. */
  bearing: Readonly<Pick<EntityView, 'facing' | 'pose'>> | undefined = undefined;
}

export class Hero extends Creature<ClassRow> {
  slot = 0;
  name = '';
  state: (typeof HERO_STATES)[number] = 'standing';
  online = false;
  /** Kept after they leave the floor. In the village, it is the floor that they will go down to. */
  depth = 1;
  /** The floor of the friend whom they joined. Those above it earn them no score. */
  firstDepth = 1;
  level = 1;
  xp = 0;
  gold = 0;
  /** The gold that they have picked up, less what was stolen from them. Trade and gifts do not change it. */
  found = 0;
  /** The creature that they have hired, even once it is dead. */
  hireling: Creature | undefined = undefined;
  kills = 0;
  actions = 0;
  /** Hit points earned by exploring, in fractions of one. */
  mending = 0;
  /** The numbers of this hero's latest tick and of the one before. */
  actedAt = 0;
  actedBefore = 0;
  /** Rises when they are attacked or moved, or find a trap. */
  alarms = 0;
  /** What they last fell to. */
  bane = '';
  ending: Ending | undefined = undefined;
  readonly tally = new Tally();
  readonly sight = new Sight();
  /** The floor's `revision` when `sight` was cast. */
  sightRevision = -1;
}

/** With heroes these are four classes, which is the most that V8 tells apart quickly where code meets them all. */
export type Thing = Item | Fixture | Creature;

export const isResident = (thing: Thing): boolean => thing instanceof Creature && thing.bearing !== undefined;
