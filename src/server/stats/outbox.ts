import { open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { digestOf } from '../accounts/secrets.ts';
import { Chore } from '../chore.ts';
import { writeWhole } from '../data-folder.ts';
import type { Log } from '../log.ts';
import { StoreUnavailable } from '../store/unavailable.ts';
import { type Entry, entrySchema } from './entry.ts';

const RETRY_MS = 2000;

/** Finished matches on their way to the database: one file each, removed only once `deliver` has committed it. */
export class ResultOutbox {
  readonly #folder: string;
  readonly #deliver: (entry: Entry) => Promise<void>;
  readonly #log: Log;
  readonly #chore: Chore;
  /** Files by name, oldest first. One that the disk refused has its entry here instead. */
  readonly #waiting = new Map<string, Entry | undefined>();
  #foundOld = false;
  #closed = false;

  constructor(folder: string, deliver: (entry: Entry) => Promise<void>, log: Log) {
    this.#folder = folder;
    this.#deliver = deliver;
    this.#log = log;
    this.#chore = new Chore('storing results', () => this.#drain(), RETRY_MS, log);
    this.#chore.runIn(0);
  }

  get size(): number {
    return this.#waiting.size;
  }

  /** Writes before it returns, so that a match whose end any player has seen survives `kill -9`. */
  add(entry: Entry): void {
    const name = `${entry.match.ended_at}-${digestOf(entry.match.key).slice(0, 16)}.json`;
    try {
      this.#write(name, entry);
    } catch (err) {
      this.#log.error({ err }, 'a result cannot be written to disk, and waits in memory');
      this.#waiting.set(name, entry);
    }
    this.#chore.runIn(0);
  }

  /** What cannot be delivered in a moment waits for the next start. */
  async close(): Promise<void> {
    await this.#chore.finish();
    this.#closed = true;
    for (const entry of this.#waiting.values()) if (entry) this.#log.error({ entry }, 'a result is lost');
  }

  #write(name: string, entry: Entry): void {
    const file = join(this.#folder, name);
    writeWhole(file, JSON.stringify(entry));
    this.#waiting.set(name, undefined);
    // Against a power cut, and not waited for. The file is gone if the database was quicker.
    open(file, 'r+')
      .then((handle) => handle.sync().finally(() => handle.close()))
      .catch(() => {});
  }

  /** The disk may have room again before the database is back. */
  #writeRefused(): void {
    try {
      for (const [name, entry] of this.#waiting) if (entry) this.#write(name, entry);
    } catch {
      // It has been logged, and the next round tries again.
    }
  }

  async #drain(): Promise<void> {
    this.#writeRefused();
    if (!this.#foundOld) {
      const names = (await readdir(this.#folder)).filter((name) => name.endsWith('.json'));
      for (const name of names.sort()) this.#waiting.set(name, this.#waiting.get(name));
      this.#foundOld = true;
    }
    const faults: unknown[] = [];
    for (const [name, unwritten] of this.#waiting) {
      if (this.#closed) return;
      const file = join(this.#folder, name);
      try {
        const entry = unwritten ?? (await this.#read(file));
        if (entry) {
          await this.#deliver(entry);
          if (!unwritten) await rm(file, { force: true });
        }
        this.#waiting.delete(name);
      } catch (error) {
        // A fault of one result must not hold up those behind it.
        if (error instanceof StoreUnavailable) throw error;
        faults.push(error);
      }
    }
    if (faults.length > 0) throw faults[0];
  }

  /** Undefined if another process has delivered it, or if it is damaged or from a newer release and so is left alone. */
  async #read(file: string): Promise<Entry | undefined> {
    const text = await readFile(file, 'utf8').catch((error) =>
      error.code === 'ENOENT' ? undefined : Promise.reject(error),
    );
    try {
      return text === undefined ? undefined : entrySchema.parse(JSON.parse(text));
    } catch {
      this.#log.error({ file }, 'this release cannot read a waiting result, and leaves it where it is');
      return undefined;
    }
  }
}
