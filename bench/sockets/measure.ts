import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { median } from '../figures.ts';
import { Child } from './child.ts';
import type { Answer, Request } from './clients-process.ts';
import type { Contestant } from './contestants.ts';
import { freePort, LOOPBACK, untilListening } from './port.ts';
import type { Traffic } from './traffic.ts';
import type { Work } from './work.ts';

const SEED = 1;
/** A client costs more than its share of the server, and one core runs about this many. */
const CLIENTS_PER_PROCESS = 500;

export interface MeasureOptions {
  readonly players: number;
  readonly seconds: number;
  /** Seconds from the last join to the start of the measured window. */
  readonly warmup: number;
  readonly fight?: boolean;
  /** Seconds between memory samples: 1 unless given. */
  readonly sampleEvery?: number;
  /** For the server's Node, such as `--cpu-prof`. */
  readonly nodeFlags?: readonly string[];
}

export interface MemorySample {
  /** Since the window began. */
  readonly seconds: number;
  readonly residentBytes: number;
  /** In use, garbage included: no collection is forced. */
  readonly heapBytes: number;
}

export interface Measurement {
  readonly name: string;
  readonly players: number;
  readonly seconds: number;
  /** User and system time of all the server's threads. */
  readonly cpuMsPerPlayerSecond: number;
  /** The system's part of that. */
  readonly systemMsPerPlayerSecond: number;
  /** The median of the samples. */
  readonly residentBytes: number;
  readonly memory: readonly MemorySample[];
  /** For one client: all that crossed its TCP socket, so WebSocket framing and pings too. */
  readonly downBytesPerSecond: number;
  readonly upBytesPerSecond: number;
  readonly work: Work;
}

/** What probe.mjs answers. Times count from the start of the server. */
interface Reading extends MemorySample {
  readonly userMs: number;
  readonly systemMs: number;
}

/** Runs a server in one process and its clients in others. All have ended by the time this settles. */
export async function measureServer(contestant: Contestant, options: MeasureOptions): Promise<Measurement> {
  const { name } = contestant;
  const { players, seconds, warmup, fight = false, sampleEvery = 1, nodeFlags = [] } = options;
  if (fight && !contestant.canFight) throw new Error(`${name} has no clients that fight`);
  await contestant.prepare?.();

  const port = await freePort();
  const server = new Child(`${name}'s server`, {
    ...contestant.server({ port, players, seed: SEED }),
    nodeFlags: ['--import', import.meta.resolve('./probe.mjs'), ...nodeFlags],
  });
  const swarms = Array.from(
    { length: Math.ceil(players / CLIENTS_PER_PROCESS) },
    () =>
      new Child(`${name}'s clients`, {
        script: fileURLToPath(import.meta.resolve('./clients-process.ts')),
        nodeFlags: ['--import', import.meta.resolve('tsx')],
      }),
  );
  const askClients = (request: (swarm: number) => Request) =>
    Promise.all(swarms.map((swarm, at) => swarm.ask<Answer>(request(at))));
  const read = () => server.ask<Reading>('read');
  const signal = AbortSignal.any([server, ...swarms].map(({ ended }) => ended));
  const play = (seconds: number) => sleep(seconds * 1000, undefined, { signal }).catch(() => signal.throwIfAborted());

  try {
    await untilListening(port, server.ended);
    const url = `http://${LOOPBACK}:${port}`;
    await askClients((swarm) => {
      const bots = Math.min(CLIENTS_PER_PROCESS, players - swarm * CLIENTS_PER_PROCESS);
      return { kind: 'join', module: contestant.clients, options: { url, bots, seed: SEED + swarm, fight } };
    });
    await play(warmup);

    const before = await askClients(() => ({ kind: 'restart' }));
    const readings = [await read()];
    for (let left = seconds; left > 0; left -= sampleEvery) {
      await play(Math.min(left, sampleEvery));
      readings.push(await read());
    }
    const after = await askClients(() => ({ kind: 'report' }));
    const summary = summarise(readings, players);
    const rateOf = (bytes: keyof Traffic) =>
      after.reduce((sum, swarm, at) => sum + swarm[bytes] - before[at][bytes], 0) / players / summary.seconds;
    return {
      name,
      players,
      ...summary,
      downBytesPerSecond: rateOf('bytesDown'),
      upBytesPerSecond: rateOf('bytesUp'),
      // Every swarm plays the same game, so the first speaks for all.
      work: after[0].work,
    };
  } finally {
    await Promise.all([...swarms, server].map((child) => child.end()));
  }
}

function summarise(readings: readonly Reading[], players: number) {
  const first = readings[0];
  const last = readings[readings.length - 1];
  const seconds = last.seconds - first.seconds;
  const perPlayerSecond = (total: keyof Reading) => (last[total] - first[total]) / players / seconds;
  return {
    seconds,
    cpuMsPerPlayerSecond: perPlayerSecond('userMs') + perPlayerSecond('systemMs'),
    systemMsPerPlayerSecond: perPlayerSecond('systemMs'),
    residentBytes: median(readings.map(({ residentBytes }) => residentBytes)),
    memory: readings.map(({ seconds, residentBytes, heapBytes }) => ({
      seconds: seconds - first.seconds,
      residentBytes,
      heapBytes,
    })),
  };
}
