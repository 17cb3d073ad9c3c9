/** A builder makes terrain, and asks for monsters, items and objects by rarity alone. */
import type { FloorRow } from '../content/schema.ts';
import { TERRAIN } from '../content/terrain.ts';
import { distance, type Spot } from '../grid/cells.ts';
import { SIGHT_RADIUS } from '../grid/sight.ts';
import type { Area, Draft } from './draft.ts';
import { furnish, scatter, setStairs } from './furnishing.ts';
import { centreOf, connect, digCaves, digRooms, farthestFrom } from './layouts.ts';
import { digColonnade, digIslands, digMaze } from './shapes.ts';

export type Builder = (draft: Draft) => void;

const HOUSE = { monsters: 5, items: 4 };
const VAULT = { items: 2, traps: 5 };
const HALL = { width: 13, height: 13, pillarEvery: 4, items: 2 };

function roomsWithStairs(draft: Draft): Area[] {
  const rooms = digRooms(draft, draft.whole);
  const entrance = centreOf(rooms[0]);
  setStairs(draft, entrance, farthestFrom(entrance, rooms.map(centreOf)));
  return rooms;
}

function stairsApart(draft: Draft, spots: readonly Spot[]): void {
  const entrance = farthestFrom(draft.random.pick(spots), spots);
  setStairs(draft, entrance, farthestFrom(entrance, spots));
}

function greatRoomOf({ entrance }: Draft, rooms: readonly Area[]): Area {
  const size = (room: Area) => (distance(centreOf(room), entrance) > 2 * SIGHT_RADIUS ? room.width * room.height : 0);
  return rooms.reduce((best, room) => (size(room) >= size(best) ? room : best));
}

export const BUILDERS: Record<FloorRow['builders'][number], Builder> = {
  base(draft) {
    roomsWithStairs(draft);
    furnish(draft);
  },

  /** The largest room that is far from the entrance is crowded with monsters, and with loot worth the risk. */
  monsterHouse(draft) {
    const house = greatRoomOf(draft, roomsWithStairs(draft));
    scatter(draft, 'item', HOUSE.items, house, 'uncommon');
    scatter(draft, 'monster', HOUSE.monsters, house);
    furnish(draft);
  },

  caves(draft) {
    stairsApart(draft, digCaves(draft));
    furnish(draft);
  },

  labyrinth(draft) {
    stairsApart(draft, digMaze(draft));
    furnish(draft);
  },

  islands(draft) {
    stairsApart(draft, digIslands(draft).map(centreOf));
    furnish(draft);
  },

  /** Long views down the nave, and in one wing something better than the rest. */
  colonnade(draft) {
    const [nave, ...wings] = digColonnade(draft);
    stairsApart(draft, [nave, ...wings].map(centreOf));
    scatter(draft, 'item', 1, draft.random.pick(wings), 'rare');
    furnish(draft);
  },

  /** The largest room that is far from the entrance holds treasure, among traps and under a picked guard. */
  vault(draft) {
    const vault = greatRoomOf(draft, roomsWithStairs(draft));
    scatter(draft, 'item', VAULT.items, vault, 'rare');
    scatter(draft, 'trap', VAULT.traps, vault);
    scatter(draft, 'monster', 1, vault, 'superRare');
    furnish(draft);
  },

  /** A few rooms, and then a pillared hall in which a boss waits. */
  lair(draft) {
    const { whole } = draft;
    const approach = { ...whole, width: whole.width - HALL.width - 1 };
    const rooms = digRooms(draft, approach);
    const hall = {
      x: whole.x + whole.width - HALL.width,
      y: (draft.height - HALL.height) >> 1,
      width: HALL.width,
      height: HALL.height,
    };
    draft.fill(hall, TERRAIN.floor);
    const middle = centreOf(hall);
    const last = rooms.reduce((best, room) => (room.x > best.x ? room : best));
    connect(draft, last, hall);
    for (let y = 2; y < HALL.height; y += HALL.pillarEvery) {
      for (let x = 2; x < HALL.width; x += HALL.pillarEvery) {
        if (x !== HALL.width >> 1 || y !== HALL.height >> 1) draft.set(hall.x + x, hall.y + y, TERRAIN.pillar);
      }
    }
    setStairs(draft, farthestFrom(middle, rooms.map(centreOf)), middle);
    draft.requests.push({ kind: 'boss', rarity: 'unique', ...middle });
    furnish(draft, approach);
    scatter(draft, 'item', HALL.items, hall);
  },
};
