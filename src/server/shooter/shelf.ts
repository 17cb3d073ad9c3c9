import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { REPLAY_EXTENSION } from '../../shooter/replay/blocks.ts';
import type { RecordingSink } from '../../shooter/replay/recorder.ts';
import { Chore } from '../chore.ts';
import { dataFolderOf, OWNER_ONLY_FILE } from '../data-folder.ts';
import { DISK_CHECK_MS, isLowOnRoom } from '../disk.ts';
import type { Services } from '../services.ts';
import { RecordingFile } from './recording-file.ts';

/** A file takes at least this much of a disk, so that the budget bounds their number too. */
const DISK_BLOCK_BYTES = 4096;
const UNFINISHED = '.part';
const FILE_NAME = /^([\da-f]{32})\.arena-replay(\.part)?$/;
/** A match writes every few seconds, so a file that has rested this long was cut short by a crash. */
const ORPHANED_AFTER_MS = 60_000;
const SURVEY_EVERY_MS = 30_000;

export interface StoredRecording {
  readonly bytes: number;
  read(): Readable;
}

/** The recordings in the data folder, within their budget. The workers of a machine share it. */
export class Shelf {
  readonly #folder: string;
  readonly #budget: number;
  readonly #services: Pick<Services, 'log'>;
  readonly #onShelved: () => void;
  /** Bytes by id, oldest first. */
  readonly #finished = new Map<string, number>();
  /** Those that this process has begun and not yet shelved. */
  readonly #writing = new Set<string>();
  /** Of matches that have ended, until their files are whole. */
  readonly #closing = new Set<Promise<void>>();
  readonly #survey: Chore;
  #used = 0;
  #closed = false;

  constructor(services: Pick<Services, 'settings' | 'log'>, onShelved: () => void) {
    this.#folder = dataFolderOf(services.settings, 'replays');
    this.#budget = services.settings.replayBudgetMib * 2 ** 20;
    this.#services = services;
    this.#onShelved = onShelved;
    this.#survey = new Chore('looking over the recordings', () => this.#lookOver(), SURVEY_EVERY_MS, services.log);
  }

  get ids(): string[] {
    return [...this.#finished.keys()];
  }

  /** Learns what earlier runs and other workers have left. */
  survey(): Promise<void> {
    return this.#survey.run();
  }

  /** A new match's id, which cannot be guessed, and where its recording goes. */
  begin(): { id: string; sink?: RecordingSink } {
    const id = randomBytes(16).toString('hex');
    if (this.#budget === 0) return { id };
    if (isLowOnRoom(this.#folder)) {
      // The host may have lowered the budget to make room.
      this.#makeRoom().catch(() => {});
      return { id };
    }
    const { log } = this.#services;
    const path = this.pathOf(id);
    this.#writing.add(id);
    const allow = async (bytes: number) => {
      // No recording begins meanwhile, so only those that were under way wait in memory.
      while (isLowOnRoom(this.#folder)) {
        if (this.#closed) throw new Error('the disk is full');
        await sleep(DISK_CHECK_MS);
      }
      this.#used += bytes;
      this.#survey.runIn(SURVEY_EVERY_MS);
      return this.#makeRoom();
    };
    const file = new RecordingFile(path + UNFINISHED, { mode: OWNER_ONLY_FILE, allow });
    const written = file.done.catch((err) => log.error({ err }, 'a recording stops early'));
    const shelve = async () => {
      await written;
      await this.#shelve(id).catch((err) => log.error({ err }, 'a recording is lost'));
      this.#writing.delete(id);
    };
    const sink: RecordingSink = (block) => {
      file.write(block);
      if (block.kind !== 'end') return;
      const closing = shelve().finally(() => this.#closing.delete(closing));
      this.#closing.add(closing);
    };
    return { id, sink };
  }

  isWriting(id: string): boolean {
    return this.#writing.has(id);
  }

  /** Undefined if there is none, or its match is still on. */
  async find(id: string): Promise<StoredRecording | undefined> {
    const stats = await stat(this.pathOf(id)).catch(() => undefined);
    return stats && { bytes: stats.size, read: () => createReadStream(this.pathOf(id)) };
  }

  pathOf(id: string): string {
    return join(this.#folder, id + REPLAY_EXTENSION);
  }

  async remove(id: string): Promise<void> {
    this.#forget(id);
    await rm(this.pathOf(id), { force: true });
  }

  /** Call once every match has ended. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#closing, this.#survey.stop()]);
  }

  async #shelve(id: string): Promise<void> {
    await rename(this.pathOf(id) + UNFINISHED, this.pathOf(id));
    this.#finished.set(id, (await stat(this.pathOf(id))).size + DISK_BLOCK_BYTES);
    this.#used += DISK_BLOCK_BYTES;
    this.#onShelved();
  }

  #forget(id: string): void {
    this.#used -= this.#finished.get(id) ?? 0;
    this.#finished.delete(id);
  }

  async #lookOver(): Promise<void> {
    const files = (await readdir(this.#folder)).flatMap((name) => {
      const [, id, unfinished] = FILE_NAME.exec(name) ?? [];
      return id ? { name, id, unfinished } : [];
    });
    const present = new Set(files.map(({ id }) => id));
    for (const id of this.ids) if (!present.has(id)) this.#forget(id);

    const news = [];
    for (const file of files.filter(({ id }) => !this.#finished.has(id))) {
      const stats = await stat(join(this.#folder, file.name)).catch(() => undefined);
      if (stats) news.push({ ...file, bytes: stats.size + DISK_BLOCK_BYTES, changedAt: stats.mtimeMs });
    }
    let unfinishedBytes = 0;
    for (const { id, unfinished, bytes, changedAt } of news.sort((a, b) => a.changedAt - b.changedAt)) {
      if (!unfinished) this.#finished.set(id, bytes);
      else if (!this.#writing.has(id) && Date.now() - changedAt > ORPHANED_AFTER_MS) await this.#shelve(id);
      else unfinishedBytes += bytes;
    }
    this.#used = [...this.#finished.values()].reduce((sum, bytes) => sum + bytes, unfinishedBytes);
    if (unfinishedBytes > 0) this.#survey.runIn(SURVEY_EVERY_MS);
  }

  async #makeRoom(): Promise<void> {
    while (this.#used > this.#budget) {
      const [oldest] = this.#finished.keys();
      if (!oldest) throw new Error('the matches in play fill ARENA_REPLAY_BUDGET_MIB');
      await this.remove(oldest);
    }
  }
}
