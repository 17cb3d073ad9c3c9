import { setFlagsFromString } from 'node:v8';

/**
 * V8 would grow its nursery to 32 MB. The server's garbage dies within a tick, so a small one collects it as cheaply,
 * and stays in the processor's cache. Waking helper threads to collect so little costs more than they save.
 * V8 forgets this whenever it starts a thread, so call it again after each.
 */
export function keepNurserySmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1 --no-parallel-scavenge');
}
