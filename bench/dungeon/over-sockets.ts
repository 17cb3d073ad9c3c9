/** The real server and a bare echo, each in its own process, under the same messages at the same pace. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';
import { decode, encode } from '../../src/core/codec.ts';
import { LEAVE_CODE } from '../../src/core/room.ts';
import type { Admission } from '../../src/dungeon/index.ts';
import { command, frame, type Report } from '../../src/dungeon/wire/messages.ts';
import { Child } from '../sockets/child.ts';
import { arena } from '../sockets/contestants.ts';
import { freePort, LOOPBACK, untilListening } from '../sockets/port.ts';
import { trafficSoFar } from '../sockets/traffic.ts';
import type { Script } from './scripts.ts';

const PING = encode(command, { kind: 'ping' });
/** For each player. */
const MAX_UNANSWERED = 8;
const QUIET_MS = 300;
/** As the page sends them. */
const PING_MS = 20_000;
/** Until the last saves are written, and V8 has done the collections with which it shrinks an idle heap. */
const SETTLING_MS = 20_000;

/** Players who begin new runs and play them for a while. */
export interface Load {
  readonly players: number;
  readonly actionsPerSecond: number;
  readonly seconds: number;
}

export interface Cost {
  /** User and system time of all the server's threads. */
  readonly microsecondsPerAction: number;
  readonly bytesPerAction: number;
}

interface Reading {
  readonly userMs: number;
  readonly systemMs: number;
  readonly bytesDown: number;
  readonly seconds: number;
}

/** What each socket has had from the server. */
const news = new WeakMap<WebSocket, { messages: number; last?: Uint8Array; closeCode?: number }>();

async function connect(url: string): Promise<WebSocket> {
  const socket = new WebSocket(url);
  await once(socket, 'open');
  const heard: NonNullable<ReturnType<typeof news.get>> = { messages: 0 };
  news.set(socket, heard);
  socket.on('message', (last: Buffer) => {
    heard.messages++;
    heard.last = last;
  });
  socket.on('close', (closeCode) => Object.assign(heard, { closeCode }));
  return socket;
}

async function enterRun(origin: string, seed: number): Promise<WebSocket> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(`${origin}/api/dungeon/runs`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ seed }),
  });
  if (!response.ok) throw new Error(`a run was refused: ${await response.text()}`);
  const { ticket } = (await response.json()) as Admission;
  const socket = await connect(`${origin}/${ticket.url}`);
  socket.send(ticket.token);
  return socket;
}

const microseconds = (from: Reading, to: Reading) => 1000 * (to.userMs + to.systemMs - from.userMs - from.systemMs);

/** One server, and the players of one load at a time. */
export class Trial {
  readonly #isEcho: boolean;
  readonly #server: Child;
  readonly #origin: string;
  #sockets: WebSocket[] = [];

  static async start(name: 'Arena' | 'echo', nodeFlags: string[] = []): Promise<Trial> {
    const port = await freePort();
    const echo = { script: fileURLToPath(import.meta.resolve('./echo-server.mjs')), args: [LOOPBACK, String(port)] };
    const program =
      name === 'echo'
        ? echo
        : arena({ settings: { ARENA_MAX_DUNGEONS: '1000', ARENA_MAX_BUSY_PERCENT: '100' } }).server({
            port,
            players: 1,
            seed: 1,
          });
    const server = new Child(name, {
      ...program,
      nodeFlags: ['--import', import.meta.resolve('../sockets/probe.mjs'), ...nodeFlags],
    });
    await untilListening(port, server.ended);
    return new Trial(name === 'echo', server, `http://${LOOPBACK}:${port}`);
  }

  private constructor(isEcho: boolean, server: Child, origin: string) {
    this.#isEcho = isEcho;
    this.#server = server;
    this.#origin = origin;
  }

  /** The scripts must be long enough. Messages are spread evenly over time and over the players. */
  async play(scripts: readonly Script[], { players, actionsPerSecond, seconds }: Load): Promise<Cost> {
    const scriptOf = (player: number) => scripts[player % scripts.length];
    for (const socket of this.#sockets.splice(0)) socket.close(LEAVE_CODE);
    for (let player = 0; player < players; player++) {
      this.#sockets.push(await (this.#isEcho ? connect(this.#origin) : enterRun(this.#origin, scriptOf(player).seed)));
    }
    const rate = players * actionsPerSecond;
    const actions = rate * seconds;
    const before = await this.#read();
    const heardBefore = this.#heard();
    for (let sent = 0, due = 0, last = performance.now(); sent < actions; await sleep(1)) {
      // On a busy machine the pace gives way, since a backlog would be dropped as a flood.
      due = Math.min(
        due + ((performance.now() - last) / 1000) * rate,
        this.#heard() - heardBefore + MAX_UNANSWERED * players,
      );
      last = performance.now();
      for (; sent < Math.min(actions, due); sent++) {
        this.#sockets[sent % players].send(scriptOf(sent % players).messages[Math.floor(sent / players)]);
      }
    }
    const after = await this.#readWhenQuiet();
    // A script that had come apart from its run would be refused from then on, which is far cheaper than playing.
    const isStale = (report: Report) => report.kind === 'answer' && report.refusal === 'stale';
    const lasts = this.#isEcho ? [] : this.#sockets.flatMap((socket) => news.get(socket)?.last ?? []);
    if (lasts.some((last) => decode(frame, last).some(isStale))) throw new Error('a script no longer fits its run');
    return {
      microsecondsPerAction: microseconds(before, after) / actions,
      bytesPerAction: (after.bytesDown - before.bytesDown) / actions,
    };
  }

  /** The CPU for each of the last load's players while they only keep their connections alive, in µs a second. */
  async idle(seconds: number): Promise<number> {
    const sockets = this.#sockets;
    let pings = 0;
    const beat = setInterval(() => sockets[pings++ % sockets.length].send(PING), PING_MS / sockets.length);
    await sleep(SETTLING_MS);
    const before = await this.#read();
    await sleep(seconds * 1000);
    const after = await this.#read().finally(() => clearInterval(beat));
    return microseconds(before, after) / (after.seconds - before.seconds) / sockets.length;
  }

  async end(): Promise<void> {
    for (const socket of this.#sockets) socket.terminate();
    await this.#server.end();
  }

  /** The messages that have come from the server. */
  #heard(): number {
    let messages = 0;
    for (const socket of this.#sockets) {
      const heard = news.get(socket);
      if (heard?.closeCode) throw new Error(`a client was dropped with the code ${heard.closeCode}`);
      messages += heard?.messages ?? 0;
    }
    return messages;
  }

  async #readWhenQuiet(): Promise<Reading> {
    for (let before = -1; before !== this.#heard(); await sleep(QUIET_MS)) before = this.#heard();
    return this.#read();
  }

  async #read(): Promise<Reading> {
    return { ...(await this.#server.ask<Reading>('read')), ...trafficSoFar() };
  }
}
