import type { IncomingMessage } from 'node:http';
import type { Settings } from '../settings.ts';
import { clientAddressOf } from './client-address.ts';
import { RELAYED_HEADER, vouchedAddress } from './relayed-address.ts';
import { TokenBuckets } from './token-buckets.ts';

/** A request that is turned away. The message is for the player. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly statusCode: number;
  readonly headers: Record<string, string>;

  constructor(statusCode: number, message: string, retryAfterSeconds?: number) {
    super(message);
    this.statusCode = statusCode;
    this.headers = retryAfterSeconds === undefined ? {} : { 'Retry-After': String(retryAfterSeconds) };
  }
}

export const tooManyAttempts = (wait: number): Refusal =>
  new Refusal(429, `Too many attempts from your address. Try again in ${wait} s.`, wait);
export const tooManyJoins = (wait: number): Refusal =>
  new Refusal(429, `Too many joins from your address. Try again in ${wait} s.`, wait);
export const tooManyPlayers = (limit: number): Refusal =>
  new Refusal(429, `Your address already has ${limit} players on this server.`);

/** One admitted socket, counted against its address until released. */
export interface Pass {
  readonly address: string;
  /** Call exactly once. */
  release(): void;
}

/** The origin check and the limits of an address on the sockets of this process. Loopback is not exempt. */
export class Gate {
  readonly #settings: Settings;
  readonly #arrivals: TokenBuckets;
  readonly #held = new Map<string, number>();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#arrivals = new TokenBuckets(settings.joinBurst, settings.joinWindowSeconds);
  }

  /** Throws a `Refusal` unless the request may pass. */
  admit(request: IncomingMessage): Pass {
    const { addressHeader, maxPerAddress } = this.#settings;
    if (!allowsOrigin(request, this.#settings))
      throw new Refusal(403, 'This server does not accept players from other sites.');

    const relayedFor = vouchedAddress(request.headers[RELAYED_HEADER], this.#settings);
    const address = relayedFor ?? clientAddressOf(request, addressHeader);
    const wait = this.#arrivals.take(address);
    if (wait > 0) throw tooManyJoins(wait);
    if (maxPerAddress > 0 && (this.#held.get(address) ?? 0) >= maxPerAddress) throw tooManyPlayers(maxPerAddress);
    this.#count(address, 1);
    return { address, release: () => this.#count(address, -1) };
  }

  #count(address: string, change: number): void {
    const held = (this.#held.get(address) ?? 0) + change;
    if (held > 0) this.#held.set(address, held);
    else this.#held.delete(address);
  }
}

/** Only browsers send an origin, and only they can be made to connect by another site. */
export function allowsOrigin(
  { headers: { origin, host } }: IncomingMessage,
  { allowAllOrigins, publicUrl }: Settings,
): boolean {
  if (origin === undefined || allowAllOrigins || origin === publicUrl?.origin) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
