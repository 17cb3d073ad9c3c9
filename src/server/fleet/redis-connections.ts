import { Redis, type RedisOptions } from 'ioredis';
import { HostError } from '../host-error.ts';
import type { Log } from '../log.ts';

const COMMAND_TIMEOUT_MS = 2000;
const RECONNECT_MS = 500;
const CHECK_EVERY_MS = 3000;

/** One connection for commands, and one that listens to a channel. Both come back by themselves after any outage. */
export class RedisConnections {
  readonly commands: Redis;
  readonly subscriber: Redis;
  readonly #channel: string;
  #checks: NodeJS.Timeout | undefined;
  #fault: Error | undefined;

  constructor(url: string, channel: string, options: Pick<RedisOptions, 'keyPrefix' | 'scripts'>, log: Log) {
    // The address may hold a password, so no message repeats it.
    if (!/^rediss?:\/\//i.test(url) || !URL.canParse(url)) {
      throw new HostError('ARENA_REDIS_URL must be an address such as redis://:password@host:6379');
    }
    this.#channel = channel;
    this.commands = new Redis(url, {
      ...options,
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      // If the library's own attempt timed out, its unhandled rejection would end the process.
      autoResubscribe: false,
      commandTimeout: COMMAND_TIMEOUT_MS,
      disconnectTimeout: 0,
      retryStrategy: () => RECONNECT_MS,
      // After a failover, the address leads to the new primary and the connection still to the old.
      reconnectOnError: ({ message }) => message.includes('READONLY'),
    });
    this.subscriber = this.commands.duplicate().on('error', () => {});
    this.commands.on('error', (err) => {
      if (!this.#fault) log.error({ cause: err.message }, 'Redis is away');
      this.#fault = err;
    });
    this.commands.on('ready', () => {
      if (this.#fault) log.info('Redis is back');
      this.#fault = undefined;
    });
  }

  /** Rejects with a `HostError` if Redis is not there, or fails the `trial`. */
  async open(trial: () => Promise<unknown>): Promise<void> {
    const { commands, subscriber } = this;
    const subscribe = () => subscriber.subscribe(this.#channel);
    try {
      await Promise.all([commands.connect(), subscriber.connect()]);
      // The library carries on in database 0 if it cannot select the one that was named.
      const { db } = commands.options;
      await Promise.all([db && commands.select(db), subscribe(), trial()]);
    } catch (error) {
      this.close();
      throw new HostError(`cannot use Redis: ${(this.#fault ?? (error as Error)).message}. Check ARENA_REDIS_URL.`);
    }
    subscriber.on('ready', () => reconnectUnless(subscriber, subscribe));
    // A primary that is demoted never refuses a listener, but the new one counts only its own as having heard.
    commands.on('reconnecting', () => subscriber.status === 'ready' && subscriber.disconnect(true));
    // A machine that vanishes closes nothing, and TCP would take hours to tell a connection that only listens.
    this.#checks = setInterval(() => {
      reconnectUnless(commands, () => commands.ping());
      reconnectUnless(subscriber, subscribe);
    }, CHECK_EVERY_MS).unref();
  }

  close(): void {
    clearInterval(this.#checks);
    for (const connection of [this.commands, this.subscriber]) connection.disconnect();
  }
}

function reconnectUnless(connection: Redis, answers: () => Promise<unknown>): void {
  const { stream } = connection;
  if (connection.status === 'ready') answers().catch((error) => stream.destroy(error));
}
