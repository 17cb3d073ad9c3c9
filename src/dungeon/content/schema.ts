/** The shape and the limits of every row of content. Checking, defaults and types all follow from here. */
import { z } from 'zod';
import { MAX_FLOOR_SIDE, MAX_RANGE, SLOTS } from '../wire/views.ts';
import { amount, bonus, chance, element, id, off, percent, rarity, rowOf, some, span, turns, whole } from './fields.ts';
import { type impact, impacts, power, powerShape } from './power-schema.ts';
import { TERRAINS } from './terrain.ts';

export { TURN } from './power-schema.ts';

export const MAX_DEPTH = 99;
export const MAX_HP = 1_000_000;

const ATTACK_TRAITS = ['none', 'basic', 'weapon', 'double'] as const;
const MOVEMENT_TRAITS = ['still', 'walk', 'swim', 'fly', 'flit', 'phase'] as const;
const AI_TRAITS = ['none', 'mindless', 'base', 'strong', 'relentless', 'coward'] as const;
const LOYALTY_TRAITS = ['loyal', 'brawling', 'turned'] as const;
export const BUILDERS = [
  'base',
  'monsterHouse',
  'caves',
  'labyrinth',
  'islands',
  'colonnade',
  'vault',
  'lair',
] as const;

/** What an effect, a worn item or a species under an effect does to a creature. */
const modifierShape = {
  attack: bonus,
  defence: bonus,
  /** Percent. */
  speed: whole(25, 400).default(100),
  attackTrait: z.enum(ATTACK_TRAITS).optional(),
  movement: z.enum(MOVEMENT_TRAITS).optional(),
  ai: z.enum(AI_TRAITS).optional(),
  loyalty: z.enum(LOYALTY_TRAITS).optional(),
  skills: some(id, 4),
  /** Elements and effects. */
  immune: some(id, 16),
  /** Elements that do half as much harm again, and half the harm. */
  weak: some(element),
  resists: some(element),
};
const modifier = rowOf(modifierShape);

const named = { id, name: z.string().min(1).max(30), text: z.string().max(200).default(''), look: id.optional() };

/** A row that builders may be given. Without a rarity it appears only where another row names it. */
const template = {
  ...named,
  rarity: rarity.optional(),
  depth: span(1, MAX_DEPTH).default([1, MAX_DEPTH]),
  /** Against the other rows of its rarity. */
  weight: z.number().min(0).max(1000).default(1),
  /** What a theme knows it by. */
  tags: some(id),
};

const skill = rowOf({ ...named, ...powerShape, cooldown: whole(0, 1000).default(0) });

const effect = rowOf({
  ...named,
  ...modifierShape,
  good: off,
  helpless: off,
  blind: off,
  /** Its holder has no skills. */
  silent: off,
  /** Monsters find its holder only from beside. */
  unseen: off,
  /** The percentage of any harm that its holder takes. */
  frailty: percent.default(100),
  /** The chances that a creature's blow misses its holder, and that its harm from afar goes back to it. */
  evades: chance.default(0),
  reflects: chance.default(0),
  endsOnHarm: off,
  /** It ends when its holder hurts another. */
  endsOnAttack: off,
  /** Whoever wades has it. */
  soaks: off,
  /** The effects that it puts an end to. */
  ends: some(id),
  /** The chance that it ends early, each turn. */
  fades: chance.default(0),
  /** To its holder each turn, to whoever the holder's attack hurts, and to whoever attacks the holder from beside. */
  eachTurn: impacts,
  onHit: impacts,
  onStruck: impacts,
  /** To its holder: with each move, with each kill, and when its turns run out. */
  onMove: impacts,
  onKill: impacts,
  onEnd: impacts,
  /** The object that its holder leaves in each cell behind it. */
  trail: id.optional(),
  /** In place of death. The item that gave the effect is used up. */
  onDeath: impacts,
});

const creatureShape = {
  ...template,
  hp: whole(1, MAX_HP),
  attack: amount,
  defence: amount,
  speed: modifierShape.speed,
  attackTrait: z.enum(ATTACK_TRAITS).default('basic'),
  movement: z.enum(MOVEMENT_TRAITS).default('walk'),
  ai: z.enum(AI_TRAITS).default('base'),
  /** The skill that its basic attack is. */
  strike: id.optional(),
  skills: some(id, 4),
  immune: some(id, 16),
  weak: some(element),
  resists: some(element),
  /** Effects that it always has. */
  effects: some(id),
  /** Effects that it may begin with. */
  starts: some(z.strictObject({ effect: id, turns: turns.default(1000), chance: chance.default(1) })),
  /** The inventory trait. It wears what it can. */
  carries: some(z.strictObject({ item: id, chance: chance.default(1) })),
  /** What an effect does to this species alone, by the effect's id. */
  under: z.record(id, modifier).default({}),
  /** Effects that it gains when it is hurt down to a percentage of its hit points, and what it says then. */
  phases: some(z.strictObject({ below: whole(1, 99), effect: id, cry: z.string().max(200).optional() })),
  side: z.enum(['monsters', 'neutral', 'party']).default('monsters'),
  xp: amount.default(0),
  /** How many come together. */
  group: span(1, 8).default([1, 1]),
  /** It comes no nearer than this of its own accord. */
  keeps: whole(1, MAX_RANGE).default(1),
  /** It picks up what it walks over. */
  gathers: off,
  /** It keeps a shop, and so sells the wares around it and buys from heroes. */
  trades: off,
  death: power.optional(),
  says: some(z.string().max(200)),
};
const monster = rowOf({
  ...creatureShape,
  /** It appears only in a lair. Its death opens the way down, or on the last floor leaves the goal. */
  boss: off,
});

