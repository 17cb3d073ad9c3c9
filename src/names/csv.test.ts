import { expect, test } from 'vitest';
import { csvOf } from './csv.ts';

test('a name that a spreadsheet would compute or convert is marked as text', () => {
  const names = ['=1+1', '+a', '-a', '@a', '＝1', '\t=a', '=a\nb', '007', '1e5', '$5', "'a", 'TRUE', 'Mar1', 'sept 2'];
  for (const name of names) expect(csvOf([[name]])).toBe(`\uFEFF"'${name}"\r\n`);
});

test('other names are only quoted, and figures stay numbers', () => {
  expect(csvOf([['say "hi", 白桦', 'Mary', 'truest', 12.5, undefined, 0]])).toBe(
    '\uFEFF"say ""hi"", 白桦","Mary","truest",12.5,,0\r\n',
  );
});
