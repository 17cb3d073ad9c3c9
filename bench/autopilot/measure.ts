/** Times one contestant, in a process of its own so that no other shapes its compiled code or its heap. */
import { median } from '../figures.ts';
import type { Contestant } from './store.ts';

export interface Measurement {
  /** The median of the samples, for one guard in one tick. */
  nanoseconds: number;
  /** How many each guard finished during the samples. */
  actions: number;
}

const SAMPLES = 3;
/** Guards all set off together, so they first live through some long ticks, until their arrivals have spread out. */
const SPREADING = { ticks: 40, seconds: 0.5 };

const [file, name, ...numbers] = process.argv.slice(2);
const [guards, tickRate, secondsPerSample] = numbers.map(Number);
const contestant: Contestant = (await import(`./${file}.ts`))[name];
const tally = { actions: 0 };
const tick = contestant(guards, tally);

function time(ticks: number, seconds: number): number {
  const began = performance.now();
  for (let left = ticks; left > 0; left--) tick(seconds);
  return ((performance.now() - began) * 1e6) / ticks / guards;
}

const sample = () => time(secondsPerSample * tickRate, 1 / tickRate);

time(SPREADING.ticks, SPREADING.seconds);
sample();
tally.actions = 0;
const samples = Array.from({ length: SAMPLES }, sample);
const measurement: Measurement = {
  nanoseconds: median(samples),
  actions: tally.actions / guards,
};
console.log(JSON.stringify(measurement));
