import { subtle, type webcrypto } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { SignJWT } from 'jose/jwt/sign';
import { jwtVerify } from 'jose/jwt/verify';
import type { Identity } from '../../core/room.ts';
import { unixIn } from '../store/tables.ts';

const ALGORITHM = 'HS256';

export const bearerTokenOf = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

/** Whom a token is for: an account, or else a guest. */
export type Bearer = Pick<Identity, 'name' | 'accountId' | 'guestId'>;

/** Short-lived, and checked without the database. */
export class AccessTokens {
  readonly lifeSeconds: number;
  /** Given a secret in any other form, the library imports it anew for each token. */
  readonly #key: Promise<webcrypto.CryptoKey>;

  constructor(secret: string, lifeSeconds: number) {
    this.lifeSeconds = Math.ceil(lifeSeconds);
    this.#key = subtle.importKey('raw', Buffer.from(secret), { name: 'HMAC', hash: 'SHA-256' }, false, [
      'sign',
      'verify',
    ]);
  }

  async issue({ name, accountId, guestId }: Bearer): Promise<string> {
    return new SignJWT({ name, guest: accountId === undefined })
      .setProtectedHeader({ alg: ALGORITHM })
      .setSubject(String(accountId ?? guestId))
      .setExpirationTime(unixIn(this.lifeSeconds))
      .sign(await this.#key);
  }

  /** Undefined for a token that is missing, forged or expired. */
  async bearerOf(request: FastifyRequest): Promise<Bearer | undefined> {
    const token = bearerTokenOf(request);
    if (!token) return undefined;
    const checked = jwtVerify<{ name: string; guest: boolean }>(token, await this.#key, { algorithms: [ALGORITHM] });
    return checked.then(
      ({ payload: { name, guest, sub } }) => (guest ? { name, guestId: sub } : { name, accountId: Number(sub) }),
      () => undefined,
    );
  }
}
