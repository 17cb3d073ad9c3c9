import * as rng from '../rc4.ts';
import type { Fighter } from './fighter.ts';
import { storage } from './roster.ts';
import { type Aim, ALLIES_DEAD_OR_ALIVE, ANYONE, ENEMIES, OTHER_ALLIES, rateWeak } from './targeting.ts';

/** The targets that a choice has found. */
export class Selection {
  /** Of equals, the one that was drawn first. It means nothing while `size` is 0. */
  best = null as unknown as Fighter;
  size = 0;
  /** As they were drawn, if there are several. */
  private readonly items = storage<Fighter>();

  /** Returns how many targets were found. A charmed user's enemies include itself. */
  choose(user: Fighter, aim: Aim, smart: boolean): number {
    const { allies, battle } = user;
    if (allies.surveyedAt !== battle.changes) battle.survey(allies);
    const only = allies.onlyEnemy;
    return only !== null && aim.among === ENEMIES
      ? this.takeOnly(only, 1, user, aim, smart)
      : this.search(user, aim, smart);
  }

  /** Best first. It must be called before anyone else chooses. */
  ranked(): readonly Fighter[] {
    const { items, size } = this;
    if (size === 1) items[0] = this.best;
    for (let sorted = 1; sorted < size; sorted++) {
      const target = items[sorted];
      let place = sorted;
      for (; place > 0 && items[place - 1].rating < target.rating; place--) items[place] = items[place - 1];
      items[place] = target;
    }
    return items;
  }

  /** Every draw gives the same one: once new, then as a repeat until the search gives up. `rolls` is 0 if draws are free. */
  private takeOnly(only: Fighter, rolls: number, user: Fighter, aim: Aim, smart: boolean): number {
    const wanted = smart === true ? aim.smartCount : aim.count;
    this.best = only;
    this.size = aim.accepts === null || aim.accepts(only, smart, user) ? 1 : 0;
    rng.take(2 * (this.size === 1 ? rolls * (wanted + 2) + +(smart === false) : rolls * (2 * wanted + 1)));
    return this.size;
  }

  private search(user: Fighter, aim: Aim, smart: boolean): number {
    const { among, accepts } = aim;
    const { allies } = user;
    // The candidates are a list, less one run of it.
    let list = user.battle.living;
    let runStart = 0;
    let run = 0;
    if (among === ENEMIES) {
      run = allies.living.size;
      runStart = allies.placeAmongLiving;
    } else if (among !== ANYONE) {
      list = among === ALLIES_DEAD_OR_ALIVE ? allies.members : allies.living;
      runStart = among === OTHER_ALLIES ? list.indexOf(user) : -1;
      run = +(runStart >= 0);
    }
    const candidates = list.size - run;
    if (candidates === 1) return this.takeOnly(list.items[run * +(runStart <= 0)], +(run > 0), user, aim, smart);
    const wanted = smart === true ? aim.smartCount : aim.count;
    let size = 0;
    for (
      let repeats = 0, rejects = 0;
      candidates > 0 && size < wanted && repeats <= wanted && rejects <= 2 * wanted;
    ) {
      const drawn = rng.below(candidates);
      const target = list.items[drawn + run * +(drawn >= runStart)];
      if (accepts !== null && !accepts(target, smart, user)) {
        rejects++;
        continue;
      }
      const isRepeat = target.isDrawn;
      target.isDrawn = 1;
      this.items[size] = target;
      size += 1 - isRepeat;
      repeats += isRepeat;
    }
    this.size = size;
    this.rate(aim, smart);
    return size;
  }

  private rate({ rate }: Aim, smart: boolean): void {
    for (let index = 0; index < this.size; index++) {
      const target = this.items[index];
      target.isDrawn = 0;
      const roll = smart === true ? 0 : rng.word();
      // The usual rating is called by name, so that it can be inlined.
      if (rate === rateWeak) rateWeak(target, smart, roll);
      else rate(target, smart, roll);
      if (index === 0 || target.rating > this.best.rating) this.best = target;
    }
  }
}
