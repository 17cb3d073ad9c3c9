import { TokenBuckets } from '../limits/token-buckets.ts';
import type { Board, BoardLink, Pairs } from './board.ts';
import { Groups } from './groups.ts';

/** Past this the oldest is forgotten early. */
const MAX_REMEMBERED = 10_000;

type Expiring = Map<string, { value: string; until: number }>;

export class MemoryBoard implements Board {
  /** Where each member's messages go. */
  readonly listeners = new Map<string, (message: string) => void>();
  readonly #roster: Expiring = new Map();
  readonly #groups = new Groups();
  readonly #remembered: Expiring = new Map();
  readonly #buckets = new Map<string, TokenBuckets>();

  linkOf(member: string): BoardLink {
    return { board: this, listen: (receive) => this.listeners.set(member, receive), close: () => this.forget(member) };
  }

  /** For a member that has ended: everything of its own goes. */
  forget(member: string): void {
    this.listeners.delete(member);
    this.#roster.delete(member);
    for (const [group, fields] of this.#groups) {
      for (const field of fields.keys()) if (field.startsWith(`${member} `)) this.write(group, field, null, 0);
    }
  }

  async enrol(member: string, about: string, ms: number): Promise<boolean> {
    const known = (this.#roster.get(member)?.until ?? 0) > performance.now();
    this.#roster.set(member, { value: about, until: performance.now() + ms });
    return known;
  }

  async roster(): Promise<Pairs> {
    const present = [...this.#roster].filter(([, { until }]) => until > performance.now());
    return present.map(([member, { value }]) => [member, value]);
  }

  write(group: string, field: string, value: string | null, limit: number): Promise<Pairs> {
    this.#groups.write(group, field, value);
    return this.read(group, limit);
  }

  async read(group: string, limit: number): Promise<Pairs> {
    const pairs: Pairs = [];
    for (const pair of this.#groups.get(group) ?? []) {
      if (pairs.length === limit) break;
      pairs.push(pair);
    }
    return pairs;
  }

  async remember(key: string, value: string, ms: number): Promise<void> {
    this.#remembered.delete(key);
    this.#remembered.set(key, { value, until: performance.now() + ms });
    const [oldest] = this.#remembered.keys();
    if (this.#remembered.size > MAX_REMEMBERED) this.#remembered.delete(oldest);
  }

  async recall(key: string): Promise<string | null> {
    const known = this.#remembered.get(key);
    return known && known.until > performance.now() ? known.value : null;
  }

  async take(name: string, burst: number, windowSeconds: number, key: string): Promise<number> {
    const buckets = this.#buckets.get(name) ?? new TokenBuckets(burst, windowSeconds);
    this.#buckets.set(name, buckets);
    return buckets.take(key);
  }

  async send(member: string, message: string): Promise<boolean> {
    this.listeners.get(member)?.(message);
    return this.listeners.has(member);
  }
}
