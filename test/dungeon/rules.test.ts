import { describe, expect, test } from 'vitest';
import { Minds } from '../../src/dungeon/ai/minds.ts';
import { BASE_PACK, baseContent, Content, LOOKS, SLOTS } from '../../src/dungeon/index.ts';
import { addEffect, endEffects } from '../../src/dungeon/rules/effects.ts';
import { hurt } from '../../src/dungeon/rules/harm.ts';
import { equip } from '../../src/dungeon/rules/inventory.ts';
import { regroup } from '../../src/dungeon/rules/party.ts';
import { makeMonster } from '../../src/dungeon/rules/spawning.ts';
import {
  address,
  attack,
  contentWith,
  effectsOn,
  handle,
  invoke,
  lost,
  scene,
  step,
  WAIT,
} from '../support/dungeon-scene.ts';

const linesOf = ({ notices }, subject) =>
  notices
    .filter((notice) => notice.subject === subject)
    .map(({ text, values }) => values.reduce((line, { name, value }) => line.replace(`{${name}}`, value), text));
const afflict = (world, creature, id, turns = 999) => addEffect(world, creature, world.content.effects.get(id), turns);
const repeat = (times, action) => Array.from({ length: times }, action);

describe('objects from data', () => {
  test('O1 to O3: row 100 is a dragon with a double attack, flight, the strong AI and fire breath', () => {
    const row = {
      id: '100',
      name: 'dragon',
      hp: 100_000,
      attack: 1000,
      defence: 1000,
      attackTrait: 'double',
      movement: 'fly',
      ai: 'strong',
      skills: ['fire-breath'],
    };
    const content = contentWith({ monsters: [row] });
    const { world, hero, things, act } = scene('#######\n#1:::D#\n#######', {
      content,
      legend: { D: '100' },
      hp: 1_000_000,
    });
    const dragon = things.D;
    expect([dragon.hp, dragon.profile.attack, dragon.profile.defence]).toEqual([100_000, 1000, 1000]);
    act(hero, WAIT);
    expect([linesOf(world, dragon)[0], effectsOn(hero)]).toEqual(['{A} use[|s] Fire breath.', ['burning']]);
    repeat(3, () => act(hero, WAIT));
    expect([dragon.x, dragon.floor.terrainAt(dragon).id]).toEqual([2, 'chasm']);

    // Two blows are worth more than its breath, so the strong AI never breathes from here.
    world.notices.length = 0;
    repeat(20, () => act(hero, WAIT));
    expect(linesOf(world, dragon).map((text) => text.slice(0, 7))).toEqual(repeat(40, () => '{A} hit'));
    act(hero, attack(dragon));
    expect(lost(dragon)).toBe(1);
  });

  test('O5: some kobolds carry a great weapon, which they wield and leave behind, and only the samurai has a katana', () => {
    const { world } = scene('###\n#1#\n###');
    const { monsters, items } = baseContent();
    const kobolds = repeat(500, () => makeMonster(world, monsters.get('kobold')));
    const armed = kobolds.filter((kobold) => kobold.items.some(({ worn, row }) => worn && row.id === 'maul'));
    expect(armed.length).toBeGreaterThan(30);
    expect(armed.length).toBeLessThan(100);
    expect(armed[0].profile.attack).toBe(monsters.get('kobold').attack + items.get('maul').attack);
    expect(
      monsters.rows.filter(({ carries }) => carries.some(({ item }) => item === 'katana')).map(({ id }) => id),
    ).toEqual(['samurai']);
    expect(items.get('katana').rarity).toBeUndefined();

    const { floor, hero, act } = scene('####\n#1.#\n####');
    floor.pop(Object.assign(makeMonster(world, monsters.get('samurai')), { id: 999, hp: 1 }), { x: 2, y: 1 });
    act(hero, attack({ id: 999 }));
    expect(floor.stackAt({ x: 2, y: 1 }).map(({ row }) => row.id)).toContain('katana');
  });

  test('O6: a drunk monster strikes its allies, and stops when it is sober', () => {
    const { world, hero, things, act } = scene('#######\n#1:.bp#\n#######', { legend: { b: 'brute', p: 'post' } });
    afflict(world, things.b, 'drunk', 3);
    repeat(3, () => act(hero, WAIT));
    const damage = lost(things.p);
    repeat(5, () => act(hero, WAIT));
    expect([damage > 0, lost(things.p)]).toEqual([true, damage]);
  });

  test('O6: a drunk dragon, and no other species, gains a skill that it never uses sober', () => {
    const belches = (id, drunk) => {
      const { world, hero, things, act } = scene('#####\n#1m.#\n#####', { legend: { m: id }, hp: 99_999 });
      if (drunk) afflict(world, things.m, 'drunk');
      repeat(30, () => act(hero, WAIT));
      endEffects(world, things.m, () => true);
      expect(things.m.profile.skills.map(({ id }) => id)).not.toContain('belch');
      return linesOf(world, things.m).some((text) => text.includes('belch'));
    };
    expect(belches('dragon', false)).toBe(false);
    expect(
      baseContent()
        .monsters.rows.map(({ id }) => id)
        .filter((id) => belches(id, true)),
    ).toEqual(['dragon']);
  });

  test('a mistake in a row is named with its place', () => {
    const rat = { id: 'x', name: 'x', hp: 1, attack: 1, defence: 1 };
    const faultOf =
      (...monsters) =>
      () =>
        new Content(BASE_PACK, { monsters });
    expect(faultOf({ ...rat, hp: 0 })).toThrow(/monsters\.0\.hp/);
    expect(faultOf({ ...rat, skills: repeat(5, () => 'hex') })).toThrow(/monsters\.0\.skills/);
    expect(faultOf({ ...rat, carries: [{ item: 'ray-gun' }] })).toThrow(
      'monsters.x.carries.0.item: nothing is called "ray-gun"',
    );
    expect(faultOf({ ...rat, under: { tipsy: {} } })).toThrow(/"tipsy"/);
    expect(faultOf(rat, rat)).toThrow('the monster "x" is declared twice');
  });

  test('every look of our own content is one that the page draws', () => {
    const { monsters, classes, items, objects, skills } = baseContent();
    const known = Object.values(LOOKS).flat();
    const looks = [monsters, classes, items, objects].flatMap(({ rows }) => rows.map(({ id, look }) => look ?? id));
    const cues = skills.rows.flatMap(({ cue }) => cue ?? []);
    expect(
      [...looks, ...cues].filter((look) => !known.includes(look) && !known.includes(look.replace(/-\w+$/, ''))),
    ).toEqual([]);
  });
});

