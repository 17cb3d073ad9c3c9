/** After a longer stall than this the lost ticks are given up, since running them all would be a second stall. */
const MAX_CATCH_UP_MS = 250;

/** Calls `tick` `rate` times a second without drifting. Returns a function that stops it. */
export function startTicking(rate: number, tick: () => void): () => void {
  const period = 1000 / rate;
  let dueAt = performance.now() + period;
  let stopped = false;
  const run = () => {
    // One tick for each turn of the event loop, so that waiting inputs are read between late ticks.
    tick();
    const now = performance.now();
    dueAt = Math.max(dueAt + period, now - MAX_CATCH_UP_MS);
    if (!stopped) timer = setTimeout(run, Math.max(1, Math.round(dueAt - now)));
  };
  let timer = setTimeout(run, period);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
