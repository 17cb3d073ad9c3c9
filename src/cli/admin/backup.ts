import { existsSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { OWNER_ONLY_FILE } from '../../server/data-folder.ts';
import { isOutOfRoom } from '../../server/disk.ts';
import { HostError } from '../../server/host-error.ts';
import { openSqlite, sqliteFileOf } from '../../server/store/sqlite.ts';
import { serverSettings } from './settings.ts';

/** The server cannot write until the copy is done, so it is made in one step. */
const EVERY_PAGE = 2 ** 31 - 1;
const LOCK_TRIES = 500;
const LOCK_RETRY_MS = 20;
const DAMAGE = /^SQLITE_(CORRUPT|NOTADB)/;

export async function backup(file: string): Promise<void> {
  const live = liveFile();
  if (!existsSync(live)) throw new HostError(`there is no database at ${live}. Check ARENA_DATA_DIR.`);
  if (/[\\/]$/.test(file) || statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    throw new HostError(`${file} is a folder. Name a file in it, such as ${join(file, 'backup.db')}.`);
  }
  if (existsSync(file)) throw new HostError(`${file} already exists, and was left as it is`);
  if (!existsSync(dirname(file))) throw new HostError(`there is no folder ${dirname(file)}`);
  await explaining(`cannot write the backup ${file}`, () => snapshot(live, file));
  console.log(`Saved ${live} as ${resolve(file)}.`);
}

export async function restore(file: string): Promise<void> {
  const live = liveFile();
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new HostError(`there is no file ${file}`);
  await explaining(`cannot restore ${file}`, () =>
    withDraftBeside(live, async (draft) => {
      await reading(file, requireSound);
      await snapshot(file, draft);
      // A running server expects its own release's tables, and a backup from a newer one is refused here.
      await (await openSqlite(draft)).destroy();
      if (existsSync(live)) await setAside(live);
      await reading(draft, (database) => overwrite(live, database));
    }),
  );
  console.log(`Restored ${live} from ${resolve(file)}.`);
}

function liveFile(): string {
  const settings = serverSettings();
  if (settings.databaseDriver !== 'sqlite')
    throw new HostError('this is for SQLite. For PostgreSQL, use pg_dump and pg_restore.');
  return sqliteFileOf(settings);
}

function requireSound(database: Database.Database): void {
  if (database.pragma('integrity_check', { simple: true }) !== 'ok') throw new Error('it is damaged');
  const tables = database.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  if (!tables.includes('migrations') || !tables.includes('accounts'))
    throw new Error("it is not one of Arena's backups");
}

async function setAside(live: string): Promise<void> {
  const kept = `${live}.replaced-${new Date().toISOString().replaceAll(':', '')}`;
  try {
    await snapshot(live, kept);
  } catch (error) {
    if (!DAMAGE.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
    // Damage is the usual reason to restore, and SQLite can neither copy nor overwrite such a file.
    for (const end of ['', '-wal', '-shm']) if (existsSync(live + end)) renameSync(live + end, kept + end);
    console.log('The database was damaged. If the server is running, restart it.');
  }
  console.log(`The replaced database is kept as ${kept}.`);
}

/** Through SQLite and as one transaction, so that a running server sees the old data and then the new. */
async function overwrite(live: string, source: Database.Database): Promise<void> {
  writeFileSync(live, '', { flag: 'a', mode: OWNER_ONLY_FILE });
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    // If the server is writing at that moment, the library reports a finished copy of no pages.
    if ((await source.backup(live, { progress: () => EVERY_PAGE })).totalPages > 0) return;
    await sleep(LOCK_RETRY_MS);
  }
  throw new Error('the database stays locked by another program, and was left as it is');
}

/** One self-contained file, which appears whole or not at all. */
function snapshot(from: string, to: string): Promise<void> {
  return withDraftBeside(to, async (draft) => {
    writeFileSync(draft, '', { mode: OWNER_ONLY_FILE });
    await reading(from, (database) => database.prepare('vacuum into ?').run(draft));
    renameSync(draft, to);
  });
}

async function withDraftBeside(file: string, work: (draft: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(dirname(resolve(file)), '.arena-'));
  await work(join(folder, 'draft.db')).finally(() => rmSync(folder, { recursive: true }));
}

async function reading(file: string, work: (database: Database.Database) => unknown): Promise<void> {
  const database = openToRead(file);
  try {
    await work(database);
  } finally {
    database.close();
  }
}

/** A full disk is a reason to make a backup, and has no room for the index that SQLite shares between processes. */
function openToRead(file: string): Database.Database {
  const shared = new Database(file, { readonly: true });
  try {
    shared.pragma('schema_version');
    return shared;
  } catch (error) {
    shared.close();
    if (!isOutOfRoom(error)) throw error;
  }
  const alone = new Database(file, { fileMustExist: true });
  alone.pragma('locking_mode = exclusive');
  return alone;
}

function explaining(what: string, work: () => Promise<void>): Promise<void> {
  return work().catch((error: Error) => {
    throw new HostError(`${what}: ${isOutOfRoom(error) ? 'the disk is full. Nothing was changed.' : error.message}`);
  });
}
