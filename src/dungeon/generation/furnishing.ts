/** What builders put on a floor once it has its shape. */
import { isWalkable, TERRAIN, TERRAINS } from '../content/terrain.ts';
import { DIRECTIONS, distance, type Spot } from '../grid/cells.ts';
import { SIGHT_RADIUS } from '../grid/sight.ts';
import { RARITIES, type Rarity } from '../wire/views.ts';
import type { Area, Draft } from './draft.ts';
import { BROAD, type Kind, weighted } from './probability.ts';

/** In a thousand requests, by `RARITIES`. */
const ODDS = [520, 270, 120, 55, 22, 9, 4];
const PLACING_TRIES = 60;
/** The least rarities of a shop's wares, in turn. */
const SHELVES: readonly Rarity[] = ['common', 'uncommon', 'rare', 'uncommon', 'superRare'];

export function rollRarity(random: Draft['random'], least: Rarity = 'common'): Rarity {
  return weighted(random, RARITIES.slice(RARITIES.indexOf(least)), (rarity) => ODDS[RARITIES.indexOf(rarity)]) ?? least;
}

export function setStairs(draft: Draft, entrance: Spot, exit: Spot): void {
  draft.entrance = entrance;
  draft.exit = exit;
  for (const { x, y } of [entrance, exit]) draft.taken[y * draft.width + x] = 1;
}

/** Grows the plan's patches of grass, water and the like over plain floor. */
function growPatches(draft: Draft): void {
  const { random } = draft;
  for (const { terrain, count, size } of draft.plan.patches) {
    const bars = !isWalkable(TERRAINS[TERRAIN[terrain]]);
    for (let patch = 0; patch < draft.scaled(count); patch++) {
      const seed = findPlace(draft, draft.whole, ({ x, y }) => draft.at(x, y) === TERRAIN.floor && draft.isSpare(x, y));
      const grown = seed ? [seed] : [];
      for (let tries = 0, cells = 0; seed && cells < size && tries < 6 * size; tries++) {
        const from = random.pick(grown);
        const way = tries === 0 ? { x: 0, y: 0 } : DIRECTIONS[random.below(4)];
        const [x, y] = [from.x + way.x, from.y + way.y];
        if (draft.at(x, y) !== TERRAIN.floor || draft.taken[y * draft.width + x] || (bars && !draft.isSpare(x, y)))
          continue;
        draft.set(x, y, TERRAIN[terrain]);
        grown.push({ x, y });
        cells++;
      }
    }
  }
}

/** No monster waits within sight of the entrance, and no object closes a way. */
export function scatter(draft: Draft, kind: Kind, count: number, area: Area = draft.whole, least?: Rarity): void {
  const suits = (spot: Spot) => {
    if (kind === 'monster') return distance(spot, draft.entrance) > SIGHT_RADIUS;
    if (TERRAINS[draft.at(spot.x, spot.y)].opaque) return false;
    return kind === 'item' || (draft.isSpare(spot.x, spot.y) && distance(spot, draft.entrance) > 1);
  };
  for (let placed = 0; placed < count; placed++) {
    const spot = findPlace(draft, area, suits);
    if (!spot) continue;
    const rarity = rollRarity(draft.random, least);
    draft.taken[spot.y * draft.width + spot.x] = BROAD[kind] === 'terrain' ? 2 : 1;
    draft.requests.push({ kind, rarity, ...spot });
  }
}

/** A keeper in the open, near the entrance if there is room, with the wares all round. */
function openShop(draft: Draft, area: Area): void {
  const isClear = ({ x, y }: Spot) => draft.at(x, y) === TERRAIN.floor && !draft.taken[y * draft.width + x];
  const ringOf = ({ x, y }: Spot) => DIRECTIONS.map((way) => ({ x: x + way.x, y: y + way.y }));
  let counter: Spot | undefined;
  let least = Infinity;
  for (const spot of draft.spotsIn(area)) {
    const steps = distance(spot, draft.entrance);
    if (steps <= 2 || steps >= least || !isClear(spot) || !ringOf(spot).every(isClear)) continue;
    counter = spot;
    least = steps;
  }
  if (!counter) return;
  draft.counter = counter;
  for (const { x, y } of [counter, ...ringOf(counter)]) draft.taken[y * draft.width + x] = 1;
  ringOf(counter)
    .slice(0, draft.plan.wares)
    .forEach((spot, at) => {
      draft.requests.push({ kind: 'ware', rarity: rollRarity(draft.random, SHELVES[at % SHELVES.length]), ...spot });
    });
}

export function furnish(draft: Draft, area: Area = draft.whole): void {
  const { objects, items, monsters } = draft.plan;
  if (draft.plan.wares > 0) openShop(draft, area);
  growPatches(draft);
  scatter(draft, 'terrain', draft.scaled(objects), area);
  scatter(draft, 'item', draft.scaled(items), area);
  scatter(draft, 'monster', draft.scaled(monsters), area);
}

function findPlace(draft: Draft, area: Area, suits: (spot: Spot) => boolean): Spot | undefined {
  for (let tries = 0; tries < PLACING_TRIES; tries++) {
    const spot = draft.spotIn(area);
    if (draft.isOpen(spot.x, spot.y) && !draft.taken[spot.y * draft.width + spot.x] && suits(spot)) return spot;
  }
  return undefined;
}
