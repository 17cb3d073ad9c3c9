/** Turns a player's wishes into action queues. */
import { faultOfAim, reachOf } from '../grid/aiming.ts';
import { distance, type Spot } from '../grid/cells.ts';
import type { Action } from '../wire/messages.ts';
import type { Refusal } from '../wire/refusals.ts';
import { type Aim, type EntityView, MAX_CARRIED, MAX_RANGE, type Offer } from '../wire/views.ts';
import type { Knowledge } from './knowledge.ts';
import type { KnownScene } from './known-scene.ts';
import { isNews, routeTo, routeToNews } from './routes.ts';

/** An action for the server, or a function that stays in the client and may return the steps to take next. */
export type QueueStep = Action | (() => Plan | undefined);
export type Plan = readonly QueueStep[] | Refusal;

/** One thing that a tap on a cell can mean. */
export interface Choice {
  readonly offer: Offer;
  readonly target: EntityView;
}

export interface Preview {
  /** The cells that it would fly through, and those that it would act on. */
  readonly path: readonly Spot[];
  readonly area: readonly Spot[];
  /** The creatures in that area, the hero too if they would be caught in it. */
  readonly struck: readonly EntityView[];
  /** Set if the server would refuse it. */
  readonly refusal?: Refusal;
}

/** The looks of what exploring opens on its way. */
const CONTAINERS = ['chest', 'urn'];
/** In actions. It alone decides, since it only falls on the way there, where the straight distance may rise. */
const DETOUR = 10;

const stepTo = ({ x, y }: Spot): Action => ({ kind: 'step', x, y });

/** The occupants of a cell from the top down, each with its offers. */
export function choicesAt({ scene, heroId }: Knowledge, x: number, y: number): Choice[] {
  return scene
    .stackAt(x, y)
    .toReversed()
    .flatMap((target) => (target.id === heroId ? [] : target.offers.map((offer) => ({ offer, target }))));
}

export function previewOf(scene: KnownScene, hero: Spot, aim: Aim, to: Spot): Preview {
  // Missiles pass the party's own.
  const stops = ({ x, y }: Spot) =>
    scene.stackAt(x, y).some(({ side, blocks }) => blocks && side !== 'hero' && side !== 'friend');
  const creaturesIn = ({ x, y }: Spot) => scene.stackAt(x, y).filter(({ layer }) => layer === 'creature');
  const { path, area } = reachOf(scene, aim, hero, to, stops);
  const vacant = aim.shape === 'entity' && creaturesIn(to).length === 0;
  const refusal = faultOfAim(scene, aim, hero, to, scene.isLit(to.x, to.y)) ?? (vacant ? 'noTarget' : undefined);
  return { path, area, struck: area.flatMap(creaturesIn), refusal };
}

/** A tap on a wall or on darkness leads as near to it as is known. */
export function walk({ scene }: Knowledge, hero: Spot, goal: Spot): Plan {
  for (let reach = 0; reach < Math.min(distance(hero, goal), MAX_RANGE); reach++) {
    const route = routeTo(scene, hero, goal, reach);
    if (route) return route.map(stepTo);
  }
  return 'noRoute';
}

/** Ends beside a creature or an object that fills its cell, and on anything else. */
export function approach(known: Knowledge, offer: Offer, id: number): Plan {
  const { scene, hero } = known;
  const target = scene.entities.get(id);
  if (!hero || !target) return 'gone';
  const act: Action = { kind: 'address', offer, target: id };
  const beside = target.blocks || target.layer === 'creature' || offer === 'break';
  if (distance(hero, target) <= (beside ? 1 : 0)) return [act];
  if (offer === 'attack') {
    const afar = attackFromAfar(known, hero, target);
    if (afar) return [afar];
  }
  const route = routeTo(scene, hero, target, beside ? 1 : 0);
  if (!route) return 'noRoute';
  // A creature moves, so the rest of the way is planned after each step.
  if (target.layer === 'creature') return [stepTo(route[0]), () => approach(known, offer, id)];
  return [...route.map(stepTo), act];
}

