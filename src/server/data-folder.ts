import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { HostError } from './host-error.ts';
import type { Settings } from './settings.ts';

export const OWNER_ONLY_FILE = 0o600;
const OWNER_ONLY_FOLDER = 0o700;

/** The data folder, or a folder in it, made if need be. */
export function dataFolderOf({ dataFolder }: Pick<Settings, 'dataFolder'>, name = ''): string {
  const folder = resolve(dataFolder, name);
  try {
    mkdirSync(folder, { recursive: true, mode: OWNER_ONLY_FOLDER });
  } catch (error) {
    throw new HostError(`cannot make the folder ${folder}: ${(error as Error).message}. Check ARENA_DATA_DIR.`, {
      cause: error,
    });
  }
  return folder;
}

/** The file appears whole or not at all, and a failure leaves nothing behind. */
export function writeWhole(file: string, content: string | Buffer): void {
  const draft = `${file}.part`;
  try {
    writeFileSync(draft, content, { mode: OWNER_ONLY_FILE });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
