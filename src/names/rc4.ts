import { Spelling } from './spelling.ts';

const IDENTITY = Uint8Array.from({ length: 256 }, (_, index) => index);
const KEY_START = new Spelling('\0');
const nameKey = new Spelling();

/** RC4, the source of every name value and of every roll in a fight. */
export class Rc4 {
  readonly state = new Uint8Array(256);
  i = 0;
  j = 0;

  reset(state: Uint8Array = IDENTITY): this {
    this.state.set(state);
    this.i = 0;
    this.j = 0;
    return this;
  }

  /** One pass of the key schedule over the present state. */
  schedule({ bytes, byteLength }: Spelling): void {
    const { state } = this;
    for (let i = 0, j = 0, k = 0; i < 256; i++) {
      const held = state[i];
      j = (j + held + bytes[k]) & 255;
      state[i] = state[j];
      state[j] = held;
      if (++k === byteLength) k = 0;
    }
    this.i = 0;
    this.j = 0;
  }

  /** Names, teams, weapons and icons are keyed with a zero byte in front. */
  scheduleName(name: Spelling, passes: number): this {
    nameKey.set(KEY_START).add(name);
    for (let pass = 0; pass < passes; pass++) this.schedule(nameKey);
    return this;
  }

  /** Encrypts a text for the effect on the state alone. Unlike plain RC4, each output byte is added to `j`. */
  absorb({ bytes, byteLength }: Spelling): void {
    const { state } = this;
    let { i, j } = this;
    for (let k = 0; k < byteLength; k++) {
      i = (i + 1) & 255;
      const first = state[i];
      j = (j + first) & 255;
      const second = state[j];
      state[i] = second;
      state[j] = first;
      j = (j + (bytes[k] ^ state[(first + second) & 255])) & 255;
    }
    this.i = i;
    this.j = j;
  }

  byte(): number {
    const { state } = this;
    const i = (this.i + 1) & 255;
    const first = state[i];
    const j = (this.j + first) & 255;
    const second = state[j];
    state[i] = second;
    state[j] = first;
    this.i = i;
    this.j = j;
    return state[(first + second) & 255];
  }

  /** Moves on as if `count` bytes had been drawn. */
  skip(count: number): void {
    const { state } = this;
    let { i, j } = this;
    for (let left = count; left > 0; left--) {
      i = (i + 1) & 255;
      const first = state[i];
      j = (j + first) & 255;
      state[i] = state[j];
      state[j] = first;
    }
    this.i = i;
    this.j = j;
  }

  /** One byte, reduced to 0 … `sides` − 1. `sides` is a power of two. */
  roll(sides: number): number {
    return this.byte() & (sides - 1);
  }

  word(): number {
    return (this.byte() << 8) | this.byte();
  }

  /** A number below `bound`. It takes one byte more than `bound` has, even when `bound` is 1. */
  below(bound: number): number {
    let value = this.word() % bound;
    for (let rest = bound >> 8; rest !== 0; rest >>= 8) value = (value * 256 + this.byte()) % bound;
    return value;
  }

  /** Fills the first `count` places of `order` with a permutation of 0 … `count` − 1. `count` is below 256. */
  shuffle(order: Uint8Array, count: number): void {
    for (let place = 0; place < count; place++) order[place] = place;
    if (count < 2) return;
    for (let pass = 0, other = 0; pass < 2; pass++) {
      for (let place = 0; place < count; place++) {
        const held = order[place];
        // The same as adding `below(count)`, with one division fewer.
        other = (other + held + this.word()) % count;
        order[place] = order[other];
        order[other] = held;
      }
    }
  }
}
