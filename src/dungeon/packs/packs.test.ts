import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Lore } from '../auto/lore.ts';
import { playRun } from '../auto/simulation.ts';
import { BASE_PACK, baseContent } from '../content/base/index.ts';
import { openFloor } from '../generation/generate.ts';
import { World } from '../rules/world.ts';
import { checkPacks } from './check.ts';
import { describeFinding } from './findings.ts';
import { TABLES } from './shapes.ts';

const check = (files) => checkPacks(Object.entries(files).map(([name, text]) => ({ name, text })));
function mistakesOf(text, name = 'pack.csv') {
  const { findings } = check({ [name]: text });
  findings.sort([name]);
  return findings.mistakes.map((mistake) => describeFinding(mistake).replace(`${name}, `, ''));
}
function contentOf(text, name = 'pack.csv') {
  const { content, findings } = check({ [name]: text });
  expect(findings.mistakes).toEqual([]);
  return content;
}
const monsterWith = (column, cell) =>
  contentOf(`name,hp,attack,${column}\nzz,5,1,"${cell}"`).monsters.get('zz')[column];
const itemWith = (column, cell) => contentOf(`name,${column}\nzz,"${cell}"`).items.get('zz');

describe('what a host would naturally write', () => {
  test.each([
    'id,name,hp,attack,defence\nmoss-hog,Moss hog,12,3,1',
    'Name,Health,Damage\nMoss hog,12,3',
    'type,name,hp,attack,heal\nmonster,Moss hog,12,3,\nitem,Tonic,,,5',
  ])('its monster is met on the floors: %j', (sheet) => {
    const content = contentOf(sheet);
    const floors = [1, 2, 3, 4, 5, 6].map((seed) => openFloor(new World(content, seed, 'normal'), 1));
    expect(floors.flatMap(({ things }) => [...things.values()].map(({ row }) => row.id))).toContain('moss-hog');
    expect(content.monsters.get('moss-hog')).toMatchObject({ name: 'Moss hog', hp: 12, attack: 3, xp: 4 });
  });

  test('traits may be named in full, and skills stand in a column each', () => {
    const headings = 'id,name,hit points,attack,defence,attack trait,movement trait,AI trait,skill 1,skill 2,skill 3';
    const sheet = (skills) => `${headings}\n100,wyrm,"100,000",1000,1000,double attack,flight,strong,${skills}`;
    expect(contentOf(sheet('Fire breath,-,shove')).monsters.get('100')).toMatchObject({
      hp: 100_000,
      attackTrait: 'double',
      movement: 'fly',
      ai: 'strong',
      skills: ['fire-breath', 'shove'],
    });
    expect(mistakesOf(sheet('shove,,zzz'))).toEqual([expect.stringMatching(/^row 2, column K \(skill 3\): .*"zzz"/)]);
    const shuffled = contentOf('name,hp,attack,defence,skill 10,skill 2\nwyrm,9,1,1,shove,Fire breath');
    expect(shuffled.monsters.get('wyrm').skills).toEqual(['fire-breath', 'shove']);
  });

  test('someone for hire is not also a foe on the floors', () => {
    const { side, rarity } = contentOf('name,hp,attack,tags\nsquire,20,3,Hireling').monsters.get('squire');
    expect([side, rarity]).toEqual(['party', undefined]);
  });

  test('an item with bare numbers can be worn or used', () => {
    const { items } = contentOf('name,attack,defense,heal\nCosh,2,,\nApron,,1,\nTonic,,,25%');
    expect(['cosh', 'apron', 'tonic'].map((id) => items.get(id))).toMatchObject([
      { slot: 'weapon', rarity: 'common' },
      { slot: 'armour', defence: 1 },
      { slot: undefined, use: { mood: 'rescue', impacts: [{ do: 'heal', percent: 25 }] } },
    ]);
  });

  test('a name in any script gives an id that stays the same, and can be named by another row', () => {
    const { pack } = check({ 'a.csv': 'name,hp,attack\nЛеший,5,1\n河童,5,1\nCafé Imp’s pet,5,1' });
    expect(pack.monsters.map(({ id }) => id)).toMatchInlineSnapshot(`
      [
        "monster-bc5b95d14c",
        "monster-ca017c2007",
        "cafe-imps-pet",
      ]
    `);
    const { content } = check({ 'a.csv': 'name,hp,attack,carries\nzz,5,1,Посох 50%', 'b.csv': 'name,attack\nПосох,2' });
    expect(content.items.get(content.monsters.get('zz').carries[0].item).name).toBe('Посох');
  });

  test("an id that the game has is added beside the game's, and packs mean their own by it", () => {
    const { content, findings } = check({ 'a.csv': 'id,hp,attack,death\nrat,99,1,\nzz,5,1,summon rat' });
    expect(content.monsters.get('rat')).toEqual(baseContent().monsters.get('rat'));
    expect(content.monsters.get(content.monsters.get('zz').death.impacts[0].monster).hp).toBe(99);
    expect(findings.notes.map(describeFinding)).toEqual([expect.stringMatching(/row 2, column A.*"pack-rat"/)]);
  });

  const CLEAN = 'id,hp,attack,weight,rarity,gathers,text\nzz,1200,3,0.5,superRare,true,"a, ""b""; c"\n';
  test.each(
    Object.entries({
      semicolons: 'id;hp;attack;weight;rarity;gathers;text\nzz;1200;3;0,5;superRare;WAHR;"a, ""b""; c"',
      tabs: 'id\thp\tattack\tweight\trarity\tgathers\ttext\r\nzz\t1 200\t3.0\t.5\tsuperRare\t1\t"a, ""b""; c"\r\n',
      fenced: `\`\`\`csv\n${CLEAN}\`\`\`\n`,
      declared: 'sep=|\r\nid|hp|attack|weight|rarity|gathers|text\rzz|1200|3|0,5|superRare|x|a, "b"; c',
      untidy:
        'Mine,,\n\n ID , HP ,Attack,WEIGHT,Rarity,Gathers,Text,notes,,\n,,,\n ZZ ,"1,200",3,0.5,SUPER RARE,TRUE, "a, ""b""; c",hm,,\nTotal,1200',
    }),
  )('%s makes no difference', (_, sheet) => {
    expect(contentOf(sheet).monsters.rows).toEqual(contentOf(CLEAN).monsters.rows);
  });
});

