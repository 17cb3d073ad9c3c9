import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseGroups, parseTestInput } from './lists.ts';
import { idOf, parseEntry, parseLineup } from './parse.ts';

const ids = (input: string): string[][] => parseLineup(input).map((side) => side.map(idOf));

test.each([
  ['each line fights alone', '\n\na\nb\r\nc\n\n\n', [['a'], ['b'], ['c']]],
  ['blank lines part the sides', 'a\nb\n \u3000\n\nc', [['a', 'b'], ['c']]],
  ['a lone CR is part of the name', 'a\rb\nc', [['a\rb'], ['c']]],
  ['a team that is empty or has a colon is none', 'a@\nb@x:y\nc@c\nd@x@y', [['a'], ['b'], ['c'], ['d@x']]],
  ['a heading is the team of the indented lines', 't\n a\n\t:b\n c@u\n\n d', [['a@t', 'b@t', 'c@u'], ['d']]],
  ['a line with a colon is no heading', 't:\n a', [['t:'], ['a']]],
  ['the weapon goes before the team is looked for', 'a +x@y\nb', [['a'], ['b']]],
])('%s', (_, input, expected) => {
  expect(ids(input)).toEqual(expected);
});

test('the weapon is all that follows the first +', () => {
  expect(parseEntry('a@t + big+"sword \x85')).toMatchObject({ name: 'a', team: 't', weapon: 'big+"sword' });
});

test("an entry's text reads as the same entry, which is how it reaches a worker", () => {
  const unit = fc.constantFrom('a', 'b', ' ', '@', ':', '+', '\n', '\n', '!');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 24, size: 'max' }), (input) => {
      for (const entry of parseLineup(input).flat()) expect(parseEntry(entry.text, entry.line)).toEqual(entry);
    }),
    { numRuns: 3000 },
  );
});

test('a list is the same with a BOM, CRLF, blank lines and stray spaces', () => {
  const members = (text: string) => parseGroups(text).map((group) => group.members.map(idOf));
  expect(members('\ufeffa + b@t \r\n\r\n  \r\n\tc\r\n')).toEqual([['a', 'b@t'], ['c']]);
});

test('a list with bare CR line ends is refused rather than read as one name', () => {
  expect(() => parseGroups('a\rb\r')).toThrow(/line 1: a CR/);
});

test.each(['a\t5100', 'a@t\t5100', '"name","pp","sum"\n"a",1,1', 'Name;pp\na;1'])(
  'a table is refused rather than read as a name a row: %j',
  (table) => {
    expect(() => parseGroups(table)).toThrow(/^line 1: .*column of names/);
  },
);

test('a name in a list may hold a comma, and tabs may stand around it', () => {
  expect(parseGroups('\ta,b\t+\tc\t\nname,1').flatMap(({ members }) => members.map(idOf))).toEqual([
    'a,b',
    'c',
    'name,1',
  ]);
});

test.each(['+', 'seed:1@!'])('a line of a list that names no player is refused: %s', (line) => {
  expect(() => parseGroups(`a\n${line}\nb`)).toThrow(/^line 2: too few players/);
});

test('an overlay stays with its name, whatever joins the members', () => {
  const player = 'a+ol:{"skills":{"fire":"3+2"}}';
  expect(parseGroups(`${player}+b`)[0].members.map(({ text }) => text)).toEqual([player, 'b']);
  expect(parseGroups(`${player}++b+axe`, '++')[0].members.map(({ text }) => text)).toEqual([player, 'b+axe']);
});

test('!test! marks a test, and ! under it asks for strong opponents', () => {
  expect(parseTestInput('!test!\n!\n\na\nb')).toMatchObject({
    marked: true,
    strong: true,
    lineup: [[{ name: 'a' }, { name: 'b' }]],
  });
  expect(parseTestInput('!test!\n\na\n\nb')).toMatchObject({ marked: true, strong: false, lineup: { length: 2 } });
  expect(parseTestInput('a\nb').marked).toBe(false);
});
