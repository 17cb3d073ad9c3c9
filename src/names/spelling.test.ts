import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Spelling } from './spelling.ts';

const text = fc.string({ unit: fc.constantFrom('a', '7', 'é', 'Ａ', '😀', '\ud800', '\ufeff') });

test('a spelling sorts, joins and encodes as the string does, whatever it held before', () => {
  const reused = new Spelling();
  fc.assert(
    fc.property(text, text, fc.maxSafeNat(), (a, b, number) => {
      expect(Math.sign(new Spelling(a).compare(new Spelling(b)))).toBe(Number(a > b) - Number(a < b));
      reused.read(a).addNumber(number).add(new Spelling(b));
      expect(String(reused)).toBe(`${a}${number}${b}`);
      expect(reused.bytes.slice(0, reused.byteLength)).toEqual([...new TextEncoder().encode(String(reused))]);
    }),
  );
});
