import { inspect } from 'node:util';
import { type Codec, decode, encode } from '../src/core/codec.ts';
import type { Random } from '../src/core/random.ts';

const EDGES = [
  0,
  1,
  2,
  3,
  7,
  8,
  15,
  31,
  32,
  63,
  99,
  127,
  128,
  255,
  256,
  1000,
  2047,
  4095,
  16_383,
  65_535,
  1e6,
  2 ** 30,
];
const EXTREMES = [-1, 0.5, -1e9, 2 ** 31 - 1, 2 ** 32, 2 ** 53 - 1, 1e308, 1e-320];
const SIGNS = [...' \t\r\n,;:|"\'\\/+-@!#%=.()[]{}*$0e9\0\u001b\u00a0\u202e\ufeff\ud800İ河', '💀', '\r\n', '\n\n'];
const WORDS = ['', '__proto__', 'constructor', 'toString', 'none', 'null', 'NaN', '1e999', '{a}', '$&', '%'];
const STRANGERS: unknown[] = [null, true, 0, '', 'x', [], {}, [[]], [null], { length: 1e9 }, { toString: 1 }];

type Holder = Record<string | number, unknown>;
interface Slot {
  readonly holder: Holder;
  readonly key: string | number;
  /** The name of the nearest field, which for an entry of a list is the list's. */
  readonly field: string;
}

/** Makes one input out of valid ones. Everything that it does follows from its generator. */
export class Mutator {
  readonly random: Random;
  /** What it did, for the report of a finding. */
  readonly changes: string[] = [];
  /** The length of what it made. A target that compresses that sets it anew. */
  size = 0;

  constructor(random: Random) {
    this.random = random;
  }

  /** Most often one, so that much of an input stays valid. */
  times(change: () => void): void {
    do change();
    while (this.random.chance(0.45));
  }

