import type { Hero } from '../../dungeon/rules/entities.ts';
import type { World } from '../../dungeon/rules/world.ts';
import { standingOf } from './progress.ts';
import type { Finish } from './records.ts';

/** What a hero's player has to be credited with. It is written in one transaction with the save that it led to. */
export interface News {
  readonly heroId: number;
  /** Each kind of monster that is new or has been slain again, and how many more of it. */
  readonly foes: readonly (readonly [monster: string, slain: number])[];
  readonly finish: Pick<Finish, 'outcome' | 'standing'> | undefined;
}

/** Knows how much of each hero's tally the database has. It outlasts a hero whose place a newcomer takes. */
export class Newsdesk {
  readonly #followed = new Map<number, { readonly hero: Hero; readonly stored: Map<string, number> }>();

  constructor({ heroes }: World) {
    for (const hero of heroes) if (!hero.ending) this.follow(hero);
  }

  follow(hero: Hero): void {
    this.#followed.set(hero.id, { hero, stored: new Map() });
  }

  gather(): News[] {
    const news: News[] = [];
    for (const { hero, stored } of this.#followed.values()) {
      const foes: [string, number][] = [];
      for (const [monster, slain] of hero.tally.slain)
        if (stored.get(monster) !== slain) foes.push([monster, slain - (stored.get(monster) ?? 0)]);
      const finish = hero.ending && { outcome: hero.ending.outcome, standing: standingOf(hero) };
      if (finish || foes.length > 0) news.push({ heroId: hero.id, foes, finish });
    }
    return news;
  }

  stored(news: readonly News[]): void {
    for (const { heroId, foes, finish } of news) {
      const stored = this.#followed.get(heroId)?.stored;
      for (const [monster, slain] of foes) stored?.set(monster, (stored.get(monster) ?? 0) + slain);
      if (finish) this.#followed.delete(heroId);
    }
  }
}