/** From indoors in the village, the way down begins at the door. */
export function descend(known: Knowledge): Plan {
  const offering = (offer: Offer) => [...known.scene.entities.values()].find(({ offers }) => offers.includes(offer));
  const [stairs, door] = [offering('descend'), offering('enter')];
  if (stairs) return approach(known, 'descend', stairs.id);
  const way = door ? approach(known, 'enter', door.id) : 'noStairs';
  return typeof way === 'string' ? way : [...way, () => descend(known)];
}

/** Ends beside a friend, who need not be in sight yet, and then acts. */
export function visit(known: Knowledge, id: number, act: Action): Plan {
  const { scene, hero, party } = known;
  const friend = scene.entities.get(id) ?? party.find((member) => member.id === id && member.place === scene.name);
  if (!hero || !friend) return 'tooFar';
  if (distance(hero, friend) <= 1) return [act];
  const route = routeTo(scene, hero, friend, 1);
  return route ? [stepTo(route[0]), () => visit(known, id, act)] : 'noRoute';
}

/** With the weapon in hand, if it is long enough or shoots. */
function attackFromAfar({ scene, sheet, inventory }: Knowledge, hero: Spot, target: EntityView): Action | undefined {
  const hits = (aim: Aim) => {
    const { struck, refusal } = previewOf(scene, hero, aim, target);
    return !refusal && struck.includes(target);
  };
  if (hits({ shape: 'entity', range: sheet.reach, radius: 0, pierces: false, mood: 'attack' }))
    return { kind: 'address', offer: 'attack', target: target.id };
  const weapon = inventory.find(({ worn }) => worn === 'weapon');
  const shot = weapon?.verbs.find(({ verb }) => verb === 'fire');
  if (!weapon || !shot || !hits(shot.aim)) return undefined;
  return { kind: 'handle', verb: 'fire', item: weapon.id, target: target.id, x: target.x, y: target.y };
}

/** Uncovers the floor and gathers what is on it, except those in `passed`, to which it adds each that it tries. */
export function explore(known: Knowledge, passed: Set<number>, despiteFoes: boolean): Plan {
  const { scene, hero, inventory } = known;
  if (!hero) return 'over';
  if (!despiteFoes && known.foes.some((foe) => isThreat(scene, hero, foe))) return 'foesNear';
  const wanted = ({ id, layer, look, offers }: EntityView) =>
    layer === 'item' &&
    offers[0] === 'pickUp' &&
    !passed.has(id) &&
    (inventory.length < MAX_CARRIED || look === 'gold');
  const onward = () => explore(known, passed, despiteFoes);
  const underfoot = scene.stackAt(hero.x, hero.y).find(wanted);
  if (underfoot) {
    passed.add(underfoot.id);
    return [{ kind: 'address', offer: 'pickUp', target: underfoot.id }, onward];
  }
  for (const entity of scene.entities.values()) {
    if (!CONTAINERS.includes(entity.look) || passed.has(entity.id) || distance(hero, entity) > DETOUR) continue;
    const visit = approach(known, entity.offers[0], entity.id);
    const isNear = typeof visit !== 'string' && visit.length <= DETOUR;
    if (isNear) return [...visit.slice(0, -1), () => void passed.add(entity.id), ...visit.slice(-1), onward];
  }
  const route = routeToNews(scene, hero, wanted);
  if (!route) return 'explored';
  // It keeps to a goal for as long as that is news, so that nothing can send it to and fro.
  const goal = route[route.length - 1];
  const walkFrom = (at: number): Plan =>
    at < route.length && known.foes.length === 0 && isNews(scene, goal.y * scene.width + goal.x, wanted)
      ? [stepTo(route[at]), () => walkFrom(at + 1)]
      : onward();
  return [stepTo(route[0]), () => walkFrom(1)];
}

/** A foe across a chasm, or one that only a distant friend sees, is no reason to stand still. */
export function isThreat(scene: KnownScene, hero: Spot, foe: EntityView): boolean {
  return distance(hero, foe) <= MAX_RANGE && (routeTo(scene, hero, foe, 1)?.length ?? Infinity) <= 2 * MAX_RANGE;
}
