import { useEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../shell/reduced-motion.ts';
import { Exhibition } from './exhibition.ts';
import { everyFrame } from './frames.ts';

/** The match behind the lobby. It stands still for those who ask for less motion. */
export function Backdrop() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const shown = new AbortController();
    const exhibition = new Exhibition(canvas.current as HTMLCanvasElement, Date.now());
    let drawnAt = performance.now();
    let drawnSize = '';
    everyFrame(shown.signal, (now) => {
      const size = `${innerWidth} ${innerHeight} ${devicePixelRatio}`;
      if (!reducedMotion.matches) exhibition.advance(now - drawnAt);
      if (!reducedMotion.matches || size !== drawnSize) exhibition.draw();
      drawnAt = now;
      drawnSize = size;
    });
    return () => shown.abort();
  }, []);
  return (
    <div aria-hidden="true">
      <canvas ref={canvas} class="field" />
    </div>
  );
}
