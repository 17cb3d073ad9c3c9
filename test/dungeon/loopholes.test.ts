import { expect, test } from 'vitest';
import { openFloor } from '../../src/dungeon/generation/generate.ts';
import { World } from '../../src/dungeon/index.ts';
import { address, attack, contentWith, handle, invoke, lost, scene, step, WAIT } from '../support/dungeon-scene.ts';
import { party, reopened } from '../support/village.ts';

test('leaving and rejoining brings back neither health nor spells', () => {
  const { run, world } = party(4);
  const rejoin = () => {
    run.giveUp(world.heroes[3]);
    return run.join('Di', 'priest');
  };
  world.heroes[3].spells.set('mending', 9);
  const first = rejoin();
  expect([lost(first), [...first.spells]]).toEqual([0, [['mending', 1]]]);
  first.hp = first.maxHp / 2;
  first.spells.clear();
  const second = rejoin();
  expect([second.hp, second.spells.size]).toEqual([first.hp, 0]);
});

test('gold that was never found scores nothing for being stolen and won back', () => {
  const { run, floor, hero, things, act } = scene('####\n#1c#\n####', { legend: { c: 'cutpurse' }, hp: 5000 });
  for (let turn = 0; turn < 20 && hero.gold > 0; turn++) act(hero, WAIT);
  expect([hero.gold, reopened(run).world.heroes[0].found]).toEqual([0, -30]);
  while (things.c.floor) act(hero, attack(things.c));
  act(hero, step(hero, 1));
  act(hero, address('pickUp', floor.stackAt(hero)[0]));
  expect([hero.gold, hero.found]).toEqual([30, 0]);
});

test('ground that a scroll uncovers heals as much as if it were walked', () => {
  const hall = `${'#'.repeat(43)}\n#1${'.'.repeat(40)}#\n${'#'.repeat(43)}`;
  const [read, walked] = [true, false].map((reads) => {
    const { hero, give, act } = scene(hall, { hp: 340 });
    hero.hp = 100;
    if (reads) act(hero, handle('use', give(hero, 'map-scroll')));
    while (hero.x < 40) act(hero, step(hero, 1));
    return hero.hp;
  });
  expect([read, walked]).toEqual([134, 134]);
});

test('a hero whose flight ends over a chasm is set down beside it', () => {
  const content = contentWith({ items: [{ id: 'wings', name: 'wings', slot: 'amulet', movement: 'fly' }] });
  const { hero, give, act } = scene('#########\n#1::::::#\n#########', { content });
  const wings = give(hero, 'wings');
  act(hero, handle('equip', wings));
  while (hero.x < 5) act(hero, step(hero, 1));
  act(hero, handle('drop', wings));
  expect([hero.x, wings.x]).toEqual([1, 1]);
});

test('a unique appears once, even in a group, in others’ hands or when called', () => {
  const stats = { hp: 5, attack: 1, defence: 0 };
  const content = contentWith({
    items: [{ id: 'orb', name: 'orb', rarity: 'unique', weight: 99 }],
    monsters: [
      { id: 'twin', name: 'twin', ...stats, rarity: 'unique', group: [2, 2], weight: 99 },
      { id: 'bearer', name: 'bearer', ...stats, rarity: 'common', weight: 99, carries: [{ item: 'orb' }] },
    ],
    skills: [{ id: 'beckon', name: 'Beckon', impacts: [{ do: 'summon', monster: 'twin', count: 3 }] }],
  });
  const countOf = (id, floors) =>
    floors
      .flatMap(({ things }) => [...things.values()].flatMap((thing) => [thing, ...(thing.items ?? [])]))
      .filter(({ row }) => row.id === id).length;
  const runs = [1, 2, 3, 4].map((seed) => {
    const world = new World(content, seed, 'normal');
    return content.floors.map((_, at) => openFloor(world, at + 1));
  });
  const mostOf = (id) => Math.max(...runs.map((floors) => countOf(id, floors)));
  const { floor, hero, act } = scene('#####\n#...#\n#.1.#\n#####', { content });
  hero.spells.set('beckon', 1);
  act(hero, invoke('beckon'));
  expect([mostOf('orb'), mostOf('twin'), countOf('twin', [floor])]).toEqual([1, 1, 1]);
});