  /** `most` bounds the stretch that a repetition makes. */
  bytes(valid: Uint8Array, most = 4096): Uint8Array<ArrayBuffer> {
    const { random } = this;
    let bytes = Buffer.from(valid);
    this.times(() => {
      const [from, to] = this.#stretch(bytes.length);
      const piece = bytes.subarray(from, to);
      const replacement = random.pick([
        () => piece.map((byte, at) => (at === 0 ? byte ^ (1 << random.below(8)) : byte)),
        () => piece.map((byte, at) => (at === 0 ? byte + random.between(-3, 3) : byte)),
        () => piece.map(() => random.below(256)),
        () => piece.map(() => random.pick([0, 0x7f, 0x80, 0xff])),
        () => Buffer.alloc(0),
        () => Buffer.from([0xff, 0xff, 0xff, 0xff, random.below(16)]).subarray(random.below(4)),
        () => Buffer.alloc(piece.length * this.#repeats(most / (piece.length || 1)), piece.length > 0 ? piece : 0),
      ])();
      bytes = Buffer.concat([bytes.subarray(0, from), replacement, random.chance(0.03) ? piece : bytes.subarray(to)]);
      this.#note(`bytes ${from} to ${to}`, replacement);
    });
    this.size += bytes.length;
    return new Uint8Array(bytes);
  }

  text(valid: string, most = 200_000): string {
    const { random } = this;
    let text = valid;
    this.times(() => {
      // Whole words as often as any stretch, so that what is around them still parses.
      const words = [...text.slice(0, 10_000).matchAll(/[\p{L}_]+|\d+/gu)];
      const word = words.length > 0 && random.chance(0.5) ? random.pick(words) : undefined;
      const [from, to] = word ? [word.index, word.index + word[0].length] : this.#stretch(text.length);
      const piece = text.slice(from, to);
      const repeated = (unit: string) => unit.repeat(this.#repeats(most / (unit.length || 1)));
      const replacement = random.pick([
        () => random.pick(SIGNS) + (random.chance(0.5) ? piece : ''),
        () => random.pick(WORDS),
        () => `${this.#number(Number(piece) || 0)}`,
        () => random.pick(words)?.[0] ?? '',
        () => text.slice(...this.#stretch(text.length)),
        () => repeated(piece),
        () => repeated(random.pick(SIGNS)) + piece,
      ])();
      text = text.slice(0, from) + replacement + text.slice(to);
      this.#note(`text ${from} to ${to}`, replacement);
    });
    this.size += text.length;
    return text;
  }

  /** With `typed`, each part keeps its type and each object its keys, as they must for a codec or a typed caller. */
  value<Value>(valid: Value, typed = false): Value {
    const root = { value: structuredClone(valid) };
    const slots = slotsOf(root);
    this.times(() => {
      // A field first, or a long list of numbers would take nearly every change.
      const kin = this.random.pick([...slots.values()]);
      const { holder, key, field } = this.random.pick(kin);
      const other = this.random.pick(kin);
      const graft = other.holder[other.key];
      const isWord = typed && typeof graft === 'string';
      const grafts = this.random.chance(isWord ? 0.8 : 0.2) && typeof graft === typeof holder[key];
      holder[key] = grafts ? structuredClone(graft) : this.#changed(holder[key], typed);
      this.#note(field, holder[key]);
    });
    return root.value;
  }

  json(valid: unknown): string {
    const text = JSON.stringify(this.value(valid)) ?? '';
    this.size += text.length;
    return this.random.chance(0.1) ? this.text(text) : text;
  }

  /** Changes what a message says, within what its codec can write, or else its bits. */
  message<Value>(codec: Codec<Value>, valid: Uint8Array): Uint8Array<ArrayBuffer> {
    if (this.random.chance(0.25)) return this.bytes(valid);
    try {
      return encode(codec, this.value(decode(codec, valid), true));
    } catch {
      return this.bytes(valid);
    }
  }

  /** Changes a few entries of a list. */
  some<Entry>(valid: readonly Entry[], change: (entry: Entry, at: number) => Entry): Entry[] {
    const entries = [...valid];
    this.times(() => {
      const at = this.random.chance(0.15) ? 0 : this.random.below(entries.length);
      this.changes.push(`in entry ${at}:`);
      entries[at] = change(entries[at], at);
    });
    return entries;
  }

  #changed(value: unknown, typed: boolean): unknown {
    const { random } = this;
    if (!typed && random.chance(0.15)) return structuredClone(random.pick([undefined, ...STRANGERS]));
    if (typeof value === 'number') return typed ? Math.trunc(this.#number(value)) : this.#number(value);
    if (typeof value === 'boolean') return !value;
    if (typeof value === 'string') return this.text(value, 5000);
    if (!Array.isArray(value) || value.length === 0) return value;
    const [from, to] = this.#stretch(value.length);
    const copies = random.pick([0, 2, this.#repeats(100_000 / JSON.stringify(value.slice(from, to)).length)]);
    const middle = Array.from({ length: copies }, () => structuredClone(value.slice(from, to))).flat();
    return [...value.slice(0, from), ...middle, ...value.slice(to)];
  }

  #number(near: number): number {
    const { random } = this;
    return random.pick([near + random.between(-3, 3), random.below(64), random.pick(EDGES), random.pick(EXTREMES)]);
  }

  #stretch(length: number): [number, number] {
    const from = this.random.below(length);
    return [from, Math.min(length, from + this.#repeats(64))];
  }

  /** From 1 to `most`, with each order of magnitude as likely as the next. */
  #repeats(most: number): number {
    return Math.floor(Math.max(1, most) ** this.random.next());
  }

  #note(where: string, value: unknown): void {
    const shown = inspect(value, { depth: 1, maxArrayLength: 3, maxStringLength: 40, breakLength: Infinity });
    this.changes.push(`${where} = ${shown.slice(0, 200)}`);
  }
}

function slotsOf(root: Holder): Map<string, Slot[]> {
  const slots = new Map<string, Slot[]>();
  const walk = (holder: Holder, outer: string) => {
    for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
      const field = typeof key === 'number' ? `${outer}[]` : key;
      if (!slots.has(field)) slots.set(field, []);
      slots.get(field)?.push({ holder, key, field });
      if (Object(holder[key]) === holder[key]) walk(holder[key] as Holder, field);
    }
  };
  walk(root, '');
  return slots;
}