describe('cells', () => {
  test.each([
    ['depth', '3', [3, 3]],
    ['depth', '2 to 4', [2, 4]],
    ['depth', '2–4', [2, 4]],
    ['depth', '3+', [3, 99]],
    ['rarity', 'none', undefined],
    ['immune', 'Fire; burning', ['fire', 'burning']],
    ['says', 'Well, well. | Go.', ['Well, well.', 'Go.']],
    ['carries', 'Healing Potion 25 %, axe (0,5),herb', [0.25, 0.5, 1].map((chance) => ({ chance }))],
    ['starts', 'drunk for 5 turns 50%', [{ effect: 'drunk', turns: 5, chance: 0.5 }]],
    [
      'under',
      'drunk: attack -3, speed 50%; blind: ai coward',
      { drunk: { attack: -3, speed: 50 }, blind: { ai: 'coward' } },
    ],
  ])('%s: %s', (column, cell, value) => {
    expect({ value: monsterWith(column, cell) }).toMatchObject({ value });
  });

  test.each([
    ['damage 8 fire', { amount: 8, element: 'fire', chance: 1 }],
    ['Damage 150% chance 20%', { might: 150, chance: 0.2 }],
    ['effect poisoned 4 30%', { effect: 'poisoned', turns: 4, chance: 0.3 }],
    ['effect poisoned 4 chance 30%', { turns: 4, chance: 0.3 }],
    ['effect hasted 30% chance turns=2 on self', { turns: 2, chance: 0.3, onSelf: true }],
    ['grow 5 hp 1 attack', { hp: 5, attack: 1 }],
    ['grow attack 1', { hp: 0, attack: 1 }],
    ['enchant left ring', { slot: 'leftRing' }],
    ['push -2', { cells: -2 }],
  ])('%s', (cell, impact) => {
    expect(itemWith('use', cell).use.impacts).toMatchObject([impact]);
  });

  test('a power that harms is not aimed at its user unless it says so', () => {
    expect(itemWith('throw', 'damage 5').throw).toMatchObject({ shape: 'cell', range: 5, mood: 'attack' });
    expect(itemWith('use', 'damage 5').use).toMatchObject({ shape: 'entity', range: 6 });
    expect(itemWith('use', 'radius 2, damage 5').use).toMatchObject({ shape: 'self', careful: true });
    expect(itemWith('use', 'self, damage 5').use).toMatchObject({ shape: 'self', careful: false });
    expect(itemWith('fire', 'range 3 pierces, damage 5').fire).toMatchObject({ range: 3, pierces: true });
  });
});

