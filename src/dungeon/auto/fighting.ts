/** How the automatic hero fights. */
import type { DungeonClient } from '../client/client.ts';
import { routeTo } from '../client/routes.ts';
import { type Power, powerOf, TURN } from '../content/schema.ts';
import { isWalkable } from '../content/terrain.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { type Aim, type EntityView, RARITIES } from '../wire/views.ts';
import { type Appraiser, dealtBy, hpOf, worthOf } from './appraisal.ts';
import { isDangerous } from './dodging.ts';
import type { Lore } from './lore.ts';

/** Percentages of its hit points: below them it heals, and runs. */
const HEAL_BELOW = 40;
const DESPERATE_BELOW = 22;
/** It spends what cannot be had again when the foes would take this share of its hit points, or it has many. */
const PRESSED_SHARE = 0.55;
const PLENTY = 4;
/** Such a thing must be this much better than a blow. */
const THRIFT = 1.3;
export const BOSS_RANK = RARITIES.indexOf('unique');
const PLAIN_BLOW = powerOf({ shape: 'entity', careful: true, impacts: [{ do: 'damage', might: 100 }] });

interface Option {
  readonly power: Power;
  /** Infinity for one that comes back by itself. */
  readonly stock: number;
  take(at: Spot): void;
}

function optionsOf(client: DungeonClient, lore: Lore): Option[] {
  const options: Option[] = [];
  for (const { id, casts = Infinity, readyIn } of client.powers) {
    if (readyIn === 0)
      options.push({ power: lore.content.skills.get(id), stock: casts, take: (at) => client.invoke(id, at) });
  }
  for (const item of client.inventory) {
    const row = item.fits ? undefined : lore.item(item);
    for (const verb of row ? (['use', 'fire', 'throw'] as const) : []) {
      const power = row?.[verb];
      if (power) options.push({ power, stock: item.count, take: (at) => client.handle(item.id, verb, at) });
    }
  }
  return options;
}

const healsBy = ({ impacts }: Power) =>
  impacts.reduce((sum, impact) => sum + (impact.do === 'heal' ? impact.percent : 0), 0);

/** The greatest cure, or with no foe about the least. Returns whether it has taken one. */
export function healIfBelow(client: DungeonClient, lore: Lore, hero: EntityView, percent: number): boolean {
  const doomed = hero.marks.includes('marked-black');
  if (hero.health >= percent && !doomed) return false;
  const calm = client.foes.length === 0;
  const cures = optionsOf(client, lore)
    .filter(({ power }) => power.shape !== 'cell' && (power.mood === 'rescue' || (calm && healsBy(power) > 0)))
    .filter(({ power }) => healsBy(power) > 0 || !hero.marks.includes('healing'))
    .filter(({ power }) => hero.health < percent || power.impacts.some((impact) => impact.do === 'cure'))
    .sort((a, b) => healsBy(b.power) - healsBy(a.power));
  const cure = calm ? (cures.find(({ power }) => power.cost > TURN) ?? cures.at(-1)) : cures[0];
  cure?.take(hero);
  return cure !== undefined;
}

/** `foes` begin with the one to fight. `yields` says whether to leave the way to a foe to a friend. */
export function fight(
  client: DungeonClient,
  lore: Lore,
  hero: EntityView,
  foes: readonly EntityView[],
  yields: (foe: Spot) => boolean,
): void {
  if (healIfBelow(client, lore, hero, HEAL_BELOW)) return;
  const options = optionsOf(client, lore);
  const [target] = foes;
  if (hero.health < DESPERATE_BELOW && getAway(client, hero, options, target)) return;
  if (tendFriend(client, options)) return;

  const { attack, defence, hp } = client.sheet;
  const by: Appraiser = { lore, hero, attack, depth: client.scene.depth };
  const weapon = client.inventory.find(({ worn }) => worn === 'weapon');
  const { fire, strike = PLAIN_BLOW } = (weapon && lore.item(weapon)) ?? {};
  const blow = fire && distance(hero, target) > 1 ? fire : strike;
  const blowRate = worthOf(by, blow, [target]) / blow.cost;
  let threat = 0;
  for (const foe of foes) {
    const row = lore.monster(foe);
    if (row) threat += (dealtBy(row.attack, defence) * hpOf(row, foe) * foes.length ** 0.5) / attack;
  }
  const pressed = threat > PRESSED_SHARE * hp;

  let best: Option | undefined;
  let bestRate = 0;
  for (const option of options) {
    const { power, stock } = option;
    if (power.mood === 'rescue' || power.mood === 'escape' || (stock < PLENTY && !pressed)) continue;
    const struck = struckBy(client, hero, power, target);
    const rate = struck ? worthOf(by, power, struck) / Math.max(power.cost, TURN / 2) : 0;
    // A missile that it has plenty of is better than a step.
    const bar = stock === Infinity ? 0.8 : stock >= PLENTY && distance(hero, target) > blow.range ? 0.5 : THRIFT;
    if (rate <= bar * blowRate || rate <= bestRate) continue;
    best = option;
    bestRate = rate;
  }
  if (best) best.take(target);
  else if (struckBy(client, hero, blow, target)) client.tap(target.x, target.y, { offer: 'attack', target });
  else closeIn(client, hero, target, yields);
}

