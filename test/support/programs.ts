import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The path of an outside program, or undefined so that its suite can skip.
 * With REQUIRE_EVERY_SUITE set, a missing program is an error instead.
 */
export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found && process.env.REQUIRE_EVERY_SUITE) throw new Error(`${names[0]} is not installed`);
  return found;
}

export const findChromium = () => findProgram('chromium', 'chromium-browser', 'google-chrome');

export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
