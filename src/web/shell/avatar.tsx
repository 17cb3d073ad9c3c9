import { useLayoutEffect, useRef } from 'preact/hooks';
import { avatarPixels, ICON_SIZE } from '../../names/icon/avatar.ts';
import './avatar.css';

/** More than a full room, and a bound on what typing in the name field can pile up. */
const MAX_CACHED = 512;
const cache = new Map<string, ImageData>();

function imageOf(name: string): ImageData {
  const image = cache.get(name) ?? new ImageData(avatarPixels(name), ICON_SIZE);
  if (cache.size === MAX_CACHED) cache.clear();
  cache.set(name, image);
  return image;
}

/** The icon that a name selects. It always stands beside the name, so it has no label. */
export function Avatar({ name }: { name: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // A canvas in main memory: a long scoreboard would otherwise take a GPU layer for each row.
    canvas.current?.getContext('2d', { willReadFrequently: true })?.putImageData(imageOf(name), 0, 0);
  }, [name]);
  return <canvas ref={canvas} class="avatar" width={ICON_SIZE} height={ICON_SIZE} />;
}
