/** Calls `draw` with the time on every animation frame, until `signal` aborts. */
export function everyFrame(signal: AbortSignal, draw: (now: number) => void): void {
  requestAnimationFrame(() => {
    if (signal.aborted) return;
    everyFrame(signal, draw);
    // Messages are timed by this clock too, and the frame's own timestamp may lie before the last of them.
    draw(performance.now());
  });
}
