import type { Fighter } from './fighter.ts';
import { Roster } from './roster.ts';

/** How a skill finds its targets. A smart choice judges them; a careless one mostly rolls. */
export interface Aim {
  /** Draws one candidate, or null if there is none. */
  readonly draw: (user: Fighter) => Fighter | null;
  /** How many distinct candidates a careless and a smart user look for. */
  readonly count: number;
  readonly smartCount: number;
  readonly accepts: ((target: Fighter, smart: boolean, user: Fighter) => boolean) | null;
  /** Sets `target.rating`; higher is better. `roll` is 16 random bits for a careless user, and 0 for a smart one. */
  readonly rate: (target: Fighter, smart: boolean, roll: number) => void;
}

/** Anyone who is not on the user's side. A charmed user can draw itself. */
function anEnemy(user: Fighter): Fighter | null {
  const { living } = user.battle;
  const allies = user.allies.living;
  if (allies.size === 0) return living.pick(user.rng);
  if (living.size <= allies.size) return null;
  const place = user.rng.below(living.size - allies.size);
  return living.items[place >= living.indexOf(allies.items[0]) ? place + allies.size : place];
}

export const anAlly = (user: Fighter): Fighter | null => user.allies.living.pick(user.rng);

/** HP as target ratings see it. */
export function healthRating({ hp }: Fighter): number {
  return hp < 20 ? 30 : Math.min(hp, 300);
}

/** Prefers a dangerous enemy who is nearly down. Among three teams or more, a healthy member of a large team. */
export function rateWeak(target: Fighter, smart: boolean, roll: number): void {
  if (!smart) target.rating = roll + target.attraction;
  else if (target.battle.teamsLeft > 2)
    target.rating = healthRating(target) * target.team.living.size * target.attraction;
  else target.rating = (1 / healthRating(target)) * target.threat * target.attraction;
}

/** Differs from `rateWeak` for a smart user between two teams, who prefers a strong enemy who will last. */
export function rateStrong(target: Fighter, smart: boolean, roll: number): void {
  if (smart && target.battle.teamsLeft <= 2) target.rating = healthRating(target) * target.bulk * target.attraction;
  else rateWeak(target, smart, roll);
}

/** A smart user rates by `judge`, and a careless one by the roll alone. */
export function judged(judge: (target: Fighter) => void): Aim['rate'] {
  return (target, smart, roll) => {
    if (smart) judge(target);
    else target.rating = roll;
  };
}

/** A rating that is divided for targets who already bear one of `marks`. */
export function discounted(rate: Aim['rate'], marks: number, divisor: number): Aim['rate'] {
  return (target, smart, roll) => {
    rate(target, smart, roll);
    if (target.has(marks)) target.rating /= divisor;
  };
}

export function aim(parts: Partial<Aim>): Aim {
  const { draw = anEnemy, count = 2, smartCount = 3, accepts = null, rate = rateWeak } = parts;
  return { draw, count, smartCount, accepts, rate };
}

export const AT_ENEMY = aim({});
export const AT_CROWD = aim({ count: 5, smartCount: 6 });

/** Chosen targets, best first. */
export class Selection extends Roster<Fighter> {
  get best(): Fighter {
    return this.items[0];
  }

  /** Returns false if no target was found. Candidates are drawn and rolled for even when there is only one enemy. */
  choose(user: Fighter, aim: Aim, smart: boolean): boolean {
    const wanted = smart ? aim.smartCount : aim.count;
    this.size = 0;
    if (aim.draw === anEnemy && aim.accepts === null && this.#takeLoneEnemy(user)) {
      // Every draw would have given that enemy: once new, then as a repeat until the search gave up.
      user.rng.skip(2 * (wanted + 2) + (smart ? 0 : 2));
      return true;
    }
    for (let repeats = 0, rejects = 0; this.size < wanted && repeats <= wanted && rejects <= 2 * wanted; ) {
      const candidate = aim.draw === anEnemy ? anEnemy(user) : aim.draw(user);
      if (candidate === null) return false;
      if (aim.accepts !== null && !aim.accepts(candidate, smart, user)) rejects++;
      else if (this.indexOf(candidate) >= 0) repeats++;
      else this.push(candidate);
    }
    if (this.size > 1) this.#rank(user, aim, smart);
    else if (this.size === 1 && !smart) user.rng.word();
    return this.size > 0;
  }

  #takeLoneEnemy({ battle: { living }, allies }: Fighter): boolean {
    const friends = allies.living;
    if (friends.size === 0 || living.size !== friends.size + 1) return false;
    this.push(living.items[living.items[0] === friends.items[0] ? friends.size : 0]);
    return true;
  }

  /** Equal ratings keep the order in which they were drawn. */
  #rank(user: Fighter, aim: Aim, smart: boolean): void {
    const { items } = this;
    for (let drawn = 0; drawn < this.size; drawn++) {
      const target = items[drawn];
      aim.rate(target, smart, smart ? 0 : user.rng.word());
      let place = drawn;
      for (; place > 0 && items[place - 1].rating < target.rating; place--) items[place] = items[place - 1];
      items[place] = target;
    }
  }
}
