import { once } from 'node:events';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Played, playRun, type Trial } from '../../dungeon/auto/simulation.ts';
import type { Content } from '../../dungeon/content/content.ts';
import { showProgress } from '../progress-line.ts';

/** A thread must warm up before it is quick, which fewer runs would not repay. */
const RUNS_A_THREAD = 20;

export interface Means {
  readonly content: Content;
  /** The paths that `content` was loaded from, for other threads to load. */
  readonly pack?: string[];
  readonly threads?: number;
}

/** The results are in the order of the trials, on any number of threads. */
export async function playAll(trials: readonly Trial[], means: Means): Promise<Played[]> {
  const { content, pack = [], threads = availableParallelism() } = means;
  const played: Played[] = [];
  let taken = 0;
  const work = async (play: (trial: Trial) => Played | Promise<Played>) => {
    while (taken < trials.length) {
      const at = taken++;
      played[at] = await play(trials[at]);
      showProgress(`${taken} of ${trials.length} runs`);
    }
  };
  const count = Math.min(threads, Math.floor(trials.length / RUNS_A_THREAD));
  const workers = count > 1 ? Array.from({ length: count }, () => startWorker(pack)) : [];
  try {
    if (workers.length === 0) await work((trial) => playRun({ ...trial, content }));
    else await Promise.all(workers.map((worker) => work((trial) => playOn(worker, trial))));
  } finally {
    showProgress('');
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return played;
}

function startWorker(pack: readonly string[]): Worker {
  const root = createRequire(import.meta.url).resolve('arena-games/package.json');
  return new Worker(join(root, '../dist/simulation-worker.js'), { workerData: pack });
}

async function playOn(worker: Worker, trial: Trial): Promise<Played> {
  worker.postMessage(trial);
  const [played] = await once(worker, 'message');
  return played;
}
