/** Small pieces that the panels share. */
import type { ComponentChildren } from 'preact';
import { type KnownScene, TERRAINS } from '../../../dungeon/client/index.ts';
import { isPictured } from '../art/looks.ts';
import { regionOf } from '../art/regions.ts';
import { Site } from '../art/site.ts';
import { paintTerrain } from '../art/terrain.ts';
import { newCanvas, TILE } from '../art/texels.ts';
import { type Command, keyLabel, perform } from '../input/commands.ts';
import type { Run } from '../run.ts';
import { addressOf, Sprite } from './sprite.tsx';

export { Sprite };

/** The picture of anything that can be looked at, the ground included. */
export function Portrait({ look, scene }: { look: string; scene: KnownScene }) {
  if (isPictured(look) || !TERRAINS.some(({ id }) => id === look)) return <Sprite look={look} />;
  const make = () => {
    const site = new Site(regionOf(scene), 1, 0, (dx, dy) => (dx === 0 && dy === 0 ? look : 'floor'));
    const pen = newCanvas(TILE, TILE);
    if (look !== 'unknown') paintTerrain(site, look);
    pen.putImageData(site.image, 0, 0);
    return pen.canvas;
  };
  return <img class="sprite" alt="" src={addressOf(`${scene.region} ${scene.depth} ${look}`, make)} />;
}

export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Bar({ share, kind, children }: { share: number; kind: string; children?: ComponentChildren }) {
  const width = `${100 * Math.min(1, share || 0)}%`;
  return (
    <span class={`bar ${kind}`}>
      <span class="bar-lag" style={{ width }} />
      <span class="bar-fill" style={{ width }} />
      {children && <span class="bar-text">{children}</span>}
    </span>
  );
}

export function Figures({ of }: { of: Record<string, number | string> }) {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt class="caption">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Key({ children }: { children: ComponentChildren }) {
  return <kbd class="for-keys">{children}</kbd>;
}

export function Tool({
  run,
  command,
  lit,
  name = command.name,
}: {
  run: Run;
  command: Command;
  lit?: boolean;
  name?: string;
}) {
  return (
    <button type="button" class={lit ? 'tool lit' : 'tool'} onClick={() => perform(run, command)}>
      {command.icon && <Icon path={command.icon} />}
      <span>{name}</span>
      <Key>{keyLabel(command)}</Key>
    </button>
  );
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
