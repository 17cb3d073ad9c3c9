/** What a client is shown of the game. Each declaration gives the type, the limits and the coding at once. */
import { count, flag, integer, list, oneOf, struct, usually, type ValueOf } from '../../core/codec.ts';
import { phrase } from './codecs.ts';
import type { ToldLine } from './lines.ts';

export const MAX_HEROES = 4;
export const MAX_FLOOR_SIDE = 256;
/** The view on a phone, in cells, and the longest side that a larger screen is served. */
export const PHONE_VIEW = { width: 7, height: 10 } as const;
export const MAX_VIEW_SIDE = 27;
export const MAX_CARRIED = 24;
export const MAX_GOLD = 1_000_000;
/** What a trader asks for naming an unknown potion or scroll. */
export const IDENTIFY_FEE = 15;

export const coordinate = integer(0, MAX_FLOOR_SIDE - 1);
/** Entities are numbered from 1; 0 stands for none. */
export const entityId = count();
export const word = phrase(127);
const sentence = phrase(1023);

/** From the bottom up: the order of drawing, over the terrain. Within a layer, the higher `rank` is on top. */
export const LAYERS = ['object', 'item', 'field', 'creature'] as const;
export type Layer = (typeof LAYERS)[number];

/**
 * What a hero can do to something on the map. `use` works a field object, or uses or equips an item where it lies.
 * `climb` leads to the village, `enter` from one of its places to another, and `retire` ends the hero's run.
 */
export const OFFERS = [
  'attack',
  'talk',
  'revive',
  'pickUp',
  'use',
  'break',
  'buy',
  'trade',
  'enter',
  'read',
  'hire',
  'rest',
  'retire',
  'descend',
  'climb',
] as const;
export type Offer = (typeof OFFERS)[number];

/**
 * What a hero can do with an item that they carry. `attack` belongs to the equipped weapon, `give` needs a friend, and
 * `sell` and `identify` need a trader in sight.
 */
export const ITEM_VERBS = [
  'use',
  'attack',
  'fire',
  'throw',
  'equip',
  'unequip',
  'give',
  'drop',
  'sell',
  'identify',
] as const;
export type ItemVerb = (typeof ITEM_VERBS)[number];

export const SLOTS = ['weapon', 'armour', 'shield', 'helm', 'gauntlet', 'leftRing', 'rightRing', 'amulet'] as const;
export type Slot = (typeof SLOTS)[number];

/** From the commonest up. */
export const RARITIES = ['common', 'uncommon', 'rare', 'superRare', 'ultraRare', 'legend', 'unique'] as const;
export type Rarity = (typeof RARITIES)[number];

/** `rescue` heals oneself or a friend, and `escape` gets away. */
export const MOODS = ['attack', 'rescue', 'escape'] as const;
export type Mood = (typeof MOODS)[number];

/** `self` needs no target; `entity` a creature in range; `direction` flies through a cell; `cell` lands on one. */
export const AIM_SHAPES = ['self', 'entity', 'direction', 'cell'] as const;
export const MAX_RANGE = 6;

export const aim = struct({
  shape: oneOf(AIM_SHAPES),
  range: integer(0, MAX_RANGE),
  /** How far round the place where it lands it reaches. */
  radius: integer(0, MAX_RANGE),
  /** It strikes everything along its line, not only the first. */
  pierces: flag,
  /** What it is good for, if that is one of the three. Aim `attack` at foes, and `rescue` at friends. */
  mood: usually(undefined, oneOf(MOODS)),
});
export type Aim = ValueOf<typeof aim>;

export const entityView = struct({
  id: entityId,
  x: coordinate,
  y: coordinate,
  look: word,
  name: word,
  layer: oneOf(LAYERS),
  side: oneOf(['none', 'hero', 'friend', 'foe']),
  /** Its index in `RARITIES`. A `unique` foe is a boss. */
  rank: integer(0, RARITIES.length - 1),
  /** Percent of its hit points, or 0 if it has none. */
  health: integer(0, 100),
  /** The looks of the effects on it. */
  marks: list(word, 0, 15),
  /** A bare tap takes the first. */
  offers: list(oneOf(OFFERS), 0, 3),
  /** Nobody can share its cell. */
  blocks: flag,
  /** It harms whoever enters its cell, so routes avoid it. */
  hazard: flag,
  /** The gold that its offer costs. */
  price: count(),
  /** Only the village's people face any way. `talk` is a chat with a neighbour. */
  facing: usually(undefined, oneOf(['up', 'right', 'down', 'left'])),
  pose: usually('stand', oneOf(['sit', 'talk'])),
});
export type EntityView = ValueOf<typeof entityView>;

