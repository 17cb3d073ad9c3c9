import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** By default progress is drawn this often at most, however fast it arrives. */
const REDRAW_MS = 100;

export interface Job {
  readonly state: 'running' | 'done' | 'stopped' | 'failed';
  readonly failure?: unknown;
  stop(): void;
}

/** Work that fills in its results in place, and calls `changed` when there is more to show. */
export type Work = (signal: AbortSignal, changed: () => void) => Promise<unknown>;

/** Runs `work` for as long as the component shows it. Other work takes its place. */
export function useJob(work: Work, redrawMs = REDRAW_MS): Job {
  const [seen, setSeen] = useState<Omit<Job, 'stop'> & { work?: Work }>({ state: 'running' });
  const stop = useRef(() => {});
  useLayoutEffect(() => {
    const controller = new AbortController();
    let redraw: number | undefined;
    function end(state: Job['state'], failure?: unknown): void {
      if (controller.signal.aborted) return;
      controller.abort();
      clearTimeout(redraw);
      setSeen({ work, state, failure });
    }
    function changed(): void {
      redraw ??= setTimeout(() => {
        redraw = undefined;
        if (!controller.signal.aborted) setSeen({ work, state: 'running' });
      }, redrawMs);
    }
    stop.current = () => end('stopped');
    work(controller.signal, changed).then(
      () => end('done'),
      (failure) => end('failed', failure),
    );
    return () => controller.abort();
  }, [work]);
  return { ...(seen.work === work ? seen : { state: 'running' }), stop: () => stop.current() };
}
