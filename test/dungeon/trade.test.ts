import { describe, expect, test } from 'vitest';
import { BASE_PACK, Content, restoreRun, SaveError, saveRun } from '../../src/dungeon/index.ts';
import { Guises } from '../../src/dungeon/rules/guises.ts';
import { paidFor } from '../../src/dungeon/rules/trade.ts';
import { address, connected, contentWith, handle, lost, scene, step } from '../support/dungeon-scene.ts';
import { party, reopened } from '../support/village.ts';

const LOBBED = { shape: 'cell', range: 2, radius: 1 };
const PACK = {
  monsters: [{ id: 'dealer', name: 'dealer', hp: 9, attack: 0, defence: 0, side: 'neutral', ai: 'none', trades: true }],
  items: [
    { id: 'tonic', name: 'tonic', guise: 'potion', price: 100, use: { impacts: [{ do: 'heal', amount: 7 }] } },
    {
      id: 'acid',
      name: 'acid',
      guise: 'potion',
      throw: { ...LOBBED, impacts: [{ do: 'damage', amount: 9, element: 'poison' }] },
    },
    { id: 'club', name: 'club', slot: 'weapon', price: 50 },
  ],
};
const content = contentWith(PACK);
const wares = ({ client }) => [...client.scene.entities.values()].filter(({ offers }) => offers.includes('buy'));

describe('a shop on a floor', () => {
  function shop() {
    const staged = scene('##############\n#1c.t.......d#\n##############', {
      legend: { c: 'club', t: 'tonic', d: 'dealer' },
      content,
    });
    staged.things.c.forSale = staged.things.t.forSale = true;
    return connected(staged);
  }

  test('sells for gold, and neither exploring nor any other offer takes a ware', () => {
    const { run, hero, things, act, client, carryOut } = shop();
    act(hero, step(hero, 1));
    const tries = ['pickUp', 'use', 'buy'].map((offer) => run.act(hero, address(offer, things.c)));
    expect(tries).toEqual(['cannot', 'cannot', 'poor']);
    hero.gold = 60;
    carryOut(() => client.explore());
    expect([hero.gold, wares({ client }).map(({ price }) => price)]).toEqual([60, [50, 30]]);
    carryOut(() => client.tap(2, 1));
    expect([client.sheet.gold, client.inventory.at(-1).name, things.c.forSale]).toEqual([10, 'club', false]);
  });

  test('buys and identifies only while the trader is in sight', () => {
    const { run, hero, give, client, carryOut, events } = shop();
    const [club, tonic] = [give(hero, 'club'), give(hero, 'tonic')];
    const verbsOf = (item) => client.inventory.find(({ id }) => id === item.id).verbs.map(({ verb }) => verb);
    expect([run.act(hero, handle('sell', club)), run.act(hero, handle('identify', tonic))]).toEqual([
      'noTrader',
      'noTrader',
    ]);
    carryOut(() => client.walkTo(8, 1));
    carryOut(() => client.tap(12, 1));
    expect([events[0].some(({ kind }) => kind === 'trade'), verbsOf(tonic)]).toEqual([
      true,
      ['use', 'throw', 'sell', 'identify', 'give', 'drop'],
    ]);
    hero.gold = 0;
    expect(run.act(hero, handle('identify', tonic))).toBe('poor');
    carryOut(() => client.handle(club.id, 'sell'));
    expect(client.sheet.gold).toBe(15);
    carryOut(() => client.handle(tonic.id, 'identify'));
    expect([client.sheet.gold, client.inventory.at(-1)]).toMatchObject([
      0,
      { name: 'tonic', unknown: false, price: 30 },
    ]);
    carryOut(() => client.walkTo(1, 1));
    expect(verbsOf(tonic)).toEqual(['use', 'give', 'drop']);
    expect([
      hero.found,
      wares({ client })
        .map(({ name }) => name)
        .sort(),
    ]).toEqual([0, ['club', 'tonic']]);
  });
});

test('the store is stocked anew only when the party has been deeper', () => {
  const { ann, world } = party();
  const stock = () => {
    ann.take('enter', 'store');
    return wares(ann).map(({ id }) => id);
  };
  const first = stock();
  ann.hero.gold = 9999;
  const [ware] = wares(ann);
  ann.take('buy', ware.name);
  const bought = ann.hero.items.find(({ row }) => row.name === ware.name);
  expect([first.length, 9999 - ann.hero.gold, paidFor(world, bought) < ware.price]).toEqual([6, ware.price, true]);
  ann.descend();
  ann.take('climb');
  expect(stock()).toEqual(first.slice(1));
  ann.descend();
  ann.stairs('down');
  ann.stairs('up');
  expect(stock().filter((id) => !first.includes(id))).toHaveLength(6);
});

