import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { RtcConfig } from 'node-datachannel';
import type { ChannelName } from '../../../core/signalling.ts';
import type { Log } from '../../log.ts';
import type { Order, Packet, Report } from './orders.ts';

const SCRIPT = join(createRequire(import.meta.url).resolve('arena-games/package.json'), '../dist/peers-worker.js');
const IDLE_MS = 60_000;
/** A process that owes a report for this long has hung. Every offer gets one, since the server gives up on it sooner. */
const HUNG_MS = 20_000;
/** A process that ends without a word cannot load the library, and would do the same if it were started again now. */
const RETRY_MS = 30_000;
const KEPT_ERROR_CHARACTERS = 2000;

export interface PeerUser {
  answered(sdp: string): void;
  opened(): void;
  received(packet: Packet): void;
  /** Called once, whoever closed the peer, and never from within a call to it. */
  closed(fault?: string): void;
}

export interface RemotePeer {
  send(channel: ChannelName, packet: Packet): void;
  /** Passes on no more of what the client sends. */
  ignore(): void;
  close(): void;
}

/** The server's hold on the process that has the peers. It runs from the first offer until it has long had none. */
export class PeerProcess {
  readonly #log: Log;
  readonly #users = new Map<number, PeerUser>();
  #child: ChildProcess | undefined;
  #orders: Order[] = [];
  #lastId = 0;
  #idle: NodeJS.Timeout | undefined;
  #hung: NodeJS.Timeout | undefined;
  #retryAt = 0;
  #closing = false;

  constructor(log: Log) {
    this.#log = log;
  }

  /** Returns nothing while the process cannot run. */
  answer(offer: string, config: RtcConfig, user: PeerUser): RemotePeer | undefined {
    if (this.#closing || performance.now() < this.#retryAt) return undefined;
    try {
      this.#child ??= this.#start();
    } catch (err) {
      // Node throws when memory is short, and tells of most other causes by an event.
      this.#retryAt = performance.now() + RETRY_MS;
      this.#log.error({ err }, 'WebRTC cannot start');
      return undefined;
    }
    const child = this.#child;
    clearTimeout(this.#idle);
    this.#hung ??= setTimeout(() => child.kill('SIGKILL'), HUNG_MS);
    const id = ++this.#lastId;
    this.#users.set(id, user);
    this.#order(['answer', id, offer, config]);
    return {
      send: (channel, packet) => this.#order([channel, id, packet]),
      ignore: () => this.#order(['ignore', id]),
      close: () => this.#order(['close', id]),
    };
  }

  /** Ends the process once its peers have closed, and after `graceMs` at the latest. */
  close(graceMs: number): void {
    this.#closing = true;
    this.#stopIn(this.#users.size > 0 ? graceMs : 0);
  }

  #start(): ChildProcess {
    // It reads strangers' packets in native code, so it is not handed the server's secrets.
    const child = fork(SCRIPT, {
      env: {},
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#log.info({ pid: child.pid }, 'WebRTC process started');
    let errors = '';
    let reported = false;
    const keep = (text: unknown) => {
      errors = `${errors}${text}`.slice(-KEPT_ERROR_CHARACTERS);
    };
    child.stderr?.on('data', keep);
    child.on('error', keep);
    child.on('message', (reports: Report[]) => {
      reported = true;
      this.#stopWatching();
      for (const report of reports) this.#follow(report);
    });
    child.on('close', (code, signal) => {
      if (child !== this.#child) return;
      this.#child = undefined;
      clearTimeout(this.#idle);
      this.#stopWatching();
      if (!reported) this.#retryAt = performance.now() + RETRY_MS;
      const what = reported ? 'WebRTC process ended' : 'WebRTC cannot start: is node-datachannel installed?';
      if (!this.#closing) this.#log.error({ code, signal, errors }, what);
      for (const id of [...this.#users.keys()]) this.#follow(['closed', id]);
    });
    return child;
  }

  #follow(report: Report): void {
    const user = this.#users.get(report[1]);
    if (report[0] === 'packet') user?.received(report[2]);
    else if (report[0] === 'answer') user?.answered(report[2]);
    else if (report[0] === 'open') user?.opened();
    else {
      this.#users.delete(report[1]);
      if (this.#users.size === 0) this.#stopIn(this.#closing ? 0 : IDLE_MS);
      user?.closed(report[2]);
    }
  }

  #order(order: Order): void {
    if (!this.#users.has(order[1]) || this.#orders.push(order) > 1) return;
    process.nextTick(() => {
      if (this.#child?.connected) this.#child.send(this.#orders);
      this.#orders = [];
    });
  }

  #stopWatching(): void {
    clearTimeout(this.#hung);
    this.#hung = undefined;
  }

  #stopIn(ms: number): void {
    clearTimeout(this.#idle);
    if (!this.#child) return;
    this.#idle = setTimeout(() => {
      this.#child?.kill('SIGKILL');
      // Peers that remain are told when it has gone. Otherwise the next offer may start another at once.
      if (this.#users.size === 0) this.#child = undefined;
    }, ms);
  }
}
