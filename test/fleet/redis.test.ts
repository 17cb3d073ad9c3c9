import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { linkToRedis } from '../../src/server/fleet/redis-board.ts';
import { redisServer, startRedis } from '../support/redis.ts';
import { until } from '../support/server.ts';

const log = pino({ enabled: false });

async function redisWith(...flags) {
  const redis = await startRedis(...flags);
  onTestFinished(redis.stop);
  return redis;
}

/**
 * Stands between a client and Redis. `vanish` leaves the client's connections open, and never answers on them.
 * `leadTo` is for new connections only, as a change of name is.
 */
async function startRelay({ url }) {
  const pairs = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    pairs.push([near, far]);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from.on('error', () => {}).pipe(to);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  const vanish = () => {
    for (const [near, far] of pairs) far.unpipe(near).destroy();
  };
  const leadTo = (other) => {
    url = other.url;
  };
  return { url: `redis://127.0.0.1:${relay.address().port}`, vanish, leadTo };
}

describe.skipIf(!redisServer)('a member', () => {
  test('is heard and hears again after its connections died without a word', async () => {
    const relay = await startRelay(await redisWith());
    const { board, listen, close } = await linkToRedis(relay.url, 'self', log);
    onTestFinished(close);
    const heard = [];
    listen((message) => heard.push(message));
    relay.vanish();
    await until(() => board.send('self', 'hello').catch(() => false));
    await until(() => heard.includes('hello'));
  });

  test('listens at the new primary after a failover', async () => {
    const [old, successor] = await Promise.all([redisWith(), redisWith()]);
    const relay = await startRelay(old);
    const { board, close } = await linkToRedis(relay.url, 'self', log);
    onTestFinished(close);
    relay.leadTo(successor);
    const operator = new Redis(old.url);
    await operator.replicaof('127.0.0.1', 0).finally(() => operator.disconnect());
    await until(() => board.enrol('self', '{}', 1000).then(Array.of, () => false));
    await until(() => board.send('self', 'hello').catch(() => false));
  });

  test.each([
    ['hrandfield', ['--rename-command', 'HRANDFIELD', '']],
    ['read only', ['--replicaof', '127.0.0.1', '0']],
    ['out of range', ['--databases', '1'], '/1'],
  ])('does not start on a Redis that could not serve it: %s', async (cause, flags, database = '') => {
    const { url } = await redisWith(...flags);
    await expect(linkToRedis(url + database, 'self', log)).rejects.toThrow(
      new RegExp(`^cannot use Redis: .*${cause}`, 'i'),
    );
  });
});
