/**
 * Declares a message once, with its limits. The encoder, the validating decoder and the static type all follow from
 * the declaration. Writing a value outside its limits is a bug (`RangeError`); reading one is bad input (`WireError`).
 */
import { BitReader, BitWriter, bitsFor, MAX_FIELD_BITS, WireError } from './bits.ts';

// Every runtime has these two, but the language's own typings do not.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  label: string,
  options: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

export interface Codec<T> {
  write(writer: BitWriter, value: T): void;
  read(reader: BitReader): T;
}

export type ValueOf<C> = C extends Codec<infer T> ? T : never;
type Fields = Record<string, Codec<unknown>>;
type Struct<F extends Fields> = { [Name in keyof F]: ValueOf<F[Name]> };
type Variant<V extends Record<string, Fields>> = { [Kind in keyof V]: { kind: Kind } & Struct<V[Kind]> }[keyof V];

function checkWritten(value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max)
    throw new RangeError(`${value} is outside ${min}..${max}`);
}

function checkRead(value: number, max: number): number {
  if (value > max) throw new WireError(`${value} is above the limit of ${max}`);
  return value;
}

export const flag: Codec<boolean> = {
  write: (writer, value) => writer.flag(value),
  read: (reader) => reader.flag(),
};

/** An integer from `min` to `max` in a fixed number of bits, 31 at most. */
export function integer(min: number, max: number): Codec<number> {
  const lowBits = Math.min(bitsFor(max - min), MAX_FIELD_BITS);
  const highBits = bitsFor(max - min) - lowBits;
  return {
    write(writer, value) {
      checkWritten(value, min, max);
      writer.write((value - min) & ((1 << lowBits) - 1), lowBits);
      if (highBits > 0) writer.write((value - min) >> lowBits, highBits);
    },
    read(reader) {
      const low = reader.read(lowBits);
      return checkRead(min + (highBits > 0 ? low | (reader.read(highBits) << lowBits) : low), max);
    },
  };
}

const MAX_COUNT = 2 ** MAX_FIELD_BITS - 2;

/** An integer from 0 to `max` that is usually small, in fewer bits the smaller it is. */
export function count(max = MAX_COUNT): Codec<number> {
  return {
    write(writer, value) {
      checkWritten(value, 0, max);
      writer.count(value);
    },
    read: (reader) => checkRead(reader.count(), max),
  };
}

/** A `count` for numbers that are seldom tiny. All that fit in `lowBits` cost the same. */
export function coarseCount(lowBits: number, max: number): Codec<number> {
  return {
    write(writer, value) {
      checkWritten(value, 0, max);
      writer.coarseCount(value, lowBits);
    },
    read: (reader) => checkRead(reader.coarseCount(lowBits), max),
  };
}

/** A `count` of up to 31 bits. The highest plain count stands for "the number follows in full". */
export function longCount(): Codec<number> {
  const [short, full] = [count(), integer(0, 2 ** 31 - 1)];
  return {
    write(writer, value) {
      short.write(writer, Math.min(value, MAX_COUNT));
      if (value >= MAX_COUNT) full.write(writer, value);
    },
    read(reader) {
      const value = short.read(reader);
      return value < MAX_COUNT ? value : full.read(reader);
    },
  };
}

export function oneOf<const T>(values: readonly T[]): Codec<T> {
  const index = integer(0, values.length - 1);
  return {
    write: (writer, value) => index.write(writer, values.indexOf(value)),
    read: (reader) => values[index.read(reader)],
  };
}

/** A value that costs one bit when it equals `usual`. */
export function usually<T, const U>(usual: U, codec: Codec<T>): Codec<T | U> {
  return {
    write(writer, value) {
      writer.flag(value !== usual);
      if (value !== usual) codec.write(writer, value as T);
    },
    read: (reader) => (reader.flag() ? codec.read(reader) : usual),
  };
}

export function list<T>(item: Codec<T>, minLength: number, maxLength: number): Codec<readonly T[]> {
  const length = integer(minLength, maxLength);
  return {
    write(writer, values) {
      length.write(writer, values.length);
      for (const value of values) item.write(writer, value);
    },
    read(reader) {
      const values: T[] = [];
      for (let left = length.read(reader); left > 0; left--) values.push(item.read(reader));
      return values;
    },
  };
}

/** UTF-8 text. */
export function text(maxBytes: number): Codec<string> {
  const bytes = list(integer(0, 255), 0, maxBytes);
  const encoder = new TextEncoder();
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return {
    write: (writer, value) => bytes.write(writer, [...encoder.encode(value)]),
    read: (reader) => decoder.decode(Uint8Array.from(bytes.read(reader))),
  };
}

/** Named fields, in the order of their declaration. */
export function struct<F extends Fields>(fields: F): Codec<Struct<F>> {
  const names = Object.keys(fields);
  const codecs = Object.values(fields);
  // Copying a finished shape is several times faster than adding its fields one by one.
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, undefined]));
  return {
    write(writer, value) {
      for (let field = 0; field < names.length; field++) codecs[field].write(writer, value[names[field]]);
    },
    read(reader) {
      const value = { ...blank };
      for (let field = 0; field < names.length; field++) value[names[field]] = codecs[field].read(reader);
      return value as Struct<F>;
    },
  };
}

/** One of several structs, told apart by `kind`. */
export function variants<V extends Record<string, Fields>>(declared: V): Codec<Variant<V>> {
  const kinds = Object.keys(declared);
  const index = integer(0, kinds.length - 1);
  const bodies: Codec<unknown>[] = kinds.map((kind) => struct({ kind: oneOf([kind]), ...declared[kind] }));
  return {
    write(writer, value) {
      const at = kinds.indexOf(value.kind as string);
      index.write(writer, at);
      bodies[at].write(writer, value);
    },
    read: (reader) => bodies[index.read(reader)].read(reader) as Variant<V>,
  };
}

const scratch = new BitWriter();

export function encode<T>(codec: Codec<T>, value: T): Uint8Array<ArrayBuffer> {
  scratch.reset();
  codec.write(scratch, value);
  return scratch.toBytes();
}

export function decode<T>(codec: Codec<T>, bytes: Uint8Array): T {
  const reader = new BitReader(bytes);
  const value = codec.read(reader);
  reader.finish();
  return value;
}
