import { describe, expect, test } from 'vitest';
import { TERRAIN } from '../../src/dungeon/content/terrain.ts';
import { baseContent, RARITIES } from '../../src/dungeon/index.ts';
import { addEffect } from '../../src/dungeon/rules/effects.ts';
import { levelUp } from '../../src/dungeon/rules/growth.ts';
import { hurt } from '../../src/dungeon/rules/harm.ts';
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

const repeat = (times, action) => Array.from({ length: times }, action);

/** A scene with a hero who outlasts anything, and can cast any skill. */
function stage(drawing, legend = {}, options = {}) {
  const staged = scene(drawing, {
    legend: { p: 'post', q: 'post', r: 'post', b: 'brute', ...legend },
    hp: 5000,
    ...options,
  });
  const { world, floor, hero, act } = staged;
  return {
    ...staged,
    wait: (turns) => repeat(turns, () => act(hero, WAIT)),
    afflict: (creature, id, turns = 999) => addEffect(world, creature, world.content.effects.get(id), turns),
    cast(id, at) {
      hero.spells.set(id, 1);
      act(hero, invoke(id, at));
    },
    all: (id) => [...floor.things.values()].filter(({ row }) => row.id === id),
    ground: (x, y) => floor.terrainAt({ x, y }).id,
  };
}

test('the game has what it promises, of every rarity, and no two rows of a table that play alike', () => {
  const { monsters, items, skills, objects, classes, floors } = baseContent();
  const placed = objects.rows.filter(({ rarity }) => rarity);
  const counts = {
    monsters: monsters.rows.filter(({ side }) => side === 'monsters').length >= 70,
    items: items.rows.length >= 100,
    skills: skills.rows.length >= 30,
    traps: placed.filter(({ entered }) => entered).length >= 12,
    objects: placed.filter(({ entered }) => !entered).length >= 12,
    builders: new Set(floors.flatMap(({ builders }) => builders)).size >= 6,
  };
  expect(Object.keys(counts).filter((name) => !counts[name])).toEqual([]);
  expect([floors.length, new Set(floors.map(({ region }) => region)).size, classes.rows.length]).toEqual([15, 5, 4]);
  const DRESS = ['id', 'name', 'text', 'look', 'cue', 'rarity', 'depth', 'weight', 'price', 'says'];
  const NUMBERS = ['hp', 'attack', 'defence', 'xp', 'amount', 'might', 'deeper', 'turns', 'cooldown'];
  for (const { rows } of [monsters, items]) {
    expect(new Set(rows.flatMap(({ rarity }) => rarity ?? []))).toEqual(new Set(RARITIES));
    const plays = rows.map((row) =>
      JSON.stringify(row, (key, value) => ([...DRESS, ...NUMBERS].includes(key) ? undefined : value)),
    );
    expect(rows.filter((_, at) => plays.indexOf(plays[at]) < at).map(({ id }) => id)).toEqual([]);
  }
});

