import { bitsFor, WireError } from './bits.ts';
import type { Codec } from './codec.ts';

/** One field of a packed integer. */
export class BitField {
  readonly min: number;
  readonly max: number;
  readonly #shift: number;
  readonly #mask: number;

  constructor(min: number, max: number, shift: number) {
    this.min = min;
    this.max = max;
    this.#shift = shift;
    this.#mask = (1 << bitsFor(max - min)) - 1;
  }

  of(packed: number): number {
    return ((packed >> this.#shift) & this.#mask) + this.min;
  }

  /** The bits to combine, by `|`, with those of the other fields. */
  holding(value: number): number {
    if (!(value >= this.min && value <= this.max)) throw new RangeError(`${value} is outside ${this.min}..${this.max}`);
    return (value - this.min) << this.#shift;
  }
}

/**
 * Declares a record of at most 24 bits that is kept as one integer, for the few that are handled thousands of times a
 * second. Each field is its least and greatest value; the first takes the lowest bits.
 */
export function bitFields<Name extends string>(
  ranges: Record<Name, readonly [number, number]>,
): Record<Name, BitField> & Codec<number> {
  let bits = 0;
  const named = Object.entries<readonly [number, number]>(ranges).map(([name, [min, max]]): [string, BitField] => {
    const field = new BitField(min, max, bits);
    bits += bitsFor(max - min);
    return [name, field];
  });
  // A field whose range fills its bits cannot be out of range.
  const partial = named.filter(([, { min, max }]) => (max - min + 1) & (max - min));
  const fieldsToCheck = partial.map(([, field]) => field);
  return {
    ...(Object.fromEntries(named) as Record<Name, BitField>),
    write: (writer, packed) => writer.write(packed, bits),
    read(reader) {
      const packed = reader.read(bits);
      for (let at = 0; at < fieldsToCheck.length; at++) {
        if (fieldsToCheck[at].of(packed) > fieldsToCheck[at].max)
          throw new WireError(`${partial[at][0]} is out of range`);
      }
      return packed;
    },
  };
}
