import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitFields } from './bit-fields.ts';
import { BitReader, BitWriter, WireError } from './bits.ts';
import { count, decode, encode, flag, integer, list, oneOf, struct, text, usually, variants } from './codec.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const field = fc.integer({ min: 0, max: 24 }).chain((bits) => fc.tuple(fc.nat(2 ** bits - 1), fc.constant(bits)));

test('fields, counts and signed numbers read back as written, in a reused writer', () => {
  const writer = new BitWriter();
  const item = fc.tuple(field, fc.nat(2 ** 24 - 2), fc.integer({ min: -(2 ** 22), max: 2 ** 22 }));
  fc.assert(
    fc.property(fc.array(item, { maxLength: 60 }), (items) => {
      writer.reset();
      for (const [[value, bits], small, signed] of items) {
        writer.write(value, bits);
        writer.count(small);
        writer.signed(signed);
      }
      const reader = new BitReader(writer.toBytes());
      expect(items.map(([[, bits]]) => [[reader.read(bits), bits], reader.count(), reader.signed()])).toEqual(items);
      reader.finish();
    }),
    SEEDED,
  );
});

test('gathering pieces gives the same bits as writing them again', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.array(field, { maxLength: 4 }), fc.boolean())), (pieces) => {
      const [source, gathered, direct] = [new BitWriter(), new BitWriter(), new BitWriter()];
      const starts = [0];
      for (const [fields, wanted] of pieces) {
        for (const writer of wanted ? [source, direct] : [source]) for (const f of fields) writer.write(...f);
        starts.push(source.length);
      }
      const wanted = Int32Array.from(pieces.flatMap(([, isWanted], at) => (isWanted ? at : [])));
      gathered.gather(source, Int32Array.from(starts), wanted, wanted.length);
      expect([gathered.length, gathered.toBytes()]).toEqual([direct.length, direct.toBytes()]);
    }),
    SEEDED,
  );
});

const message = variants({
  move: { to: struct({ x: integer(-5, 5), far: integer(0, 2 ** 31 - 1) }), quick: flag },
  say: { words: list(text(40), 0, 3), tone: usually('calm', oneOf(['loud', 'sly', 'sad'])), times: count(9) },
  rest: {},
});

test('a declared message survives the trip', () => {
  const words = fc.array(fc.string({ unit: 'binary', maxLength: 10 }), { maxLength: 3 });
  const to = fc.record({ x: fc.integer({ min: -5, max: 5 }), far: fc.nat(2 ** 31 - 1) });
  const value = fc.oneof(
    fc.record({ kind: fc.constant('move'), to, quick: fc.boolean() }),
    fc.record({ kind: fc.constant('say'), words, tone: fc.constantFrom('calm', 'loud', 'sad'), times: fc.nat(9) }),
    fc.constant({ kind: 'rest' }),
  );
  fc.assert(
    fc.property(value, (sent) => {
      expect(decode(message, encode(message, sent))).toEqual(sent);
    }),
    SEEDED,
  );
});

test('limits are enforced in both directions', () => {
  expect(() => encode(integer(0, 5), 6)).toThrow(RangeError);
  expect(() => encode(text(3), 'four')).toThrow(RangeError);
  expect(() => decode(integer(0, 5), Uint8Array.of(6))).toThrow('above the limit of 5');
  expect(() => decode(integer(0, 999), Uint8Array.of(6))).toThrow('ends early');
  expect(() => decode(flag, Uint8Array.of(3))).toThrow('trailing data');
  expect(() => decode(count(), new Uint8Array(9))).toThrow('too long');

  const packed = bitFields({ side: [-1, 1], level: [0, 3] });
  expect(packed.side.of(packed.side.holding(-1) | packed.level.holding(3))).toBe(-1);
  expect(() => packed.level.holding(4)).toThrow(RangeError);
  expect(() => decode(packed, Uint8Array.of(3))).toThrow(new WireError('side is out of range'));
});