describe('things combine', () => {
  test('wading puts out flames, and the wet take more from lightning and less from fire', () => {
    const { world, hero, things, act, afflict } = stage('######\n#1~pq#\n######');
    afflict(hero, 'burning');
    act(hero, step(hero, 1));
    afflict(hero, 'burning');
    expect(effectsOn(hero)).toEqual(['wet']);
    afflict(things.p, 'wet');
    const ratio = (element) => {
      const [wet, dry] = [things.p, things.q].map((post) =>
        repeat(20, () => hurt(world, post, 50, element)).reduce((a, b) => a + b),
      );
      return Math.round((2 * wet) / dry) / 2;
    };
    expect([ratio('lightning'), ratio('fire'), ratio('poison')]).toEqual([1.5, 0.5, 1]);
  });

  test('a cloudburst floods, an ice lance then freezes the wet alone and the water, and a maul shatters them', () => {
    const { hero, things, cast, ground, give, act, afflict } = stage('########\n#1.p..q#\n########');
    cast('cloudburst', things.p);
    expect(ground(3, 1)).toBe('water');
    cast('ice-lance', things.p);
    expect([ground(3, 1), effectsOn(things.p), effectsOn(things.q)]).toEqual(['ice', ['wet', 'frozen'], []]);
    act(hero, handle('equip', give(hero, 'maul')));
    act(hero, step(hero, 1));
    afflict(things.p, 'frozen');
    const before = lost(things.p);
    act(hero, attack(things.p));
    expect(lost(things.p) - before).toBeGreaterThan(3 * hero.profile.attack);
  });

  test('fire runs across oil and into bookcases, and melts ice; frost hardens lava', () => {
    const { hero, things, give, act, wait, ground } = stage('##########\n#1..oooop#\n#._^#%####\n##########', {
      o: 'oil',
      p: ['oil', 'post'],
    });
    act(hero, handle('throw', give(hero, 'fire-flask'), { x: 3, y: 1 }));
    wait(8);
    expect([lost(things.p) > 0, ground(5, 2), ground(2, 2)]).toEqual([true, 'ash', 'water']);
    const forge = stage('#####\n#1^^#\n#####');
    forge.cast('frost-nova');
    expect(forge.ground(2, 1)).toBe('ash');
  });

  test('a troll mends until it is set alight', () => {
    const { things, afflict, wait } = stage('######\n#1::t#\n######', { t: 'troll' });
    afflict(things.t, 'regrowing');
    things.t.hp = 40;
    wait(2);
    expect(things.t.hp).toBeGreaterThan(40);
    afflict(things.t, 'burning', 1);
    wait(2);
    expect(effectsOn(things.t)).toEqual([]);
  });

  test('a shove sends a monster into lava, but not a boss', () => {
    const survives = (id) => {
      const { hero, things, act } = stage('#####\n#1m^#\n#####', { m: id });
      act(hero, invoke('shove', things.m));
      return things.m.hp > 0;
    };
    expect(['golem', 'colossus'].map(survives)).toEqual([false, true]);
  });
});

