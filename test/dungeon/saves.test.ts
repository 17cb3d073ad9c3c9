import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AutoHero, baseContent, restoreRun, SaveError, saveRun } from '../../src/dungeon/index.ts';
import { party } from '../support/village.ts';

const stored = readFileSync(new URL('./format-1.save', import.meta.url), 'utf8');
const open = (json) => restoreRun(json, baseContent(), () => 'Hero');

function altered(alter) {
  const saved = JSON.parse(stored);
  alter(saved);
  return JSON.stringify(saved);
}

test('a stored save of format 1, with one hero below and one in the village, opens and plays on', () => {
  const { world, local, players, bob } = party(2, { run: open(stored) });
  expect(world.heroes.map(({ depth, floor, hireling }) => [depth, floor.depth, hireling?.row.id])).toEqual([
    [2, 2, undefined],
    [2, 0, 'sellsword'],
  ]);
  expect([bob.client.scene.name, world.guises.known.size > 0]).toEqual(['the tavern', true]);
  bob.descend();
  const heroes = players.map(({ client }) => new AutoHero(client));
  for (let turn = 0; turn < 3000 && !world.outcome && world.deepest === 2; turn++) {
    for (const hero of heroes) {
      hero.act();
      local.settle();
    }
  }
  expect(world.outcome ?? world.deepest).not.toBe(2);
});

test('a save opens although the village has been redrawn since', () => {
  const { world } = open(
    altered(({ heroes, village }) => {
      Object.assign(heroes[1], { place: 'mill', x: 200, y: 0 });
      Object.assign(village.items[0], { x: 99, y: 99 });
      village.people[0].id = 'miller';
    }),
  );
  const { village } = JSON.parse(saveRun({ world, queue: [] }));
  expect([world.heroes[1].floor.place.id, village.items.length]).toEqual([
    'square',
    JSON.parse(stored).village.items.length,
  ]);
});

test.each([
  ['it is not JSON', stored.slice(0, -9)],
  ['newer release (format 2)', altered((saved) => Object.assign(saved, { format: 2 }))],
  ['damaged at heroes.0.level', altered(({ heroes }) => Object.assign(heroes[0], { level: 'one' }))],
  ['off the map', altered(({ heroes }) => Object.assign(heroes[0], { x: 255 }))],
  ['two things have one id', altered(({ heroes }) => Object.assign(heroes[0], { id: heroes[1].id }))],
  ['a hero has no floor to be on', altered(({ heroes }) => Object.assign(heroes[1], { depth: 9 }))],
  ['there is no monster "squire"', altered(({ village }) => Object.assign(village.companions[0], { row: 'squire' }))],
])('a save is refused with the reason: %s', (reason, json) => {
  expect(() => open(json)).toThrow(SaveError);
  expect(() => open(json)).toThrow(reason);
});
