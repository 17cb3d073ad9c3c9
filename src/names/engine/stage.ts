import { Utf8 } from '../utf8.ts';
import { Battle, Team } from './battle.ts';
import type { Blueprint } from './build/blueprint.ts';
import { breed } from './build/offspring.ts';
import { Roster } from './roster.ts';
import { playRound } from './turn.ts';

export const DEFAULT_MAX_ROUNDS = 100_000;

const TEAM_END = new Utf8().set('\0');

/** Built players, and the battle in which they meet any number of times. */
export class Stage {
  readonly battle = new Battle(breed);
  readonly teams: readonly Team[];
  readonly sides: readonly (readonly Blueprint[])[];
  readonly #seeds: readonly string[];
  /** In input order, as the battle's fighters are. */
  readonly #players: readonly Blueprint[];
  readonly #idBytes: readonly Utf8[];
  /** Indices into `#players`, by id. */
  readonly #byId: number[];
  /** Ids and seed ids, sorted. */
  #keyParts: string[] = [];
  /** The key on either side of the place where the last extra seed went. */
  #keyAround = { place: -1, head: '', tail: '' };
  readonly #key = new Utf8();
  readonly #teamOrder = new Roster<Team>();

  constructor(sides: readonly (readonly Blueprint[])[], seeds: readonly string[]) {
    this.sides = sides;
    this.#seeds = seeds;
    this.teams = sides.map((side, index) => new Team(index, side.length));
    this.#players = sides.flat();
    this.#idBytes = this.#players.map(() => new Utf8());
    this.#byId = this.#players.map((_, index) => index);
    this.readIds();
  }

  /** Must be called again when a blueprint has been rebuilt under another name. */
  readIds(): void {
    const players = this.#players;
    const byId = this.#byId;
    for (let index = 0; index < players.length; index++) {
      const { id } = players[index];
      this.#idBytes[index].set(id);
      let place = index;
      for (; place > 0 && players[byId[place - 1]].id > id; place--) byId[place] = byId[place - 1];
      byId[place] = index;
    }
    this.#keyParts = byId.map((index) => players[index].id);
    if (this.#seeds.length > 0) this.#keyParts = this.#keyParts.concat(this.#seeds).sort();
    this.#keyAround.place = -1;
  }

  /** Puts everyone on the field, fresh. `seedId` is one more seed, such as `seed:7@!`. */
  setUp(seedId: string | null): Battle {
    const { battle } = this;
    const { rng } = battle;
    battle.reset(this.teams.length);
    this.#key.set(seedId === null ? this.#keyParts.join('\r') : this.#keyWith(seedId));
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
  play(seedId: string | null, maxRounds = DEFAULT_MAX_ROUNDS): number {
    const battle = this.setUp(seedId);
    while (battle.rounds < maxRounds && playRound(battle));
    return battle.winner === null ? -1 : battle.winner.index;
  }

  #keyWith(seedId: string): string {
    const parts = this.#keyParts;
    let place = 0;
    while (place < parts.length && parts[place] < seedId) place++;
    if (place !== this.#keyAround.place) {
      const head = [...parts.slice(0, place), ''].join('\r');
      this.#keyAround = { place, head, tail: ['', ...parts.slice(place)].join('\r') };
    }
    return this.#keyAround.head + seedId + this.#keyAround.tail;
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
        rng.absorb(this.#idBytes[items[member].index]);
        living.push(items[member]);
      }
      rng.absorb(TEAM_END);
    }
  }
}
