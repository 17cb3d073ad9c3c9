import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ActionSet, Random, standardActions } from '../../src/autopilot/index.ts';
import { distance } from '../../src/dungeon/grid/cells.ts';
import { PHONE_VIEW, saveRun } from '../../src/dungeon/index.ts';
import { addEffect } from '../../src/dungeon/rules/effects.ts';
import { slay } from '../../src/dungeon/rules/harm.ts';
import { paidFor } from '../../src/dungeon/rules/trade.ts';
import { layout, UNREACHED } from '../../src/dungeon/village/layout.ts';
import { PEOPLE } from '../../src/dungeon/village/people.ts';
import { party, playerOf, reopened } from '../support/village.ts';

const placesOf = ({ village }) => [...village.life.people].map(([id, { body }]) => [id, body.location, body.x, body.y]);

function fell({ world, run }, { hero }, other) {
  slay(world, hero.floor, hero);
  // The party regroups after anyone's action.
  expect(run.act(other.hero, { kind: 'wait' })).toBeUndefined();
  run.tick();
}

describe('the village', () => {
  test('a run begins in the square, with the stairs, the tavern and the store on a phone’s screen', () => {
    const { ann } = party();
    const { client } = ann;
    client.setView(PHONE_VIEW.width, PHONE_VIEW.height);
    const { x, y, width, height } = client.viewport;
    for (const name of ['way into the dungeon', 'tavern', 'store']) {
      const at = ann.find(name);
      expect([name, at.x >= x && at.x < x + width && at.y >= y && at.y < y + height]).toEqual([name, true]);
    }
    expect([client.scene.depth, client.party[0].depth, client.sheet.gold]).toEqual([0, 0, 30]);
    ann.descend();
    expect([client.scene.depth, ann.hero.actions]).toEqual([1, 3]);
  });

  test('every door leads somewhere and back, and people can reach all open ground', () => {
    const { ann } = party();
    const doors = [...ann.client.scene.entities.values()].filter(({ offers }) => offers.includes('enter'));
    const visited = doors.map((target) => {
      ann.order((client) => client.tap(target.x, target.y, { offer: 'enter', target }));
      const { name } = ann.client.scene;
      ann.take('enter');
      expect(distance(ann.hero, target)).toBeLessThanOrEqual(2);
      return name;
    });
    expect(visited).toEqual(["the elder's cottage", 'the tavern', 'the store', 'the farmhouse']);
    const steps = layout().stepsTo(layout().spots('square', 'start')[0]);
    const cells = [...layout().sites.values()].flatMap((site) => site.cells);
    expect(
      cells.filter(({ open, id }) => open && steps[id] === UNREACHED).map(({ x, y, place }) => [place.id, x, y]),
    ).toEqual([]);
  });

  test('the way down can be asked for from indoors, and an invited friend arrives beside the party', () => {
    const { ann, run, local } = party();
    ann.take('enter', 'tavern');
    const bob = playerOf(local, run.join('Bob', 'mage'));
    local.settle();
    expect([bob.client.scene.name, distance(bob.hero, ann.hero)]).toEqual(['the tavern', 1]);
    bob.descend();
    expect(ann.client.party.map(({ depth, place, look }) => [depth, place, look])).toEqual([
      [0, 'the tavern', 'hero'],
      [1, 'cellar 1', 'mage'],
    ]);
  });
});

