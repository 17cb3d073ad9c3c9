import type { MessageKey } from '../text/messages.ts';
import type { Flag } from './arithmetic.ts';
import type { Blueprint, OffspringKind } from './build/blueprint.ts';
import { Fighter } from './fighter.ts';
import { Roster } from './roster.ts';
import { Selection } from './selection.ts';

export class Team {
  /** Its place in the input. */
  declare readonly index: number;
  /** How many it began with. */
  declare readonly players: number;
  /** Everyone who ever fought in it. */
  readonly members = new Roster<Fighter>();
  readonly living = new Roster<Fighter>();

  // Set by `Battle.survey`, and valid while `surveyedAt` is the battle's count of `changes`.
  surveyedAt = -1;
  /** Where its living members start in the battle's list. */
  placeAmongLiving = 0;
  /** Null unless it has living members, and exactly one other fighter lives. */
  onlyEnemy: Fighter | null = null;

  constructor(index: number, players: number) {
    this.index = index;
    this.players = players;
  }

  clear(): void {
    this.members.clear();
    this.living.clear();
    this.surveyedAt = -1;
  }
}

/** Hears what happens in a fight. The rules are the same with and without one. */
export interface Recorder {
  say(key: MessageKey, caster: Fighter | null, target?: Fighter | null, score?: number, value?: Value): void;
  breakLine(): void;
  /** Notes where the generator stands. */
  pause(): void;
}

/** What a message shows as `[2]`. */
export type Value = number | Fighter | null;

/** Gives the blueprint of a fighter's clone or minion. */
export type Breed = (parent: Blueprint, kind: OffspringKind) => Blueprint;

/** The field: who stands on it, whose step is next, and whether anyone has won. */
export class Battle {
  readonly fighters = new Roster<Fighter>();
  readonly turnOrder = new Roster<Fighter>();
  /** Team by team: each team's living members stand together, in the order of its own list. */
  readonly living = new Roster<Fighter>();
  /** The targets of the action under way. */
  readonly targets = new Selection();
  /** For a guard, who may choose a new ward in the middle of someone's action. */
  readonly wards = new Selection();
  /** What must happen once the present step is over, and to whom. */
  readonly reactions = new Roster<(self: Fighter) => void>();
  readonly reactors = new Roster<Fighter>();
  readonly breed: Breed;
  recorder: Recorder | null = null;
  /** How many fighters are kept in `fighters`, in use or not. */
  private made = 0;

  /**
   * The power of the blow under way. It is a field, as is `Fighter.rating`, because a fraction that is
   * passed to a function or returned from one is allocated.
   */
  power = Number.NaN;
  /** The place in `turnOrder` of whoever stepped last. */
  cursor = -1;
  /** Finished rounds. A round ends with the first step in which something is said. */
  rounds = 0;
  eventful: Flag = 0;
  /** How many more steps the present round may take. */
  patience = 0;
  /** Falls when a team is wiped out, and does not rise when one is revived. */
  teamsLeft = 0;
  /** How often someone has entered or left. */
  changes = 0;
  /**
   * The fight stops inside the killing blow. The call stack unwinds by ordinary returns, so whatever
   * changes HP checks this flag first, and the recorder leaves at that instant.
   */
  over: Flag = 0;
  winner: Team | null = null;

  constructor(breed: Breed) {
    this.breed = breed;
  }

  reset(teams: number): void {
    this.fighters.clear();
    this.turnOrder.clear();
    this.living.clear();
    this.reactions.clear();
    this.reactors.clear();
    this.cursor = -1;
    this.rounds = 0;
    this.changes = 0;
    this.teamsLeft = teams;
    this.over = 0;
    this.winner = null;
  }

  say(key: MessageKey, caster: Fighter | null, target?: Fighter | null, score?: number, value?: Value): void {
    this.eventful = 1;
    if (this.recorder !== null) this.recorder.say(key, caster, target, score, value);
  }

  breakLine(): void {
    this.eventful = 1;
    if (this.recorder !== null) this.recorder.breakLine();
  }

  /** A loaded fighter who is not yet on the field. */
  recruit(blueprint: Blueprint, team: Team): Fighter {
    const { fighters } = this;
    if (fighters.size === this.made) fighters.items[this.made++] = new Fighter(this, fighters.size, blueprint, team);
    const fighter = fighters.items[fighters.size++];
    fighter.load(blueprint, team);
    return fighter;
  }

  /** Puts a new or revived fighter last in the turn order, and behind its team's last living member. */
  enter(fighter: Fighter): void {
    const { living, members } = fighter.team;
    if (living.indexOf(fighter) >= 0) return;
    const at = living.size === 0 ? this.living.size : this.living.indexOf(living.items[living.size - 1]) + 1;
    this.changes++;
    this.turnOrder.push(fighter);
    this.living.insert(at, fighter);
    living.push(fighter);
    if (members.indexOf(fighter) < 0) members.push(fighter);
  }

  leave(fighter: Fighter): void {
    this.changes++;
    fighter.team.living.remove(fighter);
    this.living.remove(fighter);
    // The rule as the game has it: the cursor steps back when the leaver is at or after it, not before it.
    if (this.cursor <= this.turnOrder.remove(fighter)) this.cursor--;
    if (fighter.team.living.size > 0) return;
    this.teamsLeft--;
    if (this.living.size === 0) this.finish(null);
    else if (this.living.items[0].team.living.size === this.living.size) this.finish(this.living.items[0].team);
  }

  survey(team: Team): void {
    const { living } = this;
    const own = team.living.size;
    const place = own === 0 ? 0 : living.indexOf(team.living.items[0]);
    team.surveyedAt = this.changes;
    team.placeAmongLiving = place;
    team.onlyEnemy = own > 0 && living.size === own + 1 ? living.items[place > 0 ? 0 : own] : null;
  }

  afterStep(self: Fighter, reaction: (self: Fighter) => void): void {
    this.reactors.push(self);
    this.reactions.push(reaction);
  }

  finish(winner: Team | null): void {
    if (this.over) return;
    this.over = 1;
    this.winner = winner;
    this.recorder?.pause();
    this.recorder = null;
  }
}
