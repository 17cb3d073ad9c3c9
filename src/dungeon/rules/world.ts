import { Random } from '../../core/random.ts';
import type { Content } from '../content/content.ts';
import type { Power } from '../content/schema.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { Village } from '../village/village.ts';
import type { ToldLine } from '../wire/lines.ts';
import type { Theme } from '../wire/routes.ts';
import type { Cue, LogLine, Outcome } from '../wire/views.ts';
import { type Creature, Hero, Item, type Thing } from './entities.ts';
import type { Floor } from './floor.ts';
import { Guises } from './guises.ts';

/** Floors draw from the streams of their depths, so that play cannot change what lies below. */
const PLAY_STREAM = 0;

/** Something that happened. Each player is told as much of it as they could see. */
export type Notice =
  | { readonly kind: 'cue'; readonly floor: Floor; readonly cue: Cue }
  | {
      readonly kind: 'line';
      readonly floor: Floor | undefined;
      readonly tone: LogLine['tone'];
      /** A literal, which pages translate. `wire/lines.ts` gives its fields. */
      readonly text: string;
      readonly subject: Thing | undefined;
      readonly object: Thing | undefined;
      readonly values: ToldLine['values'];
    };

/** An item among the values of a line is named as the party knows it. */
type Values = Readonly<Record<string, string | number | Item>>;

/** A power that something set off: a trap, a barrel, a death. It waits until its cause has run its course. */
export interface Reaction {
  readonly power: Power;
  readonly floor: Floor;
  readonly at: Spot;
  /** What to blame. */
  readonly source: Thing;
}

/** The whole state of one run. The functions that change it are the rest of this folder. */
export class World {
  readonly content: Content;
  readonly seed: number;
  readonly theme: Theme;
  readonly random: Random;
  /** Those that a hero is on or can still reach, by depth. */
  readonly floors = new Map<number, Floor>();
  /** By slot. One who has left stays here until their slot is needed. */
  readonly heroes: Hero[] = [];
  /** The rows of unique rarity that have been placed. */
  readonly uniques = new Set<string>();
  readonly guises: Guises;
  readonly village: Village = new Village(this);
  deepest = 0;
  lastId = 0;
  ticks = 0;
  outcome: Outcome | undefined = undefined;
  /** The hero whose action or tick this is: the only one who can be harmed. */
  actor: Hero | undefined = undefined;
  /** The actor is passing because they cannot act. */
  passing = false;
  /** The floor that this action or tick has revealed. That visits every cell, so it is not done twice. */
  revealed: Floor | undefined = undefined;
  /** Told of each power that a creature uses. A simulation counts them. */
  witness: ((power: Power) => void) | undefined = undefined;
  readonly reactions: Reaction[] = [];
  /** Whoever reads these empties the list. */
  readonly notices: Notice[] = [];

  constructor(content: Content, seed: number, theme: Theme) {
    this.content = content;
    this.seed = seed;
    this.theme = theme;
    this.random = new Random(seed, PLAY_STREAM);
    this.guises = new Guises(content, seed);
  }

  cue(floor: Floor, shape: Cue['shape'], look: string, from: Spot, to: Spot, radius = 0, amount = 0): void {
    const cue = { shape, look, fromX: from.x, fromY: from.y, toX: to.x, toY: to.y, radius, amount };
    this.notices.push({ kind: 'cue', floor, cue });
  }

  flash(at: Thing, look: string, amount = 0): void {
    if (at.floor) this.cue(at.floor, 'spot', look, at, at, 0, amount);
  }

  /** For those who see the subject, or are the object. Without a subject it is for the whole party. */
  tell(tone: LogLine['tone'], text: string, subject?: Thing, object?: Thing, given?: Values): void {
    const values: ToldLine['values'][number][] = [];
    for (const name in given) {
      const value = given[name];
      values.push({ name, value: value instanceof Item ? this.nameOf(value) : String(value) });
    }
    this.notices.push({ kind: 'line', floor: subject?.floor ?? object?.floor, tone, text, subject, object, values });
  }

  /** What the party calls an item. */
  nameOf({ row, enchantment }: Item): string {
    const { name } = this.guises.apparent(row);
    return enchantment > 0 ? `${name} +${enchantment}` : name;
  }

  /** Whether any hero sees a cell now. In the village it is day, and all of a place is seen. */
  sees(floor: Floor, spot: Spot): boolean {
    if (floor.place) return true;
    return this.heroes.some(
      (hero) => hero.floor === floor && hero.sight.sees(spot) && (!hero.profile.blind || distance(hero, spot) <= 1),
    );
  }

  /** Whether harm may come to a creature now. This is the one gate that keeps an idle hero, and their companion, safe. */
  isExposed(creature: Creature): boolean {
    if (!creature.floor || creature.hp <= 0 || creature.side === 'neutral') return false;
    return creature === this.actor || !(this.heroes.includes(creature as Hero) || this.isIdle(creature));
  }

  /**
   * A hero is idle in the tick of one who has acted twice since they did. A companion has only its owner's time, so it
   * is idle when they are, or are elsewhere.
   */
  isIdle(creature: Creature): boolean {
    const hero = creature.owner < 0 ? creature : this.heroes[creature.owner];
    if (!(hero instanceof Hero)) return false;
    if (hero.floor !== creature.floor) return true;
    return hero.state !== 'standing' || (hero !== this.actor && hero.actedAt <= (this.actor?.actedBefore ?? 0));
  }
}
