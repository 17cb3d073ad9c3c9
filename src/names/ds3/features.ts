import { copyInto } from '../copy.ts';
import { highestBit } from '../engine/arithmetic.ts';
import { HP, WISDOM } from '../engine/attributes.ts';
import { deriveAttributes, levelAt } from '../engine/build/derive.ts';
import { type Genes, LEVELLED_PLACES, SKILL_NAMES } from './genes.ts';

// The 46 numbers by which DS3 knows a name: HP, the seven other attributes, the 35 skills, and three more.

const FIRST_SKILL = 8;
export const featureOf = (skill: string): number => FIRST_SKILL + SKILL_NAMES.indexOf(skill);
/** The shadow's worth times its level. */
export const SHADOW_POWER = 43;
export const CAN_HIDE = 44;
/** Iron counts here instead when the name also has a shield. */
export const IRON_WITH_SHIELD = 45;
/** Always 1, so that a polynomial's constant and linear terms are products of two features like the rest. */
export const ONE = 46;
export const FEATURE_COUNT = ONE + 1;
/** Added to the seven attributes, as on the game's screen. */
const ATTRIBUTE_OFFSET = 36;

const [IRON, SHADOW, SHIELD, MERGE, ZOMBIE, HIDE] = 'iron shadow shield merge zombie hide'.split(' ').map(featureOf);

/** For each active skill, how far its level keeps later skills from being tried. */
const CROWDING = [
  1, 1, 1, 0.5, 0.75, 0.75, 1, 1, 0.75, 0.5, 1, 1, 1, 0.75, 1, 0.75, 0.2, 1, 0.75, 0.5, 0.3, 0.75, 0.75, 0.3, 0.75,
];
const KILL_CROWDING = 0.8;
const MAX_KILL_LEVEL = 64;
const SHIELD_KNEE = 60;
const FIRST_BOOSTED_PLACE = LEVELLED_PLACES - 2;
const FIRST_BOOST_VALUE = 60;

/** The parts of the features are bits: one for each place in the name's order, and this one. */
export const ATTRIBUTES_PART = 1 << LEVELLED_PLACES;
const ALL_PARTS = 2 * ATTRIBUTES_PART - 1;

/** Values that a team-mate can raise, and that together make one figure. */
export interface Group {
  readonly start: number;
  readonly end: number;
  readonly part: number;
  /** The figure changes only if a value rises that has at most this many of the group below it. */
  readonly below: number;
}

function groups(first: number, width: number, below: number, parts: readonly number[]): Group[] {
  return parts.map((part, index) => ({ start: first + index * width, end: first + (index + 1) * width, part, below }));
}

const PLACE_PARTS = Array.from({ length: LEVELLED_PLACES }, (_, place) => 1 << place);
/** Those of HP, the other attributes, the two boosts and the levels. */
export const GROUPS: readonly Group[] = [
  ...groups(7, 3, 2, [ATTRIBUTES_PART]),
  ...groups(10, 3, 1, Array(HP).fill(ATTRIBUTES_PART)),
  ...groups(FIRST_BOOST_VALUE, 2, 0, PLACE_PARTS.slice(FIRST_BOOSTED_PLACE)),
  ...groups(64, 4, 0, PLACE_PARTS),
];

