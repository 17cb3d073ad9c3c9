import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/core/random.ts';
import type { Journal } from './journal.ts';

const PASSWORD = 'correct horse';
const TOKEN_RENEWED_AFTER_MS = 5 * 60_000;
const LOGIN_CHANCE = 0.2;
const RETRY_MS = 2000;

/** What every client shares. */
export interface Stage {
  url: string;
  readonly journal: Journal;
}

interface Login {
  readonly id: number;
  readonly token: string;
  readonly refresh_token: string;
}

/** A request that a sound server may turn away, or that a loaded machine let time out. */
export class TurnedAway extends Error {}

/** Waits, but no longer than until `stop`. */
export const pause = (ms: number, stop: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal: stop }).catch(() => {});

/** One browser: a guest's cookie, and perhaps an account. */
export class Person {
  readonly name: string;
  readonly random: Random;
  readonly stage: Stage;
  readonly #wantsAccount: boolean;
  #login: Login | undefined;
  #loggedInAt = 0;
  #cookie = '';
  #address = '';

  constructor(name: string, random: Random, stage: Stage) {
    this.name = name;
    this.random = random;
    this.stage = stage;
    this.#wantsAccount = random.chance(0.5);
  }

  get accountId(): number | undefined {
    return this.#login?.id;
  }

  /** Without `Connection`, which a socket sets for itself. */
  get headers(): Record<string, string> {
    const token = this.#login && { Authorization: `Bearer ${this.#login.token}` };
    return { 'X-Forwarded-For': this.#address, Cookie: this.#cookie, ...token };
  }

  /** Comes from a new address, so that whatever the server keeps for each one would pile up. */
  async arrive(): Promise<void> {
    this.#address = [10, ...[0, 0, 0].map(() => this.random.between(1, 254))].join('.');
    if (!this.#wantsAccount || (this.#login && performance.now() - this.#loggedInAt < TOKEN_RENEWED_AFTER_MS)) return;
    const credentials = { username: this.name, password: PASSWORD };
    const logIn = () => this.ask<Login>('login', credentials, [401]);
    // The answer to an earlier try may have been lost, so logging in is the way out of either refusal.
    if (!this.#login) {
      this.#login = await this.ask<Login>('register', { ...credentials, email: `${this.name}@arena.test` }).catch(
        logIn,
      );
    } else if (this.random.chance(LOGIN_CHANCE)) this.#login = await logIn();
    else
      this.#login = await this.ask<Login>('refresh', { refresh_token: this.#login.refresh_token }, [401]).catch(logIn);
    this.#loggedInAt = performance.now();
  }

  /** A POST if there is a body. Any refusal but those `expected` and a busy server's is a fault. */
  async ask<Answer>(route: string, body?: object, expected: readonly number[] = []): Promise<Answer> {
    const { url, journal } = this.stage;
    const { response, text } = await fetch(`${url}/api/${route}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...this.headers, Connection: 'close' },
      body: JSON.stringify(body),
    })
      .then(async (response) => ({ response, text: await response.text() }))
      .catch((error) => {
        journal.count(`requests that got no answer (${error.cause?.code})`);
        throw new TurnedAway();
      });
    this.#cookie ||= /arena_guest=[^;]+/.exec(response.headers.getSetCookie().join(';'))?.[0] ?? '';
    if (response.ok) return text && JSON.parse(text);
    if ([409, 429, 503, ...expected].includes(response.status))
      journal.count(`requests refused with ${response.status}`);
    else journal.fault(`${route} answered ${response.status}: ${text}`);
    throw new TurnedAway();
  }
}

/** Makes one visit after another until `stop`. */
export async function keepVisiting(visit: () => Promise<void>, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    await visit().catch((error) => (error instanceof TurnedAway ? pause(RETRY_MS, stop) : Promise.reject(error)));
  }
}

/** For what must be done in the end, however busy the server is. Undefined if it never lets it. */
export async function insist<T>(work: () => Promise<T>, tries = 10): Promise<T | undefined> {
  for (let tried = 0; tried < tries; tried++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof TurnedAway)) throw error;
      await sleep(RETRY_MS);
    }
  }
  return undefined;
}