describe('its people', () => {
  test.each([1, 3])('sit, stroll, visit friends, go home and look around, across the exits (seed %i)', (seed) => {
    const { ann, world } = party(1, { seed });
    const { people } = world.village.life;
    const [deeds, poses, places] = [new Set(), new Set(), new Map(PEOPLE.map(({ id }) => [id, new Set()]))];
    ann.linger(1500, () => {
      const cells = placesOf(world).flatMap(([, place, x, y]) => (place ? `${place} ${x} ${y}` : []));
      expect(new Set(cells).size).toBe(cells.length);
      for (const [id, { action, state, body }] of people) {
        deeds.add(`${action} ${state}`);
        places.get(id)?.add(body.location);
      }
      for (const { pose, facing } of ann.client.scene.entities.values()) poses.add(pose).add(facing);
    });
    const expected = [
      'sit sitting',
      'other_place moving',
      'to_friend conversation',
      'home home_walking',
      'look_around rotation',
    ];
    expect([...deeds]).toEqual(expect.arrayContaining(expected));
    expect([...poses]).toEqual(expect.arrayContaining(['sit', 'talk', 'up', 'down', 'left', 'right']));
    expect([...places.get('elder')]).toEqual(expect.arrayContaining(['square', 'cottage']));
    expect([...places.get('hen')]).toContain(undefined);
    expect(['shopkeeper', 'guard', 'innkeeper'].map((id) => [...places.get(id)])).toEqual([
      ['store'],
      ['store'],
      ['tavern'],
    ]);
    expect(ann.client.log.some(({ tone, speaker }) => tone === 'speech' && speaker > 0)).toBe(true);
    const shown = [...ann.client.scene.entities.values()].map(({ id, x, y }) => [id, x, y]);
    expect(shown.sort()).toEqual([...ann.hero.floor.things.values()].map(({ id, x, y }) => [id, x, y]).sort());
  });

  test('the guard walks the store’s points in order', () => {
    const { ann, world } = party();
    const guard = world.village.life.people.get('guard');
    const reached = [];
    ann.linger(300, () => {
      const { spot } = layout().cellAt('store', guard.body.creature);
      if (spot?.startsWith('point') && reached.at(-1) !== spot) reached.push(spot);
    });
    const order = reached.slice(2).map((spot) => Number(spot.at(-1)));
    const inOrder = order.filter((point, at) => at > 0 && point === (order[at - 1] % 4) + 1);
    // A point on which the shopkeeper stands is passed from beside.
    expect([order.length > 20, inOrder.length > 0.8 * order.length]).toEqual([true, true]);
  });

  test('the guard does not wait for a shopkeeper who stands in the aisle', () => {
    const { ann, world } = party(1, { seed: 53 });
    const { memory } = world.village.life.people.get('guard');
    const goals = [];
    ann.linger(300, () => goals.at(-1) !== memory.next && goals.push(memory.next));
    expect(goals.length).toBeGreaterThan(20);
  });

  test('take the action that the autopilot’s manual shows how to add', () => {
    const [, source] = /```ts\n(const fetchWater.*?)```/s.exec(readFileSync('docs/autopilot.md', 'utf8'));
    const code = `${source.replace(/: Action<.*> =/, ' =').replace('<Villager>', '')} return thirsty;`;
    const thirsty = new Function('ActionSet', 'standardActions', code)(ActionSet, standardActions);
    const { ann, world } = party();
    const farmer = world.village.life.people.get('farmer');
    farmer.assign(thirsty);
    const well = ann.find('well');
    const drawn = [];
    ann.linger(1000, () => farmer.state === 'drawing' && drawn.push(distance(ann.find('farmer'), well)));
    expect(drawn).toContain(1);
  });

  test('wait for a hero who comes to talk, and give their hints in turn', () => {
    const { ann } = party();
    ann.take('enter', 'store');
    const heard = [1, 2, 3, 4].map(() => {
      ann.take('talk', 'guard');
      return ann.client.log.at(-1).text;
    });
    const { says } = PEOPLE.find(({ id }) => id === 'guard');
    expect(heard).toEqual([...says, says[0]].map((words) => `The guard: “${words}”`));
  });

  test('move no faster for four heroes than for one, and lingering changes nothing else', () => {
    const [alone, four] = [party(1), party(4)];
    const stateOf = ({ run }) => ({ ...JSON.parse(saveRun(run)), village: undefined });
    const before = stateOf(four);
    for (let beat = 0; beat < 20; beat++) for (const { linger } of [...alone.players, ...four.players]) linger(1);
    expect(four.world.village.life.people.get('dog').now).toBe(alone.world.village.life.people.get('dog').now);
    expect(stateOf(four)).toEqual(before);
  });

  test('are forgotten while nobody is there, but what was dropped is not', () => {
    const { ann, world, run } = party();
    const [{ id, name }] = ann.client.inventory;
    ann.order((client) => client.handle(id, 'drop'));
    ann.descend();
    expect([world.village.life, run.linger(ann.hero)]).toEqual([undefined, false]);
    ann.take('climb');
    expect(ann.take('pickUp', name)).toBeUndefined();
    expect(ann.hero.items.at(-1).id).toBe(id);
  });
});

