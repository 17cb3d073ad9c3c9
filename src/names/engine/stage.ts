import { Spelling } from '../spelling.ts';
import { Battle, Team } from './battle.ts';
import type { Blueprint } from './build/blueprint.ts';
import { breed } from './build/offspring.ts';
import { Roster } from './roster.ts';
import { playRound } from './turn.ts';

export const DEFAULT_MAX_ROUNDS = 100_000;

const TEAM_END = new Spelling('\0');
const KEY_JOINT = new Spelling('\r');

/** An insertion sort, since `Array.prototype.sort` allocates. */
function sortByText<Item>(items: Item[], textOf: (item: Item) => Spelling): void {
  for (let sorted = 1; sorted < items.length; sorted++) {
    const item = items[sorted];
    let place = sorted;
    for (; place > 0 && textOf(items[place - 1]).compare(textOf(item)) > 0; place--) items[place] = items[place - 1];
    items[place] = item;
  }
}

const itself = (text: Spelling): Spelling => text;

/** Built players, and the battle in which they meet any number of times. */
export class Stage {
  readonly battle = new Battle(breed);
  readonly teams: readonly Team[];
  readonly sides: readonly (readonly Blueprint[])[];
  /** Indices of the players, who are numbered in input order as the battle's fighters are, by id. */
  readonly #byId: number[];
  readonly #idOf: (index: number) => Spelling;
  /** Ids and seed ids, sorted. */
  readonly #keyParts: Spelling[];
  readonly #key = new Spelling();
  readonly #teamOrder = new Roster<Team>();

  constructor(sides: readonly (readonly Blueprint[])[], seeds: readonly string[]) {
    const ids = sides.flat().map(({ id }) => id);
    this.sides = sides;
    this.teams = sides.map((side, index) => new Team(index, side.length));
    this.#byId = ids.map((_, index) => index);
    this.#idOf = (index) => ids[index];
    this.#keyParts = [...seeds.toSorted().map((seed) => new Spelling(seed)), ...ids];
    this.sortIds();
  }

  /** Must be called again when a blueprint has been rebuilt under another name. */
  sortIds(): void {
    sortByText(this.#byId, this.#idOf);
    sortByText(this.#keyParts, itself);
  }

  /** Puts everyone on the field, fresh. `seedId` is one more seed, such as `seed:7@!`. */
  setUp(seedId: Spelling | null): Battle {
    const { battle } = this;
    const { rng } = battle;
    battle.reset(this.teams.length);
    this.#writeKey(seedId);
    rng.reset().schedule(this.#key);
    rng.absorb(this.#key);
    for (let index = 0; index < this.teams.length; index++) {
      const team = this.teams[index];
      team.members.clear();
      team.living.clear();
      for (const player of this.sides[index]) battle.recruit(player, team).awaken();
    }
    this.#drawTurnOrder();
    this.#formTeams();
    for (let place = 0; place < battle.turnOrder.size; place++) battle.turnOrder.items[place].move = rng.byte();
    return battle;
  }

  /** Plays a whole fight. Returns the index of the winning side, or -1 if there is none. */
  play(seedId: Spelling | null, maxRounds = DEFAULT_MAX_ROUNDS): number {
    const battle = this.setUp(seedId);
    while (battle.rounds < maxRounds && playRound(battle));
    return battle.winner === null ? -1 : battle.winner.index;
  }

  #writeKey(seedId: Spelling | null): void {
    const parts = this.#keyParts;
    const key = this.#key.clear();
    let unplaced = seedId;
    for (let place = 0; place < parts.length; place++) {
      if (place > 0) key.add(KEY_JOINT);
      if (unplaced !== null && unplaced.compare(parts[place]) <= 0) {
        key.add(unplaced).add(KEY_JOINT);
        unplaced = null;
      }
      key.add(parts[place]);
    }
    if (unplaced !== null) key.add(KEY_JOINT).add(unplaced);
  }

  /** Each player draws a lot, in the order of ids, which also settles ties. */
  #drawTurnOrder(): void {
    const { fighters, turnOrder, rng } = this.battle;
    for (const index of this.#byId) {
      const fighter = fighters.items[index];
      fighter.lot = (rng.word() << 8) | rng.byte();
      let place = turnOrder.size;
      while (place > 0 && turnOrder.items[place - 1].lot > fighter.lot) place--;
      turnOrder.insert(place, fighter);
    }
  }

  /** Teams and their members follow the turn order, and their ids are mixed into the generator. */
  #formTeams(): void {
    const { turnOrder, living, rng } = this.battle;
    const teamOrder = this.#teamOrder;
    teamOrder.clear();
    for (let place = 0; place < turnOrder.size; place++) {
      const fighter = turnOrder.items[place];
      if (fighter.team.members.size === 0) teamOrder.push(fighter.team);
      fighter.team.members.push(fighter);
      fighter.team.living.push(fighter);
    }
    for (let place = 0; place < teamOrder.size; place++) {
      const { items, size } = teamOrder.items[place].members;
      for (let member = 0; member < size; member++) {
        rng.absorb(items[member].blueprint.id);
        living.push(items[member]);
      }
      rng.absorb(TEAM_END);
    }
  }
}
