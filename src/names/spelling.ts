declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const encoder = new TextEncoder();
const DIGIT_ZERO = 0x30;
const LAST_ASCII = 0x7f;

/** Returns where the copy ends. */
const copy = (from: readonly number[], count: number, to: number[], start: number): number => {
  for (let at = 0; at < count; at++) to[start + at] = from[at];
  return start + count;
};

/**
 * A text that is rewritten in place, so that names and keys can change between fights with no allocation.
 * It is held twice: the game sorts and measures UTF-16 units, and feeds UTF-8 to the generator.
 */
export class Spelling {
  readonly units: number[] = [];
  length = 0;
  readonly bytes: number[] = [];
  byteLength = 0;

  constructor(text = '') {
    this.read(text);
  }

  /** Takes the content of a string. Unlike the other changes, this one may allocate. */
  read(text: string): this {
    this.clear();
    let bits = 0;
    for (; this.length < text.length; this.length++) {
      this.units[this.length] = text.charCodeAt(this.length);
      bits |= this.units[this.length];
    }
    // A call to the encoder takes as long as keying a name.
    if (bits <= LAST_ASCII) this.byteLength = copy(this.units, this.length, this.bytes, 0);
    else for (const byte of encoder.encode(text)) this.bytes[this.byteLength++] = byte;
    return this;
  }

  clear(): this {
    this.length = 0;
    this.byteLength = 0;
    return this;
  }

  set(other: Spelling): this {
    return this.clear().add(other);
  }

  add(other: Spelling): this {
    this.length = copy(other.units, other.length, this.units, this.length);
    return this.addBytes(other);
  }

  /** For a key, of which only the bytes are read. */
  addBytes(other: Spelling): this {
    this.byteLength = copy(other.bytes, other.byteLength, this.bytes, this.byteLength);
    return this;
  }

  /** Adds the decimal digits of a whole number that is not negative. */
  addNumber(value: number): this {
    const last = value % 10;
    if (value >= 10) this.addNumber((value - last) / 10);
    const digit = (DIGIT_ZERO + last) | 0;
    this.units[this.length++] = digit;
    this.bytes[this.byteLength++] = digit;
    return this;
  }

  /** Negative if this one comes first in the order of strings, and 0 if the two are equal. */
  compare(other: Spelling): number {
    const shared = Math.min(this.length, other.length);
    for (let at = 0; at < shared; at++) if (this.units[at] !== other.units[at]) return this.units[at] - other.units[at];
    return this.length - other.length;
  }

  equals(other: Spelling): boolean {
    return this.length === other.length && this.compare(other) === 0;
  }

  startsWith(start: Spelling): boolean {
    for (let at = 0; at < start.length; at++)
      if (at === this.length || this.units[at] !== start.units[at]) return false;
    return true;
  }

  /** How much higher its last byte is than the other's. Negative if it is lower, or if the two differ elsewhere. */
  stepsAfter(other: Spelling): number {
    const last = this.byteLength - 1;
    if (last < 0 || this.byteLength !== other.byteLength) return -1;
    for (let at = 0; at < last; at++) if (this.bytes[at] !== other.bytes[at]) return -1;
    return this.bytes[last] - other.bytes[last];
  }

  toString(): string {
    return Array.from({ length: this.length }, (_, at) => String.fromCharCode(this.units[at])).join('');
  }
}

/** An insertion sort, since `Array.prototype.sort` allocates. */
export function sortByText<Item>(items: Item[], textOf: (item: Item) => Spelling): void {
  for (let sorted = 1; sorted < items.length; sorted++) {
    const item = items[sorted];
    let place = sorted;
    for (; place > 0 && textOf(items[place - 1]).compare(textOf(item)) > 0; place--) items[place] = items[place - 1];
    items[place] = item;
  }
}
