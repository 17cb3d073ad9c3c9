import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { until } from '../support/server.ts';

export const PASSWORD = 'correct horse';

export const UNLIMITED = {
  ARENA_AUTH_RATE_BURST: '0',
  ARENA_JOIN_RATE_BURST: '0',
  ARENA_JOIN_MAX_PER_IP: '0',
  ARENA_BOT_FILL: '0',
  ARENA_JOIN_RATE_IP_HEADER: 'X-Forwarded-For',
};

/** A script that calls the API. With `cookies`, it keeps them as a browser does. */
export class Caller {
  constructor(server, { cookies = false, address = '', headers = {} } = {}) {
    this.url = server.url;
    this.jar = cookies ? new Map() : undefined;
    this.ownHeaders = { ...headers, ...(address && { 'X-Forwarded-For': address }) };
  }

  get headers() {
    return {
      ...this.ownHeaders,
      ...(this.token && { Authorization: `Bearer ${this.token}` }),
      ...(this.jar?.size && { Cookie: [...this.jar].map((pair) => pair.join('=')).join('; ') }),
    };
  }

  /** A POST if there is a body, which is sent as it is if it is text. */
  async call(path, body) {
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { ...(body !== undefined && { 'Content-Type': 'application/json' }), ...this.headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    for (const cookie of response.headers.getSetCookie()) this.jar?.set(...cookie.split(';')[0].split('='));
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  async status(path, body) {
    return (await this.call(path, body)).status;
  }

  /** The body of an answer that must be a success. */
  async ok(path, body) {
    const answer = await this.call(path, body);
    expect(answer.status, `${path}: ${answer.body.error}`).toBeLessThan(300);
    return answer.body;
  }

  async register(username, more = {}) {
    return Object.assign(this, await this.ok('register', { username, password: PASSWORD, ...more }));
  }

  async logIn(username, password = PASSWORD) {
    return Object.assign(this, await this.ok('login', { username, password }));
  }
}

/** A real server inside the test's process, so that a test can also play the part of a game. */
export async function host(environment) {
  // Most files that import this one start the built program, and the server's source takes seconds to load.
  const { pino } = await import('pino');
  const { startServer } = await import('../../src/server/server.ts');
  const { readSettings } = await import('../../src/server/settings.ts');
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(line) });
  const server = await startServer(readSettings({ ARENA_ADDR: '127.0.0.1:0', ...UNLIMITED, ...environment }), log);
  let closing;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(close);
  const { accounts, store, hub } = server.services;
  const caller = (options) => new Caller(server, options);
  return {
    url: server.url,
    accounts,
    store,
    hub,
    logs,
    close,
    caller,
    anyone: caller(),
    async user(name, { role = 'user', email = undefined, ...options } = {}) {
      const user = await caller(options).register(name, { email });
      await store.updateTable('accounts').set({ role }).where('id', '=', user.id).execute();
      return user;
    },
    async record(...results) {
      for (const result of results) accounts.recordMatch(result);
      await until(() => accounts.waitingResults === 0);
    },
  };
}

/** Moves the calendar of this process, and leaves its timers alone. */
export function skipAhead(seconds) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + seconds * 1000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

/** `who` is a registered caller, a guest's name, or undefined for a bot. */
export function part(who, more = {}) {
  const identity = typeof who === 'string' ? { name: who, guestId: who } : who && { name: who.name, accountId: who.id };
  const played = {
    team: -1,
    kills: 0,
    deaths: 0,
    botKills: 0,
    botDeaths: 0,
    won: false,
    playedSeconds: 300,
    left: false,
  };
  return { identity, ...played, score: more.kills ?? 0, ...more };
}

export function matchOf(participations, more = {}) {
  const { endedAt = 1_800_000_000 } = more;
  const facts = { id: randomUUID(), mode: 'ffa', map: 'classic', seed: 2 ** 32 - 1, isPrivate: false, teamScores: [] };
  return { ...facts, startedAt: endedAt - 300, endedAt, participations, ...more };
}

/** An SMTP server on loopback that demands a login. It refuses the first `refusals` messages for now. */
export async function startMailbox({ refusals = 0, address = '127.0.0.1' } = {}) {
  const { SMTPServer } = await import('smtp-server');
  const letters = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) =>
      username === 'arena' && password === 'p@ss' ? done(null, { user: username }) : done(new Error('wrong login')),
    async onData(stream, { envelope }, done) {
      const raw = Buffer.concat(await stream.toArray()).toString();
      if (refusals-- > 0) return done(Object.assign(new Error('try later'), { responseCode: 451 }));
      letters.push({ to: envelope.rcptTo.map(({ address }) => address).join(), ...linkIn(raw) });
      done();
    },
  });
  await once(server.listen(0, address), 'listening');
  onTestFinished(() => new Promise((closed) => server.close(closed)));
  return {
    settings: { ARENA_SMTP_URL: `smtp://arena:p%40ss@${address}:${server.server.address().port}` },
    letters,
    next: () => until(() => letters.shift()),
  };
}

export function linkIn(letter) {
  const text = letter.includes('quoted-printable') ? letter.replaceAll('=\r\n', '').replaceAll('=3D', '=') : letter;
  const [link, purpose, token] = /http\S+\?(verify|reset)=(\S+)/.exec(text);
  return { link, purpose, token };
}
