import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { warn } from '../output.ts';
import { isAlive } from '../processes.ts';

/** Part of every file's name, so that progress in another format is never opened. */
const VERSION = 1;
/** A job that is over sooner leaves no trace. */
const FIRST_SAVE_MS = 300;
const SAVE_MS = 200;
const ABANDONED_MS = 30 * 24 * 3600 * 1000;
/** A record is its length and its CRC-32, four bytes each, and then a JSON list of entries. */
const HEADER_BYTES = 8;

/** A checksum of a piece of work, and its output. */
type Entry = readonly [check: number, output: unknown];

export const checkOf = (step: string, input: unknown): number => crc32(step + JSON.stringify(input));

/**
 * The outputs of a job's pieces, in order, on disk. The same job asks for the same pieces, so to go on is simply to run it
 * again and answer from here for as long as possible. Nothing is done on the way out, so a crash is no worse than Ctrl-C.
 * A file is named for its job and its process, so that two runs of one job keep out of each other's way.
 */
export class Journal {
  readonly #folder = join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'arena', 'progress');
  readonly #stem: string;
  readonly #path: string;
  #file: number | null = null;
  /** The end of the last record that has been recalled in full, or written. */
  #end = 0;
  #isRecalling = false;
  /** The record that is being recalled, its size, and how many of its entries have been. */
  #record: Entry[] = [];
  #recordBytes = 0;
  #recalled = 0;
  #unsaved: string[] = [];
  #nextSave = performance.now() + FIRST_SAVE_MS;

  /** `identity` is everything that the job's pieces depend on. */
  constructor(identity: unknown, restart = false) {
    const digest = createHash('sha256').update(JSON.stringify(identity)).digest('hex');
    this.#stem = `${digest.slice(0, 32)}.v${VERSION}.`;
    this.#path = join(this.#folder, this.#stem + process.pid);
    this.#guarded(() => {
      if (restart) this.#deleteUnused();
      if (restart || !this.#adoptFurthest()) return;
      this.#file = fs.openSync(this.#path, 'r+');
      this.#isRecalling = this.#readRecord();
      if (this.#isRecalling) warn('going on from where this job stopped (--restart starts afresh)');
    });
  }

  /** The next piece's output, or undefined from the first piece on that is missing, damaged or not the one asked for. */
  recall(check: number): unknown {
    if (this.#isRecalling && this.#recalled === this.#record.length) {
      this.#end += this.#recordBytes;
      this.#isRecalling = this.#readRecord();
    }
    if (!this.#isRecalling) return undefined;
    if (this.#record[this.#recalled][0] === check) return this.#record[this.#recalled++][1];
    this.#isRecalling = false;
    this.#unsaved = this.#record.slice(0, this.#recalled).map((entry) => JSON.stringify(entry));
    return undefined;
  }

  add(check: number, output: unknown): void {
    if (this.#nextSave < Infinity) this.#unsaved.push(JSON.stringify([check, output]));
  }

  saveIfDue(): void {
    if (this.#unsaved.length === 0 || performance.now() < this.#nextSave) return;
    this.#nextSave = performance.now() + SAVE_MS;
    const body = Buffer.from(`[${this.#unsaved.splice(0).join(',')}]`);
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32LE(body.length);
    header.writeUInt32LE(crc32(body), 4);
    this.#guarded(() => {
      this.#file ??= this.#create();
      this.#end += fs.writevSync(this.#file, [header, body], this.#end);
    });
  }

  /** For when the job's results are safely written. */
  finish(): void {
    if (this.#file === null) return;
    fs.closeSync(this.#file);
    this.#guarded(() => this.#deleteUnused());
  }

  /** This job's files, of any process. */
  #files(): { path: string; size: number; isInUse: boolean }[] {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder) : [];
    return names
      .filter((name) => name.startsWith(this.#stem))
      .map((name) => {
        const path = join(this.#folder, name);
        const size = fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
        return { path, size, isInUse: isAlive(Number(name.slice(this.#stem.length))) };
      });
  }

  #adoptFurthest(): boolean {
    const [furthest] = this.#files().sort((a, b) => b.size - a.size);
    if (furthest === undefined) return false;
    try {
      (furthest.isInUse ? fs.copyFileSync : fs.renameSync)(furthest.path, this.#path);
      return true;
    } catch (error) {
      // Another run has just taken it, or finished.
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
      throw error;
    }
  }

  #deleteUnused(): void {
    for (const { path, isInUse } of this.#files()) if (!isInUse) fs.rmSync(path, { force: true });
  }

  #readRecord(): boolean {
    const file = this.#file;
    const header = Buffer.alloc(HEADER_BYTES);
    if (file === null || fs.readSync(file, header, 0, HEADER_BYTES, this.#end) < HEADER_BYTES) return false;
    this.#recordBytes = HEADER_BYTES + header.readUInt32LE();
    if (this.#recordBytes === HEADER_BYTES || this.#end + this.#recordBytes > fs.fstatSync(file).size) return false;
    const body = Buffer.alloc(this.#recordBytes - HEADER_BYTES);
    fs.readSync(file, body, 0, body.length, this.#end + HEADER_BYTES);
    if (crc32(body) !== header.readUInt32LE(4)) return false;
    this.#record = entriesIn(body.toString());
    this.#recalled = 0;
    return this.#record.length > 0;
  }

  #create(): number {
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    for (const name of fs.readdirSync(this.#folder)) {
      const path = join(this.#folder, name);
      const changed = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (Date.now() - changed > ABANDONED_MS) fs.rmSync(path, { force: true });
    }
    return fs.openSync(this.#path, 'w+', 0o600);
  }

  /** A job is worth finishing even if its progress cannot be kept. */
  #guarded(useDisk: () => void): void {
    try {
      useDisk();
    } catch (error) {
      this.#nextSave = Infinity;
      warn(`progress cannot be saved (XDG_STATE_HOME moves it): ${(error as Error).message}`);
    }
  }
}

/** None, if the text is not a list of entries. */
function entriesIn(text: string): Entry[] {
  try {
    const entries = JSON.parse(text);
    return entries.every(Array.isArray) ? entries : [];
  } catch {
    return [];
  }
}
