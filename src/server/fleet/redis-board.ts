import type { Redis } from 'ioredis';
import type { Log } from '../log.ts';
import type { Board, BoardLink, Pairs } from './board.ts';
import { RedisConnections } from './redis-connections.ts';

const PREFIX = 'arena:';
/** What a dead member left in a group that nobody reads goes after this long. */
const GROUP_LIFE_MS = 7 * 86_400_000;

/** Every script keeps Redis's own time, so the nodes' clocks need not agree. */
const NOW = `local time = redis.call('TIME') local now = time[1] * 1000 + time[2] / 1000`;
const SCRIPTS = {
  enrol: `${NOW}
    for _, gone in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now)) do
      redis.call('ZREM', KEYS[1], gone)
      redis.call('HDEL', KEYS[2], gone)
    end
    redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
    return redis.call('ZADD', KEYS[1], now + ARGV[3], ARGV[1])`,
  roster: `${NOW}
    local found = {}
    for _, member in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '(' .. string.format('%.3f', now), '+inf')) do
      table.insert(found, member)
      table.insert(found, redis.call('HGET', KEYS[2], member))
    end
    return found`,
  take: `${NOW}
    local fullAt = math.max(tonumber(redis.call('GET', KEYS[1])) or now, now) + ARGV[1]
    local wait = fullAt - now - ARGV[2]
    if wait > 0.01 then return math.ceil(wait / 1000) end
    redis.call('SET', KEYS[1], string.format('%.3f', fullAt), 'PX', math.ceil(fullAt - now))
    return 0`,
};
const ROSTER_KEYS = ['roster', 'members'];

type Scripted = Redis & Record<keyof typeof SCRIPTS, <T>(keys: number, ...values: (string | number)[]) => Promise<T>>;

/** Rejects with a `HostError` if Redis is not there at the start. Later it is waited for, and calls fail meanwhile. */
export async function linkToRedis(url: string, member: string, log: Log): Promise<BoardLink> {
  // Channels are shared by all of a server's databases, but members' names are random.
  const channelOf = (name: string) => PREFIX + name;
  const scripts = Object.fromEntries(Object.entries(SCRIPTS).map(([name, lua]) => [name, { lua }]));
  const connections = new RedisConnections(url, channelOf(member), { keyPrefix: PREFIX, scripts }, log);
  const redis = connections.commands as Scripted;

  const board: Board = {
    enrol: async (name, about, ms) => (await redis.enrol(2, ...ROSTER_KEYS, name, about, ms)) === 0,
    roster: async () => paired(await redis.roster(2, ...ROSTER_KEYS)),
    async write(group, field, value, limit) {
      const steps = value === null ? redis.multi().hdel(group, field) : redis.multi().hset(group, field, value);
      const results = (await steps.pexpire(group, GROUP_LIFE_MS).hrandfield(group, limit, 'WITHVALUES').exec()) ?? [];
      for (const [error] of results) if (error) throw error;
      return paired(results[2][1] as string[]);
    },
    read: async (group, limit) => paired((await redis.hrandfield(group, limit, 'WITHVALUES')) as string[]),
    remember: async (key, value, ms) => void (await redis.set(`kept:${key}`, value, 'PX', ms)),
    recall: (key) => redis.get(`kept:${key}`),
    take: (name, burst, seconds, key) => redis.take(1, `rate:${name}:${key}`, (1000 * seconds) / burst, 1000 * seconds),
    send: async (name, message) => (await redis.publish(channelOf(name), message)) > 0,
  };
  // What a release before 6.2, a cluster or a replica cannot do.
  await connections.open(() => Promise.all([board.read('trial', 1), board.roster(), board.remember('trial', '', 1)]));
  return {
    board,
    listen: (receive) => connections.subscriber.on('message', (_channel, message) => receive(message)),
    close: () => connections.close(),
  };
}

function paired(flat: string[]): Pairs {
  return Array.from({ length: flat.length / 2 }, (_, at) => [flat[2 * at], flat[2 * at + 1]]);
}
