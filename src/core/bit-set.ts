/** A set of small ids, 32 to a word, so that whole sets are combined a word at a time. */
export class BitSet {
  words = new Int32Array(0);

  /** Empties the set and makes room for ids below `size`. */
  clear(size: number): void {
    if (this.words.length < wordsFor(size)) this.words = new Int32Array(wordsFor(size));
    else this.words.fill(0);
  }

  add(id: number): void {
    this.words[id >> 5] |= 1 << id;
  }

  has(id: number): boolean {
    return (this.words[id >> 5] & (1 << id)) !== 0;
  }
}

export function wordsFor(size: number): number {
  return (size + 31) >> 5;
}

/** The lowest id among `bits`, which are word number `word` of a set. `bits &= bits - 1` then removes it. */
export function lowestId(word: number, bits: number): number {
  return (word << 5) + 31 - Math.clz32(bits & -bits);
}
