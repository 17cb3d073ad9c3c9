import { Director, follow, Random } from '../../autopilot/index.ts';
import type { MonsterRow } from '../content/schema.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { Creature, type Hero } from '../rules/entities.ts';
import { reckon } from '../rules/profile.ts';
import type { World } from '../rules/world.ts';
import { FOR_HIRE, type Part, PEOPLE } from './people.ts';
import { COMPANION, type Person } from './routines.ts';
import { CELL_SIDE, Streets } from './streets.ts';
import { Walker } from './walker.ts';

/** The autopilot's seconds in one beat: the time in which its characters walk one cell. */
const BEAT_SECONDS = 0.4;
/** Apart from the streams of play, so that lingering here changes nothing below. */
const FIRST_STREAM = 10_000;
const MAX_FOR_HIRE = 3;
/** In cells. People wait for a hero who comes this near, or they could never be caught up with. */
const COURTESY = 2;
const EARSHOT = 4;
const AT_HEEL = { min: 1.5 * CELL_SIDE, max: 3 * CELL_SIDE, keep: 0 };

/** Where a save found everyone. What people were doing is not kept: they think of something else. */
export interface SavedLife {
  /** Heroes and companions, each with their place. */
  readonly visitors: readonly (readonly [Creature, string])[];
  readonly people: ReadonlyMap<string, Spot & { readonly place: string; readonly said: number }>;
}

/** The village while a hero is in it. Its time is counted in beats, and only heroes give it any. */
export class Life {
  readonly streets = new Streets();
  /** By the id of their row, or for a hireling by `hireling-` and that. */
  readonly people = new Map<string, Person>();
  readonly #world: World;
  readonly #director: Director;
  readonly #companions = new Map<Creature, Person>();
  /** The heroes who have spent the latest beat. */
  readonly #spent = new Set<Hero>();

  constructor(world: World, saved?: SavedLife) {
    this.#world = world;
    this.#director = new Director({
      random: new Random(world.seed, FIRST_STREAM + world.ticks),
      onError(error) {
        throw error;
      },
    });
    for (const [visitor, place] of saved?.visitors ?? []) new Walker(this.streets, visitor).appear(place, visitor);
    for (const [at, row] of this.streets.layout.people.entries()) this.#add(row.id, row, PEOPLE[at]);
    for (const row of this.#hirelings()) this.#add(`hireling-${row.id}`, row, FOR_HIRE);
    for (const [id, person] of this.people) {
      const was = saved?.people.get(id);
      person.body.creature.said = was?.said ?? 0;
      if (was) person.body.appear(was.place, was);
      else person.start('spawn');
    }
  }

  /** As below, the village gets the greatest of the times that the heroes spend in it, and not the sum. */
  pass(hero: Hero, isActing: boolean): void {
    if (this.#spent.size === 0 || this.#spent.has(hero)) {
      this.#spent.clear();
      this.#beat(isActing ? hero : undefined);
    }
    this.#spent.add(hero);
    this.#lead(hero);
  }

  /** Takes someone out of the village. */
  remove(resident: Creature): void {
    for (const [id, { body }] of this.people) {
      if (body.creature !== resident) continue;
      this.#director.remove(id);
      this.people.delete(id);
      body.hide();
    }
  }

  /** Those who are not in a hero's service now. */
  #hirelings(): MonsterRow[] {
    const { content, heroes, seed } = this.#world;
    const rows = content.monsters.rows.filter(({ tags }) => tags.includes('hireling'));
    const random = new Random(seed, FIRST_STREAM);
    while (rows.length > MAX_FOR_HIRE) rows.splice(random.below(rows.length), 1);
    return rows.filter((row) => !heroes.some(({ hireling }) => hireling?.floor && hireling.row === row));
  }

  #add(id: string, row: MonsterRow, { routine, memory }: Part): void {
    const resident = new Creature(this.streets.nextId(), row);
    resident.side = 'neutral';
    resident.bearing = { facing: 'down', pose: 'stand' };
    reckon(this.#world.content, resident);
    const person = this.#director.add(id, new Walker(this.streets, resident), routine);
    Object.assign(person.memory, memory);
    this.people.set(id, person);
  }

  #beat(comer: Hero | undefined): void {
    for (const { body } of this.people.values()) {
      const { creature } = body;
      if (!comer || creature.floor !== comer.floor || distance(creature, comer) > COURTESY) body.step();
    }
    for (const [companion, { id }] of this.#companions) {
      if (companion.floor?.place) continue;
      this.#director.remove(id);
      this.#companions.delete(companion);
    }
    this.#director.advance(BEAT_SECONDS);
    let hasSpoken = false;
    for (const person of this.people.values()) {
      if (this.#pose(person) && !hasSpoken) hasSpoken = this.#overhear(person.body.creature);
    }
  }

  /** Shows what a person is doing. Returns whether they have just begun to chat. */
  #pose({ body, state }: Person): boolean {
    const { creature, facing } = body;
    const before = creature.bearing;
    const pose = body.seated ? 'sit' : state === 'conversation' ? 'talk' : 'stand';
    if (pose === before?.pose && facing === before.facing) return false;
    creature.bearing = { facing, pose };
    creature.version++;
    return pose === 'talk' && before?.pose !== 'talk';
  }

  #overhear(speaker: Creature): boolean {
    const isHeard = this.#world.heroes.some(
      (hero) => hero.floor === speaker.floor && distance(hero, speaker) <= EARSHOT,
    );
    return isHeard && speak(this.#world, speaker);
  }

  /** A companion has only its owner's time. */
  #lead(hero: Hero): void {
    for (const companion of hero.floor?.awake ?? []) {
      if (!(companion instanceof Creature) || companion.owner !== hero.slot) continue;
      const leader = `hero ${hero.id}`;
      if (!this.#director.get(leader)) this.#director.add(leader, new Walker(this.streets, hero));
      const person =
        this.#companions.get(companion) ??
        this.#director.add(`companion ${companion.id}`, new Walker(this.streets, companion), COMPANION);
      this.#companions.set(companion, person);
      // The hero may have moved since the beat, so it plans anew.
      person.start(follow, { leader, ...AT_HEEL });
      for (let steps = person.body.running ? 2 : 1; steps > 0; steps--) person.body.step();
      person.stop();
    }
  }
}

/** Has a creature say the next of its lines. False if it has none. */
export function speak(world: World, speaker: Creature): boolean {
  const { says } = speaker.row;
  if (says.length === 0) return false;
  world.tell('speech', '{A}: “{words}”', speaker, undefined, { words: says[speaker.said++ % says.length] });
  return true;
}
