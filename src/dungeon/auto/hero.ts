import type { DungeonClient } from '../client/client.ts';
import { isThreat } from '../client/plans.ts';
import { routeTo } from '../client/routes.ts';
import { baseContent } from '../content/base/index.ts';
import type { Content } from '../content/content.ts';
import { isWalkable } from '../content/terrain.ts';
import { distance, type Spot } from '../grid/cells.ts';
import type { EntityView, PartyMember } from '../wire/views.ts';
import { isPerilBeside, stepOutOfDanger } from './dodging.ts';
import { BOSS_RANK, fight } from './fighting.ts';
import { isWorthBuying, tidy } from './housekeeping.ts';
import { Lore } from './lore.ts';
import { grope, isBehindFriend, stepTowards } from './steps.ts';
import { goDown, seekCompany } from './village-errands.ts';

/** The actions that it spends on a foe whose health does not fall, before it leaves that foe alone. */
const PERSISTENCE = 25;
/** How near it keeps to its leader, and how far it goes aside for an item meanwhile. */
const HEEL = 2;
const ERRAND = 4;
/** A prime, so that a patrol comes to every cell in the end. */
const PATROL_STRIDE = 421;
const WORTH_A_VISIT = ['anvil', 'shrine', 'fountain', 'hermit', 'lectern', 'cauldron', 'bones', 'coffin'];
/** The turns for which it waits for fire or gas to clear. */
const PATIENCE = 10;
/** After so many actions with no gain it is going round in circles, and patrols for a part of each further spell. */
const RUT = { after: 600, spell: 100, patrol: 30 };

/**
 * Plays a hero through a client, and so knows only what a seasoned player would. In a party the first who stands leads,
 * and the others follow and never take a friend's cell: two who wanted one cell would change places for ever.
 */
export class AutoHero {
  readonly client: DungeonClient;
  readonly #lore: Lore;
  /** Items and objects that it has tried. */
  readonly #done = new Set<number>();
  readonly #given = new Set<number>();
  readonly #efforts = new Map<number, { health: number; actions: number }>();
  #lastFoe: Spot | undefined;
  #lastBoss: Spot | undefined;
  #errand = 0;
  #patrolCell = 0;
  #waited = 0;
  #hiring = true;
  #gains = 0;
  #barren = 0;
  /** The pack as it was when there was last nothing to do with it. */
  #tidied: unknown;

  constructor(client: DungeonClient, content: Content = baseContent()) {
    this.client = client;
    this.#lore = Lore.of(content);
  }