const heroClass = rowOf({
  ...monster.shape,
  /** Gained with each level. Fractions add up. */
  growth: z.strictObject({
    hp: whole(0, 100),
    attack: z.number().min(0).max(100),
    defence: z.number().min(0).max(100),
  }),
  learns: some(z.strictObject({ skill: id, level: whole(1, 99) })),
  /** Casts that come with every level, the first too. */
  studies: some(z.strictObject({ spell: id, casts: whole(1, 99) })),
});

const item = rowOf({
  ...template,
  ...modifierShape,
  /** An item with a slot lasts. Any other stacks, and each use spends one. */
  slot: z.enum(SLOTS).optional(),
  count: span(1, 999).default([1, 1]),
  effects: some(id),
  /** `gold` goes to the purse, and picking up the `goal` wins the run. */
  role: z.enum(['gold', 'goal']).optional(),
  /** What the log calls its `use`. */
  verb: z.enum(['use', 'drink', 'eat', 'read']).default('use'),
  /** The gold that a shop asks for one. Without it, the rarity decides. */
  price: amount.optional(),
  /** Until the party has learnt what it is, it passes for any other potion or scroll. */
  guise: z.enum(['potion', 'scroll']).optional(),
  strike: power.optional(),
  use: power.optional(),
  fire: power.optional(),
  throw: power.optional(),
});

/** A field object, a trap, stairs, or a field such as fire. */
const object = rowOf({
  ...template,
  layer: z.enum(['object', 'field']).default('object'),
  blocks: off,
  hidden: off,
  stairs: z.enum(['up', 'down']).optional(),
  /** How many items are inside, and the least rarity that is asked for them. */
  holds: z.strictObject({ count: span(0, 8), rarity }).optional(),
  /** Each of these four is the end of it. */
  use: power.optional(),
  broken: power.optional(),
  entered: power.optional(),
  expired: power.optional(),
  /** Gold, for `use`. */
  price: amount.default(0),
  brokenBy: some(element),
  lasts: span(1, 1000).optional(),
  /** To whoever is in its cell. */
  eachTurn: impacts,
  /** Nobody need avoid it. */
  harmless: off,
  /** It touches its neighbours with this, and springs up on the ground that this changes. */
  spreads: element.optional(),
});

const floor = z.strictObject({
  name: named.name,
  /** Said on arrival. */
  text: named.text,
  region: id,
  builders: z.array(z.enum(BUILDERS)).min(1),
  width: whole(28, MAX_FLOOR_SIDE),
  height: whole(20, MAX_FLOOR_SIDE),
  /** These three, and the patches, are counted for each 1,000 cells of the floor. */
  monsters: whole(0, 100),
  items: whole(0, 100),
  objects: whole(0, 100),
  /** What lies between its islands. */
  gulf: z.enum(['chasm', 'lava', 'water']).default('chasm'),
  /** How many wares its shop has, or 0 for no shop. */
  wares: whole(0, 8).default(0),
  patches: some(
    z.strictObject({ terrain: z.enum(TERRAINS.map(({ id }) => id)), count: whole(1, 100), size: whole(1, 200) }),
  ),
});

const rows = <T extends z.ZodType>(row: T) => z.array(row).max(10_000).default([]);

export const pack = z.strictObject({
  skills: rows(skill),
  effects: rows(effect),
  monsters: rows(monster),
  classes: rows(heroClass),
  items: rows(item),
  objects: rows(object),
  floors: some(floor, MAX_DEPTH),
});

/** Rows as they are written, with defaults left out. */
export type Pack = z.input<typeof pack>;
export type Rows<Table extends keyof Pack> = NonNullable<Pack[Table]>;
export type Impact = z.output<typeof impact>;
export type Power = z.output<typeof power>;
export type Modifier = z.output<typeof modifier>;
export type SkillRow = z.output<typeof skill>;
export type EffectRow = z.output<typeof effect>;
export type MonsterRow = z.output<typeof monster>;
export type ClassRow = z.output<typeof heroClass>;
export type ItemRow = z.output<typeof item>;
export type ObjectRow = z.output<typeof object>;
export type FloorRow = z.output<typeof floor>;
export type Template = MonsterRow | ItemRow | ObjectRow;

const PRICES = { common: 15, uncommon: 35, rare: 70, superRare: 120, ultraRare: 200, legend: 320, unique: 450 };

export const priceOf = ({ price, rarity = 'common' }: ItemRow): number => price ?? PRICES[rarity];

export const powerOf = (written: z.input<typeof power>): Power => power.parse(written);