describe('climbing out', () => {
  test('brings a hero back with their pack, and the stairs lead to the floor that they left, as they left it', () => {
    const { ann, bob, world } = party(2);
    ann.descend();
    ann.stairs('down');
    const { floor } = ann.hero;
    const pack = ann.client.inventory;
    bob.descend();
    bob.stairs('down');
    bob.stairs('down');
    ann.stairs('up');
    expect([ann.client.scene.name, ann.client.inventory, ann.hero.ending]).toEqual([
      'the village square',
      pack,
      undefined,
    ]);
    expect([...world.floors.keys()]).toEqual([2, 3]);
    ann.descend();
    expect(ann.hero.floor).toBe(floor);
  });

  test('heals nothing, brings no skill back and allows no mischief; a bed costs more each night', () => {
    const { ann, world } = party();
    const { hero } = ann;
    const [bomb, skill] = [ann.gets('bomb'), hero.profile.skills[0].id];
    ann.descend();
    addEffect(world, hero, world.content.effects.get('healing'), 50);
    Object.assign(hero, { hp: 5, gold: 50 }).cooldowns.set(skill, 9);
    ann.take('climb');
    for (let turn = 0; turn < 20; turn++) ann.order((client) => client.wait());
    ann.take('enter', 'tavern');
    expect([hero.hp, hero.effects, hero.cooldowns.get(skill)]).toEqual([5, [], 9]);
    const beside = { x: hero.x, y: hero.y - 1 };
    expect(ann.order((client) => client.handle(bomb.id, 'throw', beside))).toBe('peace');
    expect(ann.order((client) => client.invoke(skill, beside))).toBe('peace');

    const prices = [1, 2, 3].map(() => {
      hero.hp = 5;
      return [ann.find('bed for the night').price, ann.take('rest'), hero.hp === hero.maxHp];
    });
    expect(prices).toEqual([
      [15, undefined, true],
      [30, undefined, true],
      [45, 'poor', false],
    ]);
    expect([hero.gold, hero.cooldowns.size]).toEqual([5, 0]);
  });

  test('the road home ends a run, never by a bare tap, and only depth, kills and gold found score', () => {
    const idle = party().ann;
    const road = idle.find('road home');
    idle.order((client) => client.tap(road.x, road.y));
    idle.order((client) => client.step(road.x - idle.hero.x, road.y - idle.hero.y));
    expect(idle.hero.ending).toBeUndefined();
    idle.take('retire');
    expect(idle.client.ending).toMatchObject({ outcome: 'escaped', score: 0 });

    const { ann, world } = party();
    ann.descend();
    ann.stairs('down');
    for (let trip = 0; trip < 3; trip++) {
      ann.stairs('up');
      if (trip < 2) ann.descend();
    }
    ann.hero.gold = 9999;
    ann.take('retire');
    expect([ann.client.ending.score, world.outcome]).toEqual([300, 'escaped']);
  });

  test('one who joins deep down and goes straight home scores nothing', () => {
    const { ann, run, local } = party();
    ann.descend();
    ann.stairs('down');
    const bob = playerOf(local, run.join('Bob'));
    bob.stairs('up');
    expect(reopened(run).world.heroes[1].firstDepth).toBe(2);
    bob.take('retire');
    expect(bob.client.ending).toMatchObject({ depth: 2, score: 0 });
  });

  test('giving up below is no escape', () => {
    const { ann, run } = party();
    ann.descend();
    run.giveUp(ann.hero);
    expect(ann.hero.ending).toMatchObject({ outcome: 'lost', text: 'You gave up on floor 1.' });
  });
});

describe('a hired companion', () => {
  function hired(size = 1) {
    const staged = party(size);
    staged.ann.take('enter', 'tavern');
    expect([staged.ann.find('porter').price, staged.ann.take('hire')]).toEqual([30, undefined]);
    return { ...staged, porter: staged.ann.hero.hireling };
  }

  test('follows through the village, down the stairs from any distance, and up again, growing with the hero', () => {
    const { ann, porter } = hired();
    expect([ann.hero.gold, ann.client.party[0].companion]).toMatchObject([0, { name: 'porter', health: 100 }]);
    ann.take('enter');
    ann.take('read', 'statue');
    ann.linger(4);
    expect([porter.floor.place.id, distance(porter, ann.hero)]).toEqual(['square', 1]);
    ann.descend();
    porter.hp = 1;
    ann.take('climb');
    ann.descend();
    expect(porter.hp).toBe(1);
    ann.hero.level = 6;
    ann.stairs('down');
    expect([porter.floor.depth, porter.hp, porter.profile.attack]).toEqual([2, 80, 8]);
    ann.stairs('up');
    ann.take('enter', 'tavern');
    expect([...ann.client.scene.entities.values()].filter(({ name }) => name === 'porter')).toHaveLength(1);
  });

  test('has only its owner’s time, and leaves the run with them', () => {
    const { ann, bob, porter, run, world } = hired(2);
    for (const { body } of world.village.life.people.values()) body.hide();
    ann.hero.floor.move(ann.hero, { x: 1, y: 2 });
    ann.hero.floor.move(porter, { x: 7, y: 5 });
    bob.linger(10);
    expect([porter.x, porter.y]).toEqual([7, 5]);
    ann.linger(10);
    expect(distance(porter, ann.hero)).toBe(1);
    run.giveUp(ann.hero);
    expect(porter.floor).toBeUndefined();
  });
});

