const PURGE_EVERY_MS = 60_000;

/** A continuously refilling allowance for each key. Only keys with something to refill take memory. */
export class TokenBuckets {
  readonly #windowMs: number;
  readonly #msPerToken: number;
  /** When each bucket will be full again, which is all the state that a bucket needs. */
  readonly #fullAt = new Map<string, number>();
  #purgedAt = 0;

  /** A `burst` of 0 means no limit. */
  constructor(burst: number, windowSeconds: number) {
    this.#windowMs = windowSeconds * 1000;
    this.#msPerToken = burst === 0 ? 0 : this.#windowMs / burst;
  }

  /** Takes a token and returns 0, or returns the whole seconds until there is one. */
  take(key: string, now = performance.now()): number {
    if (now - this.#purgedAt > PURGE_EVERY_MS) this.#purge(now);
    const fullAt = Math.max(this.#fullAt.get(key) ?? now, now) + this.#msPerToken;
    // Rounding keeps the error of summing fractions from refusing a burst's last token.
    const waitMs = Math.round((fullAt - now - this.#windowMs) * 1000) / 1000;
    if (waitMs > 0) return Math.ceil(waitMs / 1000);
    this.#fullAt.set(key, fullAt);
    return 0;
  }

  #purge(now: number): void {
    this.#purgedAt = now;
    for (const [key, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(key);
  }
}