  /** Sends one action, unless it is waiting for an answer or cannot act. */
  act(): void {
    const { client } = this;
    const { hero } = client;
    if (!hero || client.ending || client.sheet.hp === 0) return;
    if (client.scene.depth === 0) {
      this.#setOut(hero);
      return;
    }
    const gains = client.sheet.xp + client.sheet.gold + client.scene.depth;
    this.#barren = gains === this.#gains ? this.#barren + 1 : 0;
    this.#gains = gains;
    const foes = client.foes.filter((foe) => this.#isWorthFighting(hero, foe));
    const first = client.party.find(({ state }) => state === 'standing');
    const leader = first?.id === hero.id ? undefined : first;
    const groping = hero.marks.includes('blind') ? this.#lastFoe : undefined;
    const wary = isPerilBeside(client, hero);
    this.#waited = wary && foes.length === 0 ? this.#waited + 1 : 0;
    const waits = this.#waited > 0 && this.#waited <= PATIENCE;
    const calm = foes.length === 0 && !groping && !waits && this.#tidied === client.inventory;
    if (calm && !leader && client.advance()) return;
    client.cancel();
    if (client.busy) return;
    foes.sort((a, b) => distance(hero, a) - distance(hero, b) || a.health - b.health);
    if (foes.length > 0) this.#countEffort(foes[0]);
    this.#lastFoe = foes[0] ?? groping;
    this.#lastBoss = client.foes.find(({ rank }) => rank === BOSS_RANK) ?? this.#lastBoss;
    const yields = (goal: Spot) => leader !== undefined && isBehindFriend(this.client, hero, goal);
    const tries = [
      () => stepOutOfDanger(client, hero, foes[0]),
      () => foes.length > 0 && fight(client, this.#lore, hero, foes, yields),
      () => groping && grope(this.client, hero, groping),
      () => this.#tidy(hero),
      () => waits && client.wait(),
      ...(leader ? [() => this.#follow(hero, leader)] : this.#leadersTries(hero)),
      () => client.wait(),
    ];
    for (const attempt of tries) {
      attempt();
      if (client.busy) return;
    }
  }

  /** The first of a party hires a companion, and the others wait for them to go down. */
  #setOut(hero: EntityView): void {
    const { client } = this;
    if (client.advance() || client.busy) return;
    const [first] = client.party.filter(({ state }) => state === 'standing');
    this.#hiring &&= first.id === hero.id && seekCompany(client, this.#lore, hero);
    if (!this.#hiring && (first.id === hero.id || first.depth > 0)) goDown(client);
    if (!client.busy) client.wait();
  }

  #tidy(hero: EntityView): void {
    tidy(this.client, this.#lore, hero, this.#done, this.#given);
    if (!this.client.busy) this.#tidied = this.client.inventory;
  }

  #leadersTries(hero: EntityView): (() => void)[] {
    const { client } = this;
    return [
      () => this.#revive(hero),
      () => this.#barren > RUT.after && this.#barren % RUT.spell < RUT.patrol && this.#patrol(hero),
      () => this.#visit(hero),
      () => client.explore({ despiteFoes: true }),
      () => client.descend(),
      () => this.#patrol(hero),
    ];
  }

  #isWorthFighting(hero: EntityView, foe: EntityView): boolean {
    const effort = this.#efforts.get(foe.id);
    const hopeless = effort && effort.actions > PERSISTENCE && distance(hero, foe) > 1 && foe.health >= effort.health;
    return !hopeless && isThreat(this.client.scene, hero, foe);
  }

  #countEffort({ id, health }: EntityView): void {
    const effort = this.#efforts.get(id);
    if (effort && health >= effort.health) effort.actions++;
    else this.#efforts.set(id, { health, actions: 0 });
  }

  #follow(hero: EntityView, leader: PartyMember): void {
    const { client } = this;
    const { scene } = client;
    const goal = scene.entities.get(leader.id) ?? leader;
    const isErrand = (item: EntityView) =>
      item.offers[0] === 'pickUp' && !this.#done.has(item.id) && distance(item, goal) <= ERRAND;
    // It keeps to an errand, or the leader's every step could change its mind.
    const item = scene.entities.get(this.#errand) ?? [...scene.entities.values()].find(isErrand);
    this.#errand = 0;
    if (leader.depth > scene.depth) {
      const stairs = [...scene.entities.values()].find(({ offers }) => offers.includes('descend'));
      if (!stairs || !routeTo(scene, hero, stairs)) client.chart();
      else if (!isBehindFriend(this.client, hero, stairs, 0)) client.descend();
    } else if (leader.depth < scene.depth) {
      client.wait();
    } else if (item && !isBehindFriend(this.client, hero, item, 0)) {
      this.#done.add(item.id);
      if (distance(hero, item) > 0) this.#errand = item.id;
      client.tap(item.x, item.y, { offer: 'pickUp', target: item });
    } else if (distance(hero, goal) > HEEL && !isBehindFriend(this.client, hero, goal)) {
      stepTowards(this.client, hero, goal);
    }
  }

  #revive(hero: EntityView): void {
    const { party, scene } = this.client;
    const fallen = party.find(({ state, depth }) => state === 'fallen' && depth === scene.depth);
    const target = fallen && scene.entities.get(fallen.id);
    if (target) this.client.tap(target.x, target.y, { offer: 'revive', target });
    else if (fallen) stepTowards(this.client, hero, fallen);
  }

  #visit(hero: EntityView): void {
    const { scene, sheet } = this.client;
    const isWorthIt = (thing: EntityView) =>
      !this.#done.has(thing.id) &&
      (thing.offers[0] === 'buy' ? isWorthBuying(this.client, this.#lore, thing) : WORTH_A_VISIT.includes(thing.look));
    // In a fixed order, or two of them could send it to and fro.
    for (const target of [...scene.entities.values()].filter(isWorthIt).sort((a, b) => a.id - b.id)) {
      if (target.price > sheet.gold || (target.look === 'fountain' && sheet.hp * 2 > sheet.maxHp)) continue;
      // A creature is not remembered out of sight, so it would be found and lost by turns.
      if (distance(hero, target) <= (target.blocks ? 1 : 0) || target.layer === 'creature') this.#done.add(target.id);
      this.client.tap(target.x, target.y, { offer: target.offers[0], target });
      if (this.client.busy) return;
      this.#done.add(target.id);
    }
  }

  /** With the boss out of sight, it goes where it last saw it, and then to one cell after another. */
  #patrol(hero: EntityView): void {
    const { client } = this;
    const { scene } = client;
    const target = [...scene.entities.values()].find(({ look }) => look === 'crown');
    if (target) client.tap(target.x, target.y, { offer: 'pickUp', target });
    else if (this.#lastBoss && distance(hero, this.#lastBoss) > 1) client.walkTo(this.#lastBoss.x, this.#lastBoss.y);
    if (!client.busy) this.#lastBoss = undefined;
    this.#efforts.clear();
    for (let tries = 0; tries < scene.terrain.length && !client.busy; tries++) {
      this.#patrolCell = (this.#patrolCell + PATROL_STRIDE) % scene.terrain.length;
      const [x, y] = [this.#patrolCell % scene.width, Math.floor(this.#patrolCell / scene.width)];
      if (isWalkable(scene.terrainAt(x, y)) && distance(hero, { x, y }) > HEEL) client.walkTo(x, y);
    }
  }
}
