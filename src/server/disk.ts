import { randomBytes } from 'node:crypto';
import { rmSync, statfsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Chore } from './chore.ts';
import { dataFolderOf, OWNER_ONLY_FILE } from './data-folder.ts';
import type { Services } from './services.ts';

const MIB = 2 ** 20;
/** The last of a disk is left to the database: no recording is written into it. */
const LOW_BYTES = 32 * MIB;
const RESERVE_BYTES = 8 * MIB;
const RESERVE_PART_BYTES = 64 * 1024;
export const DISK_CHECK_MS = 1000;

/** As the system, SQLite and PostgreSQL say it. */
const OUT_OF_ROOM = ['ENOSPC', 'EDQUOT', 'SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', '53100'];

/** Whether a full disk is the error, or its cause. */
export function isOutOfRoom(error: unknown): boolean {
  const { code = '', cause } = (error ?? {}) as NodeJS.ErrnoException;
  return OUT_OF_ROOM.includes(code) || (cause !== undefined && isOutOfRoom(cause));
}

function freeBytesIn(folder: string): number {
  try {
    const { bavail, bsize, blocks } = statfsSync(folder);
    if (blocks > 0) return bavail * bsize;
  } catch {
    // Some file systems do not say, and a missing folder is reported by whoever writes to it.
  }
  return Number.POSITIVE_INFINITY;
}

export const isLowOnRoom = (folder: string): boolean => freeBytesIn(folder) < LOW_BYTES;

/**
 * Tells the host when the disk of the data folder runs out, and keeps some of it in reserve. Returns what to call as a
 * shutdown begins: on a full disk it gives the reserve up, so that results and saves which wait in memory find room.
 */
export function watchDisk({ settings, metrics, log }: Pick<Services, 'settings' | 'metrics' | 'log'>): () => void {
  const folder = dataFolderOf(settings);
  const reserve = join(folder, 'reserve');
  let wasLow = false;
  metrics.gauge('arena_disk_low', "1 while the data folder's disk is all but full.", () => Number(wasLow), 'max');

  async function check(): Promise<void> {
    chore.runIn(DISK_CHECK_MS);
    const low = isLowOnRoom(folder);
    if (low && !wasLow) log.error({ folder }, 'the disk is full, or nearly: make room, and what waits will be stored');
    if (wasLow && !low) log.info({ folder }, 'the disk has room again');
    wasLow = low;
    if (low || statSync(reserve, { throwIfNoEntry: false })?.size === RESERVE_BYTES) return;
    // Zeroes would take no room on a file system that compresses.
    const parts = Array.from({ length: RESERVE_BYTES / RESERVE_PART_BYTES }).fill(randomBytes(RESERVE_PART_BYTES));
    await writeFile(reserve, parts as Buffer[], { mode: OWNER_ONLY_FILE });
  }
  const chore = new Chore('watching the disk', check, DISK_CHECK_MS, log);
  chore.runIn(DISK_CHECK_MS);

  return () => {
    void chore.stop();
    if (freeBytesIn(folder) < RESERVE_BYTES) rmSync(reserve, { force: true });
  };
}
