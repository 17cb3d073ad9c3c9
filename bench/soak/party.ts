import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Admission, AutoHero, DungeonClient } from '../../src/dungeon/index.ts';
import { during, Line } from './line.ts';
import { insist, type Person, TurnedAway } from './person.ts';

const OUTING_MS = [10_000, 120_000] as const;
const ACTION_MS = 400;
/** Fewer than the server lets one player have under way. */
const MAX_OPEN_RUNS = 10;
const POLL_MS = 50;

/** A run as the party last left it. */
interface KnownRun {
  readonly id: string;
  readonly invite: string;
  /** One for each member. Undefined if they lost their connections before all was answered. */
  acknowledged?: unknown[];
  over?: boolean;
}

/** One member, seated. */
class Delver {
  readonly client = new DungeonClient();
  readonly line: Line;
  readonly #heartbeat = setInterval(() => this.client.heartbeat(), 1000);
  #welcomed = false;

  constructor(person: Person, { ticket }: Admission) {
    this.line = new Line(person, ticket, (send) => {
      const receive = this.client.connect(send);
      this.#welcomed = false;
      return (bytes) => {
        receive(bytes);
        this.#welcomed = true;
      };
    });
  }

  /** What the server has told this client of its hero, and a save must hold. */
  get state(): unknown {
    const { heroId, hero, scene, party, sheet, inventory, ending } = this.client;
    if (ending) return ending;
    const { state } = party.find(({ id }) => id === heroId) ?? {};
    const items = inventory.map(({ id, name, count, worn }) => ({ id, name, count, worn }));
    return structuredClone({ heroId, depth: scene.depth, x: hero?.x, y: hero?.y, state, sheet, items });
  }

  /** Resolves when every action has been answered. */
  async rest(): Promise<void> {
    this.client.cancel();
    await this.#until(() => this.#welcomed && !this.client.busy);
  }

  /** Resolves when all that the server sent before now has come. */
  async catchUp(): Promise<void> {
    let answered = false;
    void this.client.inspect(this.client.heroId).then(() => {
      answered = true;
    });
    await this.#until(() => answered);
  }

  leave(): void {
    clearInterval(this.#heartbeat);
    this.line.end();
  }

  async #until(holds: () => boolean): Promise<void> {
    while (!holds() && !this.line.isClosed) await sleep(POLL_MS);
    if (this.line.isClosed) throw new TurnedAway();
  }
}

/** Friends who go down together, with automatic heroes, and keep track of their runs. */
export class Party {
  readonly #people: readonly Person[];
  #runs: KnownRun[] = [];
  #delvers: Delver[] = [];

  constructor(people: readonly Person[]) {
    this.#people = people;
  }

  async outing(stop: AbortSignal): Promise<void> {
    const [{ random, stage }] = this.#people;
    const open = this.#runs.filter(({ over }) => !over);
    const goesOn = open.length >= MAX_OPEN_RUNS || (open.length > 0 && random.chance(0.7));
    try {
      const run = goesOn ? random.pick(open) : await this.#begin();
      if (goesOn) await this.#return(run);
      stage.journal.count(goesOn ? 'dungeons resumed' : 'dungeons begun');
      run.acknowledged = undefined;
      await during(random.between(...OUTING_MS), stop, (over) => this.#play(over));
      run.acknowledged = await this.#settle().catch(() => insist(() => this.#seat(run)));
      run.over = this.#delvers.some(({ client }) => client.ending);
      if (run.over) stage.journal.count('dungeons played to an end');
      else if (random.chance(0.05)) await this.#abandon(run);
    } finally {
      this.#leave();
    }
  }

  /** Opens every run once more. */
  async audit(): Promise<void> {
    const { journal } = this.#people[0].stage;
    for (const run of this.#runs) {
      const compared = await insist(() => this.#return(run));
      if (compared === undefined) journal.fault(`the dungeon ${run.id} cannot be opened`);
      else journal.count(compared ? 'saves compared after the kill' : 'saves with nothing to compare');
      this.#leave();
    }
  }

  async #begin(): Promise<KnownRun> {
    const [leader, ...friends] = this.#people;
    for (const person of this.#people) await person.arrive();
    const { name, random } = leader;
    const first = await leader.ask<Admission>('dungeon/runs', { name, seed: random.between(0, 1_000_000) });
    this.#delvers.push(new Delver(leader, first));
    const { id, invite } = first.run;
    for (const friend of friends) {
      this.#delvers.push(new Delver(friend, await friend.ask(`dungeon/invites/${invite}`, { name: friend.name })));
    }
    this.#runs.push({ id, invite });
    return this.#runs[this.#runs.length - 1];
  }

  /** Resolves with whether there was a state to compare with. */
  async #return(run: KnownRun): Promise<boolean> {
    const found = await this.#seat(run);
    if (run.acknowledged && !isDeepStrictEqual(found, run.acknowledged)) {
      const [before, after] = [run.acknowledged, found].map((states) => JSON.stringify(states));
      this.#people[0].stage.journal.fault(`the dungeon ${run.id} was left as ${before} and found as ${after}`);
    }
    return run.acknowledged !== undefined;
  }

  async #seat({ id }: KnownRun): Promise<unknown[]> {
    this.#leave();
    for (const person of this.#people) {
      await person.arrive();
      this.#delvers.push(new Delver(person, await person.ask(`dungeon/runs/${id}/seat`, {})));
    }
    return this.#settle();
  }

  async #play(over: AbortSignal): Promise<void> {
    const heroes = this.#delvers.map(({ client }) => new AutoHero(client));
    const acting = setInterval(() => {
      for (const hero of heroes) hero.act();
    }, ACTION_MS);
    await Promise.all(this.#delvers.map(({ line }) => line.endure(over)));
    clearInterval(acting);
  }

  /** One member's action can change another's hero, so all must be at rest before any is up to date. */
  async #settle(): Promise<unknown[]> {
    for (const delver of this.#delvers) await delver.rest();
    for (const delver of this.#delvers) await delver.catchUp();
    return this.#delvers.map(({ state }) => state);
  }

  async #abandon(run: KnownRun): Promise<void> {
    this.#runs = this.#runs.filter((other) => other !== run);
    for (const person of this.#people) await person.ask(`dungeon/runs/${run.id}/abandon`, {});
    this.#people[0].stage.journal.count('dungeons given up');
  }

  #leave(): void {
    for (const delver of this.#delvers.splice(0)) delver.leave();
  }
}
