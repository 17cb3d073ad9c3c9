import type { Logger } from 'kysely';
import { isOutOfRoom } from '../disk.ts';
import { HostError } from '../host-error.ts';
import type { Settings } from '../settings.ts';
import { openSqlite, sqliteFileOf } from './sqlite.ts';
import type { Store } from './tables.ts';
import { StoreUnavailable } from './unavailable.ts';

const POSTGRES_URL = /^postgres(ql)?:\/\//i;

/** Opens the database and brings it up to date. `destroy` closes it. */
export async function openStore(
  settings: Pick<Settings, 'dataFolder' | 'databaseDriver' | 'databaseName'>,
  onQuery?: Logger,
): Promise<Store> {
  const { databaseDriver, databaseName } = settings;
  // The name may hold a password, so no message repeats it.
  if (POSTGRES_URL.test(databaseName) !== (databaseDriver === 'postgres')) {
    throw new HostError(
      'PostgreSQL needs both ARENA_DB_DRIVER=postgres and an ARENA_DB_DSN such as postgres://user:password@host/arena',
    );
  }
  if (databaseDriver === 'sqlite' && databaseName.includes('://')) {
    throw new HostError(`for SQLite, ARENA_DB_DSN is the path of a file, such as arena.db, and not an address`);
  }
  try {
    if (databaseDriver === 'sqlite') return await openSqlite(sqliteFileOf(settings), onQuery);
    return await (await import('./postgres.ts')).openPostgres(databaseName, onQuery);
  } catch (error) {
    if (error instanceof HostError) throw error;
    if (isOutOfRoom(error)) {
      throw new HostError('cannot open the database: its disk is full. Nothing was changed. Make room, and try again.');
    }
    const { message, code } = (error instanceof StoreUnavailable ? error.cause : error) as NodeJS.ErrnoException;
    throw new HostError(`cannot open the database: ${message || code}. Check ARENA_DB_DSN.`);
  }
}
