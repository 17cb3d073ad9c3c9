import type { MinionKind, Overlay } from '../../input/overlay.ts';
import type { Rc4 } from '../../rc4.ts';
import { Spelling } from '../../spelling.ts';
import type { MessageKey } from '../../text/messages.ts';
import type { Fighter } from '../fighter.ts';
import { Roster } from '../roster.ts';
import type { Skill } from '../skill.ts';
import type { Weapon } from '../weapons/weapon.ts';
import type { FactorRule } from './name-factor.ts';

export const MAX_SLOTS = 48;
export const NAME_VALUES = 128;

export type OffspringKind = MinionKind | 'clone' | 'slime';
export type FighterKind = 'player' | 'boss' | OffspringKind;

/** What a boss or a boosted player can shrug off. */
export type Effect =
  'assassinate' | 'berserk' | 'charm' | 'curse' | 'disperse' | 'exchange' | 'fire' | 'half' | 'ice' | 'poison' | 'slow';

export type Resistance = (rng: Rc4, effect: Effect) => boolean;

/**
 * All that follows from a name before any fight: built once, then loaded into a fighter for each fight.
 * The builders can also rewrite one in place, which is how a score gets new opponents without allocating.
 */
export class Blueprint {
  kind: FighterKind = 'player';
  readonly name = new Spelling();
  /** The name itself when no team was given. */
  readonly team = new Spelling();
  readonly id = new Spelling();
  /** Counts the names that it has been built for. */
  edition = 0;
  /** The message that names a boss or a minion on screen. */
  title: MessageKey | null = null;
  /** It vanishes with its owner, and cannot be revived, protected or made a zombie. */
  isMinion = false;
  /** For a slime, how many splits it has come from. */
  generation = 0;
  weapon: Weapon | null = null;
  overlay: Overlay | null = null;
  resists: Resistance | null = null;
  /** A summon that takes its summoner's defence and resistance. */
  inheritsDefences = false;
  rule: FactorRule = { rq: 4, strict: false };

  /** The name's values as team-mates and weapons see them. */
  readonly raw = new Int16Array(NAME_VALUES);
  /** The same after team bonuses, weapon and special-player changes. */
  readonly values = new Int16Array(NAME_VALUES);
  factor = 0;
  readonly attrs = new Int32Array(8);

  basicAttack: Skill;
  kit: readonly Skill[] = [];
  /** How many slots, from the first, merging and cloning look at. */
  sharedSlots = 0;
  /** Slots from here on hold a boss's skills, which work at any level. */
  firstInnate = MAX_SLOTS;
  /** Slots in the name's shuffled order, which is the order of action. */
  readonly order = new Uint8Array(MAX_SLOTS);
  orderSize = 0;
  /** Levels before boosts. A clone starts again from these. */
  readonly baseLevels = new Int32Array(MAX_SLOTS);
  /** 1 for a skill that owes its existence to a team-mate or a weapon, and so gets no boost. */
  readonly borrowed = new Uint8Array(MAX_SLOTS);
  /** What a boost may add to each level, or a negative number for no boost. */
  readonly bonuses = new Int32Array(MAX_SLOTS);
  doublesLastAction = false;
  /** Slots that a weapon equips first, whatever their level. */
  readonly prepared = new Roster<number>();

  // Set by `seal`.
  readonly levels = new Int32Array(MAX_SLOTS);
  readonly actions = new Roster<number>();
  doubledSlot = -1;
  readonly #passives = new Roster<number>();

  /** Built on first need. Those of an earlier `edition` are kept only for their storage. */
  readonly offspring = new Map<OffspringKind, { readonly blueprint: Blueprint; edition: number }>();

  constructor(basicAttack: Skill) {
    this.basicAttack = basicAttack;
  }

  /** Appends a skill to the kit, and to the order of action. Returns its slot. */
  learn(skill: Skill, level: number): number {
    const slot = this.kit.length;
    this.kit = [...this.kit, skill];
    this.sharedSlots = slot + 1;
    this.order[this.orderSize++] = slot;
    this.baseLevels[slot] = level;
    return slot;
  }

  seal(): void {
    const { kit, baseLevels } = this;
    this.levels.set(baseLevels);
    this.doubledSlot = this.#boost(this.levels, this.actions);
    this.#passives.clear();
    for (let slot = 0; slot < kit.length; slot++) {
      if (this.#works(baseLevels, slot) && kit[slot].equip !== null) this.#passives.push(slot);
    }
  }

  equip(fighter: Fighter): void {
    const { kit, prepared } = this;
    for (let index = 0; index < prepared.size; index++)
      kit[prepared.items[index]].equip?.(fighter, prepared.items[index]);
    this.weapon?.equip(fighter);
    for (let index = 0; index < this.#passives.size; index++) {
      const slot = this.#passives.items[index];
      if (this.#works(fighter.levels, slot)) kit[slot].equip?.(fighter, slot);
    }
  }

  /** Gives a clone its levels: capped at the parent's present ones, and only then boosted. */
  inherit(clone: Fighter, parent: Fighter): void {
    const { levels } = clone;
    const { sharedSlots, overlay } = parent.blueprint;
    levels.set(this.baseLevels);
    if (sharedSlots === this.sharedSlots || overlay?.skills) {
      const slots = Math.min(sharedSlots, this.sharedSlots);
      for (let slot = 0; slot < slots; slot++) levels[slot] = Math.min(levels[slot], parent.levels[slot]);
    }
    this.#boost(levels, clone.actions);
  }

  /** Doubles the last action that has had no boost yet, given how many earlier recalls have done so. */
  doubleOnRecall(levels: Int32Array, earlier: number): void {
    for (let index = this.actions.size - 1, skip = earlier; index >= 0; index--) {
      const slot = this.actions.items[index];
      if (slot === this.doubledSlot || this.borrowed[slot] === 1 || this.bonuses[slot] >= 0 || skip-- > 0) continue;
      levels[slot] *= 2;
      return;
    }
  }

  #works(levels: Int32Array, slot: number): boolean {
    return levels[slot] > 0 || slot >= this.firstInnate;
  }

  /** Lists the actions and applies the boosts. Returns the slot that was doubled as the last action, or -1. */
  #boost(levels: Int32Array, actions: Roster<number>): number {
    const { order, borrowed, bonuses } = this;
    let doubled = -1;
    actions.clear();
    for (let place = this.orderSize - 1; place >= 0; place--) {
      const slot = order[place];
      if (!this.#works(levels, slot)) continue;
      const acts = this.kit[slot].act !== null;
      if (acts) actions.insert(0, slot);
      if (borrowed[slot] === 1) continue;
      if (acts && doubled < 0 && this.doublesLastAction) {
        doubled = slot;
        levels[slot] *= 2;
      } else if (bonuses[slot] > 0) {
        levels[slot] += Math.min(bonuses[slot], levels[slot]);
      }
    }
    return doubled;
  }
}