describe('unknown potions and scrolls', () => {
  test('the seed deals the guises, and no two are alike however many there are', () => {
    const items = Array.from({ length: 50 }, (_, at) => ({ id: `brew-${at}`, name: 'brew', guise: 'potion' }));
    const many = new Content(BASE_PACK, { items });
    const namesAt = (seed) => {
      const guises = new Guises(many, seed);
      return many.items.rows.filter(({ guise }) => guise).map((row) => guises.apparent(row).name);
    };
    expect([namesAt(1), new Set(namesAt(1)).size]).toEqual([namesAt(1), namesAt(1).length]);
    expect(namesAt(1)).not.toEqual(namesAt(2));
  });

  test.each(['potion', 'scroll'])(
    'all that is sent about one %s is sent about any other, but for the guise',
    (kind) => {
      const transcripts = content.items.rows
        .filter(({ guise }) => guise === kind)
        .map(({ id }) => {
          const staged = scene('#########\n#1iw2d..#\n#########', { legend: { i: id, w: id, d: 'dealer' }, content });
          const { hero, heroes, things, world } = staged;
          const { i: item, w: ware } = things;
          world.guises.known.clear();
          ware.forSale = true;
          // The heroes' own kit would stack with it.
          for (const each of heroes) each.items = [];
          const { client, carryOut, events } = connected(staged);
          const { name, look } = client.scene.entities.get(item.id);
          const seen = [];
          const descriptions = [client.inspect(item.id), client.inspect(ware.id)];
          carryOut(() => client.tap(2, 1));
          for (const verb of ['fire', 'attack', 'equip']) carryOut(() => client.handle(item.id, verb, { x: 7, y: 1 }));
          carryOut(() => client.handle(item.id, 'throw', { x: 8, y: 1 }));
          seen.push(client.inventory);
          carryOut(() => client.handle(item.id, 'drop'));
          carryOut(() => client.tap(hero.x, hero.y));
          carryOut(() => client.give(item.id, heroes[1].id));
          staged.act(heroes[1], handle('sell', item));
          carryOut(() => client.wait());
          return Promise.all(descriptions).then((described) =>
            JSON.stringify([described, seen, events]).replaceAll(name, 'NAME').replaceAll(look, 'LOOK'),
          );
        });
      return Promise.all(transcripts).then((all) => {
        expect([all.length > 3, new Set(all).size]).toEqual([true, 1]);
        expect(all[0]).toMatch(/Bob sells the NAME for 9 gold/);
      });
    },
  );

  test('one use teaches the whole party, for every such item, and a save remembers', () => {
    const staged = connected(scene('#####\n#12t#\n#####', { legend: { t: 'tonic' }, content }));
    const { heroes, give, clients, carryOut, run, things } = staged;
    const [tonic] = heroes.map((hero) => give(hero, 'tonic'));
    carryOut((client) => client.wait());
    const { name, look } = clients[1].inventory.at(-1);
    heroes[0].hp -= 10;
    carryOut((client) => client.handle(tonic.id, 'use'));
    expect(clients[1].log.slice(-2).map(({ text }) => text)).toEqual([
      `Ann drinks the ${name}.`,
      `The ${name} is known now: tonic.`,
    ]);
    expect([lost(heroes[0]), clients[1].inventory.at(-1), clients[1].scene.entities.get(things.t.id)]).toMatchObject([
      3,
      { name: 'tonic', look },
      { name: 'tonic', look },
    ]);
    const { guises } = reopened(run).world;
    expect(['tonic', 'acid'].map((id) => guises.hides(content.items.get(id)))).toEqual([false, true]);
  });

  test('whatever is done with one, what it holds goes off there', () => {
    const { hero, things, give, act } = scene('#######\n#1...p#\n#######', { legend: { p: 'post' }, content });
    things.p.hp -= 10;
    act(hero, handle('throw', give(hero, 'tonic'), things.p));
    act(hero, handle('use', give(hero, 'acid')));
    expect([lost(things.p), lost(hero) > 5]).toEqual([3, true]);
  });
});

test('a hero walks up to a friend to give an item or gold, and no more than they have', () => {
  const { ann, bob, run } = party(2);
  bob.order((client) => client.walkTo(13, 5));
  ann.gets('bomb');
  const bomb = ann.gets('bomb');
  expect(run.act(ann.hero, { kind: 'giveGold', target: bob.hero.id, gold: 1 })).toBe('tooFar');
  ann.order((client) => client.give(bomb.id, bob.hero.id));
  ann.order((client) => client.giveGold(20, bob.hero.id));
  expect(run.act(ann.hero, { kind: 'giveGold', target: bob.hero.id, gold: 11 })).toBe('poor');
  expect([ann.client.sheet.gold, bob.client.sheet.gold, bomb.count, bob.client.inventory.at(-1)]).toMatchObject([
    10,
    50,
    1,
    { name: 'bomb', count: 1 },
  ]);
  expect(bob.client.log.at(-1).text).toBe('Ann gives you 20 gold.');
});

test('a save that holds something of a pack that has gone is refused by name, and opens once the pack is back', () => {
  const { ann, run } = party(1, { content });
  const club = ann.gets('club');
  ann.order((client) => client.handle(club.id, 'drop'));
  ann.descend();
  const json = saveRun(run);
  const open = (rows) => () => restoreRun(json, rows, () => 'Ann');
  expect(open(contentWith({}))).toThrow(SaveError);
  expect(open(contentWith({}))).toThrow('it needs content that is not here: there is no item "club"');
  expect(saveRun(open(content)())).toBe(json);
});
