import { createHash, randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolderOf, OWNER_ONLY_FILE } from '../data-folder.ts';
import { HostError } from '../host-error.ts';
import type { Settings } from '../settings.ts';

/** HS256 asks for a key as long as its hash. */
const SIGNING_BYTES = 32;

export const randomSecret = (bytes: number): string => randomBytes(bytes).toString('base64url');

/** What is stored in place of a random secret. */
export const digestOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** The host's, or else one that is made once and kept with the data. */
export function signingSecretOf(settings: Settings): string {
  const file = join(dataFolderOf(settings), 'auth-secret');
  const secret = settings.authSecret ?? keptSecret(file);
  if (secret.length >= SIGNING_BYTES) return secret;
  const source = settings.authSecret ? 'ARENA_AUTH_SECRET' : file;
  throw new HostError(`${source} is too short: it must hold at least ${SIGNING_BYTES} characters`);
}

function keptSecret(file: string): string {
  if (!existsSync(file)) {
    const draft = `${file}.${randomSecret(6)}`;
    try {
      writeFileSync(draft, `${randomSecret(SIGNING_BYTES)}\n`, { mode: OWNER_ONLY_FILE, flush: true });
      // Unlike a rename, this fails when another server was first, so both end up with the same secret.
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file))
        throw new HostError(`cannot write ${file}: ${(error as Error).message}. Set ARENA_AUTH_SECRET.`);
    } finally {
      rmSync(draft, { force: true });
    }
  }
  return readFileSync(file, 'utf8').trim();
}
