import { Random } from '../../core/random.ts';
import { ContentError } from '../content/content.ts';
import type { MonsterRow } from '../content/schema.ts';
import { TERRAIN } from '../content/terrain.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { SIGHT_RADIUS } from '../grid/sight.ts';
import { Floor } from '../rules/floor.ts';
import { isFree, nearest } from '../rules/moving.ts';
import { reckon } from '../rules/profile.ts';
import { admit, makeFixture, makeItem, makeMonster } from '../rules/spawning.ts';
import type { World } from '../rules/world.ts';
import { BUILDERS } from './builders.ts';
import { Draft } from './draft.ts';
import { rollRarity } from './furnishing.ts';
import { BROAD, type Probability, probabilityOf, templatesAt } from './probability.ts';

/** In cells examined, for a place that suits a monster. */
const SETTLING_LIMIT = 150;

/** Makes the floor at a depth and adds it to the world. The seed and the theme alone decide what is on it. */
export function openFloor(
  world: World,
  depth: number,
  probability: Probability = probabilityOf(world.theme, templatesAt(world.content, depth), world.uniques),
): Floor {
  const { content } = world;
  const plan = content.floors[depth - 1];
  const random = new Random(world.seed, depth);
  const draft = new Draft(plan, random);
  BUILDERS[random.pick(plan.builders)](draft);
  const floor = new Floor(depth, draft);

  const setStairs = (way: 'up' | 'down', at: Spot) => {
    const row = content.objects.rows.find(({ stairs }) => stairs === way);
    if (!row) throw new ContentError(`no object is the stairs ${way}`);
    floor.change(at, TERRAIN.floor);
    floor.pop(makeFixture(world, row, random), at);
  };
  setStairs('up', draft.entrance);
  const keeper = content.monsters.rows.find(({ trades }) => trades);
  if (keeper && draft.counter) floor.pop(makeMonster(world, keeper, random), draft.counter);
  let barred = depth === content.floors.length;

  const itemOf = (id: string) => makeItem(world, content.items.get(id), random);
  // Monsters come last, since a group spreads over the cells that are left.
  for (const request of draft.requests.toSorted(
    (a, b) => Number(a.kind === 'monster') - Number(b.kind === 'monster'),
  )) {
    const id = probability.pick(request.kind, request.rarity, random);
    if (id === undefined) continue;
    if (BROAD[request.kind] === 'item') {
      const item = itemOf(id);
      item.forSale = request.kind === 'ware' && keeper !== undefined;
      floor.pop(item, request);
    } else if (BROAD[request.kind] === 'monster') {
      barred ||= request.kind === 'boss';
      placeGroup(world, floor, draft, content.monsters.get(id), request);
    } else {
      const fixture = makeFixture(world, content.objects.get(id), random);
      const { holds } = fixture.row;
      for (let left = holds ? random.between(...holds.count) : 0; left > 0; left--) {
        const held = probability.pick('item', rollRarity(random, holds?.rarity), random);
        if (held !== undefined) fixture.items.push(itemOf(held));
      }
      floor.pop(fixture, request);
    }
  }
  // A boss's death opens the way down.
  if (!barred) setStairs('down', draft.exit);
  world.floors.set(depth, floor);
  world.deepest = Math.max(world.deepest, depth);
  return floor;
}

/** A swimmer with no water near is left out. */
function placeGroup(world: World, floor: Floor, { random, entrance }: Draft, row: MonsterRow, near: Spot): void {
  const size = random.between(...row.group);
  for (let left = row.rarity === 'unique' ? 1 : size; left > 0; left--) {
    const monster = makeMonster(world, row, random);
    const suits = (spot: Spot) =>
      isFree(floor, monster, spot) &&
      floor.stackAt(spot).length === 0 &&
      (row.boss || distance(spot, entrance) > SIGHT_RADIUS);
    const at = nearest(floor, near, suits, row.boss ? undefined : SETTLING_LIMIT);
    if (!at) continue;
    monster.items = monster.items.filter((item) => admit(world, 'item', item.row));
    reckon(world.content, monster);
    floor.pop(monster, at);
  }
}