describe('impacts and effects', () => {
  test('a spark jumps from foe to foe, no further than three cells', () => {
    const { things, cast } = stage('###########\n#1.p.q...r#\n###########');
    cast('spark', things.p);
    expect([things.p, things.q, things.r].map((post) => lost(post) > 0)).toEqual([true, true, false]);
  });

  test('a mirror sends back what is shot at it, and not what strikes from beside', () => {
    const { hero, things, afflict, give, act } = stage('#####\n#1.p#\n#####');
    afflict(things.p, 'mirrored');
    act(hero, handle('fire', give(hero, 'dart'), things.p));
    const reflected = lost(hero);
    expect([reflected > 0, lost(things.p)]).toEqual([true, 0]);
    act(hero, step(hero, 1));
    act(hero, attack(things.p));
    expect([lost(hero), lost(things.p) > 0]).toEqual([reflected, true]);
  });

  test('the nimble dodge one blow in six', () => {
    const { world, hero, things, afflict, act } = stage('####\n#1p#\n####');
    afflict(things.p, 'nimble');
    repeat(300, () => act(hero, attack(things.p)));
    const dodges = world.notices.filter(({ text }) => text?.includes('dodge')).length;
    expect(Math.abs(dodges - 50)).toBeLessThan(20);
  });

  test('the unseen are not hunted, until they strike', () => {
    const { hero, things, afflict, act, wait } = stage('#######\n#p1..b#\n#######');
    afflict(hero, 'unseen');
    wait(4);
    expect(things.b.x).toBe(5);
    act(hero, attack(things.p));
    wait(4);
    expect([effectsOn(hero), lost(hero) > 0]).toEqual([[], true]);
  });

  test('the charmed fight their own side and leave the hero be; the silenced have no skills', () => {
    const { run, hero, things, cast, wait, afflict } = stage('#####\n#1bp#\n#####');
    cast('convert', things.b);
    wait(4);
    expect([lost(hero), lost(things.p) > 0]).toEqual([0, true]);
    afflict(hero, 'silenced');
    expect(run.act(hero, invoke('shove', things.b))).toBe('spent');
  });

  test('a wound bleeds with each step and not otherwise; a salamander leaves fire behind it', () => {
    const { hero, afflict, act, wait, all } = stage('########\n#1.:..s#\n########', { s: 'salamander' });
    afflict(hero, 'bleeding');
    wait(2);
    expect([
      lost(hero),
      all('fire')
        .map(({ x }) => x)
        .sort(),
    ]).toEqual([0, [5, 6]]);
    act(hero, step(hero, 1));
    expect(lost(hero)).toBeGreaterThan(0);
  });

  test('a doom falls when it runs out, unless it is cured; an egg hatches, and a fuse burns down', () => {
    const harmOf = (cured) => {
      const { hero, afflict, give, act, wait } = stage('###\n#1#\n###');
      afflict(hero, 'doomed', 3);
      if (cured) act(hero, handle('use', give(hero, 'herb')));
      wait(4);
      return lost(hero);
    };
    expect([harmOf(true), harmOf(false) > 10]).toEqual([0, true]);
    const { things, afflict, wait, all } = stage('#########\n#1:e:wp:#\n#########', { e: 'egg', w: 'walking-bomb' });
    afflict(things.e, 'hatching', 3);
    afflict(things.w, 'fused', 3);
    wait(5);
    expect([all('egg').length, all('whelp').length, all('walking-bomb').length, lost(things.p) > 0]).toEqual([
      0,
      1,
      0,
      true,
    ]);
  });

  test('a wand of sheep changes a lesser foe, which keeps its loot, and spares a boss', () => {
    const { hero, things, give, act, all } = stage('#######\n#o:1:k#\n#######', { o: 'ogre', k: 'rat-king' });
    give(things.o, 'ale');
    const wand = give(hero, 'sheep-wand');
    for (const foe of [things.o, things.k]) act(hero, handle('use', wand, foe));
    expect([all('ogre'), all('sheep').map(({ items }) => items[0].row.id), things.k.hp > 0]).toEqual([
      [],
      ['ale'],
      true,
    ]);
  });

  test('a vault springs back, and a switch changes places', () => {
    const { hero, things, cast, give, act } = stage('#######\n#...1p#\n#######');
    cast('vault', things.p);
    expect(hero.x).toBe(1);
    act(hero, handle('use', give(hero, 'switching-wand'), things.p));
    expect([hero.x, things.p.x]).toEqual([5, 1]);
  });

  test('a cutpurse takes gold, and leaves it when he dies', () => {
    const { world, hero, things, wait, all } = stage('####\n#1c#\n####', { c: 'cutpurse' });
    hero.gold = 100;
    wait(12);
    hurt(world, things.c, 999, 'fire');
    expect([hero.gold, all('gold').map(({ count }) => count)]).toEqual([60, [40]]);
  });

  test('a drum touches only its own side; radiance strips a blessing; clarity cures and readies', () => {
    const { hero, things, wait, cast, afflict, give, act } = stage('######\n#1:pd#\n######', { d: 'drummer' });
    wait(3);
    expect([effectsOn(things.p), effectsOn(hero)]).toEqual([['enraged'], []]);
    cast('radiance');
    expect(effectsOn(things.p)).toEqual(['blind']);
    afflict(hero, 'poisoned');
    hero.cooldowns.set('shove', 9);
    act(hero, handle('use', give(hero, 'clarity-potion')));
    expect([effectsOn(hero), hero.cooldowns.size]).toEqual([[], 0]);
  });

  test('a kill feeds the ring of the crow; a sanctuary shields whoever stays; a scroll of lore names the pack', () => {
    const { world, hero, things, give, act, cast, wait } = stage('####\n#1p#\n####');
    act(hero, handle('equip', give(hero, 'ring-of-the-crow')));
    [hero.hp, things.p.hp] = [1000, 1];
    act(hero, attack(things.p));
    expect(hero.hp).toBe(1250);
    cast('sanctuary');
    wait(2);
    expect(effectsOn(hero)).toEqual(['shielded']);
    const potion = give(hero, 'haste-potion');
    act(hero, handle('use', give(hero, 'lore-scroll')));
    expect(world.guises.hides(potion.row)).toBe(false);
  });

  test('a summoner keeps to its number, a mimic is no friend to whoever opens it, and a hawk does not stay', () => {
    const nest = stage('#######\n#1:...#\n#::..h#\n#######', { h: 'hive' });
    nest.wait(50);
    expect(nest.all('wasp').length).toBe(3);
    const { hero, things, act, cast, wait, all } = stage('######\n#.1c.#\n######', { c: 'false-chest' });
    cast('falconry');
    expect(all('hawk').map(({ side }) => side)).toEqual(['party']);
    wait(14);
    act(hero, address('use', things.c));
    expect([all('hawk'), all('mimic').map(({ side }) => side)]).toEqual([[], ['monsters']]);
  });

  test('each level brings a mage a fireball', () => {
    const { world, run } = stage('####\n#1.#\n####');
    const mage = run.join('Bob', 'mage');
    levelUp(world, mage);
    expect(mage.spells.get('fireball')).toBe(2);
  });

  test('rows that set each other off for ever, or slow without end, do not hang a run', () => {
    const broken = {
      impacts: [
        { do: 'spawn', object: 'hydra' },
        { do: 'damage', amount: 1 },
      ],
    };
    const effects = repeat(10, (_, at) => ({ id: `lead-${at}`, name: 'leaden', speed: 25 }));
    const content = contentWith({ objects: [{ id: 'hydra', name: 'hydra', brokenBy: ['physical'], broken }], effects });
    const { world, hero, things, act, afflict } = stage('####\n#1h#\n####', { h: 'hydra' }, { content });
    act(hero, address('break', things.h));
    for (const { id } of effects) afflict(hero, id);
    expect([world.reactions, hero.profile.speed]).toEqual([[], 25]);
  });
});

