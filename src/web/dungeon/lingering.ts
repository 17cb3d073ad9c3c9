import type { Run } from './run.ts';

const MOMENT_MS = 450;
/** A page that nobody has touched for this long stops asking the server for anything. */
const ABSENT_MS = 120_000;

/** The village has no clock, so the page lets its time pass. It holds still while the player points or reads. */
export function keepVillageAlive(run: Run, signal: AbortSignal): void {
  let touchedAt = performance.now();
  for (const type of ['pointerdown', 'pointermove', 'keydown'])
    addEventListener(type, () => (touchedAt = performance.now()), { signal, capture: true });
  const clock = setInterval(() => {
    const present = !document.hidden && performance.now() - touchedAt < ABSENT_MS;
    if (present && !run.panel && !run.sights.at && !run.hand.pressed) run.client.linger();
  }, MOMENT_MS);
  signal.addEventListener('abort', () => clearInterval(clock));
}