describe('effects, skills, magic and equipment', () => {
  test('E1, E2: a venomous bite is damage and poison, and poison takes hit points as time passes', () => {
    const { floor, hero, things, act } = scene('####\n#1s#\n####', { legend: { s: 'snake' } });
    act(hero, WAIT);
    const bitten = lost(hero);
    floor.depop(things.s);
    repeat(9, () => act(hero, WAIT));
    expect([bitten > 0, lost(hero) - bitten, effectsOn(hero)]).toEqual([true, 4, []]);
  });

  test('E1: life-steal gives hit points for attacking', () => {
    const { hero, things, give, act } = scene('####\n#1p#\n####', { legend: { p: 'post' } });
    act(hero, handle('equip', give(hero, 'ring-of-blood')));
    hero.hp = 10;
    act(hero, attack(things.p));
    expect(hero.hp).toBe(10 + Math.ceil(lost(things.p) / 4));
  });

  test('E3: reading a book takes time and raises the count of casts, which casting lowers', () => {
    const { run, hero, things, give, act } = scene('#######\n#1...p#\n#######', { legend: { p: 'post' } });
    run.act(hero, handle('use', give(hero, 'fireball-book')));
    expect(run.tick().seconds).toBe(12);
    act(hero, handle('use', give(hero, 'fireball-book')));
    expect(hero.spells.get('fireball')).toBe(6);
    repeat(6, () => act(hero, invoke('fireball', things.p)));
    expect([run.act(hero, invoke('fireball', things.p)), lost(things.p) > 50]).toEqual(['spent', true]);
  });

  test('E4: a skill is held apart from spells, and comes back with time', () => {
    const { run, hero, things, act } = scene('#######\n#1p...#\n#######', { legend: { p: 'post' } });
    act(hero, invoke('shove', things.p));
    expect([things.p.x, run.act(hero, invoke('shove', things.p))]).toEqual([4, 'notReady']);
    repeat(10, () => act(hero, WAIT));
    expect(run.act(hero, invoke('shove', things.p))).toBe('tooFar');
  });

  test('E5: there are eight slots, and each holds one item', () => {
    const { hero, give, act } = scene('###\n#1#\n###');
    for (const id of [
      'sword',
      'mail',
      'shield',
      'helm',
      'gauntlets',
      'ring-of-blood',
      'ring-of-the-adder',
      'phoenix-amulet',
    ]) {
      act(hero, handle('equip', give(hero, id)));
    }
    expect(hero.items.flatMap(({ worn }) => worn ?? [])).toEqual(SLOTS);
    expect([hero.profile.attack, hero.profile.defence]).toEqual([3 + 5 + 1, 1 + 3 + 2 + 1 + 1]);
  });

  test('E6, E7: an attack is a skill, the basic one or the weapon’s', () => {
    const { run, hero, things, give, act } = scene('######\n#1ab.#\n######', { legend: { a: 'post', b: 'post' } });
    const spear = give(hero, 'spear');
    act(hero, handle('unequip', hero.items[0]));
    expect(run.act(hero, attack(things.b))).toBe('tooFar');
    act(hero, handle('equip', spear));
    act(hero, attack(things.b));
    expect([things.a, things.b].map((post) => lost(post) > 0)).toEqual([true, true]);
  });

  test('fire runs through grass and sets off a barrel, and lightning runs through water', () => {
    const burning = scene('##########\n#1.,,,,Bp#\n#..,,,,,.#\n##########', {
      legend: { B: 'powder-barrel', p: 'post' },
    });
    burning.act(burning.hero, handle('throw', burning.give(burning.hero, 'fire-flask'), { x: 4, y: 1 }));
    repeat(12, () => burning.act(burning.hero, WAIT));
    expect([burning.things.B.floor, lost(burning.things.p) > 0]).toEqual([undefined, true]);

    const { floor, hero, things, give, act } = scene('#######\n#1..~~#\n#.d.~w#\n#######', {
      legend: { d: 'post', w: 'post' },
    });
    floor.move(things.w, { x: 4, y: 2 });
    act(hero, handle('fire', give(hero, 'lightning-wand'), { x: 5, y: 1 }));
    expect([lost(things.w) > 0, lost(things.d)]).toEqual([true, 0]);
  });

  test('a marked cell is struck a turn later, so a step aside is safe', () => {
    const damageAfter = (dodge) => {
      const { floor, hero, act } = scene('#######\n#1.:.g#\n#..:..#\n#######', { legend: { g: 'golem' } });
      while (floor.stackAt(hero).length === 1) act(hero, WAIT);
      act(hero, dodge ? step(hero, 0, 1) : WAIT);
      return lost(hero);
    };
    expect([damageAfter(true), damageAfter(false) > 10]).toEqual([0, true]);
  });
});