/** The foes that a power aimed at `target` would strike. Undefined if it would miss, or harm the hero. */
function struckBy(client: DungeonClient, hero: EntityView, power: Power, target: EntityView): EntityView[] | undefined {
  const { scene } = client;
  const steps = distance(hero, target);
  if (power.shape === 'self' && !power.careful) return steps <= Math.max(2, power.range) ? [] : undefined;
  if (steps > (power.shape === 'self' ? power.radius : power.range)) return undefined;
  if (steps > 1 && power.radius === 0 && target.marks.includes('mirrored')) return undefined;
  const { struck, refusal, area } = client.preview(power as Aim, target);
  if (refusal || !struck.includes(target) || (!power.careful && struck.includes(hero))) return undefined;
  const isWater = ({ x, y }: Spot) => scene.terrainAt(x, y).conducts !== undefined;
  const sparks = power.impacts.some((impact) => impact.do === 'damage' && impact.element === 'lightning');
  if (sparks && isWater(hero) && area.some(isWater)) return undefined;
  const hit = struck.filter(({ side }) => side === 'foe');
  const beyond = power.chains > 0 ? client.foes.filter((foe) => !hit.includes(foe) && distance(foe, target) <= 3) : [];
  return [...hit, ...beyond.slice(0, power.chains)];
}

function closeIn(client: DungeonClient, hero: EntityView, target: EntityView, yields: (foe: Spot) => boolean): void {
  const [step] = routeTo(client.scene, hero, target, 1) ?? [];
  if (!step || yields(target) || isDangerous(client.scene, step)) client.wait();
  else client.step(step.x - hero.x, step.y - hero.y);
}

function tendFriend(client: DungeonClient, options: readonly Option[]): boolean {
  for (const { id, health, state } of client.party) {
    const friend = state === 'standing' && health < HEAL_BELOW && client.scene.entities.get(id);
    if (!friend) continue;
    const cure = options.find(
      ({ power }) => power.shape === 'entity' && healsBy(power) > 0 && !client.preview(power as Aim, friend).refusal,
    );
    if (!cure) continue;
    cure.take(friend);
    return true;
  }
  return false;
}

/** By a scroll, or a leap as far from the foe as it can see. Failing those, an unknown potion may be a cure. */
function getAway(client: DungeonClient, hero: EntityView, options: readonly Option[], foe: EntityView): boolean {
  if (hero.marks.includes('unseen') || distance(hero, foe) > 1) return false;
  const flight = options.find(({ power }) => power.mood === 'escape');
  const leap = options.find(({ power }) => power.shape === 'cell' && power.impacts[0]?.do === 'leap');
  const potion = client.inventory.find(({ unknown, look }) => unknown && look.startsWith('potion'));
  const [dx, dy] = [hero.x - foe.x, hero.y - foe.y];
  const far = [6, 5, 4, 3]
    .map((cells) => ({ x: hero.x + dx * cells, y: hero.y + dy * cells }))
    .find(
      (spot) =>
        leap && isWalkable(client.scene.terrainAt(spot.x, spot.y)) && !client.preview(leap.power as Aim, spot).refusal,
    );
  if (leap && far) leap.take(far);
  else if (flight) flight.take(hero);
  else if (potion) client.handle(potion.id, 'use');
  return client.busy;
}
