import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HostError } from '../../server/host-error.ts';

/** In UTF-16 units. */
const BLOCK_SIZE = 1 << 15;

/** A list of lines of any length. All but its last block lies in a file that has no name, and so ends with the process. */
export class Spool implements Iterable<string> {
  length = 0;
  #file: number | null = null;
  /** Where each block starts in the file, and where the last one ends. */
  readonly #offsets = [0];
  #open: string[] = [];
  #openSize = 0;

  static of(lines: Iterable<string>): Spool {
    return new Spool().pushAll(lines);
  }

  /** The line must hold no LF. */
  push(line: string): void {
    this.length++;
    this.#open.push(line);
    this.#openSize += line.length + 1;
    if (this.#openSize >= BLOCK_SIZE) this.#spill();
  }

  pushAll(lines: Iterable<string>): this {
    for (const line of lines) this.push(line);
    return this;
  }

  /** Lines are cut one by one, so that they are garbage while it is still cheap to collect. */
  *[Symbol.iterator](): Generator<string> {
    for (let block = 0; block < this.#offsets.length - 1; block++) {
      const text = this.#read(block);
      for (let start = 0, end = 0; start < text.length; start = end + 1) {
        end = text.indexOf('\n', start);
        yield text.slice(start, end);
      }
    }
    yield* this.#open;
  }

  *reversed(): Generator<string> {
    yield* this.#open.toReversed();
    for (let block = this.#offsets.length - 2; block >= 0; block--)
      yield* this.#read(block).split('\n').slice(0, -1).reverse();
  }

  /** The text, in large pieces. */
  *text(lineEnd = '\n'): Generator<string> {
    for (let block = 0; block < this.#offsets.length - 1; block++) yield this.#read(block).replaceAll('\n', lineEnd);
    if (this.#open.length > 0) yield this.#open.join(lineEnd) + lineEnd;
  }

  /** Frees the file before the process ends. The spool cannot be used again. */
  discard(): void {
    if (this.#file !== null) closeSync(this.#file);
  }

  /** Each line of a block ends in LF. */
  #read(block: number): string {
    const bytes = Buffer.allocUnsafe(this.#offsets[block + 1] - this.#offsets[block]);
    readSync(this.#file as number, bytes, 0, bytes.length, this.#offsets[block]);
    return bytes.toString();
  }

  #spill(): void {
    const bytes = Buffer.from(`${this.#open.join('\n')}\n`);
    try {
      if (this.#file === null) {
        const path = join(tmpdir(), `arena-${randomUUID()}`);
        this.#file = openSync(path, 'wx+', 0o600);
        unlinkSync(path);
      }
      writeFileSync(this.#file, bytes);
    } catch (error) {
      throw new HostError(`cannot keep a long list in ${tmpdir()} (TMPDIR moves it): ${(error as Error).message}`);
    }
    this.#offsets.push(this.#offsets[this.#offsets.length - 1] + bytes.length);
    this.#open = [];
    this.#openSize = 0;
  }
}
