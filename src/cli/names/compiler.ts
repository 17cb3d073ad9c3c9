import { setFlagsFromString } from 'node:v8';

/**
 * Shortens the warm-up of a batch. The V8 of Node 20 has only its slow optimiser, which would compile each rule again
 * inside every caller; with less copying it is done in half the time, and the code is as fast. Later versions have a
 * quick first tier, and other flags.
 */
export function tuneCompiler(): void {
  if (process.versions.v8.startsWith('11.'))
    setFlagsFromString('--max-inlined-bytecode-size=140 --no-turbo-loop-peeling --interrupt-budget=10000');
}

/** For work on long lists. V8 would let their garbage grow to several times what is in use, and the memory with it. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=25 --semi-space-growth-factor=1');
}
