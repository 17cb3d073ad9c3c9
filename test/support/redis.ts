import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort, untilListening } from '../../bench/sockets/port.ts';
import { findProgram } from './programs.ts';

export const redisServer = findProgram('redis-server', 'valkey-server');

/** A Redis of its own on a loopback port. It keeps nothing through a restart. The caller ends it with `stop`. */
export async function startRedis(...flags) {
  const port = await freePort();
  let child;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    get pid() {
      return child.pid;
    },
    async start() {
      child = spawn(redisServer, ['--bind', '127.0.0.1', '--port', port, '--save', '', ...flags], { stdio: 'ignore' });
      await untilListening(port, AbortSignal.timeout(20_000));
    },
    async stop() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
  };
  await redis.start();
  return redis;
}
