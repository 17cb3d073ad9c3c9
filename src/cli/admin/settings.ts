import { readEnvironment } from '../../server/environment.ts';
import { HostError } from '../../server/host-error.ts';
import { readSettings, type Settings } from '../../server/settings.ts';
import { IN_MEMORY } from '../../server/store/sqlite.ts';

/** The settings that a server started here would have, provided that another process can reach its database. */
export function serverSettings(): Settings {
  const settings = readSettings(readEnvironment());
  if (settings.databaseName !== IN_MEMORY) return settings;
  throw new HostError('a database in memory cannot be reached from outside its server');
}