describe('mistakes', () => {
  test("each is named by the spreadsheet's own row and column", () => {
    const sheet = [
      'sep=;',
      'name;hp;atack;rarity;depth;weight;carries;death;text',
      'aa;1x;3;comon;03-Jan;1.000;;;"two\nlines"',
      '',
      'bb;;-1;;4-2;;dager, herb 300%;damge 3;;stray',
      'AA;5;1;;;;;effect poisoned',
    ];
    expect(mistakesOf(sheet.join('\n'))).toMatchInlineSnapshot(`
      [
        "row 1, column C (atack): There is no column "atack" for monsters. Did you mean "attack"?",
        "row 2, column B (hp): "1x" is not a whole number from 1 to 1000000.",
        "row 2, column D (rarity): "comon" is not known. Did you mean "common"?",
        "row 2, column E (depth): "03-Jan" looks like a date, which a spreadsheet makes of 1-3. Write 1 to 3 instead.",
        "row 2, column F (weight): "1.000" could be 1000 or 1. Write one of those.",
        "row 4, column B (hp): Every monster needs this.",
        "row 4, column C (atack): "-1" is not a whole number from 0 to 10000.",
        "row 4, column E (depth): The smaller number comes first: 2 to 4.",
        "row 4, column G (carries): "300%" is not a chance from 0% to 100%.",
        "row 4, column G (carries): None of the items is called "dager". Did you mean "dagger"?",
        "row 4, column H (death): "damge" means nothing here. Did you mean "damage"?",
        "row 4, column J: "stray" stands under no heading. If a cell before it holds a ";", put that cell in quotation marks.",
        "row 5, column A (name): The id "aa" is already taken, in pack.csv, row 2.",
        "row 5, column H (death): This needs "turns".",
      ]
    `);
  });

  test('in JSON, by path', () => {
    const monsters = [
      { name: 'aa', hp: 0, atack: 1, carries: [{ item: 'dager' }, 7, {}] },
      'bb',
      { hp: [1], attack: 1 },
    ];
    expect(mistakesOf(JSON.stringify({ monsters, itms: [] }), 'a.json')).toMatchInlineSnapshot(`
      [
        "monsters[0].hp: "0" is not a whole number from 1 to 1000000.",
        "monsters[0].atack: There is no field "atack". Did you mean "attack"?",
        "monsters[0].carries[1].chance: "7" is not a chance from 0% to 100%.",
        "monsters[0].carries[1]: This needs "item".",
        "monsters[0].carries[2]: This needs "item".",
        "monsters[1]: This should be an object, in { }.",
        "monsters[2].hp: This should be a whole number from 1 to 1000000.",
        "monsters[2].name: Every monster needs this.",
        "itms: There is no table "itms". Did you mean "items"?",
        "monsters[0].carries[0].item: None of the items is called "dager". Did you mean "dagger"?",
      ]
    `);
  });

  test.each(
    [
      ['a.csv', 'name,attack,xp,group\naa,1\nbb,2', /^row 1: A sheet of monsters needs a column "hp"/],
      ['a.csv', 'name,hp,health,attack\naa,1,2,3', /^row 1, column C \(health\): Column B already gives hp/],
      ['a.csv', 'name,hp,attack\naa,1,1\nbb,"2,2\ncc,3,3', /^row 3, column B: A quotation mark/],
      ['a.csv', 'name,effects\naa,stunned', /^row 2, column B \(effects\): A hero .* could never act/],
      ['a.csv', 'name,attack\n\u001b[2Jaa,1', /^row 2, column A \(name\): " \[2Jaa" holds a character/],
      [
        'a.csv',
        'name,hp,attack,boss,movement\naa,9,1,yes,swim',
        /^row 2, column E \(movement\): .* a boss cannot swim/,
      ],
      ['classes.csv', 'name,hp,attack,defence,growth,side\naa,9,1,1,1 1 1,neutral', /column F .* of the party/],
      ['a.csv', `name\n"${'""'.repeat(4e6)}`, /^row 2, column A: A quotation mark/],
      ['a.csv', 'aa,5,1', /^row 1: No row of headings/],
      ['a.csv', `name${'\n'.repeat(100_002)}`, /more than 100000 rows/],
      ['a.csv', `name${',a'.repeat(200)}`, /more than 200 columns/],
      ['a.json', '{\n "monsters": [\n  {"hp": 1 "attack": 2}]}', /^line 3, column 12: .*comma expected/],
      ['a.json', '{"items": [], "items": []}', /^line 1, column 15: The key "items" is given twice/],
      ['a.json', '{"format": 2, "wands": 1}', /^format: This pack is for a newer release/],
      ['a.json', '['.repeat(1e6), /nested more than 16/],
    ].map(([name, text, mistake]) => ({ name, text, mistake })),
  )('$mistake', ({ name, text, mistake }) => {
    expect(mistakesOf(text, name)).toEqual([expect.stringMatching(mistake)]);
  });

  test('checking stops at the limits of rows and of mistakes', () => {
    const rows = (count, hp) =>
      `name,hp,attack\n${Array.from({ length: count }, (_, n) => `m${n},${hp},1`).join('\n')}`;
    expect(mistakesOf(rows(10_001, 1))).toEqual([expect.stringMatching(/^row 10002: Packs may add 10000 monsters/)]);
    expect(mistakesOf(rows(5000, 0)).slice(999)).toEqual([expect.any(String), expect.stringMatching(/stopped/)]);
  });
});