describe('monster AI', () => {
  const content = contentWith({
    monsters: ['base', 'strong'].map((ai) => ({
      id: ai,
      name: ai,
      hp: 100,
      attack: 10,
      defence: 0,
      ai,
      attackTrait: 'weapon',
      gathers: true,
    })),
  });
  function decisions(ai, { hp = 100, items = [], drawing = '######\n#1m..#\n######', legend = {} }) {
    const staged = scene(drawing, { content, legend: { m: ai, ...legend } });
    const { world, floor, hero, things, give } = staged;
    const held = items.map((id) => give(things.m, id));
    things.m.hp = hp;
    world.actor = hero;
    const minds = new Minds(world);
    return { ...staged, held, actions: repeat(60, () => minds.decide(floor, things.m, hero).action) };
  }
  const kindsOf = ({ actions }) => [...new Set(actions.map(({ kind, verb, offer }) => verb ?? offer ?? kind))].sort();

  test('I1, I2: a decision is a kind, a means and a target, in the verbs that heroes use', () => {
    const fighting = decisions('base', {});
    expect(fighting.actions[0]).toEqual(attack(fighting.hero));
    const curing = decisions('base', { hp: 5, items: ['herb'] });
    expect(curing.actions[0]).toEqual(handle('use', curing.held[0], curing.things.m));
    const finding = decisions('base', { drawing: '######\n#1..m#\n######', legend: { m: ['bomb', 'base'] } });
    finding.act(finding.hero, WAIT);
    expect([kindsOf(finding), finding.things.m.items[0].row.id]).toEqual([['pickUp'], 'bomb']);
  });

  test('I3, I5: at 21 of 100 it attacks, and at 20 it turns to rescue with a cure and to escape without', () => {
    expect(kindsOf(decisions('base', { hp: 21, items: ['herb'] }))).toEqual(['attack']);
    expect(kindsOf(decisions('base', { hp: 20, items: ['herb'] }))).toEqual(['use']);
    const fleeing = decisions('base', { hp: 20 });
    expect(fleeing.actions).toContainEqual(step(fleeing.things.m, 1));
    expect(kindsOf(fleeing)).not.toContain('attack');
    expect(kindsOf(decisions('base', { hp: 20, drawing: '####\n#1m#\n####' }))).toEqual(['attack']);
  });

  test('I4: the base AI draws among its means, and the strong AI weighs them', () => {
    expect(kindsOf(decisions('base', { items: ['dart', 'lightning-wand'] }))).toEqual(['attack', 'fire']);
    const strong = decisions('strong', { items: ['dart', 'lightning-wand'] });
    expect(new Set(strong.actions.map(({ item }) => item))).toEqual(new Set([strong.held[1].id]));
  });

  test('a healer rescues its friends, and a hunter follows round corners', () => {
    const { hero, things, act } = scene('#######\n#1::ps#\n#######', { legend: { p: 'post', s: 'shaman' } });
    things.p.hp = 100;
    act(hero, WAIT);
    expect(things.p.hp).toBeGreaterThan(100);

    const maze = scene('#######\n#1...b#\n#.#####\n#.....#\n#######', { legend: { b: 'brute' } });
    for (const [dx, dy] of [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 0],
      [1, 0],
    ])
      maze.act(maze.hero, dx + dy ? step(maze.hero, dx, dy) : WAIT);
    repeat(4, () => maze.act(maze.hero, WAIT));
    expect(lost(maze.hero)).toBeGreaterThan(0);
  });
});