describe('a fallen hero', () => {
  test('whose friend is away calls for help, wakes in the tavern at a price, and goes back down', () => {
    const staged = party(2);
    const { ann, bob } = staged;
    for (const { descend } of [ann, bob]) descend();
    expect(ann.order((client) => client.callForHelp())).toBe('cannot');
    ann.hero.maxHp = 100;
    fell(staged, ann, bob);
    bob.hero.online = false;
    expect(ann.order((client) => client.wait())).toBe('fallen');
    ann.order((client) => client.callForHelp());
    expect([ann.client.scene.name, ann.client.sheet]).toMatchObject(['the tavern', { hp: 32, maxHp: 80, gold: 15 }]);
    ann.descend();
    expect(ann.hero.floor).toBe(bob.hero.floor);
  });

  test('is carried up to a friend in the village, and keeps their place below', () => {
    const staged = party(2);
    const { ann, bob, world } = staged;
    ann.descend();
    ann.stairs('down');
    fell(staged, ann, bob);
    bob.sync();
    bob.take('revive');
    ann.descend();
    expect([ann.client.scene.depth, world.outcome]).toEqual([2, undefined]);
  });
});

test('a save holds a party that is split, a companion, the stock and where everyone is', () => {
  const { ann, bob, run, world } = party(2);
  for (const player of [ann, bob]) player.take('enter', 'tavern');
  ann.take('hire');
  bob.hero.hp = 1;
  bob.take('rest');
  bob.descend();
  ann.linger(20);
  const again = party(2, { run: reopened(run) });
  const withoutHidden = (json) => ({
    ...json,
    village: { ...json.village, people: json.village.people.filter(({ id }) => id !== 'hen') },
  });
  expect(withoutHidden(JSON.parse(saveRun(again.run)))).toEqual(withoutHidden(JSON.parse(saveRun(run))));
  expect([again.ann.client.party, again.world.village.nights]).toEqual([ann.client.party, world.village.nights]);
  again.ann.linger(50);
  again.ann.descend();
  expect(reopened(again.run).world.heroes[0].hireling).toMatchObject({ owner: 0, floor: { depth: 1 } });
});

test('no comings, goings and dealings make wealth from nothing, or a save that will not open', () => {
  for (let seed = 0; seed < 2; seed++) {
    const random = new Random(seed);
    const { players, world, run } = party(3, { seed });
    for (const { hero } of players) hero.gold = 200;
    const worth = (items) =>
      items.reduce((sum, item) => sum + (item.forSale ? 0 : paidFor(world, item) * item.count), 0);
    const wealth = () =>
      world.heroes.reduce((sum, { gold, items }) => sum + gold + worth(items), 0) +
      worth(world.village.items.map(({ item }) => item));
    // Learning what a potion is changes what it fetches.
    for (const { id } of world.content.items.rows) world.guises.known.add(id);
    const taken = new Set();
    for (let turn = 0, before = wealth(); turn < 250; turn++) {
      const { client, order, linger, hero } = random.pick(players);
      const isWanted = (offer) => offer !== 'retire' && (client.scene.depth === 0 || offer === 'climb');
      const choices = [...client.scene.entities.values()].flatMap((target) =>
        target.offers.filter(isWanted).map((offer) => ({ offer, target })),
      );
      const choice = random.pick(choices);
      const item = random.pick(client.inventory);
      if (random.chance(0.1)) hero.hp = 1;
      if (item && hero.floor.place && random.chance(0.2)) {
        const verb = random.pick(['sell', 'drop', 'give']);
        if (!order(() => client.handle(item.id, verb, random.pick(world.heroes)))) taken.add(verb);
      } else if (!order(() => client.tap(choice.target.x, choice.target.y, choice))) {
        taken.add(choice.offer);
      }
      linger(1);
      expect(wealth()).toBeLessThanOrEqual(before);
      before = wealth();
      if (turn % 25 === 0)
        expect(reopened(run).world.heroes.map(({ x, y }) => [x, y])).toEqual(world.heroes.map(({ x, y }) => [x, y]));
    }
    expect([...taken]).toEqual(expect.arrayContaining(['enter', 'talk', 'drop']));
  }
});