test('everything that the game itself says can be said in a pack', () => {
  const { pack, findings } = check({ 'base.json': JSON.stringify(BASE_PACK) });
  expect(findings.mistakes).toEqual([]);
  expect(pack.monsters.map(({ hp }) => hp)).toEqual(baseContent().monsters.rows.map(({ hp }) => hp));
});

test.each([
  [
    'a death that summons itself and kills it',
    'name,hp,attack,weight,death\nzz,1,1,1000,"radius 6, damage 9 fire, summon zz 8"',
  ],
  ['a death that summons itself', 'name,hp,attack,weight,death\nzz,1,1,1000,summon zz 8'],
  ['weights of nothing', 'name,hp,attack,weight\nzz,1,1,0'],
])('a run ends despite %s', (_, sheet) => {
  expect(playRun({ seed: 1, content: contentOf(sheet) }).actions).toBeGreaterThan(0);
});

test('the automatic hero tells an item from its namesake in the game', () => {
  const content = contentOf('name,throw\ndart,effect poisoned 4 turns');
  const darts = ['dart', 'pack-dart'].map((id) => content.items.get(id));
  expect(darts.map(({ name, text }) => Lore.of(content).item({ name, text }))).toEqual(darts);
});

describe('the manual', () => {
  const manual = readFileSync('docs/dungeon-packs.md', 'utf8');
  /** The rows of the tables under some headings, by each name in their first cell. */
  function rowsUnder(...headings) {
    const sections = manual.split(/^#+ /m).filter((text) => headings.includes(text.split('\n')[0]));
    const rows = sections.flatMap((text) => text.match(/^\| `.*/gm));
    return new Map(rows.flatMap((row) => [...row.split('|')[1].matchAll(/`(\w+)`/g)].map(([, name]) => [name, row])));
  }

  test('its packs are accepted', () => {
    const files = [...manual.matchAll(/^```\w+ (\S+)\n(.+?)^```/gms)].map(([, name, text]) => [name, text]);
    const { pack, findings } = check(Object.fromEntries(files));
    expect([findings.mistakes, findings.notes, pack.monsters.length, pack.items.length]).toEqual([[], [], 2, 3]);
  });

  test.each(['Monsters', 'Items'])('%s: it has every column and every word of the schema', (heading) => {
    const rows = rowsUnder('Monsters and items', heading);
    const { fields } = TABLES.get(heading);
    expect([...rows.keys()].sort()).toEqual(fields.names.toSorted());
    for (const { name, shape } of fields.values) {
      for (const word of (shape.of ?? shape).words?.names ?? []) expect(rows.get(name)).toContain(word);
    }
  });

  test('it has every impact with its values in order, and every part of an aim', () => {
    const rows = rowsUnder('Powers');
    const { fields } = TABLES.get('items').fields.get('use').shape;
    const { options } = fields.get('impacts').shape.of;
    expect([...rows.keys(), 'impacts'].sort()).toEqual([...options.names, ...fields.names].sort());
    for (const { name, fields } of options.values) {
      const own = fields.names.filter((field) => !options.get('cure').fields.get(field));
      expect(rows.get(name).split('|')[2].trim()).toBe(own.join(', '));
    }
  });
});