describe('five ways to use an item', () => {
  const LINE = '#########\n#1.a.b..#\n#2....c.#\n#########';
  const staged = () => scene(LINE, { legend: { a: 'post', b: 'post', c: 'post' } });
  const struck = ({ a, b, c }) => [a, b, c].map((post) => Number(lost(post) > 0)).join('');

  test('U1, U7: use, on an entity in range', () => {
    const { run, heroes, hero, things, give, act } = staged();
    act(hero, handle('use', give(hero, 'sleep-wand'), things.b));
    expect([things.a, things.b].map(effectsOn)).toEqual([[], ['asleep']]);
    const bandage = give(hero, 'bandage');
    expect(run.act(hero, handle('use', bandage, things.b))).toBe('tooFar');
    act(hero, handle('use', bandage, heroes[1]));
    expect(heroes.map(effectsOn)).toEqual([[], ['healing']]);
  });

  test('U2: attack, with the equipped weapon only', () => {
    const { run, hero, things, give, act } = staged();
    const spear = give(hero, 'spear');
    expect(run.act(hero, handle('attack', spear, things.a))).toBe('cannot');
    act(hero, handle('equip', spear));
    act(hero, handle('attack', spear, things.a));
    expect(struck(things)).toBe('100');
  });

  test('U3, U6: fire, in a direction, at the first in the way or at all', () => {
    const { hero, things, give, act } = staged();
    act(hero, handle('fire', give(hero, 'dart'), { x: 2, y: 1 }));
    expect(struck(things)).toBe('100');
    act(hero, handle('fire', give(hero, 'lightning-wand'), { x: 2, y: 1 }));
    expect(struck(things)).toBe('110');
  });

  test('U4: throw, at a cell, over what is in the way and onto all around it', () => {
    const { hero, things, give, act } = staged();
    act(hero, handle('throw', give(hero, 'bomb'), { x: 6, y: 1 }));
    expect([struck(things), hero.items.some(({ row }) => row.id === 'bomb')]).toEqual(['011', false]);
  });

  test('U5: use, on oneself alone', () => {
    const { heroes, hero, give, act } = staged();
    for (const each of heroes) each.hp = 1;
    act(hero, handle('use', give(hero, 'healing-potion'), heroes[1]));
    expect(heroes.map(({ hp }) => hp > 1)).toEqual([true, false]);
  });
});

