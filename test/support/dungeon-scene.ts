import { expect } from 'vitest';
import { TERRAIN, TERRAINS } from '../../src/dungeon/content/terrain.ts';
import { BASE_PACK, Content, DungeonClient, LocalRun, Run, World } from '../../src/dungeon/index.ts';
import { Floor } from '../../src/dungeon/rules/floor.ts';
import { stow } from '../../src/dungeon/rules/inventory.ts';
import { reckon } from '../../src/dungeon/rules/profile.ts';
import { makeFixture, makeItem, makeMonster } from '../../src/dungeon/rules/spawning.ts';
import { look } from '../../src/dungeon/rules/vision.ts';

/** Rows that make no use of chance. The `post` only stands there. */
export const PROPS = {
  monsters: [
    { id: 'post', name: 'post', hp: 5000, attack: 0, defence: 0, ai: 'none' },
    { id: 'brute', name: 'brute', hp: 5000, attack: 3, defence: 0, ai: 'mindless' },
  ],
};

const withProps = new Content(BASE_PACK, PROPS);
export const contentWith = (pack) => new Content(BASE_PACK, PROPS, pack);

/**
 * A run on a drawn floor. Terrain is drawn with its signs and the heroes as 1 to 4, and `legend` gives the id of the
 * monster, item or object, or a list of them, for any other character. Monsters begin awake and carry nothing.
 */
export function scene(drawing, { legend = {}, content = withProps, seed = 1, hp = 0 } = {}) {
  const rows = drawing.trim().split(/\s*\n\s*/);
  const cells = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })));
  const terrain = Uint8Array.from(cells, ({ sign }) => {
    const drawn = TERRAINS.findIndex((each) => each.sign === sign);
    return drawn < 0 ? TERRAIN.floor : drawn;
  });
  const world = new World(content, seed, 'normal');
  const run = new Run(world);
  const starts = cells.filter(({ sign }) => /[1-4]/.test(sign)).sort((a, b) => a.sign - b.sign);
  const heroes = starts.map((_, slot) => run.join(['Ann', 'Bob', 'Cy', 'Di'][slot]));
  const floor = new Floor(1, { width: rows[0].length, height: rows.length, terrain });
  world.floors.set(1, floor);
  world.notices.length = 0;

  const things = {};
  for (const cell of cells) {
    for (const id of [legend[cell.sign] ?? []].flat()) {
      const thing = make(world, id);
      things[cell.sign] = thing;
      floor.pop(thing, cell);
    }
  }
  for (const hero of heroes) {
    floor.pop(hero, starts[hero.slot]);
    hero.sightRevision = -1;
    if (hp) hero.hp = hero.maxHp = hp;
    look(world, hero);
  }
  world.village.closeIfEmpty();

  /** Takes an action that must be allowed, and runs its ticks. */
  const act = (hero, action) => {
    expect(run.act(hero, action)).toBeUndefined();
    while (run.tick());
  };
  const give = (creature, id) => {
    const item = makeItem(world, content.items.get(id));
    stow(creature, item);
    return creature.items.find(({ row }) => row === item.row);
  };
  return { world, run, floor, heroes, hero: heroes[0], things, act, give };
}

function make(world, id) {
  const { monsters, items, objects } = world.content;
  if (items.has(id)) return makeItem(world, items.get(id));
  if (objects.has(id)) return makeFixture(world, objects.get(id));
  const monster = makeMonster(world, monsters.get(id));
  monster.effects = [];
  if (monster.side !== 'neutral') monster.items = [];
  reckon(world.content, monster);
  return monster;
}

/** Connects a client to each hero of a scene. */
export function connected(staged) {
  const local = new LocalRun({ run: staged.run });
  const events = staged.heroes.map(() => []);
  const clients = staged.heroes.map((hero) =>
    local.connect(hero, new DungeonClient((event) => events[hero.slot].push(event))),
  );
  local.settle();
  /** Gives an order, and lets its whole queue run. */
  const carryOut = (order, client = clients[0]) => {
    order(client);
    do local.settle();
    while (client.advance());
  };
  return { ...staged, local, clients, client: clients[0], events, carryOut };
}

export const WAIT = { kind: 'wait' };
export const step = ({ x, y }, dx, dy = 0) => ({ kind: 'step', x: x + dx, y: y + dy });
export const address = (offer, { id }) => ({ kind: 'address', offer, target: id });
export const attack = (target) => address('attack', target);
const aimedAt = ({ id = 0, x = 0, y = 0 } = {}) => ({ target: id, x, y });
export const handle = (verb, item, at) => ({ kind: 'handle', verb, item: item.id, ...aimedAt(at) });
export const invoke = (power, at) => ({ kind: 'invoke', power, ...aimedAt(at) });
export const lost = ({ hp, maxHp }) => maxHp - hp;
export const effectsOn = ({ effects }) => effects.map(({ row }) => row.id);
