/** Bytes that are not a message of the protocol. */
export class WireError extends Error {
  override name = 'WireError';
}

/** The widest field that one `write` or `read` takes. */
export const MAX_FIELD_BITS = 24;

/** How many bits hold every integer from 0 to `max`. */
export function bitsFor(max: number): number {
  return 32 - Math.clz32(max);
}

function peek(words: Int32Array, at: number, bits: number): number {
  const shift = at & 31;
  return ((words[at >> 5] >>> shift) | ((words[(at >> 5) + 1] << 1) << (31 - shift))) & ((1 << bits) - 1);
}

/** Packs fields into bytes, least significant bit first. It is reused, and allocates only to grow. */
export class BitWriter {
  /** In bits. Every bit of `#words` from here to the end of its word is zero. */
  length = 0;
  #words = new Int32Array(16);
  #bytes = new Uint8Array(this.#words.buffer);

  /** The packed bytes, valid up to `byteLength` and until the next write. Assumes a little-endian processor. */
  get buffer(): Uint8Array {
    return this.#bytes;
  }

  get byteLength(): number {
    return (this.length + 7) >> 3;
  }

  reset(): void {
    this.length = 0;
    this.#words[0] = 0;
  }

  /** `value` must fit in `bits`. */
  write(value: number, bits: number): void {
    const word = this.length >> 5;
    const shift = this.length & 31;
    if (word + 2 >= this.#words.length) this.#grow();
    const words = this.#words;
    words[word] |= value << shift;
    // Two shifts, because a shift by 32 would shift by nothing.
    words[word + 1] = (value >> 1) >> (31 - shift);
    this.length += bits;
  }

  flag(value: boolean): void {
    this.write(value ? 1 : 0, 1);
  }

  /** Exponential Golomb code, for numbers that are usually small: 0 takes 1 bit, 1 and 2 take 3, 3 to 6 take 5. */
  count(value: number): void {
    const tailBits = 31 - Math.clz32(value + 1);
    this.write(1 << tailBits, tailBits + 1);
    this.write(value + 1 - (1 << tailBits), tailBits);
  }

  /** For numbers that are seldom tiny: the `lowBits` go as they are, and the rest as a `count`. */
  coarseCount(value: number, lowBits: number): void {
    this.write(value & ((1 << lowBits) - 1), lowBits);
    this.count(value >> lowBits);
  }

  signed(value: number): void {
    this.count((value << 1) ^ (value >> 31));
  }

  /** Copies the bits of `source` from `start` up to `end`. */
  append(source: BitWriter, start: number, end: number): void {
    for (let at = start; at < end; at += MAX_FIELD_BITS) {
      const bits = Math.min(MAX_FIELD_BITS, end - at);
      this.write(peek(source.#words, at, bits), bits);
    }
  }

  /** Copies `count` pieces of `source`, named by `pieces`. Piece n lies from `starts[n]` up to `starts[n + 1]`. */
  gather(source: BitWriter, starts: Int32Array, pieces: Int32Array, count: number): void {
    const words = source.#words;
    // Most pieces are a bit or three, so several are joined before each write.
    let held = 0;
    let heldBits = 0;
    for (let at = 0; at < count; at++) {
      const piece = pieces[at];
      const start = starts[piece];
      const bits = starts[piece + 1] - start;
      if (heldBits + bits <= MAX_FIELD_BITS) {
        held |= peek(words, start, bits) << heldBits;
        heldBits += bits;
      } else {
        this.write(held, heldBits);
        this.append(source, start, start + bits);
        held = heldBits = 0;
      }
    }
    this.write(held, heldBits);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return this.#bytes.slice(0, this.byteLength);
  }

  #grow(): void {
    const words = new Int32Array(this.#words.length * 2);
    words.set(this.#words);
    this.#words = words;
    this.#bytes = new Uint8Array(words.buffer);
  }
}

/** Reads what a {@link BitWriter} wrote, and throws a {@link WireError} instead of reading past the end. */
export class BitReader {
  readonly #bytes: Uint8Array;
  #next = 0;
  #held = 0;
  #heldBits = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  read(bits: number): number {
    while (this.#heldBits < bits) {
      if (this.#next >= this.#bytes.length) throw new WireError('the message ends early');
      this.#held |= this.#bytes[this.#next++] << this.#heldBits;
      this.#heldBits += 8;
    }
    const value = this.#held & ((1 << bits) - 1);
    this.#held >>= bits;
    this.#heldBits -= bits;
    return value;
  }

  flag(): boolean {
    return this.read(1) === 1;
  }

  count(): number {
    let tailBits = 0;
    while (this.read(1) === 0) {
      if (++tailBits >= MAX_FIELD_BITS) throw new WireError('a number is too long');
    }
    return (1 << tailBits) + this.read(tailBits) - 1;
  }

  coarseCount(lowBits: number): number {
    return this.read(lowBits) + this.count() * (1 << lowBits);
  }

  signed(): number {
    const folded = this.count();
    return (folded >> 1) ^ -(folded & 1);
  }

  /** Checks that only zero padding is left. */
  finish(): void {
    if (this.#next < this.#bytes.length || this.#held !== 0) throw new WireError('the message has trailing data');
  }
}