describe('a run', () => {
  test('experience is shared on a floor, and a level brings strength and skills', () => {
    const content = contentWith({ monsters: [{ id: 'prize', name: 'prize', hp: 1, attack: 0, defence: 0, xp: 45 }] });
    const { heroes, things, act } = scene('#####\n#21p#\n#####', { content, legend: { p: 'prize' } });
    act(heroes[0], attack(things.p));
    for (const hero of heroes)
      expect([hero.level, hero.maxHp, hero.profile.skills.at(-1).id]).toEqual([
        3,
        32 + 2 * hero.row.growth.hp,
        'charge',
      ]);
  });

  test('a friend revives a fallen hero, and the run is lost only when nobody stands', () => {
    const { world, run, heroes, act } = scene('#####\n#12.#\n#####');
    const [ann, bob] = heroes;
    const fell = (hero) => {
      hero.hp = 1;
      afflict(world, hero, 'poisoned');
      act(hero, WAIT);
    };
    fell(ann);
    expect([run.act(ann, WAIT), world.outcome]).toEqual(['fallen', undefined]);
    act(bob, address('revive', ann));
    expect([ann.state, ann.hp, ann.maxHp]).toEqual(['standing', 12, 29]);
    fell(ann);
    fell(bob);
    expect([world.outcome, ann.ending.text, run.act(bob, WAIT)]).toEqual([
      'lost',
      'You fell on floor 1, to being poisoned.',
      'over',
    ]);
  });

  test('a hero who falls with no friend on the floor is carried to one', () => {
    const { world, heroes, things, act } = scene('####\n#12#\n####', { legend: { 2: 'stairs-down' } });
    const [ann, bob] = heroes;
    act(bob, address('descend', things[2]));
    ann.hp = 1;
    afflict(world, ann, 'poisoned');
    act(ann, WAIT);
    expect([ann.depth, [...world.floors.keys()]]).toEqual([2, [2]]);
    act(bob, address('revive', ann));
  });

  test('a fallen hero does not wait for a friend who is away while another is playing', () => {
    const { world, heroes, things, act } = scene('#####\n#123#\n#####', { legend: { 3: 'stairs-down' } });
    const [ann, bob, cy] = heroes;
    for (const hero of heroes) hero.online = true;
    act(cy, address('descend', things[3]));
    ann.hp = 1;
    afflict(world, ann, 'poisoned');
    act(ann, WAIT);
    expect([ann.state, ann.depth]).toEqual(['fallen', 1]);
    bob.online = false;
    act(cy, WAIT);
    act(cy, address('revive', ann));
    expect([ann.state, ann.depth, bob.depth]).toEqual(['standing', 2, 1]);
  });

  test('joining, dropping everything and leaving is no well of items', () => {
    const { run, floor, hero: ann, act } = scene('#####\n#1..#\n#####');
    const counts = repeat(8, () => {
      const visitor = run.join('Bob');
      for (const item of visitor.items) act(visitor, handle('drop', item));
      run.giveUp(visitor);
      return floor.things.size;
    });
    expect(counts.at(-1)).toBe(counts[2]);
    run.join('Cy');
    run.giveUp(ann);
    expect(run.join('Di').items.map(({ row }) => row.id)).toEqual(['dagger', 'leather']);
  });

  test('an ending names a killer only if the party saw it', () => {
    const endings = [false, true].map((blind) => {
      const { world, hero, things } = scene('######\n#1..b#\n######', { legend: { b: 'brute' } });
      if (blind) afflict(world, hero, 'blind');
      world.actor = hero;
      hurt(world, hero, 999, 'physical', things.b);
      regroup(world);
      return hero.ending.text;
    });
    expect(endings).toEqual(['You fell on floor 1, to the brute.', 'You fell on floor 1, to something unseen.']);
  });

  test('the phoenix amulet dies in its wearer’s place, once', () => {
    const { world, hero, give, act } = scene('###\n#1#\n###');
    equip(world, hero, give(hero, 'phoenix-amulet'), 'amulet');
    for (const state of ['standing', 'fallen']) {
      hero.hp = 1;
      afflict(world, hero, 'poisoned');
      act(hero, WAIT);
      expect(hero.state).toBe(state);
    }
  });

  test('the crown wins the run for all', () => {
    const { world, run, heroes, things, act } = scene('####\n#12#\n####', { legend: { 2: 'crown' } });
    act(heroes[1], address('pickUp', things[2]));
    expect([world.outcome, ...heroes.map(({ ending }) => ending.outcome)]).toEqual(['won', 'won', 'won']);
    expect(run.join('Late')).toBeUndefined();
  });
});
