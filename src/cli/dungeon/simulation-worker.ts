/** Plays each trial that it is sent. */
import { parentPort, workerData } from 'node:worker_threads';
import { playRun, type Trial } from '../../dungeon/auto/simulation.ts';
import { loadContent } from '../../server/dungeon/pack-files.ts';

const content = await loadContent(workerData as string[]);
parentPort?.on('message', (trial: Trial) => parentPort?.postMessage(playRun({ ...trial, content })));
