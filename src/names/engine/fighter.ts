import { copyInto } from '../copy.ts';
import * as rng from '../rc4.ts';
import type { Flag } from './arithmetic.ts';
import { AGILITY, ATTACK, BASE_SPEED, DEFENCE, HP, MAGIC, RESISTANCE, SPEED, WISDOM } from './attributes.ts';
import type { Battle, Team } from './battle.ts';
import type { Blueprint } from './build/blueprint.ts';
import { HookBearer } from './hook-bearer.ts';
import { FROZEN } from './marks.ts';
import { amountsIn, Cells, countersIn, LINKS } from './registers.ts';
import { Roster } from './roster.ts';

const BASE_ATTRACTION = 32768;

/** An attribute under the name factor. It is rounded half away from zero; a boss's attribute can be negative. */
const scaled = (attribute: number, scale: number): number => (attribute * scale + ((attribute >> 31) + 0.5)) | 0;

/** One body on the field. A battle keeps its fighters and loads them anew for each fight. */
export class Fighter extends HookBearer {
  // `declare` keeps a field from starting as undefined, after which V8 would check its type at every use.
  declare readonly battle: Battle;
  /** Players come first, in input order, then minions and clones as they appear. */
  declare readonly index: number;
  declare blueprint: Blueprint;
  declare team: Team;
  /** The side it fights for: its own team unless charmed. */
  declare allies: Team;
  /** Who made it. For a clone of a clone, the first of the line. */
  owner: Fighter | null = null;
  /** Whose id its own id extends, and with which number. */
  namesake: Fighter | null = null;
  serial = 0;
  serialsIssued = 0;
  /** The tie-break that set-up draws to order players. */
  lot = 0;
  /** Whether the search under way has found it, and then how good a target it is. */
  isDrawn: Flag = 0;
  rating = Number.NaN;

  hp = 0;
  mp = 0;
  move = 0;
  marks = 0;
  private readonly cells = new Cells();
  readonly attrs = this.cells.attrs;
  readonly levels = this.cells.levels;
  /** Slots of the active skills, in the order they are tried. The list is the blueprint's until `ownActions`. */
  declare actions: Roster<number>;
  private readonly changedActions = new Roster<number>();
  readonly counters = countersIn(this.cells);
  readonly amounts = amountsIn(this.cells);
  readonly links = new Array<Fighter | null>(LINKS).fill(null);
  /** Minions that vanish when it dies. */
  readonly dependents = new Roster<Fighter>();
  /** Those who have chosen to protect it. */
  readonly guards = new Roster<Fighter>();

  // Stats. They change only in `refresh`, and the moments at which that is called are part of the rules.
  attack = 0;
  defence = 0;
  speed = 0;
  agility = 0;
  magic = 0;
  resistance = 0;
  wisdom = 0;
  maxHp = 0;
  /** The sum of the seven attributes other than HP. */
  bulk = 0;
  /** Offence less defence: how much is gained by attacking it first. */
  threat = 0;
  // Fractions start as NaN, because V8 discards its code when a field that held only integers gets one.
  attraction = Number.NaN;
  powerScale = Number.NaN;

  // What `awakenAgain` last equipped it as.
  private equippedFor: Blueprint | null = null;
  private equippedEdition = 0;
  private equippedMarks = 0;

  constructor(battle: Battle, index: number, blueprint: Blueprint, team: Team) {
    super();
    this.battle = battle;
    this.index = index;
    this.blueprint = blueprint;
    this.team = team;
    this.allies = team;
    this.actions = blueprint.actions;
  }

  get id(): string {
    return this.namesake === null ? String(this.blueprint.id) : `${this.stem}@${this.namesake.blueprint.team}`;
  }

  /** The id without its team. */
  get stem(): string {
    return this.namesake === null ? String(this.blueprint.name) : `${this.namesake.stem}?${this.serial}`;
  }

  /** Able to dodge, guard and strike. */
  get active(): boolean {
    return this.hp > 0 && (this.marks & FROZEN) === 0;
  }

  has(marks: number): boolean {
    return (this.marks & marks) !== 0;
  }

  /** Takes on a blueprint's attributes and skills. The caller may adjust them, and then calls `awaken`. */
  load(blueprint: Blueprint, team: Team): void {
    this.blueprint = blueprint;
    this.team = team;
    this.owner = null;
    this.namesake = null;
    this.serialsIssued = 0;
    this.dependents.clear();
    copyInto(this.cells.all, blueprint.cells.all);
    this.actions = blueprint.actions;
  }

  /** The list of actions, as a copy that may be changed. */
  ownActions(): Roster<number> {
    const { actions, changedActions } = this;
    if (actions === changedActions) return actions;
    changedActions.clear();
    for (let index = 0; index < actions.size; index++) changedActions.push(actions.items[index]);
    this.actions = changedActions;
    return changedActions;
  }

  /** Drops every status and hook, equips the skills afresh and fills HP and MP. The counters must be 0. */
  awaken(): void {
    this.dropBonds();
    this.marks = 0;
    this.equippedFor = null;
    this.clearHooks();
    this.blueprint.equip(this);
    this.restore();
  }

  /** `awaken` for a player who has not been adjusted. It is quicker if the body was the same player in the last fight. */
  awakenAgain(): void {
    const { blueprint } = this;
    if (this.equippedFor !== blueprint || this.equippedEdition !== blueprint.edition) {
      this.awaken();
      this.equippedFor = blueprint;
      this.equippedEdition = blueprint.edition;
      this.equippedMarks = this.marks;
      this.keepHooks();
      return;
    }
    this.dropBonds();
    this.marks = this.equippedMarks;
    this.revertHooks();
    this.restore();
  }

  private dropBonds(): void {
    const { links } = this;
    for (let index = 0; index < LINKS; index++) links[index] = null;
    this.guards.clear();
  }

  restore(): void {
    this.refresh();
    this.hp = this.maxHp;
    this.mp = (this.wisdom / 2) | 0;
  }

  /** Recomputes the stats from the attributes, the name factor and the statuses. */
  refresh(): void {
    const { attrs } = this;
    const { factor } = this.blueprint;
    const scale = 1 - factor / 128;
    this.attack = scaled(attrs[ATTACK], scale);
    this.defence = scaled(attrs[DEFENCE], scale);
    this.speed = scaled(attrs[SPEED], scale) + BASE_SPEED;
    this.agility = scaled(attrs[AGILITY], scale);
    this.magic = scaled(attrs[MAGIC], scale);
    this.resistance = scaled(attrs[RESISTANCE], scale);
    this.wisdom = scaled(attrs[WISDOM], 1 - factor / 80);
    this.maxHp = attrs[HP];
    const offence = attrs[ATTACK] + attrs[SPEED] + attrs[MAGIC];
    const protection = attrs[DEFENCE] + attrs[RESISTANCE];
    const finesse = attrs[AGILITY] + attrs[WISDOM];
    this.bulk = offence + protection + finesse;
    this.threat = (offence - protection) * 2 + finesse;
    this.attraction = BASE_ATTRACTION;
    this.powerScale = 1;
    this.allies = this.team;
    for (let link = this.onRefresh.first; link !== null; link = link.next) link.hook.run(this, link.slot);
  }

  /** Pays the small random MP cost of a reaction. An inactive fighter fails without a draw. */
  paysReaction(): boolean {
    if (!this.active) return false;
    const byte = rng.byte();
    const cost = ((((byte & 15) + 1) * ((byte >> 4) + 1)) >> 5) + 1;
    if (this.mp < cost) return false;
    this.mp -= cost;
    return true;
  }
}