describe('bosses', () => {
  const HALL = ['#'.repeat(15), ...repeat(13, () => `#${'.'.repeat(13)}#`), '#'.repeat(15)]
    .with(7, '#....1..B.....#')
    .join('\n');
  const bosses = baseContent().monsters.rows.filter(({ boss }) => boss);

  test.each(bosses.map(({ id }) => id))(
    'the %s marks cells, which are struck no sooner than the hero’s next action',
    (id) => {
      const { world, floor, hero, things, wait } = stage(HALL, { B: id });
      const warned = new Set();
      const struck = [];
      for (let turn = 0; turn < 30; turn++) {
        world.notices.length = 0;
        wait(1);
        for (const { subject, object } of world.notices)
          if (object === hero && subject?.row.expired) struck.push(warned.has(subject));
        for (const thing of floor.stackAt(hero)) warned.add(thing);
      }
      expect([struck.length > 1, new Set(struck), things.B.hp > 0]).toEqual([true, new Set([true]), true]);
    },
  );

  test('the Briar Queen’s ring spares the cells beside her', () => {
    const { things, wait, all } = stage(HALL, { B: 'briar-queen' });
    while (all('slow-thorns').length === 0) wait(1);
    const steps = all('slow-thorns').map(({ x, y }) => Math.max(Math.abs(x - things.B.x), Math.abs(y - things.B.y)));
    expect(new Set(steps)).toEqual(new Set([2, 3]));
  });

  test('a boss changes when it is hurt, and its death scatters its minions and opens the way down', () => {
    const { world, floor, things, wait, all } = stage(HALL, { B: 'rat-king' });
    wait(2);
    expect([all('rat').length, all('stairs-down'), effectsOn(things.B)]).toEqual([2, [], []]);
    things.B.hp = 20;
    hurt(world, things.B, 1, 'poison');
    expect(effectsOn(things.B)).toEqual(['enraged']);
    floor.change(things.B, TERRAIN.chasm);
    hurt(world, things.B, 999, 'poison');
    expect([all('rat'), all('stairs-down').map((stairs) => floor.terrainAt(stairs).id)]).toEqual([[], ['floor']]);
  });
});
