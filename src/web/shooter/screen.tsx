import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../shell/language.ts';
import type { Canvases } from './presenter.ts';
import './hud/hud.css';

interface Props {
  /** Called once, with a signal that aborts when the screen goes. Returns what renders the things over the field. */
  start(canvases: Canvases, signal: AbortSignal): () => ComponentChildren;
  class?: string;
}

/** The field and its minimap, for a player or a spectator. */
export function Screen({ start, class: className = '' }: Props) {
  const field = useRef<HTMLCanvasElement>(null);
  const minimap = useRef<HTMLCanvasElement>(null);
  const [overlay, setOverlay] = useState<() => ComponentChildren>();
  useLayoutEffect(() => {
    const shown = new AbortController();
    const started = start({ field: field.current, minimap: minimap.current } as Canvases, shown.signal);
    setOverlay(() => started);
    return () => shown.abort();
  }, []);

  return (
    <main class={`match ${className}`}>
      <h1 class="unseen">{t('Match')}</h1>
      <canvas ref={field} class="field" />
      <canvas ref={minimap} class="minimap" />
      {overlay?.()}
    </main>
  );
}