/** A name's attributes and levels, and the features that follow from them. */
export class Features {
  /** One block, so that one copy takes them all. */
  readonly #all = new Int32Array(2 * FEATURE_COUNT + LEVELLED_PLACES + HP + 1);
  readonly numbers = new Float64Array(this.#all.buffer, 0, FEATURE_COUNT);
  /** By place in the name's order. */
  readonly levels = this.#all.subarray(2 * FEATURE_COUNT, -(HP + 1));
  readonly attributes = this.#all.subarray(-(HP + 1));

  /** The place of the last action that the name has without help, whose level is doubled. */
  #doubled = -1;

  read(genes: Genes): this {
    const { order, values } = genes;
    let last = LEVELLED_PLACES - 1;
    while (last >= 0 && (order[last] >= CROWDING.length || levelAt(values, last) <= 0)) last--;
    this.#doubled = last;
    return this.#update(genes, values, ALL_PARTS);
  }

  /** Takes the name's `own` features, and reads some `parts` again from values that a team-mate has raised. */
  vary(own: Features, genes: Genes, values: Uint8Array, parts: number): this {
    this.#doubled = own.#doubled;
    copyInto(this.#all, own.#all);
    return this.#update(genes, values, parts);
  }

  /** Whether values that a team-mate has raised give another level to a place. */
  changesLevel(genes: Genes, values: Uint8Array, place: number): boolean {
    return this.#levelAt(genes, values, place) !== this.levels[place];
  }

  #update(genes: Genes, values: Uint8Array, parts: number): this {
    const { attributes, levels, numbers } = this;
    if (parts & ATTRIBUTES_PART) {
      deriveAttributes(values, attributes);
      numbers[0] = attributes[HP];
      for (let at = 0; at < HP; at++) numbers[at + 1] = attributes[at] + ATTRIBUTE_OFFSET;
    }
    if (parts === ATTRIBUTES_PART) return this;
    for (let left = parts & ~ATTRIBUTES_PART; left !== 0; left ^= 1 << highestBit(left))
      levels[highestBit(left)] = this.#levelAt(genes, values, highestBit(left));
    for (let feature = FIRST_SKILL; feature < ONE; feature++) numbers[feature] = 0;
    this.#weighSkills(genes.order);

    const shield = numbers[SHIELD];
    numbers[SHIELD] = shield <= SHIELD_KNEE ? (shield * shield) / SHIELD_KNEE : 2 * shield - SHIELD_KNEE;
    if (shield > 0) {
      numbers[IRON_WITH_SHIELD] = numbers[IRON];
      numbers[IRON] = 0;
    }
    numbers[SHADOW_POWER] = (genes.shadow * numbers[SHADOW]) / 100;
    numbers[CAN_HIDE] = numbers[HIDE] > 0 ? 1 : 0;
    numbers[ONE] = 1;
    return this;
  }

  /** Raises or lowers the seven attributes as the name factor does in battle. */
  applyFactor(factor: number): this {
    for (let at = 0; at < HP; at++) {
      this.numbers[at + 1] -= (this.attributes[at] * factor) / (at === WISDOM ? 80 : 128);
    }
    return this;
  }

  /** The boosts go only to skills that the name has without help. */
  #levelAt({ order, values: own }: Genes, values: Uint8Array, place: number): number {
    const level = order[place] < SKILL_NAMES.length ? Math.max(levelAt(values, place), 0) : 0;
    if (place === this.#doubled) return 2 * level;
    if (place < FIRST_BOOSTED_PLACE || levelAt(own, place) <= 0) return level;
    const at = FIRST_BOOST_VALUE + 2 * (place - FIRST_BOOSTED_PLACE);
    return level + Math.min(level, values[at], values[at + 1]);
  }

  /** An action, or a skill that works on a kill, counts for less the more often an earlier one takes its turn. */
  #weighSkills(order: Uint8Array): void {
    const { levels, numbers } = this;
    let actionsLeft = 1;
    let killsLeft = 1;
    for (let place = 0; place < LEVELLED_PLACES; place++) {
      const level = levels[place];
      if (level === 0) continue;
      const feature = FIRST_SKILL + order[place];
      if (order[place] < CROWDING.length) {
        numbers[feature] = actionsLeft * level;
        actionsLeft *= 1 - (level * CROWDING[order[place]]) / 128;
      } else if (feature === MERGE || feature === ZOMBIE) {
        const capped = Math.min(level, MAX_KILL_LEVEL);
        numbers[feature] = killsLeft * capped;
        killsLeft *= 1 - (capped * KILL_CROWDING) / 128;
      } else {
        numbers[feature] = level;
      }
    }
  }
}
