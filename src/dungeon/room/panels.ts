import { distance } from '../grid/cells.ts';
import type { Hero, Item } from '../rules/entities.ts';
import { isAtShop } from '../rules/trade.ts';
import type { World } from '../rules/world.ts';
import type { Report } from '../wire/messages.ts';
import type { PartyMember, PowerView, Sheet } from '../wire/views.ts';
import { healthOf, itemViewOf, memberOf, placeOf, powerIdsOf, powerViewOf, sheetOf } from './showing.ts';

/** A friend's place in the party list is renewed when they are this far from it. In sight they are an entity too. */
const MEMBER_DRIFT = 3;

/** What one client has been told of its hero and the party. It reports only what has changed since. */
export class Panels {
  readonly #world: World;
  readonly #hero: Hero;
  /** The version of each carried item. */
  readonly #items = new Map<Item, number>();
  readonly #members: PartyMember[] = [];
  #sheet: Sheet | undefined;
  #powers: PowerView[] = [];
  #spells = new Map<string, number>();
  #profile: Hero['profile'] | undefined;
  #version = -1;
  #atShop = false;
  #ended = false;

  constructor(world: World, hero: Hero) {
    this.#world = world;
    this.#hero = hero;
  }

  update(reports: Report[]): void {
    const hero = this.#hero;
    if (this.#atShop !== isAtShop(this.#world, hero)) {
      // Every item's verbs have changed.
      this.#atShop = !this.#atShop;
      for (const item of this.#items.keys()) this.#items.set(item, -1);
      this.#version = -1;
    }
    if (this.#version !== hero.version) {
      this.#version = hero.version;
      this.#updateSheet(reports);
      this.#updateItems(reports);
      this.#updatePowers(reports);
      this.#profile = hero.profile;
    }
    for (const each of this.#world.heroes) {
      if (this.#isCurrent(this.#members[each.slot], each)) continue;
      this.#members[each.slot] = memberOf(this.#world, each);
      reports.push({ kind: 'member', member: this.#members[each.slot] });
    }
    if (hero.ending && !this.#ended) reports.push({ kind: 'ended', ending: hero.ending });
    this.#ended = hero.ending !== undefined;
  }

  #isCurrent(member: PartyMember | undefined, hero: Hero): boolean {
    if (member?.id !== hero.id || member.level !== hero.level) return false;
    if (member.depth !== (hero.floor ?? hero).depth || member.place !== placeOf(this.#world, hero)) return false;
    if (member.companion?.health !== (hero.hireling?.floor && healthOf(hero.hireling))) return false;
    if (member.state !== hero.state || member.online !== hero.online) return false;
    // A client has its own hero in sight all the time.
    return hero === this.#hero || (member.health === healthOf(hero) && distance(member, hero) < MEMBER_DRIFT);
  }

  #updateSheet(reports: Report[]): void {
    const { hp, maxHp, xp, gold, effects, profile } = this.#hero;
    const told = this.#sheet;
    const same = told?.maxHp === maxHp && told.xp === xp && told.gold === gold;
    if (!same || profile !== this.#profile || effects.length > 0) {
      this.#sheet = sheetOf(this.#hero);
      reports.push({ kind: 'sheet', sheet: this.#sheet });
    } else if (told.hp !== hp) {
      told.hp = hp;
      reports.push({ kind: 'hp', hp });
    }
  }

  #updateItems(reports: Report[]): void {
    const { items } = this.#hero;
    for (const item of items) {
      if (this.#items.get(item) === item.version) continue;
      this.#items.set(item, item.version);
      reports.push({ kind: 'carry', item: itemViewOf(this.#world, item, this.#atShop) });
    }
    if (this.#items.size === items.length) return;
    for (const item of this.#items.keys()) {
      if (items.includes(item)) continue;
      this.#items.delete(item);
      reports.push({ kind: 'lose', id: item.id });
    }
  }

  #updatePowers(reports: Report[]): void {
    const hero = this.#hero;
    if (!this.#knowsPowers()) {
      this.#powers = powerIdsOf(hero).map((id) => powerViewOf(this.#world.content, hero, id));
      this.#spells = new Map(hero.spells);
      reports.push({ kind: 'powers', powers: this.#powers });
      return;
    }
    let cooled = false;
    for (const power of this.#powers) {
      const readyIn = hero.cooldowns.get(power.id) ?? 0;
      cooled ||= power.readyIn !== readyIn;
      power.readyIn = readyIn;
    }
    if (cooled) reports.push({ kind: 'cooldowns', readyIn: this.#powers.map(({ readyIn }) => readyIn) });
  }

  #knowsPowers(): boolean {
    const { spells, profile } = this.#hero;
    const told = this.#profile?.skills;
    if (told?.length !== profile.skills.length || spells.size !== this.#spells.size) return false;
    for (const [id, casts] of spells) if (this.#spells.get(id) !== casts) return false;
    return profile === this.#profile || told.every((skill, at) => skill === profile.skills[at]);
  }
}