const bonus = integer(-32_768, 32_767);

export const itemView = struct({
  id: entityId,
  look: word,
  name: word,
  /** One line on what it does. */
  text: sentence,
  rarity: oneOf(RARITIES),
  /** How many are in the stack, or how many charges are left. */
  count: count(),
  /** Where it is worn now. */
  worn: usually(undefined, oneOf(SLOTS)),
  /** Where it can be worn; a ring says `leftRing` and fits either hand. */
  fits: usually(undefined, oneOf(SLOTS)),
  attack: bonus,
  defence: bonus,
  /** The party does not know what it is, and all that is shown belongs to its guise. */
  unknown: flag,
  /** The gold that a trader pays for one. */
  price: count(),
  /** The likeliest first. Those whose aim is not `self` need a target. */
  verbs: list(struct({ verb: oneOf(ITEM_VERBS), aim }), 0, ITEM_VERBS.length),
});
export type ItemView = ValueOf<typeof itemView>;

/** A skill, which comes back after some turns, or a spell, which has a count of casts. */
export const powerView = struct({
  id: word,
  look: word,
  name: word,
  text: sentence,
  aim,
  /** Undefined for a skill. */
  casts: usually(undefined, count()),
  /** Turns until it can be used again. */
  readyIn: count(),
});
export type PowerView = ValueOf<typeof powerView>;

export const sheet = struct({
  hp: count(),
  maxHp: count(),
  attack: count(),
  defence: count(),
  level: count(),
  /** Earned since this level began, and needed for the next. */
  xp: count(),
  xpNeeded: count(),
  gold: count(),
  /** How far the hero's attack reaches, in cells. */
  reach: integer(1, MAX_RANGE),
  effects: list(struct({ look: word, name: word, good: flag, turns: count() }), 0, 31),
});
export type Sheet = ValueOf<typeof sheet>;

/** A `fallen` hero can be revived. One who has `left` retired or gave up. */
export const HERO_STATES = ['standing', 'fallen', 'left'] as const;

export const partyMember = struct({
  /** The hero's entity. */
  id: entityId,
  /** Fixed for the run: choose a colour by it. */
  slot: integer(0, MAX_HEROES - 1),
  name: word,
  /** Their class's. */
  look: word,
  /** 0 in the village. */
  depth: count(),
  /** The name of the floor, or of the place in the village. */
  place: word,
  x: coordinate,
  y: coordinate,
  health: integer(0, 100),
  level: count(),
  state: oneOf(HERO_STATES),
  online: flag,
  /** Whom they have hired. */
  companion: usually(undefined, struct({ id: entityId, look: word, name: word, health: integer(0, 100) })),
});
export type PartyMember = ValueOf<typeof partyMember>;

/** Something to animate and sound. It changes nothing. */
export const cue = struct({
  /**
   * `swing`: the creature at `from` lunges at `to`. `bolt`: flies from one to the other. `burst`: fills `radius`
   * round `to`. `spot`: happens at `to`, with `amount` as a floating number unless it is 0.
   */
  shape: oneOf(['swing', 'bolt', 'burst', 'spot']),
  look: word,
  fromX: coordinate,
  fromY: coordinate,
  toX: coordinate,
  toY: coordinate,
  radius: integer(0, MAX_RANGE),
  amount: count(),
});
export type Cue = ValueOf<typeof cue>;

/** `text` is the line in English. */
export type LogLine = ToldLine & { readonly text: string };

export const description = struct({
  look: word,
  name: word,
  text: sentence,
  /** Short lines, such as "Attack 4" or "Venomous bite: poisons". */
  facts: list(sentence, 0, 63),
});
export type Description = ValueOf<typeof description>;

export const OUTCOMES = ['won', 'lost', 'escaped'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const ending = struct({
  outcome: oneOf(OUTCOMES),
  text: sentence,
  /** What the hero last fell to, as `text` puts it. */
  bane: sentence,
  depth: count(),
  level: count(),
  kills: count(),
  gold: count(),
  actions: count(),
  score: count(),
});
export type Ending = ValueOf<typeof ending>;
